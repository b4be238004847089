"""The expert's score against a compiled bot, with most of the luck taken out.

The net alone is quick enough to play a great many games. The search adds to its score the sum,
over a game, of what each changed move gains. A gain is measured with the true hidden cards, by
letting the net and the real opponent play on from both moves with the same draws.
"""

import argparse
import time

import numpy as np

from sequence_game import Rules
from sequence_game.bots.weights import net_for
from sequence_game.engine.bridge.convert import new_games
from sequence_game.engine.core import play
from sequence_game.engine.core.rng import reseed
from sequence_game.engine.core.state import Game
from sequence_game.engine.net.evaluate import Scratch, evaluate_position
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.choose import (
    EXPERT,
    FIRST_STYLE,
    NET_ALONE,
    PLAYERS,
    first_choice,
    net_action,
)
from sequence_game.engine.players.scripted import STYLES, scripted_action
from sequence_game.engine.players.search import WORK, search
from sequence_game.engine.simd.intrinsics import copy_record
from sequence_game.engine.simd.jit import kernel, routine
from sequence_game.engine.simd.record import Floats

OPPONENTS = {style: PLAYERS[style] for style in STYLES} | {"net": NET_ALONE}
TRIALS, TURNS_AHEAD = 32, 16  # For each gain. The turns are rounded up to whole rounds.


@routine
def _quick_action(game: Game, side: int, opponent: int, net: Net, scratch: Scratch) -> int:
    if opponent == NET_ALONE or game.side_of[game.turn] == side:
        return net_action(game, 0.0, net, scratch)
    return scripted_action(game, opponent - FIRST_STYLE, scratch)


@routine
def worth(game: Game, action: int, seat: int, opponent: int, net: Net, scratch: Scratch) -> float:
    """A seat's chance after an action, if the net plays on for its side against the opponent."""
    total, trial = 0.0, scratch.replay
    end = game.turns - -TURNS_AHEAD // game.players * game.players
    for number in range(TRIALS):
        copy_record(trial, game)
        reseed(trial, game.rng, number)
        play.apply(trial, action)
        while not trial.over and (trial.turns <= end or trial.locking):
            play.apply(trial, _quick_action(trial, game.side_of[seat], opponent, net, scratch))
        total += evaluate_position(trial, seat, net, scratch)[0]
    return total / TRIALS


@kernel
def _play(
    game: Game, opponent: int, work: int, net: Net, scratch: Scratch, seed: int, rows: Floats
) -> None:
    """A row gets a game's score, its gains and our turns. Each deal is played from every side."""
    for number in range(len(rows)):
        side = number % game.sides
        reseed(game, seed, number // game.sides)
        reseed(scratch, ~seed, number)
        play.deal(game, 0)
        while not game.over:
            if work and game.side_of[game.turn] == side:
                first, unsure = first_choice(game, EXPERT, net, scratch)
                action = search(game, work, net, scratch) if unsure else first
                rows[number, 2] += 1
                if action != first:
                    rows[number, 1] += worth(game, action, game.turn, opponent, net, scratch)
                    rows[number, 1] -= worth(game, first, game.turn, opponent, net, scratch)
            else:
                action = _quick_action(game, side, opponent, net, scratch)
            play.apply(game, action)
        rows[number, 0] = play.final_score(game, side)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="+", choices=OPPONENTS)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--sides", type=int)
    parser.add_argument("--lock", default="run")
    parser.add_argument("--games", type=int, default=300, help="with the search")
    parser.add_argument("--quick-games", type=int, default=60_000, help="of the net alone")
    parser.add_argument("--work", type=float, default=1, help="multiplies the search's budget")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    game = new_games(1, args.players, args.sides, Rules(lock=args.lock))[0]
    sides = int(game["sides"])
    net = net_for(args.players, sides)

    def measure(opponent: int, work: int, games: int) -> tuple[Floats, Floats]:
        rows = np.zeros((-(-games // sides), sides, 3))
        _play(game, opponent, work, net, Scratch.zeros(), args.seed, rows.reshape(-1, 3))
        deals = 100 * rows.mean(1)
        return deals.mean(0), 1.96 * deals.std(0) / len(deals) ** 0.5

    for name in args.opponents:
        alone, alone_margin = measure(OPPONENTS[name], 0, args.quick_games)
        start = time.process_time()
        searched, margin = measure(OPPONENTS[name], round(WORK * args.work), args.games)
        each = (time.process_time() - start) / args.games / searched[2] * 1e5
        print(
            f"{args.players} players, {sides} sides, against {name}:"
            f" net alone {alone[0]:.1f} ± {alone_margin[0]:.1f},"
            f" gain {searched[1]:.2f} ± {margin[1]:.2f},"
            f" in all {alone[0] + searched[1]:.1f} ± {np.hypot(alone_margin[0], margin[1]):.1f};"
            f" games won {searched[0]:.1f} ± {margin[0]:.1f}; {each:.1f} ms a move, with measuring",
            flush=True,
        )


if __name__ == "__main__":
    main()
