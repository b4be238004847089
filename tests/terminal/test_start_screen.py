import pytest
from textual.widgets import Checkbox, Input, Select

from sequence_game import Rules
from tests.support.terminal import playing

pytestmark = pytest.mark.anyio


async def test_a_game_left_in_the_middle_is_carried_on(data_folder):
    async with playing(bot_delay=0) as player:
        await player.press("enter")
        await player.sees("Your turn")
        await player.app.session.act(player.app.screen.scene.view.legal[0])
        await player.sees("Your turn")
        left = player.app.session.game
        await player.press("q")
    assert player.app.session.farewell() == "Saved. Carry on with: sequence play --resume"

    (data_folder / "broken.json").write_text("{", encoding="utf-8")
    async with playing() as player:
        assert f"Carry on      turn {left.turns_played + 1}: You, Easy" in player.screen
        await player.press("enter")
        await player.sees("Your turn")
        assert player.app.session.game.state() == left.state()
        await player.press("m end enter")
        await player.sees("Play Expert")


async def test_the_form_sets_up_any_table_with_every_option():
    async with playing() as player:
        await player.press("end up enter")
        await player.sees("House rules")
        form = player.app.screen
        choices = {"size": (6, 3), "sequences_to_win": 2, "hand_size": 7, "trades_per_turn": 3}
        for name, value in (choices | {"wild_jacks": "HS"}).items():
            form.query_one(f"#{name}", Select).value = value
        for switch in form.query(Checkbox):
            switch.value = True
        form.query(".seat Select")[1].value = "person"
        form.query(Input)[0].value = "Easy"
        await player.pilot.click("#deal")
        await player.sees("Deck 62")
        game = player.app.session.game
    assert game.info["names"] == ["Easy", "Player", *(f"Medium {n}" for n in (1, 2, 3, 4))]
    assert game.info["bots"] == [None, None, *["medium"] * 4]
    assert (game.sides, game.rules.hand_size, game.rules.lock) == (3, 7, "five")
    assert game.rules.to_json().keys() == vars(Rules()).keys()
