"""How fast the plain Python rules play, and how long they take to import."""

import random
import statistics
import subprocess
import sys
import time

from sequence_game import Game

GAMES = 2000
TIMED_IMPORT = (
    "import time; t = time.perf_counter(); import sequence_game; print(time.perf_counter() - t)"
)


def games_a_second() -> float:
    rng, began = random.Random(0), time.process_time()
    for seed in range(GAMES):
        game = Game(seed=seed)
        while not game.over:
            game.apply(rng.choice(game.legal()))
    return GAMES / (time.process_time() - began)


def import_seconds() -> float:
    runs = (subprocess.check_output([sys.executable, "-c", TIMED_IMPORT]) for _ in range(11))
    return statistics.median(map(float, runs))


if __name__ == "__main__":
    print(f"{games_a_second():.0f} random two-player games a second, over {GAMES} games")
    print(f"{1000 * import_seconds():.0f} ms to import sequence_game, the median of 11")
