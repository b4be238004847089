import pytest

from sequence_game import Game, Rules
from sequence_game.analysis import hint
from sequence_game.terminal.local import LocalSession
from sequence_game.terminal.players import seat_players
from tests.support.chips import position
from tests.support.terminal import playing

pytestmark = pytest.mark.anyio


def session_for(game, *words, delay=60):
    return LocalSession(game, seat_players(words, game.players), bot_delay=delay, seed=0)


def actions(game):
    return [str(entry) for entry in game.history]


async def test_keys_pick_a_card_and_one_of_its_spaces_and_the_bot_replies():
    game = position("9D 2S", other_hand="KC")
    async with playing(session_for(game, "easy", delay=0)) as player:
        await player.press("1")
        await player.sees("Enter plays 2♠ on g9; arrows for its other space")
        await player.press("right enter")
        await player.sees("Easy K♣ on")
        assert actions(game)[0] == "0 play 2S b1"
        assert "You 2♠ on b1" in player.screen and "new" in player.hand


@pytest.mark.parametrize("size", [(80, 24), (110, 36), (150, 45), (70, 20)])
async def test_a_click_on_a_space_plays_its_card_at_any_size(size):
    game = position("2S 6D JC")
    async with playing(session_for(game), size) as player:
        await player.click_space("i10")
        assert actions(game) == ["0 play 6D i10"]


async def test_a_jack_is_spent_only_when_picked_and_refusals_say_why():
    game = position("2S JS JC", theirs="b5 c5 d5 e5 f5 c8")
    async with playing(session_for(game)) as player:
        assert "Wild" in player.hand and "Remove" in player.hand
        await player.click_space("c1")
        await player.sees("You don't hold 3♠. To use your wild jack, pick it first")
        await player.click_card(1)
        await player.click_space("d5")
        await player.sees("That chip is part of a finished sequence")
        assert actions(game) == []
        await player.click_space("c8")
        assert actions(game) == ["0 play JS c8"]


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_dead_card_is_marked_and_traded_in_one_press(by_mouse):
    game = position("2S 9D", theirs="b1 g9")
    async with playing(session_for(game)) as player:
        assert "Dead" in player.hand
        await (player.click_card(0) if by_mouse else player.press("t"))
        assert actions(game) == ["0 dead 2S"]


async def test_locking_five_and_drawing_by_hand():
    game = position("5H", ours="b5 c5 d5 f5 g5", lock="five", manual_draw=True)
    async with playing(session_for(game)) as player:
        await player.click_space("e5")
        await player.sees("Enter locks b5 to f5")
        await player.press("right enter")
        await player.sees("Draw a card with D")
        await player.press("d")
        assert actions(game) == ["0 play 5H e5", "0 lock c5 g5", "0 draw"]


async def test_passing_with_nothing_to_play():
    game = position("JS")
    async with playing(session_for(game)) as player:
        await player.sees("Enter passes")
        await player.press("enter")
        assert actions(game) == ["0 pass"]


async def test_the_curtain_hides_each_hand_until_its_owner_asks():
    game = position("2S 9D", other_hand="KC QH")
    async with playing(session_for(game, "Mum", "Dad")) as player:
        await player.sees("Pass the keyboard to Mum")
        await player.press("1 enter")
        assert "2♠" not in player.hand and actions(game) == []
        await player.press("space")
        assert "2♠" in player.hand
        await player.press("1 enter enter")
        await player.sees("Pass the keyboard to Dad")
        assert player.app.screen.scene.view.hand == () and "K♣" not in player.hand
        await player.click_card(0)
        assert "K♣" in player.hand and "9♦" not in player.hand


async def test_table_talk_costs_each_of_the_team_a_card():
    game = Game(4, seed=1)
    async with playing(session_for(game, "Mum", "Dad", "Gran", "Pa")) as player:
        await player.press("m down enter down enter")
        for name in ("Mum", "Gran"):
            await player.sees(f"Pass the keyboard to {name}")
            await player.press("space 2 enter")
        assert game.view().hand_sizes == (5, 6, 5, 6)


async def test_a_typed_move_wins_and_a_rematch_deals_again():
    game = position("5S", ours="b1 c1 d1", sequences_to_win=1)
    session = session_for(game)
    async with playing(session) as player:
        await player.press("slash")
        await player.type("5s z9")
        await player.sees("'z9' is not a space")
        await player.press("slash")
        await player.type("5♠  E1")
        await player.sees("You win!")
        finished = session.path
        await player.press("r")
        assert not session.game.over and session.game.rules == game.rules
        assert Game.load(finished).winner == 0 and session.path != finished


async def test_a_hint_readies_a_move_without_making_it():
    game = position("2H 5S", ours="b1 c1 d1", sequences_to_win=1)
    hint(game.view(0))  # Compiles the engine, if no other test has.
    async with playing(session_for(game)) as player:
        await player.press("h")
        await player.sees("Hint (100% to win)")
        assert actions(game) == []
        await player.press("enter")
        assert actions(game) == ["0 play 5S e1"] and "Hint (" not in player.screen


async def test_the_fullest_table_fits_in_80_by_24_and_names_stay_text():
    game = Game(12, 3, Rules(hand_size=4, wild_jacks="HS"), seed=2)
    game.apply(game.legal()[0])
    async with playing(session_for(game, "[/b]\x1b[2J:cat:")) as player:
        for text in ("[/b] [2J", "Medium 11", "Deck 55", "house rules", "Red    0 of 1", "10  ★"):
            assert text in player.screen
        for key, text in [("p", "[/b] [2J:cat:"), ("l", "dealt"), ("question_mark", "J♥ and J♠")]:
            await player.press(key)
            await player.sees(text)
            await player.press("escape")


async def test_the_menu_saves_a_copy_but_never_over_a_file(tmp_path):
    game, copy = position("2S"), tmp_path / "copy.json"
    async with playing(session_for(game)) as player:
        for reply in ("Saved to", "That file already exists"):
            await player.press("m down enter")
            await player.type(str(copy))
            await player.sees(reply)
        assert Game.load(copy).state() == game.state()
        await player.press("m enter enter")
        assert not game.over
        await player.press("m enter down enter")
        await player.sees("Medium wins")
