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
    # What each step of a turn leaves for the next. A single card is a set of one, or of none.
    dead: _EACH  # The cards that may be traded.
    vacant: _EACH  # How many spaces a wild jack could fill,
    rivals: _EACH  # and how many chips another jack could take.
    ends: Annotated[Ints, "i8", (3, LANES)]  # The numbers after the plain, wild and removing plays.
    pick: _EACH  # The number of the chosen action.
    among: _EACH  # It trades or covers the `nth` of these cards,
    nth: _EACH
    copy: _EACH  # on that card's first or second space,
    jack: _EACH  # with this jack.
    shown: _EACH  # That nth card.
    space: _EACH
    draws: _EACH  # 1, or 0 after a pass.
    place_in_deck: _EACH
    drawn: _EACH
