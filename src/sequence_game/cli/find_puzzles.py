from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from sequence_game.cli._progress import progress_bar
from sequence_game.cli._shared import Scheduler, Workers


def command(
    out: Annotated[Path, typer.Argument(help="The file to write, a puzzle to a line.")],
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many to find.")] = 210,
    seed: Annotated[int, typer.Option(min=0, max=10**9, help="Chooses the games.")] = 0,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Find puzzles in the expert's games against itself, and confirm each by rollouts.

    The defaults find the shipped puzzles, with any number of workers. After Ctrl-C, the file holds
    those found so far.
    """
    from sequence_game.analysis import puzzles
    from sequence_game.analysis.studies.finder import find
    from sequence_game.parallel import open_executor

    out.touch()  # A path that can't be written should fail before the search, not after it.
    found: list[puzzles.Puzzle] = []
    try:
        with open_executor(workers, scheduler) as executor, progress_bar() as bar:
            wanted = islice(find(executor, seed), count)
            for puzzle in bar.track(wanted, count, description="Finding puzzles"):
                found.append(puzzle)
    finally:
        if found:
            puzzles.save(sorted(found, key=lambda puzzle: puzzle.difficulty), out)
            print(f"Wrote {len(found)} to {out}")
