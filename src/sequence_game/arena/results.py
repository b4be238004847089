"""What a match found."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from sequence_game.arena.referee import Outcome
from sequence_game.arena.statistics import Sample, SprtResult, ratings


@dataclass(frozen=True)
class Standing:
    """One bot's result. `score` is its share of the points, and `margin` is the 95% margin.

    `elo` is counted from the last bot named. `faults` counts, by reason, the games that it lost
    by crashing, stalling, flooding or playing illegally. `against` holds its score in the games
    with each other bot.
    """

    name: str
    score: float
    margin: float
    elo: float
    elo_margin: float
    wins: int
    draws: int
    losses: int
    faults: dict[str, int]
    against: tuple[float | None, ...]
    seconds_per_move: float = field(compare=False)


@dataclass(frozen=True)
class MatchResult:
    """A match's `results`, in the order that the bots were named. Printing it gives a table."""

    games: int
    deals: int
    players: int
    sides: int
    seed: int
    results: tuple[Standing, ...]
    sprt: SprtResult | None
    _outcomes: Sequence[Outcome] = field(repr=False)
    _scores: Sequence[Sequence[float]] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        """All that a seed fixes, which is everything but the timings."""
        results = [asdict(standing) for standing in self.results]
        for standing in results:
            del standing["seconds_per_move"]
            standing["against"] = list(standing["against"])
        return {
            "games": self.games,
            "deals": self.deals,
            "players": self.players,
            "sides": self.sides,
            "seed": self.seed,
            "results": results,
            "sprt": self.sprt and asdict(self.sprt),
        }

    def save_csv(self, path: str | PathLike[str]) -> None:
        """Write a row for each game."""
        names = [_spreadsheet_text(standing.name) for standing in self.results]
        sides = range(self.sides)
        with Path(path).open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            by_side = [f"{column}_{side}" for column in ("bot", "points") for side in sides]
            writer.writerow(["game", "deal", *by_side, "turns", "fault_side", "fault"])
            for number, game in enumerate(self._outcomes, 1):
                bots = [names[bot] for bot in game.lineup]
                fault = game.fault or ("", "")
                writer.writerow([number, game.deal + 1, *bots, *game.points, game.turns, *fault])

    def save_plot(self, path: str | PathLike[str]) -> None:
        """Draw the ratings, and the scores as they settled. Needs the `plots` extra."""
        from sequence_game.arena.plot import save_plot

        save_plot(self, self._scores, Path(path))

    def __str__(self) -> str:
        from sequence_game.arena.report import as_text

        return as_text(self)


def _spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet won't run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def standings(
    names: Sequence[str],
    sides: int,
    outcomes: Sequence[Outcome],
    points: Sequence[Sequence[float]],
    samples: Sequence[Sample],
) -> tuple[Standing, ...]:
    """Sum up each bot's games, its `points` on each deal, and its sample of scores."""
    table = []
    for bot, (elo, elo_margin) in enumerate(ratings(points, sides)):
        played = [(game, game.lineup.index(bot)) for game in outcomes if bot in game.lineup]
        against = [Sample() for _ in names]
        for game, side in played:
            for other in game.lineup:
                against[other].add(game.points[side])
        shares = Counter(game.points[side] for game, side in played)
        faults = Counter(
            game.fault.reason for game, side in played if game.fault and game.fault.side == side
        )
        moves = sum(game.moves[side] for game, side in played)
        table.append(
            Standing(
                name=names[bot],
                score=samples[bot].mean,
                margin=samples[bot].margin,
                elo=round(elo, 1) + 0.0,
                elo_margin=round(elo_margin, 1),
                wins=shares[1.0],
                draws=len(played) - shares[1.0] - shares[0.0],
                losses=shares[0.0],
                faults=dict(faults.most_common()),
                against=tuple(None if i == bot else s.mean for i, s in enumerate(against)),
                seconds_per_move=sum(game.seconds[side] for game, side in played) / max(moves, 1),
            )
        )
    return tuple(table)
