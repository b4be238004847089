"""What the studies share: somewhere to run, a size, and figures with margins."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from rich.progress import Progress

from sequence_game import Game, View, bots
from sequence_game.parallel import Executor

Result = TypeVar("Result")
Size = tuple[int, int]
"""Players and sides."""

Z95 = 1.96
USUAL_TABLES: dict[Size, str] = {
    (2, 2): "Two players",
    (4, 2): "Two teams of two",
    (3, 3): "Three players",
}


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, independent: ArrayLike) -> "Estimate":
        values = np.asarray(independent, float)
        return cls(float(values.mean()), Z95 * float(values.std(ddof=1)) / sqrt(len(values)))

    def points(self, digits: int = 1, sign: str = "+") -> str:
        mean = f"{self.mean * 100:{sign}z.{digits}f}".replace("-", "−")
        return f"{mean} ± {self.margin * 100:.{digits}f}"

    def percent(self) -> str:
        return f"{self.mean:.1%} ± {self.margin * 100:.1f}"


@dataclass(frozen=True)
class Lab:
    """Every game is seeded by its number, so no result depends on the number of workers."""

    executor: Executor
    progress: Progress
    effort: float = 1.0

    def size(self, usual: int) -> int:
        return max(ceil(usual * self.effort), 4)

    def run(
        self, label: str, task: Callable[[range], Result], usual: int, batch: int
    ) -> list[Result]:
        """Call `task` with each batch of the numbers below `size(usual)`."""
        count = self.size(usual)
        batches = [range(first, min(first + batch, count)) for first in range(0, count, batch)]
        results = self.executor.map(task, batches)
        bar = self.progress.add_task(label)
        done = list(self.progress.track(results, len(batches), task_id=bar))
        self.progress.remove_task(bar)
        return done

    def gather(self, label: str, task: Callable[[range], Any], usual: int, batch: int) -> Any:
        """The same, for a task that returns a row for each number: all the rows as one array."""
        return np.concatenate(self.run(label, task, usual, batch))


def self_play(size: Size, levels: Sequence[str], seed: int) -> Iterator[tuple[Game, View]]:
    """Play a game, a level to each side, and pause before each action with the actor's view."""
    game = Game(*size, seed=seed)
    players = [bots.make(level, seed + side) for side, level in enumerate(levels)]
    while (seat := game.actor) is not None:
        view = game.view(seat)
        yield game, view
        game.apply(players[seat % game.sides](view))


def played(size: Size, levels: Sequence[str], seed: int) -> Game:
    *_, (game, _) = self_play(size, levels, seed)
    return game
