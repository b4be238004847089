"""What every environment agrees on: its name, the table that it plays at, and its rewards."""

from typing import Any, NamedTuple

import numpy as np

from sequence_game import Game, Rules
from sequence_game.envs.encoding import VERSION
from sequence_game.rules.position import TURN_LIMIT

ID = f"sequence_game/Sequence-v{VERSION}"
ILLEGAL_REWARD = -1.0

Options = Rules | dict[str, Any] | None


class Table(NamedTuple):
    players: int
    sides: int
    rules: Rules

    @classmethod
    def checked(cls, players: int, sides: int | None, rules: Options) -> "Table":
        """A legal table, with every default filled in."""
        game = Game(players, sides, rules, seed=0)
        return cls(game.players, game.sides, game.rules)

    @property
    def most_actions(self) -> int:
        """A turn has its trades, a play, a lock in each direction at most, and a draw."""
        locks = 4 * (self.rules.lock == "five")
        return TURN_LIMIT * (self.rules.trades_per_turn + 1 + locks + self.rules.manual_draw)

    def deal(self, generator: np.random.Generator) -> Game:
        return Game(*self, seed=int(generator.integers(2**63)))

    def reward(self, seat: int, winner: int | None) -> float:
        """1 for each winner. The losers pay for it between them, so rewards add up to zero."""
        if winner is None:
            return 0.0
        return 1.0 if seat % self.sides == winner else -1 / (self.sides - 1)
