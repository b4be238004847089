"""A side's chips as two numbers, `top` and `bottom`, with a bit for each space in reading order."""

from sequence_game.engine.core.board import fives
from sequence_game.engine.simd.intrinsics import popcount
from sequence_game.engine.simd.jit import inline

TOP_SPACES = 60  # Six rows, so that every five that isn't level begins in the top.
TOP_CORNERS, BOTTOM_CORNERS = 1 << 0 | 1 << 9, 1 << 90 - TOP_SPACES | 1 << 99 - TOP_SPACES

_TOP = (1 << TOP_SPACES) - 1
_LEFT = sum(0b111111 << start for start in range(0, TOP_SPACES, 10))  # Columns a to f.
_RIGHT = _LEFT << 4


@inline
def bit_of(space: int) -> tuple[int, int]:
    """The bitboard of one space."""
    in_bottom = space >= TOP_SPACES
    bit = 1 << (space - TOP_SPACES if in_bottom else space)
    return 0 if in_bottom else bit, bit if in_bottom else 0


@inline
def _ahead(top: int, bottom: int, spaces: int) -> int:
    return top >> spaces | bottom << TOP_SPACES - spaces


@inline
def _downward(top: int, bottom: int, step: int) -> int:
    twos = top & _ahead(top, bottom, step)
    fours = twos & _ahead(twos, bottom & bottom >> step, 2 * step)
    return fours & _ahead(top, bottom, 4 * step)


@inline
def five_starts(top: int, bottom: int) -> tuple[int, int, int, int, int]:
    """Where five in a row begin: across the top and the bottom, down, and on each diagonal."""
    top, bottom = top & _TOP, bottom & _TOP  # AVX2 can shift only what it knows isn't negative.
    return (
        fives(top) & _LEFT,
        fives(bottom) & _LEFT,
        _downward(top, bottom, 10) & _TOP,
        _downward(top, bottom, 11) & _LEFT,
        _downward(top, bottom, 9) & _RIGHT,
    )


@inline
def sum_of_fives(top: int, bottom: int) -> int:
    """A number that grows with each new five. It never falls, since fives are locked."""
    across_top, across_bottom, down, falling, rising = five_starts(top, bottom)
    return across_top + across_bottom + down + falling + rising


@inline
def _sequences_from(starts: int, step: int) -> int:
    firsts = starts & ~(starts << step)
    return popcount(firsts) + popcount(firsts & starts >> 4 * step)


@inline
def count_sequences(top: int, bottom: int) -> int:
    """A run of five or more is a sequence, and a run of nine or ten is two."""
    across_top, across_bottom, down, falling, rising = five_starts(top, bottom)
    across = _sequences_from(across_top, 1) + _sequences_from(across_bottom, 1)
    diagonal = _sequences_from(falling, 11) + _sequences_from(rising, 9)
    return across + _sequences_from(down, 10) + diagonal


@inline
def _covered(starts: int, step: int) -> tuple[int, int]:
    top, bottom = starts, 0
    for chip in range(1, 5):
        top |= starts << chip * step
        bottom |= starts >> TOP_SPACES - chip * step
    return top & _TOP, bottom


@inline
def in_fives(top: int, bottom: int) -> tuple[int, int]:
    """The bitboard of the chips that are part of five in a row."""
    across_top, across_bottom, down, falling, rising = five_starts(top, bottom)
    column, fall, rise = _covered(down, 10), _covered(falling, 11), _covered(rising, 9)
    return (
        _covered(across_top, 1)[0] | column[0] | fall[0] | rise[0],
        _covered(across_bottom, 1)[0] | column[1] | fall[1] | rise[1],
    )
