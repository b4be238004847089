"""A table as the JSON in its row.

These types say what is on disk, and nothing else does. To add a field, give it a default, which
older rows get. To rename one, keep its stored name as an alias. For any other change, raise
`FORMAT` and add a step to `_UPGRADES`.
"""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator
from pydantic_core import from_json

from sequence_game.rules.game import Game
from sequence_game.rules.options import Rules
from sequence_game.rules.seating import Colour
from sequence_game.tables.deal import Automatic, Call, Deal, Irregularity, Move
from sequence_game.tables.events import GameFinished, Notice, Topic
from sequence_game.tables.seats import Seat, SeatRequest
from sequence_game.tables.table import Message, Question, Reaction, Score, Table, TeamTalk, Vote

FORMAT = 2

_Game = Annotated[
    Game,
    PlainValidator(lambda game: game if isinstance(game, Game) else Game.from_record(game)),
    PlainSerializer(lambda game: game.record(), Any),
]
StoredRules = Annotated[
    Rules,
    PlainValidator(lambda rules: rules if isinstance(rules, Rules) else Rules.from_json(rules)),
    PlainSerializer(lambda rules: rules.to_json(), Any),
]


class Row(BaseModel):
    """The stored form of a `domain` type, which has the same fields."""

    model_config = ConfigDict(from_attributes=True, validate_by_name=True, serialize_by_alias=True)
    domain: ClassVar[type]


class SeatRow(Row):
    domain = Seat
    id: str
    name: str
    token_hash: str | None
    bot: str | None
    helped: bool = False
    player: str | None = None
    device: str | None = None
    device_hashes: dict[str, str] = {}
    invited: bool = False


class SeatRequestRow(Row):
    domain = SeatRequest
    id: str
    token_hash: str
    replaces: str


class MoveRow(Row):
    domain = Move
    index: int
    seat: int
    kind: str
    card: str | None
    space: str | None
    removed: int | None
    sequences: int
    automatic: Automatic | None


class CallRow(Row):
    domain = Call
    caller: int
    accused: int


class DealRow(Row):
    domain = Deal
    game: _Game
    id: str
    number: int
    salt: str
    fingerprint: str
    cuts: list[dict[int, str]]
    acted_at: float
    clock_from: float
    paused_at: float | None
    recent: tuple[MoveRow, ...]
    call: CallRow | None
    reissued: tuple[int, ...]
    offered: tuple[int, ...] = ()
    called_on_turn: int = 0
    draw_timed_by_client: bool = False
    taken_back: int = 0
    dealt_to: dict[int, str] = {}
    played_for: tuple[int, ...] = ()
    irregular: tuple[Irregularity, ...] = ()


class VoteRow(Row):
    domain = Vote
    question: Question
    seat: int
    agreed: tuple[int, ...]
    waiting: tuple[int, ...]


class NoticeRow(Row):
    domain = Notice
    id: int
    topic: Topic
    seat: int | None
    code: str
    values: dict[str, str | int]


class MessageRow(Row):
    domain = Message
    id: int
    author: str
    name: str
    text: str | None
    reaction: Reaction | None


class ScoreRow(Row):
    domain = Score
    id: str
    name: str
    games: int
    wins: int
    draws: int


class ResultRow(Row):
    domain = GameFinished
    id: str
    number: int
    winners: tuple[str, ...]


class TableRow(Row):
    domain = Table
    code: str
    host_hash: str
    sides: int
    rules: StoredRules
    seats: tuple[SeatRow, ...]
    colours: tuple[Colour, ...]
    changed_at: float
    version: int
    moved_in: int
    host_id: str | None
    host_link: str | None = None
    turn_seconds: int | None
    hints: bool
    team_talk: TeamTalk = "penalty"  # Tables stored without this always had the penalty.
    group: str | None = None
    slow_chosen: bool = False
    lulled: bool = False
    resumes: _Game | None
    deal: DealRow | None
    vote: VoteRow | None
    seat_requests: tuple[SeatRequestRow, ...] = ()
    notices: tuple[NoticeRow, ...]
    chat: tuple[MessageRow, ...]
    scores: tuple[ScoreRow, ...]
    results: tuple[ResultRow, ...]


class _Stored(BaseModel):
    format: int
    table: TableRow


def encode(table: Table) -> str:
    """In ASCII, so that any name fits a PostgreSQL database of any encoding."""
    stored = _Stored(format=FORMAT, table=TableRow.model_validate(table))
    return stored.model_dump_json(ensure_ascii=True)


def decode(text: str) -> Table:
    """Read a row of any format so far. Raises `ValueError` if it is damaged or too new."""
    try:
        stored = from_json(text)
        while (found := stored.get("format", 1)) != FORMAT:
            stored = _UPGRADES[found](stored)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("The row is in no known format") from error
    table: Table = restore(_Stored.model_validate(stored).table)
    return table


def restore(value: Any, **more: object) -> Any:
    if isinstance(value, Row):
        return value.domain(**{name: restore(field) for name, field in value}, **more)
    return tuple(map(restore, value)) if isinstance(value, tuple) else value


def _from_format_1(table: dict[str, Any]) -> dict[str, Any]:
    """It had no `format`, and its notices were English sentences."""
    for notice in table["notices"]:
        notice |= {
            "topic": notice["kind"],
            "code": "notice-in-english",
            "values": {"text": notice["text"]},
        }
    return {"format": 2, "table": table}


_UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: _from_format_1}
