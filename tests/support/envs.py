"""Tables and games for the environments' tests."""

from random import Random

import pytest

from sequence_game import TABLES, Game
from tests.support.engine import HOUSE_RULES

PRINTED = [(players, sides, HOUSE_RULES[0]) for players, sides in TABLES]
HOUSE = [(*TABLES[n % len(TABLES)], rules) for n, rules in enumerate(HOUSE_RULES[1:])]

every_setup = pytest.mark.parametrize(
    ("players", "sides", "rules"), PRINTED + HOUSE, ids=lambda value: repr(value)[:60]
)


def needs(library):
    return pytest.importorskip(library, reason="needs the 'envs' extra")


def random_positions(players, sides, rules, seed=0):
    """One game of random play, before each action and at the end."""
    game, rng = Game(players, sides, rules, seed=seed), Random(seed)
    while not game.over:
        yield game
        game.apply(rng.choice(game.legal()), game.actor)
    yield game


def replay(record):
    """The game of a record, before each action and at the end."""
    game = Game.from_record(record, upto=0)
    for index, entry in enumerate(record["actions"], 1):
        yield game
        if game.view().deck_size:
            game.apply(entry.partition(" ")[2], game.actor)
        else:
            game = Game.from_record(record, upto=index)
    yield game
