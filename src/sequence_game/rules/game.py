"""A game, from the deal to the end."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from operator import attrgetter
from os import PathLike
from random import Random, SystemRandom
from typing import Any

from sequence_game.rules.actions import TABLE_KINDS, Action, Entry
from sequence_game.rules.board import Board
from sequence_game.rules.cards import DECK, mismatch
from sequence_game.rules.errors import (
    IllegalActionError,
    RecordError,
    RulesError,
    SequenceError,
    in_record,
    quote,
)
from sequence_game.rules.events import Event
from sequence_game.rules.formats.records import Opening, Record, read_file, write_file
from sequence_game.rules.legality import legal_actions, must_pass, objection
from sequence_game.rules.options import Rules
from sequence_game.rules.position import awaited_seats
from sequence_game.rules.resampling import resample
from sequence_game.rules.runs import CHIPS
from sequence_game.rules.seating import cut_for_dealer, is_whole, sides_for
from sequence_game.rules.turns import Shuffle, carry_out, end_if_decided
from sequence_game.rules.view import Holding, View, public_fields

_entry = cache(Entry)  # Shared, so that a long history is small and quick to copy.
COUNTS = "hand_sizes", "deck_size", "turn", "turns_played", "may_draw", "forfeits", "sequences"
_plain_counts = attrgetter(*COUNTS[2:])


class Game:
    """The referee. It sees every card, so hand a player or a bot `view(seat)`, never the game.

    With a `seed` the cut and every shuffle repeat; without one they come from the operating
    system. `info` holds a record's further keys, such as `names`, and is saved with it.
    """

    def __init__(
        self,
        players: int = 2,
        sides: int | None = None,
        rules: Rules | dict[str, Any] | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        sides, players = sides_for(players, sides), int(players)
        if not isinstance(rules, Rules):
            rules = Rules.from_json({} if rules is None else rules)
        rng = _generator(seed, 0)
        dealer, cuts = cut_for_dealer(players, rng)
        deck = rng.sample(DECK, len(DECK))
        self._begin(
            Opening.deal(players, sides, rules.at_table(players, sides), dealer, deck), seed
        )
        self.cuts = cuts  # each round of the cut for dealer, which a record leaves out

    def _begin(self, opening: Opening, seed: int | None) -> Game:
        self.info: dict[str, Any] = {}
        self.cuts = []
        self._opening, self._seed = opening, seed
        self._position = opening.position.copy()
        self._history: list[Entry] = []
        self._shuffles: list[list[str]] = []
        end_if_decided(self._position, [])
        return self

    @classmethod
    def from_record(
        cls, record: dict[str, Any], upto: int | None = None, *, seed: int | None = None
    ) -> Game:
        """Replay a record, or its first `upto` actions. `seed` fixes the shuffles after that."""
        read = Record.from_json(record)
        game = cls.__new__(cls)._begin(read.opening, seed)
        game.info = deepcopy(read.info)
        for index, text in enumerate(read.actions[:upto]):
            try:
                game._replay(text, read.shuffles)
            except SequenceError as error:
                entry = quote(text)
                raise in_record(
                    error, f"Action {index}, {entry}: ", index=index, entry=entry
                ) from None
        return game

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> Game:
        """A game that starts where a view stands, with the unseen cards dealt at random."""
        return cls.__new__(cls)._begin(Opening(resample(view, _generator(seed, 0))), seed)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Game:
        return cls.from_record(read_file(path))

    def save(self, path: str | PathLike[str]) -> None:
        write_file(path, self.record())

    def copy(self) -> Game:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._position, twin.info = self._position.copy(), deepcopy(self.info) if self.info else {}
        twin._history, twin._shuffles = self._history.copy(), self._shuffles.copy()
        return twin

    __copy__ = copy  # The usual shallow copy would make its moves in the original.

    def replay(self) -> Iterator[Game]:
        """A copy of the game as it stood at the start, and after each entry of its history."""
        return (moment.copy() for moment, _ in retrace(self))

    @property
    def players(self) -> int:
        return self._position.players

    @property
    def sides(self) -> int:
        return self._position.sides

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def dealer(self) -> int | None:
        return self._opening.dealer

    @property
    def board(self) -> Board:
        return self._position.board

    @property
    def hands(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(tuple, self._position.hands))

    @property
    def sequences(self) -> tuple[int, ...]:
        return tuple(self._position.sequences)

    @property
    def history(self) -> tuple[Entry, ...]:
        return tuple(self._history)

    @property
    def turn(self) -> int | None:
        return self._position.turn

    @property
    def turns_played(self) -> int:
        return self._position.turns_played

    @property
    def may_draw(self) -> int | None:
        return self._position.may_draw

    @property
    def forfeits(self) -> tuple[int, ...]:
        return self._position.forfeits

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that play waits for: any that owe a card, or else the one whose turn it is."""
        return awaited_seats(self._position.turn, self._position.forfeits)

    @property
    def actor(self) -> int | None:
        """The seat to ask next: one that is owed a draw, or else the first that is awaited."""
        if self._position.may_draw is not None:
            return self._position.may_draw
        return awaited[0] if (awaited := self.awaited) else None

    @property
    def over(self) -> bool:
        return self._position.turn is None

    @property
    def winner(self) -> int | None:
        """The winning side; `None` while the game goes on, and for a draw."""
        return self._position.winner

    def legal(self, seat: int | None = None) -> list[Action]:
        """Each action that a seat may take now; by default, the `actor`'s."""
        seat = self.actor if seat is None else self._checked_seat(seat)
        return [] if seat is None else legal_actions(self._position, seat)

    def apply(self, action: str, seat: int | None = None) -> list[Event]:
        """Take an action, by default for the seat that it falls to, and return what it did.

        A refusal changes nothing.
        """
        move = Action(action)
        return self._apply(self._default_seat(move) if seat is None else seat, move, self._shuffle)

    def view(self, seat: int | None = None) -> View:
        """What a seat can see; with no seat, what a spectator can."""
        now, seat = self._position, None if seat is None else self._checked_seat(seat)
        return View(
            players=now.players,
            sides=now.sides,
            rules=now.rules,
            seat=seat,
            hand=() if seat is None else tuple(now.hands[seat]),
            legal=() if seat is None else tuple(legal_actions(now, seat)),
            board=now.board,
            sequences=tuple(now.sequences),
            hand_sizes=tuple(map(len, now.hands)),
            discards=tuple(map(tuple, now.discards)),
            deck_size=len(now.deck),
            history=tuple(self._history),
            turn=now.turn,
            turns_played=now.turns_played,
            may_draw=now.may_draw,
            forfeits=now.forfeits,
            over=self.over,
            winner=now.winner,
        )

    def state(self) -> dict[str, Any]:
        """The whole position as JSON, with every hand."""
        return public_fields(self.view()) | {
            "hands": list(map(list, self.hands)),
            "legal": [list(map(str, self.legal(seat))) for seat in range(self.players)],
        }

    def record(self) -> dict[str, Any]:
        """The game so far as JSON, which `from_record` reads."""
        actions = list(map(str, self._history))
        return Record(self._opening, self._shuffles, actions, deepcopy(self.info)).to_json()

    def __repr__(self) -> str:
        return f"<Game of {self.players} after {self.turns_played} turns: {self._status()}>"

    def __str__(self) -> str:
        return f"{self.board}\n{self._status()}"

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()

    def _status(self) -> str:
        if self.turn is not None:
            return f"Seat {self.turn} ({CHIPS[self.turn % self.sides]}) to play"
        return "Drawn" if self.winner is None else f"Side {self.winner} ({CHIPS[self.winner]}) won"

    def _checked_seat(self, seat: int) -> int:
        if not is_whole(seat) or seat not in range(self.players):
            raise RulesError(code="seat-out-of-range", text=quote(seat), last=self.players - 1)
        return int(seat)  # A NumPy integer would not go into JSON.

    def _default_seat(self, move: Action) -> int:
        if move.kind in TABLE_KINDS:
            raise IllegalActionError(code="seat-needed", action=str(move))
        if move.kind == "forfeit" and self.forfeits:
            return self.forfeits[0]
        return (self.actor if move.kind == "draw" else self.turn) or 0

    def _apply(self, seat: int, move: Action, shuffle: Shuffle) -> list[Event]:
        seat = self._checked_seat(seat)
        if refusal := objection(self._position, seat, move):
            raise refusal
        events = carry_out(self._position, seat, move, shuffle)
        self._history.append(_entry(seat, move))
        return events

    def _shuffle(self, cards: list[str]) -> list[str]:
        deck = _generator(self._seed, len(self._shuffles) + 1).sample(cards, len(cards))
        self._shuffles.append(deck)
        return deck.copy()

    def _replay(self, text: str, shuffles: list[list[str]]) -> list[Event]:
        """Apply an entry of a history, taking any reshuffle from the record's."""

        def recorded(cards: list[str]) -> list[str]:
            number = len(self._shuffles)
            if number >= len(shuffles):
                raise RecordError(code="shuffle-missing", number=number + 1)
            if fault := mismatch(shuffles[number], cards):
                raise RecordError(code="shuffle-wrong-cards", number=number + 1, **fault)
            self._shuffles.append(shuffles[number])
            return shuffles[number].copy()

        return self._apply(*Entry.parse(text), recorded)


