"""The expert against every yardstick, in compiled games: python benchmarks/strength.py"""

from sequence_game import TABLES
from sequence_game.bots.weights import net_for
from sequence_game.bots.yardsticks import YARDSTICKS
from sequence_game.training.trials import measure

GAMES = 12_000
USUAL_TABLES = ((2, 2), (4, 2), (12, 2), (3, 3))


def main() -> None:
    for table in (*USUAL_TABLES, *(table for table in TABLES if table not in USUAL_TABLES)):
        for opponent in (*YARDSTICKS, "hard") if table in USUAL_TABLES else ("baseline",):
            print(measure(net_for(*table), opponent, *table, GAMES), flush=True)


if __name__ == "__main__":
    main()
