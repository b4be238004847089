"""The games in vector lanes, against the referee and against the engine that the bots use."""

from collections import Counter

import numpy as np
import pytest

from sequence_game import TABLES, Game, Rules
from sequence_game.engine.benchmark import one_at_a_time
from sequence_game.engine.bridge.convert import new_games
from sequence_game.engine.bridge.records import record_from_deal, start, step
from sequence_game.engine.core.rng import first_choices, next_choices, top_half
from sequence_game.engine.core.state import DRAW, NOBODY, action_of
from sequence_game.engine.lanes.bitboards import TOP_SPACES
from sequence_game.engine.lanes.games import fits_in_lanes, play_in_lanes
from sequence_game.engine.players.random_play import _pick_action
from sequence_game.engine.simd.jit import kernel
from tests.support.engine import HOUSE_RULES

RULES = [rules for rules in HOUSE_RULES if fits_in_lanes(new_games(1, rules=rules)[0])]


@kernel
def _begin(game, choices):
    choices[0] = first_choices(game)


@kernel
def _next_action(game, choices):
    choices[0] = next_choices(choices[0])
    return _pick_action(game, top_half(choices[0]))[0]


def refereed(players, sides, rules, seed, number):
    """The referee's replay of one of the random games. It refuses any illegal action."""
    game, twin = new_games(2, players, sides, rules)
    choices, actions = np.zeros(1, np.uint64), []
    for each in (game, twin):
        start(each, seed, number)
        _begin(each, choices)
    while not game["over"]:
        actions.append(_next_action(game, choices))
        step(game, actions[-1])
        if game["owed"] != NOBODY:
            actions.append(action_of(DRAW, 0, 0))
            step(game, actions[-1])
    return Game.from_record(record_from_deal(twin, rules, actions))


def outcome(ending, sides):
    """The turns, the winner and each side's spaces, the corners among them."""
    boards = [top | bottom << TOP_SPACES for top, bottom in ending["chips"][:sides].tolist()]
    spaces = [[space for space in range(100) if board >> space & 1] for board in boards]
    return ending["turns"], ending["winner"], spaces


def spaces_of(cells, sides):
    return [[i for i, cell in enumerate(cells) if cell in chip + "*"] for chip in "ABC"[:sides]]


@pytest.mark.parametrize(("players", "sides"), TABLES)
def test_each_game_ends_as_it_does_when_played_alone(players, sides):
    for seed, rules in enumerate(RULES):
        game = new_games(1, players, sides, rules)[0]
        for number, ending in enumerate(play_in_lanes(game, seed, 5, 150), 5):
            one_at_a_time(game, seed, number, 1)
            cells = ["ABC*."[chip] for chip in game["board"].tolist()]
            alone = game["turns"], game["winner"], spaces_of(cells, sides)
            assert outcome(ending, sides) == alone, (rules, number)


def assert_ends_alike(ending, referee):
    view = referee.view()
    winner = NOBODY if view.winner is None else view.winner
    expected = view.turns_played, winner, spaces_of(view.board.cells, view.sides)
    assert view.over
    assert outcome(ending, view.sides) == expected


@pytest.mark.parametrize(("players", "sides"), TABLES)
def test_each_game_ends_as_the_referee_says(players, sides):
    for seed, rules in enumerate(RULES):
        ending = play_in_lanes(new_games(1, players, sides, rules)[0], seed, 0, 100)[99]
        assert_ends_alike(ending, refereed(players, sides, rules, seed, 99))


def test_the_timed_games_are_whole_games_even_the_longest():
    endings = play_in_lanes(new_games(1)[0], 0, 0, 5000)
    by_length, seen = np.argsort(endings["turns"], kind="stable"), Counter()
    for number in (*by_length[::250], *by_length[-30::3]):
        referee = refereed(2, 2, Rules(), 0, number)
        assert_ends_alike(endings[number], referee)
        seen.update(entry.action.kind for entry in referee.history)
        seen.update(drawn=referee.winner is None, reshuffled=len(referee.record()["shuffles"]))
    assert min(seen[each] for each in ("dead", "pass", "drawn", "reshuffled")) > 0
