import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sequence_game.cli._process import treat_termination_as_ctrl_c
from sequence_game.cli._progress import progress_bar
from sequence_game.cli._shared import Scheduler, Workers

if TYPE_CHECKING:
    from sequence_game.training.run import Run


def command(
    folder: Annotated[
        Path,
        typer.Argument(
            file_okay=False, metavar="FOLDER", help="Where the checkpoint and weights.npz go."
        ),
    ] = Path("sequence-training"),
    effort: Annotated[
        float,
        typer.Option(
            min=0.0001,
            max=1000,
            metavar="X",
            help="Scales the number of games; 0.02 is a quick try.",
        ),
    ] = 1.0,
    seed: Annotated[
        int, typer.Option(min=0, metavar="N", help="The shipped weights come from seed 0.")
    ] = 0,
    exploit: Annotated[
        bool,
        typer.Option("--exploit", help="Train a fresh two-player net to beat the expert's."),
    ] = False,
    games: Annotated[
        int,
        typer.Option(
            min=0, max=10_000_000, metavar="N", help="Games in each closing match; 0 for none."
        ),
    ] = 20_000,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Train the expert's value nets from nothing, by self-play, and measure them.

    The defaults reproduce the shipped weights, with any number of workers. Progress is saved every
    30 seconds: stop at any time, and repeat the command to carry on.
    """
    from sequence_game import SequenceError
    from sequence_game.training.recipe import EXPLOITER, RECIPE
    from sequence_game.training.run import Run
    from sequence_game.training.trials import trials

    if math.isnan(effort):
        raise SequenceError("The effort must be a number")
    treat_termination_as_ctrl_c()
    run = Run(folder, EXPLOITER if exploit else RECIPE, seed, effort)
    _train_with_progress(run, workers, scheduler)
    print(f"Wrote {run.weights_path}, after {sum(run.games.values()):,} games.")
    opponents = ("shipped net",) if exploit else ("shipped net", "baseline")
    for trial in trials(run.weights_path, run.stages, games, opponents):
        print(trial, flush=True)


def _train_with_progress(run: "Run", workers: int | None, scheduler: str | None) -> None:
    from sequence_game.parallel import open_executor

    bar = progress_bar()
    total, done = sum(stage.rounds for stage in run.stages), sum(run.rounds.values())
    if done:
        bar.console.print(f"Resuming at round {done:,} of {total:,}.", highlight=False)
    with open_executor(workers, scheduler) as executor, bar:
        task = bar.add_task("compiling", total=total, completed=done)
        for now in run.train(executor):
            status = f"{now.stage.name}: {now.games:,} games, error {now.error:.4f}"
            bar.update(task, advance=1, description=status)
            if now.round % 200 == 0 or now.round == now.stage.rounds:
                bar.console.print(f"{status} ({now.round}/{now.stage.rounds})", highlight=False)
