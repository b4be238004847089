"""A record that starts one move from the end."""

from collections import Counter

from sequence_game.rules.cards import DECK

BOARD = [
    "*........*",
    "..B.......",
    "..AAAAA...",
    "..A.......",
    "..A.......",
    "..A.......",
    "..........",
    "..........",
    "..ABBBB...",
    "*........*",
]
HANDS = ["9C 2S KS 6H QC 8D TD", "5S 7S 4H QH AC 3D KD"]


def match_point(*actions, **keys):
    """Seat 0 wins with `play 9C c7`. Seat 1 lacks only h9 for a first sequence."""
    deck = Counter(DECK) - Counter(" ".join(HANDS).split())
    return {
        "format": 1,
        "players": 2,
        "sides": 2,
        "start": {"board": BOARD, "hands": HANDS, "discards": ["", ""], "turn": 0},
        "deck": " ".join(deck.elements()),
        "actions": list(actions),
        **keys,
    }
