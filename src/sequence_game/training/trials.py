"""Measuring newly trained nets, in compiled games."""

from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sequence_game.bots import weights
from sequence_game.engine.bridge.convert import new_games
from sequence_game.engine.net.evaluate import Scratch
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.choose import NET_ALONE, PLAYERS
from sequence_game.engine.players.matches import play_deals
from sequence_game.training.recipe import Stage

_OPPONENTS = PLAYERS | {"shipped net": NET_ALONE}
_SEED = 1
_DEALS_AT_ONCE = 100  # Few enough for Ctrl-C to be heard.


class Trial(NamedTuple):
    players: int
    sides: int
    opponent: str
    score: float
    margin: float  # 95%, over deals.

    def __str__(self) -> str:
        table = f"{self.players:2} players, {self.sides} sides"
        return f"{table}, against {self.opponent:12}{self.score:6.1%} ± {100 * self.margin:.1f}"


def measure(net: Net, opponent: str, players: int, sides: int, games: int) -> Trial:
    """The net's score, with no search, against a compiled bot; every deal from every side."""
    game, scratch = new_games(1, players, sides)[0], Scratch.zeros()
    lineup = np.array([NET_ALONE, _OPPONENTS[opponent], _OPPONENTS[opponent]])
    nets = net, weights.net_for(players, sides), weights.net_for(players, sides)
    scores = np.zeros((ceil(games / sides), sides))
    for first in range(0, len(scores), _DEALS_AT_ONCE):
        play_deals(
            game, lineup, nets, scratch, _SEED, first, scores[first : first + _DEALS_AT_ONCE]
        )
    ours = scores[:, 0]
    return Trial(players, sides, opponent, ours.mean(), 1.96 * ours.std() / len(ours) ** 0.5)


def trials(
    path: Path, stages: Sequence[Stage], games: int, opponents: Sequence[str]
) -> Iterator[Trial]:
    """Each saved net, with no search, against each opponent at each of its tables."""
    for stage in (stage for stage in stages if games and stage.name in weights.KINDS):
        net = weights.load(path, stage.name)
        for players in sorted({table.players for table in stage.tables}):
            for opponent in opponents:
                yield measure(net, opponent, players, stage.sides, games)
