"""Positions written as a hand and two lists of chips."""

from collections import Counter

from sequence_game import Game
from sequence_game.rules.cards import DECK


def position(hand, ours="", theirs="", other_hand="", **rules):
    """A two-player game in which seat 0 is to play."""
    chips = dict.fromkeys(ours.split(), "A") | dict.fromkeys(theirs.split(), "B")
    chips |= dict.fromkeys(("a1", "j1", "a10", "j10"), "*")
    board = ["".join(chips.get(f"{c}{r}", ".") for c in "abcdefghij") for r in range(1, 11)]
    deck = " ".join((Counter(DECK) - Counter(f"{hand} {other_hand}".split())).elements())
    start = {"board": board, "hands": [hand, other_hand], "discards": ["", ""], "turn": 0}
    if rules.get("lock") == "five":
        start["locked"] = []
    record = {"format": 1, "players": 2, "sides": 2, "rules": rules, "start": start}
    return Game.from_record(record | {"deck": deck, "actions": []})