def holding(game: Game, seat: int) -> Holding:
    """The private part of a seat's view, for much less than the whole view costs."""
    now = game._position
    hand = now.hands[seat]
    return Holding(tuple(hand), tuple(now.board._dead_among(hand)), tuple(legal_actions(now, seat)))


def since(before: Game, after: Game) -> Iterator[tuple[int, Entry, int]]:
    """Each entry that a game has gained with no reshuffle, between two places.

    They are its place in the history, and the place that its card took in its seat's discards.
    """
    piles = list(map(len, before._position.discards))
    for index in range(len(before._history), len(after._history)):
        entry = after._history[index]
        yield index, entry, piles[entry.seat]
        piles[entry.seat] += bool(entry.action.card)


def counts(game: Game) -> tuple[object, ...]:
    """The fields of a view that `COUNTS` names, for much less than the whole view costs."""
    now = game._position
    return (list(map(len, now.hands)), len(now.deck), *_plain_counts(now))


def can_only_pass(game: Game, seat: int) -> bool:
    return must_pass(game._position, seat)


def retrace(game: Game) -> Iterator[tuple[Game, list[Event]]]:
    """The game at its start, and then after each entry of its history with that entry's events.

    Unlike `Game.replay`, it yields the same object each time, so that no history is copied.
    """
    again = type(game).__new__(type(game))._begin(game._opening, game._seed)
    yield again, []
    for entry in game.history:
        yield again, again._replay(str(entry), game._shuffles)


def _generator(seed: int | None, shuffle: int) -> Random:
    # One generator for each shuffle leaves a game with no random state to copy or to store.
    return SystemRandom() if seed is None else Random(f"{seed}/{shuffle}")
