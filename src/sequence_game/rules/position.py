"""Where every card and chip is, and whose move it is."""

from __future__ import annotations

from dataclasses import dataclass, fields
from operator import attrgetter

from sequence_game.rules.actions import Action, action
from sequence_game.rules.board import Board
from sequence_game.rules.options import Rules
from sequence_game.rules.runs import Run

TURN_LIMIT = 300


@dataclass(slots=True)
class Position:
    sides: int
    rules: Rules
    board: Board
    hands: list[list[str]]
    discards: list[list[str]]
    deck: list[str]  # top first
    turn: int | None
    sequences: list[int]
    turns_played: int = 0
    trades: int = 0  # made so far this turn
    may_draw: int | None = None
    forfeits: tuple[int, ...] = ()
    runs_to_lock: tuple[Run, ...] = ()  # new sequences whose five the player has yet to name
    winner: int | None = None

    @classmethod
    def dealt(
        cls, players: int, sides: int, rules: Rules, dealer: int, deck: list[str]
    ) -> Position:
        """The start of a game: cards go round one at a time, from the dealer's left."""
        assert rules.hand_size
        first, count = (dealer + 1) % players, players * rules.hand_size
        hands = [deck[(seat - first) % players : count : players] for seat in range(players)]
        board = Board(layout=rules.layout)
        return cls(
            sides, rules, board, hands, [[] for _ in hands], deck[count:], first, [0] * sides
        )

    @property
    def players(self) -> int:
        return len(self.hands)

    def copy(self) -> Position:
        return Position(
            self.sides,
            self.rules,
            self.board,
            list(map(list, self.hands)),
            list(map(list, self.discards)),
            self.deck.copy(),
            self.turn,
            self.sequences.copy(),
            *_never_edited(self),
        )

    def lock_choices(self) -> dict[Action, tuple[Run, Run]]:
        """Each `lock` on offer, with the run that it settles and the five that it locks."""
        return {
            action("lock", ends=five.ends): (run, five)
            for run in self.runs_to_lock
            for five in run.fives()
        }


# The fields after `sequences` are replaced and not edited, so a copy can share them.
_never_edited = attrgetter(*(field.name for field in fields(Position)[8:]))


def awaited_seats(turn: int | None, forfeits: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that play can't go on without. One that is only owed a draw holds nobody up."""
    return forfeits or (() if turn is None else (turn,))


def count_sequences(board: Board, sides: int) -> list[int]:
    """For a board from outside. A game keeps its own count, in `Position.sequences`."""
    runs = board.runs()
    return [sum(run.sequences for run in runs if run.side == side) for side in range(sides)]
