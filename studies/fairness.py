"""Whether a review's two measures mean what they say: luck averages zero, error ranks players."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sequence_game.analysis import luck, replays, review
from studies.lab import Estimate, Lab, Size, played

OPPONENT = "medium"
_LUCK_SEED, _LEVEL_SEED = 3_000_000, 4_000_000


@dataclass(frozen=True)
class Luck:
    players: NDArray[np.float64]
    """Each player's total, by game and seat."""
    mean: Estimate
    luckiest_won: Estimate


@dataclass(frozen=True)
class Level:
    games: int
    score: Estimate
    error_rate: Estimate
    mistakes: float
    luck: Estimate


def measure_luck(lab: Lab, size: Size) -> Luck:
    rows = lab.gather(f"Luck at {size}", partial(_lucks, size), 1_000, 25)
    players = rows[:, 1:]
    return Luck(players, Estimate.of(players.mean(1)), Estimate.of(rows[:, 0]))


def measure_level(lab: Lab, level: str) -> Level:
    """Every level meets the same opponent on the same deals, and is reviewed as a person is."""
    rows = lab.gather(f"Reviews of {level}", partial(_reviews, level), 200, 10)
    score, error_rate, mistakes, fortune = map(Estimate.of, rows.T)
    return Level(len(rows), score, error_rate, mistakes.mean, fortune)


def _lucks(size: Size, numbers: range) -> Any:
    rows = []
    for number in numbers:
        game = played(size, ["net"] * size[1], _LUCK_SEED + number)
        totals = np.zeros(game.players)
        for step, now in replays.walk(game):
            if step is None:
                totals += [luck.of_deal(now.view(seat)) for seat in range(game.players)]
            elif step.drawn:
                totals[step.seat] += luck.of_draw(now, step.seat)
        luckiest = totals.reshape(-1, game.sides).sum(0).argmax()
        rows.append([luckiest == game.winner, *totals])
    return rows


def _reviews(level: str, numbers: range) -> Any:
    rows = []
    for number in numbers:
        game = played((2, 2), [level, OPPONENT], _LEVEL_SEED + number)
        player = review(game).players[0]
        score = 0.5 if game.winner is None else game.winner == 0
        rows.append([score, player.error_rate, player.mistakes + player.blunders, player.luck])
    return rows
