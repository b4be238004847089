"""A seat's chance of winning: the value net's opinion of its view, on a calibrated scale.

The engine is imported on first use, so that a server can name these jobs without loading it.
"""

import json
from dataclasses import dataclass
from functools import cache
from math import exp
from pathlib import Path
from typing import Any

from sequence_game.rules.actions import Action
from sequence_game.rules.game import Game
from sequence_game.rules.view import View

SCALES = Path(__file__).with_name("scales.json")
DIGITS = 4


@dataclass(frozen=True)
class Scale:
    """How to read the net at one size of table, as `python -m studies scales` measured it."""

    slope: float
    shift: float
    tolerance: float
    """Twice the standard error of the net's difference between two moves."""

    def __call__(self, chance: Any) -> Any:
        """A straight line in log-odds, so order is kept and certainty stays certain."""
        odds = exp(self.shift) * chance**self.slope
        return odds / (odds + abs(1 - chance) ** self.slope)


@cache
def scale_for(players: int, sides: int) -> Scale:
    return Scale(**json.loads(SCALES.read_bytes())[f"{players}/{sides}"])


def of_position(view: View) -> float:
    from sequence_game.bots import evaluation

    chances = evaluation.position_chances(view)
    return chances[view.side or 0] if view.over else _own(view, chances)


def of_actions(view: View) -> dict[Action, float]:
    """The chance after each legal action, best first."""
    from sequence_game.bots import evaluation

    judged = {a: _own(view, chances) for a, chances in evaluation.action_chances(view).items()}
    # With a win in hand a trade is as good, but nobody wants to be told to trade first.
    ranked = sorted(judged, key=lambda action: (-judged[action], action.kind != "play", action))
    return {action: round(judged[action], DIGITS) for action in ranked}


def of_draws(view: View, card: str) -> dict[str, float]:
    """The position's chance with each unseen card in place of this one, and with this one."""
    from sequence_game.bots import evaluation

    swaps = evaluation.draw_chances(view, card)
    return {other: _own(view, chances) for other, (_, chances) in swaps.items()}


def warm_up() -> None:
    """Compile what hints and reviews need, or load it from the cache."""
    game = Game(seed=0)
    view = game.view(game.turn)
    of_actions(view)
    of_position(view)
    of_draws(view, view.hand[0])


def _own(view: View, chances: tuple[float, ...]) -> float:
    return float(scale_for(view.players, view.sides)(chances[view.side or 0]))
