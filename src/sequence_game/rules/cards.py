"""Cards: a rank and a suit, such as `TH`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

from sequence_game.rules.errors import NotationError, quote
from sequence_game.rules.messages import show_card as show_card

RANKS = "A23456789TJQK"
SUITS = "SHDC"
CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK = CARDS * 2
SUIT_LETTERS = dict(zip("♠♥♦♣", SUITS, strict=True))

# Every game shares these strings, which a server then finds in the processor's cache.
_KNOWN = {card: card for card in CARDS}
# Invisible marks are dropped: phones put one after a suit sign, and pasted text brings others.
_SIGNS_TO_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", "\ufe0e\ufe0f\ufeff\u200b")


def in_letters(text: str) -> str:
    """Typed text in capitals, with letters for suit signs."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS_TO_LETTERS).upper()


def tidy(text: object) -> str:
    """As `in_letters`, with no white space."""
    if not isinstance(text, str):
        return ""  # Nothing reads this as valid, so each caller refuses it in its own words.
    return "".join(in_letters(text).split())


def parse_card(text: str) -> str:
    """The card that someone typed: `10h` and `10♥` are both `TH`."""
    card = text if text in _KNOWN else tidy(text).replace("10", "T")
    if card not in _KNOWN:
        raise NotationError(code="not-a-card", text=quote(text))
    return _KNOWN[card]


def parse_cards(text: str) -> list[str]:
    """A row of cards, typed with spaces or saved from a spreadsheet."""
    return [parse_card(word) for word in re.findall(r'[^\s,;"]+', text)]


def mismatch(cards: Iterable[str], expected: Iterable[str]) -> dict[str, Any]:
    """For an error, a few of the `extra` and `missing` cards; empty if there are none."""
    have, want = Counter(cards), Counter(expected)
    if have == want:
        return {}
    wrong = {"extra": list(have - want), "missing": list(want - have)}
    return {key: " ".join(some[:6]) + " ..." * (len(some) > 6) for key, some in wrong.items()}
