from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from sequence_game import SequenceError
from sequence_game.cli._progress import progress_bar
from sequence_game.cli._shared import Scheduler, Workers


class Study(StrEnum):
    STRATEGY = "strategy"
    COACH = "coach"
    SCALES = "scales"


def command(
    study: Annotated[Study, typer.Argument(help="Which study to run.")],
    folder: Annotated[
        Path, typer.Argument(help="Where its page and plots go; in a checkout, docs.")
    ],
    effort: Annotated[
        float, typer.Option(min=0.0001, max=100, help="Multiplies the number of games.")
    ] = 1.0,
    scales: Annotated[
        Path | None,
        typer.Option(help="Where the scales study saves its fit.", show_default="in the folder"),
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Rerun the experiments behind the docs, and rewrite their tables and plots.

    strategy: four pieces of folk wisdom; what the first move, each jack and a lost card are worth.

    coach: whether stated chances come true, luck averages zero, and error ranks the bots.

    scales: fit the coach's chances to a newly trained net, and measure its error.

    Each takes some minutes. The results are the same with any number of workers.
    """
    from rich.console import Console
    from rich.markdown import Markdown

    if not effort > 0:
        raise SequenceError("The effort must be a number, such as 0.1")
    if find_spec("matplotlib") is None:
        raise SequenceError("The studies need matplotlib: install the 'plots' extra")
    from sequence_game.analysis.studies import pages, reports
    from sequence_game.analysis.studies.lab import Lab
    from sequence_game.parallel import open_executor

    folder.mkdir(parents=True, exist_ok=True)
    with open_executor(workers, scheduler) as executor, progress_bar() as bar:
        lab = Lab(executor, bar, effort)
        if study is Study.SCALES:
            tables = reports.scales(lab, scales or folder / "scales.json")
        else:
            run = reports.strategy if study is Study.STRATEGY else reports.coach
            tables = run(lab, folder / "images")
    page = folder / ("strategy.md" if study is Study.STRATEGY else "coach.md")
    pages.fill(page, tables)
    for name, table in tables.items():
        Console().print(Markdown(f"**{name.capitalize()}**\n\n{table}"))
    print(f"Wrote {page}")
