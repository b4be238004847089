"""Which card each space shows."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from sequence_game.rules.cards import DECK, difference, parse_card, split_cards
from sequence_game.rules.errors import NotationError, RulesError
from sequence_game.rules.spaces import CORNERS, SPACES

Layout = tuple[str, ...]

FREE = "**"
STANDARD: Layout = (
    "** 2S 3S 4S 5S 6S 7S 8S 9S **",
    "6C 5C 4C 3C 2C AH KH QH TH TS",
    "7C AS 2D 3D 4D 5D 6D 7D 9H QS",
    "8C KS 6C 5C 4C 3C 2C 8D 8H KS",
    "9C QS 7C 6H 5H 4H AH 9D 7H AS",
    "TC TS 8C 7H 2H 3H KH TD 6H 2D",
    "QC 9S 9C 8H 9H TH QH QD 5H 3D",
    "KC 8S TC QC KC AC AD KD 4H 4D",
    "AC 7S 6S 5S 4S 3S 2S 2H 3H 5D",
    "** AD KD QD TD 9D 8D 7D 6D **",
)
_BOARD_CARDS = tuple(card for card in DECK if card[0] != "J")


def parse_layout(rows: Sequence[str]) -> Layout:
    """Ten typed rows of ten cards, checked and written in standard notation."""
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
        raise RulesError("layout must be a list of ten rows, each a string of ten cards")
    if tuple(rows) == STANDARD:
        return STANDARD
    if len(rows) != 10:
        raise RulesError(f"The layout must have ten rows, not {len(rows)}")
    faces: list[str] = []
    for number, row in enumerate(rows, 1):
        words = split_cards(row)
        if len(words) != 10:
            raise RulesError(f"Row {number} of the layout has {len(words)} spaces instead of 10")
        try:
            faces += [word if word == FREE else parse_card(word) for word in words]
        except NotationError as error:
            raise RulesError(f"Row {number} of the layout: {error}") from None
    for index, face in enumerate(faces):
        if (face == FREE) != (index in CORNERS):
            raise RulesError(
                f"The layout needs {FREE} in its four corners and nowhere else; see {SPACES[index]}"
            )
    if fault := difference((face for face in faces if face != FREE), _BOARD_CARDS):
        raise RulesError(f"The layout must show every card but the jacks twice: {fault}")
    return _in_rows(faces)


def shuffled_layout(rng: Random) -> Layout:
    cards = rng.sample(_BOARD_CARDS, len(_BOARD_CARDS))
    return _in_rows([FREE if index in CORNERS else cards.pop() for index in range(100)])


@lru_cache(maxsize=256)
def faces(layout: Layout) -> tuple[str, ...]:
    """The card on each space, by index."""
    return tuple(" ".join(layout).split())


@lru_cache(maxsize=256)
def homes(layout: Layout) -> dict[str, tuple[int, ...]]:
    """The indexes of each card's two spaces. Jacks have no entry."""
    found: dict[str, tuple[int, ...]] = {}
    for index, face in enumerate(faces(layout)):
        if face != FREE:
            found[face] = (*found.get(face, ()), index)
    return found


def _in_rows(cards: list[str]) -> Layout:
    return tuple(" ".join(cards[start : start + 10]) for start in range(0, 100, 10))
