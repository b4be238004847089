"""One seat's turn, in every lane."""

from sequence_game.engine.core.state import ORDINARY, TURN_LIMIT, Game
from sequence_game.engine.lanes import bitboards, cards
from sequence_game.engine.lanes.choice import find_action, pick_number
from sequence_game.engine.lanes.state import LANES, Lanes
from sequence_game.engine.simd.intrinsics import lowest_bit, only_nth_bit
from sequence_game.engine.simd.jit import inline, signed, unsigned


@inline
def play_turn(lanes: Lanes, table: Game, seat: int) -> int:
    """Trade, play or pass, and draw. Returns the set of lanes whose games are now over."""
    seat &= 15  # The masks spare Numba's test for a negative index.
    side = table.side_of[seat] & 3
    # LLVM gives up on a loop that reads the table, or that writes to too many fields.
    wild, must_trade, full_board_draws = table.wild, table.must_trade_dead, table.full_board_draws

    trading = 0
    for lane in range(LANES):
        pick_number(lanes, lane, seat, side, wild, ORDINARY, must_trade)
    for lane in range(LANES):
        trading |= signed(find_action(lanes, lane, seat, side, wild)) << lane
    while trading:
        _trade(lanes, lowest_bit(trading) & 63, table, seat)
        trading &= trading - 1

    for lane in range(LANES):
        lanes.shown[lane] = shown = only_nth_bit(lanes.among[lane], lanes.nth[lane])
        card = lowest_bit(shown | 1 << 47)  # After a pass, any card will do.
        lanes.space[lane] = table.spaces[card, unsigned(lanes.copy[lane])]
    for lane in range(LANES):
        cards.discard(lanes, lane, seat, lanes.jack[lane] or lanes.shown[lane])
        lanes.draws[lane] = lanes.shown[lane] != 0
    for lane in range(LANES):
        _mark_space(lanes, lane, side, wild)
    for lane in range(LANES):
        _add_chip(lanes, lane, side, wild)

    unsettled = over = 0
    for lane in range(LANES):
        unsettled |= signed(_is_unsettled(lanes, lane, side, wild)) << lane
    for lane in range(LANES):
        lanes.turns[lane] += 1
        full = lanes.open[0, lane] | lanes.open[1, lane] == 0
        over |= signed((lanes.turns[lane] >= TURN_LIMIT) | full & full_board_draws) << lane
    while unsettled:
        lane, unsettled = lowest_bit(unsettled) & 63, unsettled & unsettled - 1
        over |= signed(_settle(lanes, lane, table, side)) << lane

    cards.draw_in_every_lane(lanes, seat)
    return over


@inline
def _trade(lanes: Lanes, lane: int, table: Game, seat: int) -> None:
    """Make the chosen trade, and any more that are chosen, until the choice is a play or pass."""
    left, side = table.trades_per_turn, table.side_of[seat] & 3
    while True:
        cards.discard(lanes, lane, seat, only_nth_bit(lanes.among[lane], lanes.nth[lane]))
        if lanes.deck_size[lane] == 0:
            cards.reshuffle(lanes, lane, table)
        cards.draw(lanes, lane, seat)
        left -= 1
        tradable = ORDINARY if left else 0
        pick_number(lanes, lane, seat, side, table.wild, tradable, table.must_trade_dead)
        if not find_action(lanes, lane, seat, side, table.wild):
            return


@inline
def _mark_space(lanes: Lanes, lane: int, side: int, wild: int) -> None:
    """Update the sets of spaces, except the `unlocked` of a side that loses a chip."""
    shown, copy, places = lanes.shown[lane], lanes.copy[lane], lanes.jack[lane] & ~wild == 0
    first, second = shown & copy - 1, shown & -copy
    lanes.open[0, lane] ^= first
    lanes.open[1, lane] ^= second
    lanes.unlocked[side, 0, lane] |= first if places else 0
    lanes.unlocked[side, 1, lane] |= second if places else 0


@inline
def _add_chip(lanes: Lanes, lane: int, side: int, wild: int) -> None:
    places = (lanes.shown[lane] != 0) & (lanes.jack[lane] & ~wild == 0)
    top, bottom = bitboards.bit_of(lanes.space[lane])
    lanes.chips[side, 0, lane] |= top if places else 0
    lanes.chips[side, 1, lane] |= bottom if places else 0


@inline
def _is_unsettled(lanes: Lanes, lane: int, side: int, wild: int) -> bool:
    fives = bitboards.sum_of_fives(lanes.chips[side, 0, lane], lanes.chips[side, 1, lane])
    removes = lanes.jack[lane] & ~wild != 0
    return (fives != lanes.fives[side, lane]) | removes | (lanes.deck_size[lane] == 0)


@inline
def _settle(lanes: Lanes, lane: int, table: Game, side: int) -> bool:
    """Reshuffle, take a chip off, or lock and count sequences. Says whether the side has won."""
    if lanes.deck_size[lane] == 0 and lanes.draws[lane]:
        cards.reshuffle(lanes, lane, table)
    if lanes.jack[lane] & ~table.wild:
        top, bottom = bitboards.bit_of(lanes.space[lane])
        for other in range(3):
            lanes.unlocked[other, lanes.copy[lane] & 1, lane] &= ~lanes.shown[lane]
            lanes.chips[other, 0, lane] &= ~top
            lanes.chips[other, 1, lane] &= ~bottom
        return False
    return _count_sequences(lanes, lane, table, side)


@inline
def _count_sequences(lanes: Lanes, lane: int, table: Game, side: int) -> bool:
    """End the game and say so, or else lock the side's fives."""
    top, bottom = lanes.chips[side, 0, lane], lanes.chips[side, 1, lane]
    if bitboards.count_sequences(top, bottom) >= table.sequences_to_win:
        lanes.winner[lane] = side
        return True
    lanes.fives[side, lane] = bitboards.sum_of_fives(top, bottom)
    top, bottom = bitboards.in_fives(top, bottom)
    _lock(lanes, lane, table, side, 0, top)
    _lock(lanes, lane, table, side, 1, bottom)
    return False


@inline
def _lock(lanes: Lanes, lane: int, table: Game, side: int, half: int, chips: int) -> None:
    chips &= ~lanes.locked[half, lane]
    lanes.locked[half, lane] |= chips
    while chips:
        space = half * bitboards.TOP_SPACES + lowest_bit(chips)
        lanes.unlocked[side, table.copy_at[space], lane] ^= 1 << table.card_at[space]
        chips &= chips - 1
