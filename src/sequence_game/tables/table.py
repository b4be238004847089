"""A table: its seats, its settings and the game being played at it."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal

from sequence_game.rules.game import Game
from sequence_game.rules.options import Rules
from sequence_game.rules.seating import Colour
from sequence_game.tables.deal import Deal
from sequence_game.tables.errors import ConflictError, NotFoundError, UnknownTokenError
from sequence_game.tables.events import NOTICES, Event, GameFinished, Notice
from sequence_game.tables.seats import Caller, Seat, SeatRequest
from sequence_game.tables.tokens import digest

Phase = Literal["lobby", "playing", "over"]
Reaction = Literal["hello", "good_luck", "thanks", "be_right_back", "back", "good_game"]
Question = Literal["draw", "resign", "rematch"]
TeamTalk = Literal["quiet", "penalty", "chat"]

LULL_SECONDS = 3600  # Nobody is still sitting at a table that has stood for so long.
_NOTICES_KEPT = 8
_CLOCK_SKEW_SECONDS = 10  # Machines that share a database may disagree by this much.


@dataclass(frozen=True, slots=True)
class Message:
    """A line of chat, or else a reaction."""

    id: int
    author: str  # the id of a seat
    name: str
    text: str | None
    reaction: Reaction | None


@dataclass(frozen=True, slots=True)
class Vote:
    """An open question, which passes when every seat in `waiting` has agreed."""

    question: Question
    seat: int
    agreed: tuple[int, ...]
    waiting: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Score:
    """One player's line in the scorebook."""

    id: str
    name: str
    games: int = 0
    wins: int = 0
    draws: int = 0


@dataclass(slots=True)
class Table:
    code: str
    host_hash: str
    sides: int
    rules: Rules
    seats: tuple[Seat, ...]
    colours: tuple[Colour, ...]
    changed_at: float
    version: int = 1
    moved_in: int = 0  # the version that holds the last play, trade or pass
    host_id: str | None = None  # the seat that shares the host's powers
    host_link: str | None = None  # the token hash of the seat that the host's token took
    turn_seconds: int | None = None
    hints: bool = False
    team_talk: TeamTalk = "quiet"
    group: str | None = None  # the id of the group that its games count for
    slow_chosen: bool = False
    lulled: bool = False  # It has stood for a long time between two changes.
    resumes: Game | None = None  # played instead of a fresh deal
    deal: Deal | None = None
    vote: Vote | None = None
    seat_requests: tuple[SeatRequest, ...] = ()
    notices: tuple[Notice, ...] = ()
    chat: tuple[Message, ...] = ()
    scores: tuple[Score, ...] = ()
    results: tuple[GameFinished, ...] = ()
    events: tuple[Event, ...] = field(default=(), compare=False)  # of this version; not stored

    @property
    def phase(self) -> Phase:
        return "lobby" if self.deal is None else "over" if self.deal.game.over else "playing"

    @property
    def host_seat(self) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.id == self.host_id), None)

    @property
    def host_token_works(self) -> bool:
        """Once the host's token has taken a seat, it lasts only as long as that seat's token."""
        return not self.host_link or any(seat.token_hash == self.host_link for seat in self.seats)

    @property
    def solo(self) -> bool:
        """Whether bots have every seat but one."""
        return sum(seat.person or seat.empty for seat in self.seats) <= 1

    @property
    def hints_allowed(self) -> bool:
        return self.hints or self.solo

    @property
    def slow(self) -> bool:
        """Whether it is played over days: by the host's word, its timer or how it has gone."""
        return self.slow_chosen or self.lulled or (self.turn_seconds or 0) >= LULL_SECONDS

    def draft(self, now: float) -> Table:
        """The next version, to edit. This one is untouched, should the edit be refused or lost."""
        draft = Table(*_table_fields(self))
        draft.version, draft.changed_at, draft.events = self.version + 1, now, ()
        if now - self.changed_at >= LULL_SECONDS and self.phase != "over":
            draft.lulled = True
        if self.deal:
            draft.deal = Deal(*_deal_fields(self.deal))
            draft.deal.game = self.deal.game.copy()
            if self.ahead_of(now):
                draft.deal.shift_times(now - self.changed_at)
        return draft

    def ahead_of(self, now: float) -> bool:
        """Whether the clock has been set back since the last change."""
        return self.changed_at > now + _CLOCK_SKEW_SECONDS

    @property
    def holders(self) -> object:
        """While this stays the same, so does whatever `identify` answers."""
        return self.seats, self.host_id, self.host_link, self.host_hash

    def identify(self, token: str | None) -> Caller:
        """Who holds a token. With none, a spectator."""
        if token is None:
            return Caller()
        hashed = digest(token)
        for number, seat in enumerate(self.seats):
            if seat.opens_with(hashed):
                return Caller(number, seat.id == self.host_id)
        if hashed == self.host_hash and self.host_token_works:
            return Caller(host=True)
        raise UnknownTokenError("unknown-token")

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise NotFoundError("no-such-seat", seat=number, last=len(self.seats) - 1)
        return self.seats[number]

    def team_of(self, number: int) -> range:
        return range(number % self.sides, len(self.seats), self.sides)

    def put(self, number: int, seat: Seat) -> None:
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])

    def check_lobby(self) -> None:
        if self.deal:
            raise ConflictError("game-started")

    def playing(self) -> Deal:
        if self.deal is None:
            raise ConflictError("game-not-started")
        if self.deal.game.over:
            raise ConflictError("game-over")
        return self.deal

    def emit(self, *events: Event) -> None:
        self.events += events

    def announce(self, code: str, seat: int | None = None, **values: str | int) -> None:
        """Tell everyone something. A notice about a seat carries its `name`."""
        if seat is not None:
            values["name"] = self.seats[seat].name
        number = self.notices[-1].id + 1 if self.notices else 1
        notice = Notice(number, NOTICES[code], seat, code, values)
        self.notices = (*self.notices, notice)[-_NOTICES_KEPT:]
        self.emit(notice)


# `copy.copy` would take several times as long.
_table_fields, _deal_fields = attrgetter(*Table.__match_args__), attrgetter(*Deal.__match_args__)
