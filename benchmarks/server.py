"""Runs `sequence load` for this version and for another, alternately.

    python benchmarks/server.py OTHER/.venv/bin/python
    python benchmarks/server.py OTHER/.venv/bin/python --other 1500 2000 --this 3000 3900@2

Without sizes, it compares them at 1,000 tables. With them, it tries each in turn until the p99
delay reaches 100 ms. `3900@2` is 3,900 tables with a move every 2 seconds, in place of every 3.
Each version is played by its own generator, which does what its own web client does.
"""

import argparse
import json
import subprocess
import sys
from statistics import median

SHOWN = "moves_per_second p50_ms p99_ms cpu_ms_per_move bytes_per_move_per_screen server_mb"
HELD_MS = 100


def load(name: str, python: str, size: str, seconds: float) -> dict:
    tables, _, interval = size.partition("@")
    flags = [f"--tables={tables}", f"--interval={interval or 3}", f"--seconds={seconds}", "--json"]
    ran = subprocess.run([python, "-m", "sequence_game", "load", *flags], stdout=subprocess.PIPE)
    figures = json.loads(ran.stdout)
    shown = [key for key in (*SHOWN.split(), "generator_cores", "failures") if figures.get(key)]
    print(f"{name:5} {size:>8}", *(f"{key}={figures[key]}" for key in shown), flush=True)
    return figures


def compare(pythons: dict[str, str], rounds: int, seconds: float) -> None:
    runs = {name: [] for name in pythons}
    for _ in range(rounds):
        for name, python in pythons.items():
            runs[name].append(load(name, python, "1000", seconds))
    for key in ("cpu_ms_per_move", "server_mb"):
        other, this = (median(run[key] for run in runs[name]) for name in pythons)
        print(f"{key}: {this:g} against {other:g}, or {this / other:.2f} times")


def fill(pythons: dict[str, str], sizes: dict[str, list[str]], seconds: float) -> None:
    held = {}
    while any(sizes.values()):
        for name in [name for name in pythons if sizes[name]]:
            figures = load(name, pythons[name], size := sizes[name].pop(0), seconds)
            if figures["p99_ms"] < HELD_MS and not figures["failures"]:
                held[name] = size
            else:
                sizes[name].clear()
    print(f"The most held with a p99 under {HELD_MS} ms: {held}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("python", help="the Python that has the other version")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--other", nargs="+", default=[], metavar="TABLES")
    parser.add_argument("--this", nargs="+", default=[], metavar="TABLES")
    given = parser.parse_args()
    pythons = {"other": given.python, "this": sys.executable}
    if given.other or given.this:
        fill(pythons, {"other": given.other, "this": given.this}, given.seconds)
    else:
        compare(pythons, given.rounds, given.seconds)


if __name__ == "__main__":
    main()
