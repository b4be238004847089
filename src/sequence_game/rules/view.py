"""All that one seat may know. A view holds no hidden card, and no way back to its game."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from sequence_game.rules.actions import TURN_KINDS, Action, Entry
from sequence_game.rules.board import Board
from sequence_game.rules.cards import DECK, mismatch
from sequence_game.rules.errors import RecordError
from sequence_game.rules.formats.fields import Fields, reading
from sequence_game.rules.options import Rules
from sequence_game.rules.position import TURN_LIMIT, awaited_seats
from sequence_game.rules.seating import sides_for
from sequence_game.rules.spaces import LINES, in_reading_order


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """The game as one seat sees it. A spectator's has no `seat`, `hand` or `legal`."""

    players: int
    sides: int
    rules: Rules
    seat: int | None
    hand: tuple[str, ...]
    legal: tuple[Action, ...]
    board: Board
    sequences: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    discards: tuple[tuple[str, ...], ...]
    deck_size: int
    history: tuple[Entry, ...]
    turn: int | None
    turns_played: int
    may_draw: int | None
    forfeits: tuple[int, ...]
    over: bool
    winner: int | None

    @property
    def side(self) -> int | None:
        return None if self.seat is None else self.seat % self.sides

    @property
    def locked(self) -> frozenset[str]:
        return self.board.locked

    @property
    def awaited(self) -> tuple[int, ...]:
        return awaited_seats(self.turn, self.forfeits)

    @property
    def trades(self) -> int:
        """How many dead cards have been traded so far this turn."""
        this_turn = takewhile(lambda e: e.action.kind not in TURN_KINDS, reversed(self.history))
        made, limit = sum(e.action.kind == "dead" for e in this_turn), self.rules.trades_per_turn
        # The history may be left out, but the legal actions show whether a trade is still allowed.
        kinds = {action.kind for action in self.legal}
        if "dead" in kinds:
            return min(made, limit - 1)
        may_move = not kinds.isdisjoint(TURN_KINDS)
        return limit if may_move and any(map(self.board.is_dead, self.hand)) else made

    def unseen(self) -> Counter[str]:
        """The copies of each card that are in the deck or in other hands."""
        return Counter(DECK) - Counter(
            card for pile in (self.hand, *self.discards) for card in pile
        )

    def __repr__(self) -> str:
        return f"<View of seat {self.seat} after {self.turns_played} turns: {' '.join(self.hand)}>"

    def __str__(self) -> str:
        return f"{self.board}\nHand: {' '.join(self.hand)}" if self.hand else str(self.board)

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()

    def to_json(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "sides": self.sides,
            "rules": self.rules.to_json(),
            "seat": self.seat,
            "hand": list(self.hand),
            "legal": list(map(str, self.legal)),
            "hand_sizes": list(self.hand_sizes),
            "history": list(map(str, self.history)),
            **public_fields(self),
        }

    @classmethod
    def from_json(cls, data: object) -> View:
        view = Fields(data, "view")
        players = view.get("players")
        sides = sides_for(players, view.get("sides"))
        rules = Rules.from_json(view.get("rules", {})).at_table(players, sides)
        with reading("view"):
            read = cls(
                players=players,
                sides=sides,
                rules=rules,
                seat=view.optional_number("seat", players - 1),
                hand=tuple(view.cards("hand")),
                legal=tuple(map(Action, view.items("legal"))),
                board=Board.from_rows(view.get("board"), view.strings("locked"), rules.layout),
                sequences=view.numbers("sequences", 2 * len(LINES), sides),
                hand_sizes=view.numbers("hand_sizes", len(DECK), players),
                discards=tuple(map(tuple, view.piles("discards", players))),
                deck_size=view.number("deck_size", len(DECK)),
                history=tuple(map(Entry.parse, view.items("history"))),
                turn=view.optional_number("turn", players - 1),
                turns_played=view.number("turns_played", TURN_LIMIT),
                may_draw=view.optional_number("may_draw", players - 1),
                forfeits=view.numbers("forfeits", players - 1),
                over=not view.has("turn"),
                winner=view.optional_number("winner", sides - 1),
            )
        if stranger := next((entry for entry in read.history if entry.seat >= players), None):
            raise RecordError(code="view-unknown-seat", seat=stranger.seat)
        seen = [card for pile in (read.hand, *read.discards) for card in pile]
        if fault := mismatch([*seen, *read.unseen().elements()], DECK):
            raise RecordError(code="view-extra-cards", extra=fault["extra"])
        return read


class Holding(NamedTuple):
    """All that a seat sees and a spectator doesn't."""

    hand: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    legal: tuple[Action, ...] = ()


def public_fields(view: View) -> dict[str, Any]:
    """The fields that a view and a state have in common."""
    return {
        "board": view.board.rows,
        "locked": in_reading_order(view.board.locked),
        "sequences": list(view.sequences),
        "discards": list(map(list, view.discards)),
        "deck_size": view.deck_size,
        "turn": view.turn,
        "turns_played": view.turns_played,
        "may_draw": view.may_draw,
        "forfeits": list(view.forfeits),
        "over": view.over,
        "winner": view.winner,
    }
