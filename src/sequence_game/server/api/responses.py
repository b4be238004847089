"""The shapes of what the API sends."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from sequence_game import bots
from sequence_game.docstrings import describe_fields
from sequence_game.rules.seating import Colour
from sequence_game.server.sharing.network import Reach
from sequence_game.tables.deal import Automatic
from sequence_game.tables.events import Topic
from sequence_game.tables.table import Phase, Question, Reaction, TeamTalk

documented = with_config(ConfigDict(json_schema_extra=describe_fields))

if TYPE_CHECKING:  # A checker can't make a `Literal` from a tuple.
    BotName = str
    Occupant = str
else:
    BotName = Literal[bots.NAMES]
    Occupant = Literal["human", BotName]


class Options(TypedDict, total=False):
    """The rules' options. One that is left out is at its default."""

    manual_draw: bool
    must_trade_dead: bool
    sequences_to_win: int
    hand_size: int
    trades_per_turn: int
    full_board_draws: bool
    wild_jacks: str
    lock: Literal["run", "five"]
    layout: list[str]


class View(TypedDict):
    """All that one seat may know of the game."""

    players: int
    sides: int
    rules: Options
    seat: int | None
    hand: list[str]
    legal: list[str]
    hand_sizes: list[int]
    history: list[str]
    board: list[str]
    locked: list[str]
    sequences: list[int]
    discards: list[list[str]]
    deck_size: int
    turn: int | None
    turns_played: int
    may_draw: int | None
    forfeits: list[int]
    over: bool
    winner: int | None


@documented
class Seat(TypedDict):
    id: str
    """Follows the occupant from seat to seat."""
    name: str
    side: int
    kind: Literal["empty", "person", "bot"]
    bot: str | None
    """The bot's level. In a person's seat, it is standing in for them."""
    helped: bool
    """It may ask for hints, whatever the table allows."""


class Run(TypedDict):
    """A finished run, in reading order, with any corner."""

    side: int
    spaces: tuple[str, ...]
    sequences: int


@documented
class Move(TypedDict):
    """What an entry of the history did. Draws are left out."""

    index: int
    seat: int
    kind: str
    card: str | None
    space: str | None
    removed: int | None
    """The side whose chip was taken away."""
    sequences: int
    """How many sequences it finished."""
    automatic: Automatic | None


@documented
class Notice(TypedDict):
    """Something that everyone is told. Each has a higher `id` than the last."""

    id: int
    kind: Topic
    seat: int | None
    code: str
    values: dict[str, str | int]
    """What its sentence needs. `name` and `caller` are players' names."""
    text: str
    """That sentence, in English."""


class Message(TypedDict):
    """A line of chat, or else a reaction. `author` is the `id` of a seat."""

    id: int
    author: str
    name: str
    text: str | None
    reaction: Reaction | None


class Vote(TypedDict):
    """An open question, which passes when every seat in `waiting` has agreed."""

    question: Question
    seat: int
    agreed: tuple[int, ...]
    waiting: tuple[int, ...]


class Call(TypedDict):
    """An accusation of table talk, waiting for the host."""

    caller: int
    accused: int


@documented
class SeatRequest(TypedDict):
    """Someone wants their seat back, and is waiting for the host."""

    id: str
    seat: int
    check: int
    """Three digits to show on both screens, so that the host can tell who is asking."""


class Score(TypedDict):
    """One player's line in the scorebook."""

    id: str
    name: str
    games: int
    wins: int
    draws: int


@documented
class Result(TypedDict):
    """A finished game. Its record is at `/api/games/{id}`."""

    id: str
    number: int
    winners: tuple[str, ...]
    """Their names; none for a draw."""


@documented
class Deal(TypedDict):
    """What everyone may know of the game, beyond the view."""

    id: str
    """Once the game is over, its record is at `/api/games/{id}`."""
    number: int
    dealer: int | None
    cuts: list[dict[int, str]]
    """For each round of the cut for dealer, the card that each seat cut."""
    fingerprint: str
    """SHA-256 of the record's `salt`, a space and its `deck`."""
    layout: tuple[str, ...]
    wild_jacks: str
    sequences_to_win: int
    runs: list[Run]
    recent: Iterable[Move]
    """Every move back to the last turn of the seat that has waited longest, oldest first."""
    awaited: tuple[int, ...]
    """The seats that the game is waiting for: any that owe a forfeit, or else the one to play."""
    board_full: bool
    deadline: float | None
    """When the turn timer runs out, in seconds since 1970 on the server's clock."""
    paused: bool
    taken_back: int
    """How many times a move was undone. The record says so too."""
    call: Call | None


@documented
class You(TypedDict):
    seat: int | None
    host: bool
    dead: list[str]
    """The dead cards in your hand, whether or not you may trade them now."""


@documented
class Shared(TypedDict):
    code: str
    version: int
    phase: Phase
    players: int
    sides: int
    rules: Options
    colours: tuple[Colour, ...]
    seats: list[Seat]
    host_seat: int | None
    turn_seconds: int | None
    hints: bool
    """Whether the table chose to allow hints."""
    hints_allowed: bool
    """Whether hints are on: by that choice, or because one person is playing against bots."""
    solo: bool
    """Whether bots have every seat but one, so that a move can be taken back."""
    slow: bool
    """Whether it is played over days, so that a host who is away stays the host."""
    changed_at: float
    """In seconds since 1970. An unfinished table is deleted `expire_days` after this."""
    team_talk: TeamTalk
    group: str | None
    """The id of the group that its games count for. It opens nothing to an outsider."""
    chat_open: bool
    chat: Iterable[Message]
    notices: Iterable[Notice]
    vote: Vote | None
    seat_requests: list[SeatRequest]
    scores: Iterable[Score]
    results: Iterable[Result]
    deal: Deal | None


class Table(Shared):
    """A table, as the holder of one token sees it."""

    you: You
    view: View | None


@documented
class Presence(TypedDict):
    present: list[str]
    """The `id` of each seat that is connected, and `host` if the host's token is."""
    watchers: int
    unseated: int
    """How many of the watchers said `wants_seat` in their socket's first message."""
    warming_up: bool
    """Whether a move is late because the bots are being compiled, as on a first run."""
    now: float
    """The server's clock, to read `deadline` against."""


class Created(TypedDict):
    code: str
    token: str


class Seated(TypedDict):
    seat: int
    token: str


class TableSize(TypedDict):
    players: int
    sides: int
    hand_size: int
    sequences_to_win: int


@documented
class Server(TypedDict):
    version: str
    address: str | None
    """Where other devices reach this server, if it knows."""
    reach: Reach
    """Who can open `address`."""
    lan_address: str | None
    """Its address on the home network. Visitors through a proxy or tunnel aren't told."""
    local_only: bool
    """Whether it listens on this computer alone, so that a link is no use to anyone else."""
    tables: list[TableSize]
    bots: list[BotName]
    layout: tuple[str, ...]
    reactions: tuple[Reaction, ...]
    name_length: int
    chat_length: int
    expire_days: float


@documented
class Refusal(TypedDict):
    code: str
    """Names the cause. It never changes, though later versions add more."""
    values: dict[str, str | int]
    """What a sentence about the cause needs, such as a card or a limit."""
    detail: str
    """That sentence, in English."""


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, and nothing changed"},
    503: {"model": Refusal, "description": "The database is away; try again"},
}
