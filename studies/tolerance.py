"""How far the net's difference between two moves strays from what playing them out shows."""

from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random

import numpy as np

from sequence_game.analysis.chances import Scale
from sequence_game.bots.evaluation import action_chances, rollouts
from studies.lab import Z95, Estimate, Lab, Size, self_play

ROLLOUTS = 1_500
NEAR = 0.10
"""Only moves this near the best are sampled, since the doubt about a mistake is among them."""

_SEED = 2_000_000


@dataclass(frozen=True)
class Error:
    pairs: int
    deviation: Estimate
    """The root mean square error of a difference, once the rollouts' own noise is taken out."""
    stated: float
    found: Estimate
    """The mean loss that the net stated, and that the rollouts found."""


def measure(lab: Lab, label: str, lines: dict[Size, tuple[float, float]]) -> Error:
    """The error over these sizes of table, each with the slope and shift just fitted for it."""
    scales = [(size, Scale(*line, tolerance=0)) for size, line in lines.items()]
    stated, found, noise = lab.gather(f"Error: {label}", partial(_compare, scales), 200, 4).T
    square = Estimate.of((stated - found) ** 2 - noise)
    # A run too small to see the error must not conclude that there is none.
    deviation = sqrt(max(square.mean, square.margin / Z95))
    error = Estimate(deviation, square.margin / (2 * deviation) if deviation else 0.0)
    return Error(len(stated), error, float(stated.mean()), Estimate.of(found))


def _compare(scales: list[tuple[Size, Scale]], numbers: range) -> list[tuple[float, float, float]]:
    return [_one_pair(*scales[number % len(scales)], _SEED + number) for number in numbers]


def _one_pair(size: Size, scale: Scale, seed: int) -> tuple[float, float, float]:
    """The stated loss of one of the best move's rivals, the loss found, and that one's variance."""
    choices = []
    for _, view in self_play(size, ["net"] * size[1], seed):
        ranked = {a: scale(each[view.side or 0]) for a, each in action_chances(view).items()}
        best, *others = sorted(ranked, key=ranked.__getitem__, reverse=True)
        # A decided game has no error to speak of, and would flatter the net.
        if 0.1 < ranked[best] < 0.9:
            near = {a: ranked[best] - ranked[a] for a in others if ranked[best] - ranked[a] <= NEAR}
            if near:
                choices.append((view, best, near))
    rng = Random(seed)
    view, best, near = rng.choice(choices)
    # By card first, or a jack's hundred spaces would crowd out the moves that people weigh.
    card = rng.choice(sorted({action.card for action in near}))
    rival = rng.choice([action for action in near if action.card == card])
    scores = rollouts(view, [best, rival], ROLLOUTS, seed)[..., view.side or 0]
    losses = scores[0] - scores[1]
    return near[rival], float(losses.mean()), float(np.var(losses, ddof=1)) / ROLLOUTS
