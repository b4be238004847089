"""The expert against release 1's, which has the same nets and another search.

Between nets alone the score would be even. So the expert's lead is the sum of what every move
changed by either search is worth to it, measured as in `strength.py`.
"""

import argparse

import release_1_search
from strength import worth

from sequence_game.arena.statistics import Sample, Sprt, evaluate
from sequence_game.bots.weights import net_for
from sequence_game.engine.bridge.convert import new_games
from sequence_game.engine.core import play
from sequence_game.engine.core.rng import reseed
from sequence_game.engine.core.state import Game
from sequence_game.engine.net.evaluate import Scratch
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.choose import EXPERT, NET_ALONE, first_choice
from sequence_game.engine.players.search import MOST_PLAYERS, WORK, search
from sequence_game.engine.simd.jit import kernel, signed

DEALS_A_LINE = 25


@kernel
def _play(game: Game, net: Net, scratch: Scratch, seed: int, deal: int) -> tuple[float, float]:
    """The expert's score and its lead, over one deal from every side."""
    score = lead = 0.0
    for side in range(game.sides):
        reseed(game, seed, deal)
        reseed(scratch, ~seed, 3 * deal + side)
        play.deal(game, 0)
        while not game.over:
            first, unsure = first_choice(game, EXPERT, net, scratch)
            action, ours = first, game.side_of[game.turn] == side
            if unsure and ours:
                action = search(game, WORK, net, scratch)
            elif unsure and release_1_search.is_worth_searching(game):
                action = release_1_search.search(game, net, scratch)
            if action != first:
                seat = signed(game.turn) if ours else side
                lead += worth(game, action, seat, NET_ALONE, net, scratch)
                lead -= worth(game, first, seat, NET_ALONE, net, scratch)
            play.apply(game, action)
        score += play.final_score(game, side)
    return score / game.sides, lead / game.sides


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2, choices=range(2, MOST_PLAYERS + 1))
    parser.add_argument("--games", type=int, default=900)
    parser.add_argument("--seed", type=int, default=123_002)
    args = parser.parse_args()
    game, scratch = new_games(1, args.players, None)[0], Scratch.zeros()
    sides = int(game["sides"])
    net, won, luck_reduced = net_for(args.players, sides), Sample(sides), Sample(sides)
    for deal in range(args.games // sides):
        score, lead = _play(game, net, scratch, args.seed, deal)
        won.add(score)
        luck_reduced.add(1 / sides + lead)
        if won.count % DEALS_A_LINE == 0:
            test = evaluate(Sprt(0, 10), luck_reduced, sides)
            print(
                f"{won.count * sides} games: won {won.mean:.1%} ± {won.margin:.1%},"
                f" lead {luck_reduced.mean - 1 / sides:.2%} ± {luck_reduced.margin:.2%};"
                f" log likelihood ratio {test.llr:.1f}, of ± {test.upper:.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
