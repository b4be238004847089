from dataclasses import replace
from random import Random

import pytest

from sequence_game import TABLES, Board, Game, SequenceError, View
from sequence_game.bots import expert, make, weights
from sequence_game.engine.core.state import CARDS, MOST_ACTIONS
from sequence_game.training.trials import measure
from tests.support.engine import HOUSE_RULES, position, varied_positions

HAND = "9D 8D 7H QC KS 3C"
THEIRS = "AD AD KD KD QD QD TD"


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(expert, "WORK", 2000)


@pytest.mark.parametrize("name", ["expert", "hard", "baseline"])
def test_they_finish_games_at_every_table_through_penalties(name, short_search):
    chance, kinds = Random(1), set()
    for seed, rules in enumerate(HOUSE_RULES):
        players, sides = TABLES[-seed % len(TABLES)]
        game, bot = Game(players, sides, rules, seed=seed), make(name, seed)
        while (seat := game.actor) is not None:
            if players > sides and not game.forfeits and chance.random() < 0.03:
                if not any(action.kind == "lock" for action in game.legal()):
                    game.apply("coached", seat)
                continue
            game.apply(bot(game.view(seat)), seat)
        kinds |= {entry.action.kind for entry in game.history}
    assert kinds >= {"play", "dead", "draw", "forfeit"}


def test_no_win_in_hand_is_missed():
    wins = 0
    for game in varied_positions("random"):
        view = game.view(game.actor)
        if max(game.sequences) + 2 < game.rules.sequences_to_win or game.turns_played < 30:
            continue

        def winning(action, game=game, side=view.side):
            after = game.copy()
            after.apply(action)
            return after.winner == side

        if any(map(winning, view.legal)):
            wins += 1
            assert winning(make("expert")(view))
            assert winning(make("hard", wins)(view))
    assert wins > 50


def test_a_win_comes_before_a_trade_and_may_take_two_sequences_at_once():
    game = position(["a5 b5 c5 d5 f5 g5 h5 i5", "b1 g9"], [f"5H 2S {HAND}", THEIRS])
    assert "dead 2S" in game.legal()
    assert make("expert")(game.view(0)) == "play 5H e5"


def test_the_expert_stops_a_winning_four():
    game = position(["a7", "b1 c1 d1 e1 j2 j3 j4"], [f"AS {HAND}", THEIRS])
    assert make("expert")(game.view(0)) == "play AS j5"


def test_the_expert_keeps_its_jacks_on_a_quiet_board():
    assert "J" not in make("expert")(position(["e5", "c8"], ["JD JS 9D 8D KS", THEIRS]).view(0))


@pytest.mark.parametrize("name", ["expert", "hard"])
def test_a_seed_fixes_the_play(name, short_search):
    views = [game.view(game.actor) for game in varied_positions("baseline", every=9)]
    first, again, other = (list(map(make(name, seed), views)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_view_without_its_history_gets_a_legal_answer(short_search):
    for game in varied_positions("baseline", every=2):
        view = View.from_json(game.view(game.actor).to_json() | {"history": []})
        assert make("expert")(view) in view.legal


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"deck_size": 3}, "add up"),
        ({"hand": ("2S",)}, "add up"),
        ({"sequences": (0, 7)}, "sequences to win"),
        ({"board": Board("*C" + Board().cells[2:])}, "third side"),
        ({"board": Board(locked=frozenset({"b1"}))}, "no chip"),
        ({"legal": ()}, "no legal action"),
        ({"seat": None}, "not this seat's turn"),
        ({"turn": 1}, "not this seat's turn"),
    ],
)
def test_an_impossible_view_is_refused(change, cause):
    with pytest.raises(SequenceError, match=cause):
        make("expert")(replace(position([], [HAND, THEIRS]).view(0), **change))


@pytest.mark.parametrize(
    ("opponent", "players", "sides", "floor"),
    [
        ("baseline", 2, 2, 0.57),
        ("hard", 2, 2, 0.53),
        ("counter", 12, 2, 0.53),
        ("builder", 3, 3, 0.38),
    ],
)
def test_each_shipped_net_has_learned_its_table(opponent, players, sides, floor):
    assert measure(weights.net_for(players, sides), opponent, players, sides, 2400).score > floor


def test_a_hand_of_half_the_deck_has_room_for_its_actions():
    view = position([], [" ".join(CARDS), "AD"]).view(0)
    assert len(view.legal) == MOST_ACTIONS
    assert make("expert")(view) in view.legal


def test_the_weights_are_small():
    assert weights.SHIPPED.stat().st_size < 5_000_000
