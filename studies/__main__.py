"""The commands that rewrite the coach's data, and the tables and plots of its pages."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.markdown import Markdown

from sequence_game.analysis.chances import SCALES
from sequence_game.analysis.puzzles import SHIPPED, Puzzle
from sequence_game.cli._progress import progress_bar
from sequence_game.cli._shared import Scheduler, Workers
from sequence_game.parallel import open_executor
from studies import finder, pages, reports
from studies.lab import Lab

DOCS = Path(__file__).parents[1] / "docs"

Effort = Annotated[float, typer.Option(min=0.0001, max=100, help="Multiplies the number of games.")]
Into = Annotated[
    Path | None,
    typer.Option(
        exists=True, file_okay=False, writable=True, help="Write to this folder, not to the clone."
    ),
]

app = typer.Typer(
    help="Experiments in self-play. Their results are the same with any number of workers.",
    no_args_is_help=True,
    add_completion=False,
)


@app.command()
def scales(
    effort: Effort = 1.0, into: Into = None, workers: Workers = None, scheduler: Scheduler = None
) -> None:
    """Fit the coach's chances to a newly trained net, and measure its error."""
    with _lab(effort, workers, scheduler) as lab:
        tables = reports.scales(lab, _place(SCALES, into))
    _publish(tables, _place(DOCS / "coach-accuracy.md", into))


@app.command()
def puzzles(
    count: Annotated[int, typer.Option(min=1, help="How many to find.")] = 210,
    seed: Annotated[int, typer.Option(min=0, max=10**9, help="Chooses the games.")] = 0,
    into: Into = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Find puzzles in the net's games. Ctrl-C keeps those found so far."""
    path = _place(SHIPPED, into)
    found: list[Puzzle] = []
    try:
        with open_executor(workers, scheduler) as executor, progress_bar() as bar:
            wanted = islice(finder.find(executor, seed), count)
            for puzzle in bar.track(wanted, count, description="Finding puzzles"):
                found.append(puzzle)
    finally:
        if found:
            finder.save(found, path)
            print(f"Wrote {len(found)} to {path}")


@app.command()
def coach(
    effort: Effort = 1.0, into: Into = None, workers: Workers = None, scheduler: Scheduler = None
) -> None:
    """Check that stated chances come true, luck averages zero, and error ranks the bots."""
    with _lab(effort, workers, scheduler) as lab:
        tables = reports.coach(lab, _place(DOCS / "images", into))
    _publish(tables, _place(DOCS / "coach-accuracy.md", into))


@app.command()
def strategy(
    effort: Effort = 1.0, into: Into = None, workers: Workers = None, scheduler: Scheduler = None
) -> None:
    """Try the folk wisdom, and measure what the first move, a jack and a lost card are worth."""
    with _lab(effort, workers, scheduler) as lab:
        tables = reports.strategy(lab, _place(DOCS / "images", into))
    _publish(tables, _place(DOCS / "strategy.md", into))


@contextmanager
def _lab(effort: float, workers: int | None, scheduler: str | None) -> Iterator[Lab]:
    with open_executor(workers, scheduler) as executor, progress_bar() as bar:
        yield Lab(executor, bar, effort)


def _place(usual: Path, into: Path | None) -> Path:
    return into / usual.name if into else usual


def _publish(tables: Mapping[str, str], page: Path) -> None:
    pages.fill(page, tables)
    for name, table in tables.items():
        Console().print(Markdown(f"**{name.capitalize()}**\n\n{table}"))
    print(f"Wrote {page}")


if __name__ == "__main__":
    app()
