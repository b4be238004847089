"""How fast the engine plays, and a signature of what it plays."""

import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter

import numpy as np

from sequence_game.engine.bridge.convert import new_games
from sequence_game.engine.core.play import deal
from sequence_game.engine.core.rng import first_choices, next_choices, reseed, top_half
from sequence_game.engine.core.state import Game
from sequence_game.engine.lanes.games import fits_in_lanes, play_in_lanes
from sequence_game.engine.players.random_play import play_at_random
from sequence_game.engine.simd.jit import kernel
from sequence_game.rules.options import Rules
from sequence_game.rules.seating import TABLES

_BATCH = 20_000  # Short enough for Ctrl-C to be heard.
_SIGNED_GAMES = 200
_SIGNED_RULES = (
    Rules(),
    Rules(lock="five", sequences_to_win=3, wild_jacks="HS", full_board_draws=True),
    Rules(must_trade_dead=True, trades_per_turn=3, hand_size=7),
)


Totals = tuple[int, int, int]
"""Of some uniformly random games: their turns, the first side's wins, and the draws."""


@kernel
def one_at_a_time(game: Game, seed: int, first: int, games: int) -> Totals:
    """Play a seed's deals from `first` on, with the code that the bots use."""
    turns = wins = draws = 0
    for number in range(first, first + games):
        reseed(game, seed, number)
        deal(game, 0)
        choices = first_choices(game)
        while not game.over:
            choices = next_choices(choices)
            play_at_random(game, top_half(choices))
        turns += game.turns
        wins += game.winner == 0
        draws += game.winner < 0
    return turns, wins, draws


def many_at_once(game: Game, seed: int, first: int, games: int) -> Totals:
    """Play the same games in vector lanes, if the table's rules allow."""
    if not fits_in_lanes(game):
        return one_at_a_time(game, seed, first, games)
    endings = play_in_lanes(game, seed, first, games)
    winners = endings["winner"]
    return int(endings["turns"].sum()), int((winners == 0).sum()), int((winners < 0).sum())


def time_random_games(
    games: int, threads: int, play: Callable[[Game, int, int, int], Totals] = many_at_once
) -> tuple[float, float, float]:
    """Two-player games a second, turns a game, and the first player's share of the wins."""

    def batch(first: int) -> Totals:
        return play(new_games(1)[0], 0, first, min(_BATCH, games - first))

    play(new_games(1)[0], 0, 0, 1)
    totals = np.zeros(3, np.int64)
    with ThreadPoolExecutor(threads) as pool:
        started = perf_counter()
        for first in range(0, games, 64 * threads * _BATCH):
            firsts = range(first, min(games, first + 64 * threads * _BATCH), _BATCH)
            totals += np.sum(list(pool.map(batch, firsts)), axis=0)
        seconds = perf_counter() - started
    return games / seconds, totals[0] / games, totals[1] / games


def signature() -> str:
    """A digest of seeded games at every table. It changes only when the engine's play does."""
    results = [
        many_at_once(new_games(1, players, sides, rules)[0], 0, 0, _SIGNED_GAMES)
        for players, sides in TABLES
        for rules in _SIGNED_RULES
    ]
    return hashlib.sha256(repr(results).encode()).hexdigest()[:12]
