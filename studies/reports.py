"""The three studies. Each writes its plots to a folder, and returns its tables by name."""

import json
from itertools import product
from pathlib import Path

from sequence_game import TABLES, bots
from sequence_game.bots.weights import kind_of_table
from studies import calibration, fairness, folk, plots, tolerance, worth
from studies.lab import USUAL_TABLES, Estimate, Lab
from studies.pages import table

_KINDS = {"duel": "Two players", "teams": "Two teams", "three": "Three sides"}
_USUAL_GAMES, _OTHER_GAMES = 30_000, 20_000


def scales(lab: Lab, path: Path) -> dict[str, str]:
    """Fit each table's scale, and measure each net's error. The coach reads both from `path`."""
    fitted, rows = {}, []
    for kind, name in _KINDS.items():
        sizes = [size for size in TABLES if kind_of_table(*size) == kind]
        lines = {size: calibration.fit(lab, size) for size in sizes}
        error = tolerance.measure(lab, name, lines)
        allowed = round(2 * error.deviation.mean, 3)
        for (players, sides), (slope, shift) in lines.items():
            fitted[f"{players}/{sides}"] = {"slope": slope, "shift": shift, "tolerance": allowed}
        losses = f"{error.stated * 100:.1f}", error.found.points(sign="")
        deviation = error.deviation.points(sign="")
        rows.append((name, error.pairs, *losses, deviation, f"**{allowed * 100:.1f}**"))
    path.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8", newline="\n")
    headings = ("Table", "Pairs of moves", "Loss stated", "Loss found", "Error", "Tolerance")
    return {"tolerance": table(headings, rows)}


def coach(lab: Lab, pictures: Path) -> dict[str, str]:
    games = {size: _USUAL_GAMES if size in USUAL_TABLES else _OTHER_GAMES for size in TABLES}
    curves = {size: calibration.check(lab, size, count) for size, count in games.items()}
    lucks = {name: fairness.measure_luck(lab, size) for size, name in USUAL_TABLES.items()}
    levels = {level: fairness.measure_level(lab, level) for level in bots.NAMES}
    usual = {name: curves[size][0] for size, name in USUAL_TABLES.items()}
    plots.calibration(usual, pictures / "calibration.png")
    plots.fairness(lucks, levels, pictures / "luck-and-error.png")
    return {
        "calibration": table(
            (
                "Players, sides",
                "Games",
                "A stated 70% scored",
                "Worst band",
                "Worst, other moments",
            ),
            (
                (
                    f"{players}, {sides}",
                    f"{lab.size(games[players, sides]):,}",
                    moves.at(0.7).percent(),
                    f"{moves.worst * 100:.1f}",
                    f"{others.worst * 100:.1f}",
                )
                for (players, sides), (moves, others) in curves.items()
            ),
        ),
        "luck": table(
            ("Table", "Games", "Mean luck", "Standard deviation", "The luckiest side won"),
            (
                (
                    name,
                    f"{len(luck.players):,}",
                    luck.mean.points(),
                    f"{luck.players.std() * 100:.0f}",
                    luck.luckiest_won.percent(),
                )
                for name, luck in lucks.items()
            ),
        ),
        "levels": table(
            ("Level", "Games", "Score", "Lost for each decision", "Mistakes a game", "Mean luck"),
            (
                (
                    f"`{name}`",
                    level.games,
                    level.score.percent(),
                    level.error_rate.points(2, ""),
                    f"{level.mistakes:.1f}",
                    level.luck.points(),
                )
                for name, level in levels.items()
            ),
        ),
    }


def strategy(lab: Lab, pictures: Path) -> dict[str, str]:
    return _sayings(lab, pictures) | _worths(lab, pictures)


def _sayings(lab: Lab, pictures: Path) -> dict[str, str]:
    cases = product(range(len(folk.SAYINGS)), folk.BOTS, folk.MANNERS)
    trials = {case: folk.measure(lab, *case) for case in cases}
    plots.sayings(trials, pictures / "sayings.png")
    headings = ("Followed", "Plain bot's score", "Moves changed", "Expert's score", "Moves changed")
    tables = {}
    for saying, name in enumerate(("corners", "jacks", "edges", "pairs")):
        rows = []
        for manner in folk.MANNERS:
            both = (trials[saying, bot, manner] for bot in folk.BOTS)
            cells = (cell for t in both for cell in (t.score.percent(), f"{t.changed:.1f}"))
            rows.append((manner.capitalize(), *cells))
        tables[name] = table(headings, rows)
    return tables


def _worths(lab: Lab, pictures: Path) -> dict[str, str]:
    untouched = {size: worth.measure(lab, size) for size in USUAL_TABLES}
    duels, won = untouched[2, 2]
    gains = {"Moving first, instead of second": Estimate.of(duels[:, 0] - duels[:, 1])}
    for name, change in worth.CHANGES.items():
        gains[name] = worth.gain(duels, worth.measure(lab, (2, 2), change)[0])
    plots.worths(gains, pictures / "worth.png")
    maps = {
        "Games in which the space was in a winner's sequence, %": (won, 0),
        "The coach's price for a free chip at the deal, in points": (worth.free_chips(lab), 1),
    }
    plots.heat_maps(maps, pictures / "board.png")
    seats = (
        (name, *(Estimate.of(side).percent() for side in untouched[size][0].T), "")[:4]
        for size, name in USUAL_TABLES.items()
    )
    return {
        "worth": table(("Two players", "Points"), ((k, v.points()) for k, v in gains.items())),
        "first move": table(("Score of the side that plays", "First", "Second", "Third"), seats),
    }
