"""Random two-player games a second on one core, beside a C program and another installation.

They take turns, and each is timed in CPU time, so that a busy machine treats them alike. The C
program takes a number of games, and prints `games_per_second` in JSON.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

# Times as many games as each line of its input asks for. The first call compiles.
TIMER = """
import sys, time
from sequence_game.engine import benchmark
extra = [getattr(benchmark, name) for name in sys.argv[1:]]
benchmark.time_random_games(1, 1, *extra)
for games in map(int, sys.stdin):
    started = time.process_time()
    benchmark.time_random_games(games, 1, *extra)
    print(games / (time.process_time() - started), flush=True)
"""


def main(
    c_file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    other: Annotated[
        Path | None, typer.Option(help="The Python of another installation, to time as well.")
    ] = None,
    march: Annotated[str, typer.Option(help="The processor that gcc builds for.")] = "native",
    games: Annotated[int, typer.Option(min=1, help="Games for each, in each round.")] = 40_000,
    rounds: Annotated[int, typer.Option(min=2)] = 25,
) -> None:
    with ExitStack() as stack:
        program = Path(stack.enter_context(TemporaryDirectory())) / "program"
        subprocess.run(["gcc", "-O3", f"-march={march}", c_file, "-o", program], check=True)

        def time_c(games: int) -> float:
            printed = subprocess.check_output([program, str(games)])
            return float(json.loads(printed)["games_per_second"])

        timers = {
            "C program": time_c,
            "Many at once": start_timer(stack, sys.executable),
            "One at a time": start_timer(stack, sys.executable, "one_at_a_time"),
        } | ({"The other": start_timer(stack, other)} if other else {})
        speeds = [[timer(games) for timer in timers.values()] for _ in range(rounds)]

    for column, name in enumerate(timers):
        low, middle, high = quantiles(row[column] / row[0] for row in speeds)
        speed = median(row[column] for row in speeds)
        print(
            f"{name:14}{speed:10,.0f} a second, {middle:.2f} x C (quartiles {low:.2f}, {high:.2f})"
        )


def start_timer(stack: ExitStack, python: Path | str, *function: str) -> Callable[[int], float]:
    command, pipe = [python, "-c", TIMER, *function], subprocess.PIPE
    process = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))

    def time_games(games: int) -> float:
        assert process.stdin and process.stdout
        print(games, file=process.stdin, flush=True)
        return float(process.stdout.readline())

    return time_games


if __name__ == "__main__":
    typer.run(main)
