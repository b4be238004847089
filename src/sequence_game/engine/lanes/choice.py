"""A uniformly random action, numbered as `players.random_play` numbers them."""

from sequence_game.engine.core.rng import next_choices, top_half
from sequence_game.engine.core.state import JACKS
from sequence_game.engine.lanes.state import Lanes
from sequence_game.engine.simd.intrinsics import popcount
from sequence_game.engine.simd.jit import inline, signed


@inline
def pick_number(
    lanes: Lanes, lane: int, seat: int, side: int, wild: int, tradable: int, must_trade: bool
) -> None:
    """Count the legal actions, trades last, and pick one's number."""
    held, open0, open1 = lanes.held[seat, lane], lanes.open[0, lane], lanes.open[1, lane]
    rival0, rival1 = _removable(lanes, lane, side, 0), _removable(lanes, lane, side, 1)
    lanes.dead[lane] = dead = held & tradable & ~(open0 | open1)
    held &= ~(-signed(must_trade) & -signed(dead != 0))
    lanes.vacant[lane] = vacant = popcount(open0) + popcount(open1)
    lanes.rivals[lane] = rivals = popcount(rival0) + popcount(rival1)
    lanes.ends[0, lane] = actions = popcount(held & open0) + popcount(held & open1)
    lanes.ends[1, lane] = actions = actions + popcount(held & wild) * vacant
    lanes.ends[2, lane] = actions = actions + popcount(held & JACKS & ~wild) * rivals
    actions = actions + popcount(dead) & 511  # Known to be small, it is quicker to multiply.
    lanes.choices[lane] = next_choices(lanes.choices[lane])
    lanes.pick[lane] = top_half(lanes.choices[lane]) * actions >> 32


@inline
def find_action(lanes: Lanes, lane: int, seat: int, side: int, wild: int) -> bool:
    """Work out the action whose number was picked, and say whether it is a trade."""
    held, open0, open1 = lanes.held[seat, lane], lanes.open[0, lane], lanes.open[1, lane]
    rival0, rival1 = _removable(lanes, lane, side, 0), _removable(lanes, lane, side, 1)
    plain_end, wild_end, plays = lanes.ends[0, lane], lanes.ends[1, lane], lanes.ends[2, lane]
    vacant, rivals = lanes.vacant[lane], lanes.rivals[lane]
    pick, dead = lanes.pick[lane], lanes.dead[lane]

    among, second, jacks, size, nth = held & open0, held & open1, 0, plain_end, pick
    if pick >= plain_end:
        among, second, jacks, size, nth = open0, open1, held & wild, vacant, pick - plain_end
    if pick >= wild_end:
        removers = held & JACKS & ~wild
        among, second, jacks, size, nth = rival0, rival1, removers, rivals, pick - wild_end
    if nth >= size:  # It is the second of two jacks.
        jacks, nth = jacks & jacks - 1, nth - size
    copy = nth >= popcount(among)
    if copy:
        among, nth = second, nth - popcount(among)
    if pick >= plays:  # With no dead card either, it is a pass.
        among, jacks, nth = dead, 0, pick - plays

    lanes.among[lane], lanes.nth[lane], lanes.copy[lane] = among, nth, copy
    lanes.jack[lane] = jacks & -jacks
    return (pick >= plays) & (dead != 0)


@inline
def _removable(lanes: Lanes, lane: int, side: int, copy: int) -> int:
    unlocked = lanes.unlocked
    everyone = unlocked[0, copy, lane] ^ unlocked[1, copy, lane] ^ unlocked[2, copy, lane]
    return everyone ^ unlocked[side, copy, lane]
