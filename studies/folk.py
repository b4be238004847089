"""Four sayings, each tried by making a bot obey it against the same bot left to itself."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sequence_game.bots.weights import net_for
from sequence_game.engine.bridge.convert import new_games
from sequence_game.engine.core.board import sequences_made
from sequence_game.engine.core.geometry import BIT_OF, CORNER_BITS, LINE_LENGTH, LINE_OF
from sequence_game.engine.core.play import apply, deal, final_score, legal
from sequence_game.engine.core.rng import random_fraction, reseed
from sequence_game.engine.core.state import FIRST_JACK, OPEN, PLAY, Game, parts_of
from sequence_game.engine.net.evaluate import Scratch, best_index, evaluate_actions, wins
from sequence_game.engine.net.layers import Net
from sequence_game.engine.players.scripted import worth
from sequence_game.engine.simd.intrinsics import lowest_bit, popcount
from sequence_game.engine.simd.jit import kernel, routine
from studies.lab import Estimate, Lab

SAYINGS = (
    "Build toward corners",
    "Keep one-eyed jacks for a four",
    "Leave the centre, build on the edges",
    "Hold on to pairs",
)
CORNERS, JACKS, EDGES = range(3)
BOTS = ("plain", "expert")
MANNERS = ("always", "in close calls", "the opposite")
DEALS = 12_000

_SEED = 501
_CLOSE = {"plain": 5.0, "expert": 0.01}  # In each bot's own units.
_PLAIN_STYLE = 0
_PLAIN_WILD_COST = 330


@dataclass(frozen=True)
class Trial:
    score: Estimate
    changed: float
    """Moves in a game on which the saying overruled the bot."""


@routine
def _in_window(game: Game, side: int, space: int, chips: int, corner: bool) -> bool:
    """Whether five spaces through this one hold no rival of the side's, and so many of its own."""
    for direction in range(4):
        line, at = LINE_OF[space, direction], lowest_bit(BIT_OF[space, direction])
        own, corners = game.lines[side, line], CORNER_BITS[line]
        rivals = game.lines[1 - side, line] & ~corners
        for start in range(max(at - 4, 0), min(at + 1, LINE_LENGTH[line] - 4)):
            window = 31 << start
            if not rivals & window and popcount(own & window) >= chips:
                unlocked = popcount(own & window) < 5  # A finished sequence threatens nothing.
                if unlocked and (corners & window or not corner):
                    return True
    return False


@routine
def _urgent(game: Game, action: int) -> bool:
    """Whether a play finishes a sequence or stops a four. No saying asks anyone to skip that."""
    _, _, space = parts_of(action)
    side = game.side_of[game.turn]
    if game.board[space] != OPEN:
        return _in_window(game, 1 - side, space, 4, False)
    return sequences_made(game, side, space) + sequences_made(game, 1 - side, space) > 0


@routine
def obeys(game: Game, action: int, saying: int) -> bool:
    _, card, space = parts_of(action)
    if saying == CORNERS:
        return _in_window(game, game.side_of[game.turn], space, 0, True)
    if saying == JACKS:
        return game.board[space] == OPEN or _urgent(game, action)
    if saying == EDGES:
        return not (2 <= space // 10 <= 7 and 2 <= space % 10 <= 7)
    return not game.pairs[game.turn] >> card & 1


@routine
def _rate(game: Game, n: int, plain: bool, net: Net, scratch: Scratch) -> None:
    """The plain bot counts chips in lines and saves wild jacks, and knows none of the sayings."""
    if not plain:
        evaluate_actions(game, n, net, scratch)
        return
    for i in range(n):
        _, card, space = parts_of(scratch.actions[i])
        cost = _PLAIN_WILD_COST * (game.wild >> card & 1)
        scratch.chances[i, 0] = (
            worth(game, space, _PLAIN_STYLE) - cost + random_fraction(scratch) / 10
        )


@routine
def _overrule(
    game: Game, n: int, own: int, saying: int, obey: bool, give: float, scratch: Scratch
) -> int:
    """The best action that goes the way asked and gives up no more than `give`; else `own`."""
    action = scratch.actions[own]
    any_card = saying == JACKS  # The other sayings neither spend nor hold back a jack.
    if obeys(game, action, saying) == obey or _urgent(game, action):
        return own
    if parts_of(action)[1] >= FIRST_JACK and not any_card:
        return own
    chosen, least = own, scratch.chances[own, 0] - give
    for i in range(n):
        allowed = any_card or parts_of(scratch.actions[i])[1] < FIRST_JACK
        if (
            allowed
            and scratch.chances[i, 0] > least
            and obeys(game, scratch.actions[i], saying) == obey
        ):
            chosen, least = i, scratch.chances[i, 0]
    return chosen


@kernel
def _play(
    game: Game,
    plain: bool,
    saying: int,
    obey: bool,
    give: float,
    net: Net,
    scratch: Scratch,
    first: int,
    results: NDArray[Any],
) -> None:
    """Play each deal from both seats; fill `results[deal]` with the score and the moves changed."""
    for number in range(len(results)):
        for follower in range(2):
            reseed(game, _SEED, first + number)
            reseed(scratch, ~_SEED, first + number)
            deal(game, 0)
            while not game.over:
                n, chosen = legal(game, scratch.actions), 0
                if parts_of(scratch.actions[0])[0] == PLAY:
                    _rate(game, n, plain, net, scratch)
                    own = chosen = best_index(n, scratch)
                    if game.turn == follower:
                        chosen = _overrule(game, n, own, saying, obey, give, scratch)
                        results[number, 1] += (chosen != own) / 2
                for i in range(n):
                    chosen = i if wins(game, scratch.actions[i]) else chosen
                apply(game, scratch.actions[chosen])
            results[number, 0] += final_score(game, follower) / 2


def play(bot: str, saying: int, obey: bool, give: float, deals: range) -> NDArray[np.float64]:
    results = np.zeros((len(deals), 2))
    game, net, scratch = new_games(1)[0], net_for(2, 2), Scratch.zeros()
    _play(game, bot == "plain", saying, obey, give, net, scratch, deals.start, results)
    return results


def measure(lab: Lab, saying: int, bot: str, manner: str) -> Trial:
    give = _CLOSE[bot] if manner == "in close calls" else np.inf
    task = partial(play, bot, saying, manner != "the opposite", give)
    scores, changed = lab.gather(f"{SAYINGS[saying]}: {bot}, {manner}", task, DEALS, 1_000).T
    return Trial(Estimate.of(scores), float(changed.mean()))
