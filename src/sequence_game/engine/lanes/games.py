"""Whole games: each lane takes the next deal as soon as its game ends."""

from typing import Annotated

from sequence_game.engine.lanes import cards
from sequence_game.engine.core.rng import first_choices, reseed
from sequence_game.engine.core.state import NOBODY, ORDINARY, Game
from sequence_game.engine.lanes.bitboards import BOTTOM_CORNERS, TOP_CORNERS
from sequence_game.engine.lanes.state import LANES, Lanes
from sequence_game.engine.lanes.turn import play_turn
from sequence_game.engine.simd.intrinsics import lowest_bit, never_inline
from sequence_game.engine.simd.jit import inline, kernel, routine
from sequence_game.engine.simd.record import Ints, Record, Records


class Ending(Record):
    turns: int
    winner: int
    chips: Annotated[Ints, "i8", (3, 2)]  # For each side, a bitboard.


@kernel
def play_in_lanes(table: Game, lanes: Lanes, seed: int, first: int, endings: Records) -> None:
    """Play a seed's deals from `first` on, one for each `Ending`. Not for `lock="five"`."""
    dealt = ended = seat = 0
    empty = -1
    while ended < len(endings):
        while empty:  # Near the end, lanes are dealt games that nobody waits for.
            reseed(table, seed, first + dealt)
            _deal(lanes, lowest_bit(empty) & 63, table, dealt, seat)
            dealt, empty = dealt + 1, empty & empty - 1
        empty = over = play_turn(lanes, table, seat)
        while over:
            lane, over = lowest_bit(over) & 63, over & over - 1
            if lanes.number[lane] < len(endings):
                _write_ending(lanes, lane, table.sides, endings[lanes.number[lane]])
                ended += 1
        seat = seat + 1 if seat + 1 < table.players else 0


@inline
def _deal(lanes: Lanes, lane: int, table: Game, number: int, leader: int) -> None:
    lanes.number[lane], lanes.leader[lane] = number, leader
    lanes.turns[lane], lanes.winner[lane] = 0, NOBODY
    lanes.open[0, lane] = lanes.open[1, lane] = ORDINARY
    lanes.locked[0, lane], lanes.locked[1, lane] = TOP_CORNERS, BOTTOM_CORNERS
    for side in range(3):
        lanes.unlocked[side, 0, lane] = lanes.unlocked[side, 1, lane] = lanes.fives[side, lane] = 0
        lanes.chips[side, 0, lane], lanes.chips[side, 1, lane] = TOP_CORNERS, BOTTOM_CORNERS
    for seat in range(12):
        lanes.held[seat, lane] = lanes.pairs[seat, lane] = 0
    for card in range(52):
        lanes.deck[lane, card] = lanes.deck[lane, card + 52] = card
    lanes.rng[lane], lanes.deck_size[lane] = table.rng, 104
    seat = leader
    for _ in range(table.players * table.hand_size):
        cards.draw(lanes, lane, seat & 15)
        seat = seat + 1 if seat + 1 < table.players else 0
    table.rng = lanes.rng[lane]
    lanes.choices[lane] = first_choices(table)
    lanes.rng[lane] = table.rng


@inline
def _write_ending(lanes: Lanes, lane: int, sides: int, ending: Ending) -> None:
    """Sides are counted from the leader's, as if seat 0 had led."""
    ending.turns, ending.winner = lanes.turns[lane], NOBODY
    for counted in range(sides):
        side = (lanes.leader[lane] + counted) % sides
        ending.chips[counted, 0] = lanes.chips[side, 0, lane]
        ending.chips[counted, 1] = lanes.chips[side, 1, lane]
        if lanes.winner[lane] == side:
            ending.winner = counted
