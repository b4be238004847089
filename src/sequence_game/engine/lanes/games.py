"""Whole games: each lane takes the next deal as soon as its game ends."""

from typing import Annotated

from sequence_game.engine.core.rng import first_choices, reseed
from sequence_game.engine.core.state import NOBODY, ORDINARY, Game
from sequence_game.engine.lanes import cards
from sequence_game.engine.lanes.bitboards import BOTTOM_CORNERS, TOP_CORNERS
from sequence_game.engine.lanes.state import LANES, Lanes
from sequence_game.engine.lanes.turn import play_turn
from sequence_game.engine.simd.intrinsics import lowest_bit
from sequence_game.engine.simd.jit import inline, kernel
from sequence_game.engine.simd.record import Ints, Record, Records


class Ending(Record):
    turns: int
    winner: int
    chips: Annotated[Ints, "i8", (3, 2)]  # For each side, a bitboard.


def fits_in_lanes(table: Game) -> bool:
    """Where a player chooses which five to lock, a turn has steps that the lanes lack."""
    return not table["lock_five"]


def play_in_lanes(table: Game, seed: int, first: int, games: int) -> Records:
    """The `Ending` of each of a seed's deals, from `first` on."""
    endings = Ending.array(games)
    _play(table, Lanes.zeros(), Lanes.zeros(), seed, first, endings)
    return endings


@kernel
def _play(table: Game, lanes: Lanes, deals: Lanes, seed: int, first: int, endings: Records) -> None:
    begun = ended = seat = 0
    empty = -1
    while ended < len(endings):
        while empty:  # Near the end, lanes begin games that nobody waits for.
            if begun % LANES == 0:
                _deal(deals, table, seed, first + begun)
            _begin(lanes, lowest_bit(empty) & 63, deals, begun, table.players, seat)
            begun, empty = begun + 1, empty & empty - 1
        empty = over = play_turn(lanes, table, seat)
        while over:
            lane, over = lowest_bit(over) & 63, over & over - 1
            if lanes.number[lane] < len(endings):
                _write_ending(lanes, lane, table.sides, endings[lanes.number[lane]])
                ended += 1
        seat = seat + 1 if seat + 1 < table.players else 0


@inline
def _deal(deals: Lanes, table: Game, seed: int, first: int) -> None:
    """Make the next deals, one in each lane, to wait until a game ends."""
    for lane in range(LANES):
        reseed(table, seed, first + lane)
        deals.rng[lane], deals.deck_size[lane], deals.draws[lane] = table.rng, 104, 1
        for card in range(52):
            deals.deck[lane, card] = deals.deck[lane, card + 52] = card
    for seat in range(table.players):
        for lane in range(LANES):
            deals.held[seat, lane] = deals.pairs[seat, lane] = 0
    for card in range(table.players * table.hand_size):
        cards.draw_in_every_lane(deals, card % table.players)
    for lane in range(LANES):
        table.rng = deals.rng[lane]
        deals.choices[lane] = first_choices(table)
        deals.rng[lane] = table.rng


@inline
def _begin(lanes: Lanes, lane: int, deals: Lanes, number: int, players: int, leader: int) -> None:
    """Move a deal into a lane, and give its first hand to the seat that is next to play."""
    deal, seat = number % LANES, leader
    lanes.number[lane], lanes.leader[lane] = number, leader
    lanes.turns[lane], lanes.winner[lane] = 0, NOBODY
    lanes.open[0, lane] = lanes.open[1, lane] = ORDINARY
    lanes.locked[0, lane], lanes.locked[1, lane] = TOP_CORNERS, BOTTOM_CORNERS
    for side in range(3):
        lanes.unlocked[side, 0, lane] = lanes.unlocked[side, 1, lane] = lanes.fives[side, lane] = 0
        lanes.chips[side, 0, lane], lanes.chips[side, 1, lane] = TOP_CORNERS, BOTTOM_CORNERS
    for hand in range(players):
        lanes.held[seat, lane] = deals.held[hand, deal]
        lanes.pairs[seat, lane] = deals.pairs[hand, deal]
        seat = seat + 1 if seat + 1 < players else 0
    for place in range(128):
        lanes.deck[lane, place] = deals.deck[deal, place]
    lanes.deck_size[lane] = deals.deck_size[deal]
    lanes.rng[lane], lanes.choices[lane] = deals.rng[deal], deals.choices[deal]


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
