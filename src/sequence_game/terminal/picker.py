"""Turns keys and clicks into an action: which card is picked, and where the cursor is."""

from collections import Counter

from sequence_game import Action, SequenceError, View
from sequence_game.rules.cards import CARDS, show_card
from sequence_game.rules.layout import FREE
from sequence_game.rules.spaces import INDEX, SPACES

_CENTRE = "e5"


def five(lock: Action) -> tuple[str, ...]:
    first, last = (INDEX[end] for end in lock.ends)
    return SPACES[first : last + 1 : (last - first) // 4]


class Picker:
    def __init__(self, view: View) -> None:
        self.view = view
        self.slot: int | None = None
        self.cursor: str | None = None
        self.new_card: str | None = None
        self._lock = 0

    def show(self, view: View) -> None:
        """Follow the game. A card stays picked while others move, so that one can plan ahead."""
        before, self.view = self.view, view
        if (view.seat, sorted(view.hand)) != (before.seat, sorted(before.hand)) or (
            self._own_moves(view) != self._own_moves(before)
        ):
            gained = Counter(view.hand) - Counter(before.hand)
            drew = view.seat == before.seat and gained.total() == 1
            self.new_card = next(iter(gained)) if drew else None
            self.clear()
        elif self.card and view.board != before.board and self.cursor not in self.targets:
            self.cursor = self._first_target()

    @staticmethod
    def _own_moves(view: View) -> int:
        return sum(entry.seat == view.seat for entry in view.history)

    @property
    def hand(self) -> list[str]:
        return sorted(self.view.hand, key=lambda card: (card[0] == "J", CARDS.index(card)))

    @property
    def card(self) -> str | None:
        return None if self.slot is None else self.hand[self.slot]

    def legal(self, kind: str) -> list[Action]:
        return [action for action in self.view.legal if action.kind == kind]

    @property
    def lock(self) -> Action | None:
        """The five chips on offer, when five must be chosen."""
        locks = self.legal("lock")
        return locks[self._lock % len(locks)] if locks else None

    @property
    def targets(self) -> list[str]:
        """The spaces to light up."""
        if self.lock:
            return list(five(self.lock))
        if self.card is None:
            return []
        if self.card[0] == "J":
            return [play.space for play in self.legal("play") if play.card == self.card]
        board = self.view.board
        return [space for space in board.spaces_of(self.card) if board[space] is None]

    @property
    def in_hand(self) -> set[str]:
        """The open spaces that the hand's ordinary cards show."""
        board = self.view.board
        return {s for card in self.view.hand for s in board.spaces_of(card) if board[s] is None}

    def clear(self) -> None:
        self.slot = self.cursor = None
        self._lock = 0

    def pick(self, slot: int) -> None:
        """Pick a card. Picking it again moves on to its next space."""
        if slot == self.slot:
            self._cycle(1)
        elif slot < len(self.view.hand) and not self.lock:
            self.slot = slot
            if self.cursor not in self.targets:
                self.cursor = self._first_target()

    def pick_next(self, step: int) -> None:
        if self.lock:
            self._lock += step
        elif size := len(self.view.hand):
            self.pick((min(step, 0) if self.slot is None else self.slot + step) % size)

    def suggest(self, action: Action) -> None:
        """Get everything ready for Enter to take `action`."""
        if action.kind == "lock":
            self._lock = self.legal("lock").index(action)
        elif action.card:
            self.slot, self.cursor = self.hand.index(action.card), action.space or None

    def move(self, down: int, across: int) -> None:
        if self.lock:
            self._lock += down + across
        elif self.card and self.card[0] != "J" and self.targets:
            self._cycle(down + across)
        elif self.cursor is None:
            self.cursor = _CENTRE
        else:
            row, column = divmod(INDEX[self.cursor], 10)
            self.cursor = SPACES[(row + down) % 10 * 10 + (column + across) % 10]

    def click(self, space: str) -> Action | None:
        """The action that a click on a space means. Choosing five chips takes a second click."""
        if not self.lock:
            return self._play_on(space)
        if space in five(self.lock):
            return self.lock
        locks = self.legal("lock")
        self._lock = next((n for n, lock in enumerate(locks) if space in five(lock)), self._lock)
        return None

    def confirm(self) -> Action:
        """The action that Enter means."""
        if only := self.lock or next(iter(self.legal("pass")), None):
            return only
        if self.legal("forfeit"):
            if self.card is None:
                raise SequenceError("Pick the card to give up first")
            return Action(f"forfeit {self.card}")
        if self.card and self.view.board.is_dead(self.card):
            return Action(f"dead {self.card}")
        if self.cursor is None:
            raise SequenceError("Pick a card with its number, or a space with the arrow keys")
        return self._play_on(self.cursor)

    def _play_on(self, space: str) -> Action:
        """A jack is spent only when it was picked. The referee explains any other refusal."""
        view, shown = self.view, self.view.board.card_at(space)
        if self.card and self.card[0] == "J":
            return Action(f"play {self.card} {space}")
        if shown == FREE:
            raise SequenceError("Corners are free: they count for everyone")
        is_open = view.board[space] is None
        if is_open and shown in view.hand:
            return Action(f"play {shown} {space}")
        problem = f"You don't hold {show_card(shown)}" if is_open else "That space is covered"
        if any(play.space == space for play in self.legal("play")):
            problem += f". To use your {'wild' if is_open else 'removing'} jack, pick it first"
        raise SequenceError(problem)

    def _cycle(self, step: int) -> None:
        if targets := self.targets:
            at = targets.index(self.cursor) + step if self.cursor in targets else 0
            self.cursor = targets[at % len(targets)]

    def _first_target(self) -> str | None:
        def distance(space: str) -> int:
            row, column = divmod(INDEX[space], 10)
            return abs(2 * row - 9) + abs(2 * column - 9)

        return min(self.targets, key=distance, default=None)
