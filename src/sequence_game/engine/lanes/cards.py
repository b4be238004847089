"""Hands and decks."""

from sequence_game.engine.core.rng import STEP, bits_of
from sequence_game.engine.core.state import Game
from sequence_game.engine.lanes.state import LANES, Lanes
from sequence_game.engine.simd.intrinsics import never_inline
from sequence_game.engine.simd.jit import inline, routine, signed, unsigned


@inline
def discard(lanes: Lanes, lane: int, seat: int, card: int) -> None:
    pairs = lanes.pairs[seat, lane]
    lanes.held[seat, lane] ^= card & ~pairs
    lanes.pairs[seat, lane] = pairs & ~card


@routine
def reshuffle(lanes: Lanes, lane: int, table: Game) -> None:
    """Refill an empty deck with the discards, which are the cards in no hand."""
    never_inline()
    once = twice = size = 0
    for seat in range(table.players):
        twice |= once & lanes.held[seat, lane] | lanes.pairs[seat, lane]
        once |= lanes.held[seat, lane]
    for card in range(52):
        lanes.deck[lane, size & 127] = lanes.deck[lane, size + 1 & 127] = card
        size += 2 - (once >> card & 1) - (twice >> card & 1)
    lanes.deck_size[lane] = size


# A draw has three steps, since the second can't be done in vectors. A seat that passed takes
# them too, but points just past the deck, and keeps nothing.


@inline
def _point_at_card(lanes: Lanes, lane: int, draws: bool) -> None:
    size, rng = lanes.deck_size[lane], lanes.rng[lane]
    place = bits_of(rng + STEP) * (size & 127) >> 32
    lanes.place_in_deck[lane] = place if draws else size
    lanes.rng[lane] = rng + STEP if draws else rng
    lanes.deck_size[lane] = size - draws


@inline
def _take_card(lanes: Lanes, lane: int) -> None:
    place = unsigned(lanes.place_in_deck[lane])
    lanes.drawn[lane] = lanes.deck[lane, place]
    lanes.deck[lane, place] = lanes.deck[lane, unsigned(lanes.deck_size[lane])]


@inline
def _keep_card(lanes: Lanes, lane: int, seat: int, draws: bool) -> None:
    card, held = signed(draws) << lanes.drawn[lane], lanes.held[seat, lane]
    lanes.pairs[seat, lane] |= held & card
    lanes.held[seat, lane] = held | card


@inline
def draw(lanes: Lanes, lane: int, seat: int) -> None:
    _point_at_card(lanes, lane, True)
    _take_card(lanes, lane)
    _keep_card(lanes, lane, seat, True)


@routine
def draw_in_every_lane(lanes: Lanes, seat: int) -> None:
    """Draw a card in each lane where `draws` is set."""
    never_inline()
    for lane in range(LANES):
        _point_at_card(lanes, lane, lanes.draws[lane] != 0)
    for lane in range(LANES):
        _take_card(lanes, lane)
    for lane in range(LANES):
        _keep_card(lanes, lane, seat & 15, lanes.draws[lane] != 0)
