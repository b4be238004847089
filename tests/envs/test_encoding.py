import hashlib
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from sequence_game import Game, NotationError, Rules, SequenceError
from sequence_game.envs import encoding
from sequence_game.rules.cards import DECK
from tests.support.envs import every_setup, random_positions

NUMBERS = sorted(set(range(encoding.ACTIONS)) - {0, 9, 90, 99})


def marked(plane):
    return {f"{'abcdefghij'[x]}{y + 1}": int(plane[y, x]) for y, x in np.argwhere(plane)}


def stacked(first, second, players=2, rules=None):
    """A game in which seats 0 and 1 are dealt these cards, and seat 0 leads."""
    hands = [first.split(), second.split()]
    rest = list(DECK)
    for card in hands[0] + hands[1]:
        rest.remove(card)
    hands += [[rest.pop() for _ in hands[0]] for _ in range(players - 2)]
    deck = [card for cards in zip(*hands, strict=True) for card in cards] + rest
    record = Game(players, rules=rules).record() | {"dealer": players - 1, "deck": " ".join(deck)}
    return Game.from_record(record)


@pytest.mark.parametrize(
    ("number", "action"),
    [
        (1, "play 2S b1"),
        (98, "play 6D i10"),
        (101, "play JS b1"),
        (210, "play JH a2"),
        (344, "play JD e5"),
        (498, "play JC i10"),
        (500, "dead AS"),
        (551, "dead KC"),
        (552, "pass"),
        (553, "draw"),
        (554, "lock a1 e1"),
        (555, "lock a1 a5"),
        (745, "lock f10 j10"),
        (746, "forfeit AS"),
        (797, "forfeit KC"),
    ],
)
def test_the_documented_numbers(number, action):
    assert (encoding.decode(number), encoding.encode(action)) == (action, number)


def test_every_number_is_a_different_action_and_version_1_keeps_them():
    actions = [encoding.decode(number) for number in NUMBERS]
    assert [encoding.encode(action) for action in actions] == NUMBERS
    assert (encoding.VERSION, encoding.ACTIONS, len(encoding.HIGH)) == (1, 798, 916)
    assert hashlib.sha256("\n".join(actions).encode()).hexdigest()[:16] == "244eb5126b2c96a8"


def test_version_1_keeps_its_parts_in_place():
    parts = encoding.split(np.arange(len(encoding.HIGH)))
    assert {name: (part.flat[0], encoding.HIGH[part].max()) for name, part in parts.items()} == {
        "chips": (0, 1),
        "corners": (300, 1),
        "locked": (400, 1),
        "fresh": (500, 1),
        "held": (600, 2),
        "unseen": (700, 2),
        "hand": (800, 2),
        "discards": (852, 2),
        "jacks": (904, 4),
        "sequences": (906, 10),
        "sequences_to_win": (909, 3),
        "players": (910, 12),
        "sides": (911, 3),
        "wait": (912, 11),
        "trades": (913, 7),
        "deck_size": (914, 104),
        "turns_left": (915, 100),
    }


def test_an_observation_worked_out_by_hand():
    game = stacked("2S 3S 4S 5S 9H 9H JD", "6C 5C 4C JS JH KD QD")
    for action in ("2S b1", "6C a2", "3S c1", "5C b2", "4S d1", "4C c2", "5S e1"):
        game.apply(f"play {action}")
    mine, theirs = (encoding.split(encoding.observe(game.view(seat))) for seat in (0, 1))
    row = {"b1": 1, "c1": 1, "d1": 1, "e1": 1}
    assert [marked(plane) for plane in mine["chips"]] == [row, {"a2": 1, "b2": 1, "c2": 1}, {}]
    assert marked(theirs["chips"][1]) == marked(mine["locked"]) == row
    assert marked(mine["corners"]) == {"a1": 1, "j1": 1, "a10": 1, "j10": 1}
    assert marked(mine["fresh"]) == {"e1": 1, "c2": 1}
    assert marked(mine["held"]).items() >= {("i3", 2), ("e7", 2)}
    unseen = marked(mine["unseen"])
    assert ("i3" in unseen, unseen["a2"], marked(theirs["unseen"])["i3"]) == (False, 1, 2)
    assert mine["hand"][encoding.CARDS.index("9H")] == 2
    assert mine["discards"][:6].tolist() == [0, 1, 1, 1, 1, 0]
    assert (mine["jacks"].tolist(), theirs["jacks"].tolist()) == ([1, 0], [0, 2])
    assert (mine["sequences"].tolist(), theirs["sequences"].tolist()) == ([1, 0, 0], [0, 1, 0])
    assert (mine["wait"], theirs["wait"], mine["deck_size"], mine["turns_left"]) == (1, 0, 83, 100)

    game.apply("play KD h8")
    assert marked(encoding.split(encoding.observe(game.view(0)))["fresh"]) == {"e1": 1, "h8": 1}


@every_setup
def test_observations_stay_in_bounds_and_masks_are_the_legal_actions(players, sides, rules):
    for game in random_positions(players, sides, rules):
        view = game.view(game.actor or 0)
        observation, mask = encoding.observe(view), encoding.mask(view)
        assert observation.dtype == mask.dtype == np.int8
        assert ((observation >= 0) & (observation <= encoding.HIGH)).all()
        assert sorted(encoding.decode(n, rules) for n in mask.nonzero()[0]) == sorted(view.legal)


def test_the_order_of_a_hand_and_of_the_legal_actions_means_nothing():
    game = next(islice(random_positions(2, 2, Rules()), 30, None))
    view = game.view(game.actor)
    other = replace(view, hand=view.hand[::-1], legal=view.legal[::-1])
    assert (encoding.observe(view) == encoding.observe(other)).all()
    assert (encoding.mask(view) == encoding.mask(other)).all()


def test_a_live_tables_forfeits_have_numbers_too():
    game = Game(4, seed=1)
    game.apply("coached", 0)
    numbers = encoding.mask(game.view(2)).nonzero()[0]
    assert {encoding.decode(n) for n in numbers} == {f"forfeit {card}" for card in game.hands[2]}


def test_split_takes_batches_and_shares_memory():
    batch = np.zeros((5, 2, len(encoding.HIGH)))
    encoding.split(batch)["chips"][4, 1, 2, 9, 9] = 7
    assert batch[4, 1, 299] == 7


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: encoding.decode(798), "numbered 0 to 797"),
        (lambda: encoding.decode(-1), "numbered 0 to 797"),
        (lambda: encoding.decode(1.0), "whole number"),
        (lambda: encoding.decode(9), "j1 is a corner"),
        (lambda: encoding.encode("resigned"), "no number"),
        (lambda: encoding.encode("lock a1 b3"), "no number"),
    ],
)
def test_what_is_not_an_action_is_refused(call, message):
    with pytest.raises(NotationError, match=message):
        call()


def test_what_is_not_an_observation_is_refused():
    with pytest.raises(SequenceError, match="spectator"):
        encoding.observe(Game().view())
    with pytest.raises(SequenceError, match="916 entries, not 798"):
        encoding.split(np.zeros(798))
