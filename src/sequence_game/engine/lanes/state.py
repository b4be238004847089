"""The games in the lanes. Each field has an entry for each lane, and means what `Game`'s does."""

from typing import Annotated

from sequence_game.engine.simd.record import Ints, Record

LANES = 64  # So that a set of lanes is a bit mask.
_EACH = Annotated[Ints, "i8", LANES]


class Lanes(Record, padded=True):
    number: _EACH  # Which of the seed's deals this is.
    leader: _EACH  # One seat plays in every lane at once. This one played first here.
    turns: _EACH
    winner: _EACH
    # The board.
    open: Annotated[Ints, "i8", (2, LANES)]
    unlocked: Annotated[Ints, "i8", (3, 2, LANES)]
    chips: Annotated[Ints, "i8", (3, 2, LANES)]  # For each side, a bitboard.
    locked: Annotated[Ints, "i8", (2, LANES)]  # A bitboard of the locked chips and the corners.
    fives: Annotated[Ints, "i8", (3, LANES)]  # For each side, its last `bitboards.sum_of_fives`.
    # The cards.
    held: Annotated[Ints, "i8", (12, LANES)]
    pairs: Annotated[Ints, "i8", (12, LANES)]
    deck: Annotated[Ints, "u1", (LANES, 128)]
    deck_size: _EACH
    rng: Annotated[Ints, "u8", LANES]
    choices: Annotated[Ints, "u8", LANES]  # The players' generator.
    # What one step of a turn leaves for the next. A single card is a set of one, or of none.
    among: _EACH  # The chosen action is on the `nth` of these cards,
    nth: _EACH
    copy: _EACH  # at its first or second space,
    jack: _EACH  # with this jack.
    shown: _EACH  # That nth card,
    space: _EACH  # and the number of that space.
    place_in_deck: _EACH
    drawn: _EACH
