"""The coach: hints, replays, reviews, advice, practice and puzzles. Nothing here changes state."""

import asyncio
import datetime
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from fastapi import Request, Response
from pydantic import Field

from sequence_game.analysis import hint, in_english, mistakes, positions, puzzles, replays
from sequence_game.analysis.findings import Hint, MistakeKind, Review, Solution
from sequence_game.rules.board import Board
from sequence_game.rules.cards import parse_cards
from sequence_game.rules.formats.records import MAX_BYTES, read_json
from sequence_game.rules.options import Rules
from sequence_game.rules.seating import COLOURS, Colour, sides_for
from sequence_game.server.api.access import (
    Member,
    json_response,
    new_router,
    services_of,
    stored_record,
)
from sequence_game.server.api.requests import Body
from sequence_game.server.coach import responses, scenes
from sequence_game.server.edge.limits import BYTES_PER_REQUEST, address_of
from sequence_game.server.workers import Workers
from sequence_game.tables.errors import ForbiddenError, InvalidError, NotFoundError

TAG = {
    "name": "Coach",
    "description": "Unlike the rest, these follow the bundled client, and may change with it.",
}
router = new_router(TAG["name"], "/api")

# The body is read here and not by FastAPI, so that a refusal speaks of a record, not a request.
_RECORD = {"application/json": {"schema": {"type": "object", "additionalProperties": True}}}
_TAKES_RECORD: dict[str, Any] = {
    "max_body_size": MAX_BYTES,
    "openapi_extra": {"requestBody": {"content": _RECORD, "required": True}},
}

_ACTIONS_PER_HINT = 40  # For the rate limit, this many actions of a record count as one hint.
_PRACTICE_COST = 10  # It takes about as long as this many other requests.


class Chips(Body):
    players: int = 2
    sides: int | None = None
    rules: dict[str, Any] | None = None
    colours: list[Colour] | None = None
    """Each side's, for the coach's words."""
    board: list[str]
    """Ten rows of ten: `.` open, `*` corner, and `A`, `B` or `C` for a chip of side 0, 1 or 2."""
    locked: list[str] | None = None
    """Needed only under `lock: "five"`, where a run is longer than five."""

    def table(self) -> positions.TableSetup:
        sides = sides_for(self.players, self.sides)
        rules = Rules.from_json(self.rules or {}).at_table(self.players, sides)
        colours = self.colours or COLOURS
        if len(set(colours[:sides])) < sides:
            raise InvalidError("colours-repeated", sides=sides)
        board = Board.from_rows(self.board, self.locked, rules.layout)
        return positions.TableSetup(self.players, sides, rules, board, colours)


class Question(Chips):
    side: int = 0
    """The side that is asking, and whose turn it is."""
    hand: str = Field(examples=["10h 2S J♣ 5d 5c KD 9s"])
    discards: str | None = None
    """Every discard pile, in any order. If left out, they are guessed from the chips."""
    traded: bool = False
    """Whether this turn's trade of a dead card has been used."""
    last: list[str] = Field(default_factory=list)
    """Where the last round's chips went, oldest first. A fresh threat is more dangerous."""
    cleared: list[str] = Field(default_factory=list)
    """Those of `last` from which a one-eyed jack took a chip."""
    fives: list[str] = Field(default_factory=list, examples=[["b5 f5"]])
    """Instead of `locked`, the ends of each locked five. A run with none here locks its first."""


class Exercise(Chips):
    hands: list[str]
    """The cards of each seat. Seats left out hold none."""
    deck: str = ""
    """The top of the deck. Every other card lies under it."""
    turn: int = 0
    seat: int = 0
    """Whose view to answer with."""
    actions: list[str] = Field(default_factory=list, max_length=100)
    """Each is taken by the seat that it falls to."""


class PuzzleAnswer(Body):
    action: str


@router.get("/tables/{code}/hint")
async def get_hint(request: Request, context: Member) -> Hint:
    """The best few actions, the threats and the unseen cards, from your seat's view alone."""
    table, seat = context.live.table, context.caller.seated()
    if not (table.hints_allowed or table.seats[seat].helped):
        raise ForbiddenError("hints-off")
    view = table.playing().game.view(seat)
    return await _workers(request).advise(hint, view, table.colours)


@router.get("/games/{game_id}/replay", response_model=responses.Replay)
async def get_replay(request: Request, game_id: str) -> Response:
    """Every moment of a finished game, with all hands."""
    return await _study(request, scenes.replay_json, await _stored(request, game_id))


@router.post("/replays", response_model=responses.Replay, **_TAKES_RECORD)
async def replay_record(request: Request) -> Response:
    """The same, for a record sent as the body: at most 1 MB and 3,000 actions."""
    return await _study(request, scenes.replay_json, await _sent(request))


@router.get("/games/{game_id}/review", response_model=Review)
async def get_review(request: Request, game_id: str) -> Response:
    """A finished game, told apart into choices and luck."""
    return await _study(request, scenes.review_json, await _stored(request, game_id))


@router.post("/reviews", response_model=Review, **_TAKES_RECORD)
async def review_record(request: Request) -> Response:
    """The same, for a record sent as the body: at most 1 MB and 3,000 actions."""
    return await _study(request, scenes.review_json, await _sent(request))


@router.post("/advice")
async def ask_advice(request: Request, body: Question) -> responses.Advice:
    """A hint for a position from a real table. An impossible one is refused, with the reason."""
    _give_way(request)
    workers, table = _workers(request), body.table()
    discards = parse_cards(body.discards or "") or None
    fives = positions.choose_fives(table, body.fives) if body.locked is None else {}
    if fives:
        table = positions.with_fives_locked(table, fives)
    with _refusals_in_english():
        view, notes = positions.from_real_table(
            table, body.side, parse_cards(body.hand), discards, body.traded, body.last, body.cleared
        )
    advice = await workers.advise(hint, view, table.colours)
    return {
        "scene": scenes.scene(view, table.colours),
        "hint": advice,
        "notes": notes,
        "locks": scenes.lock_choices(fives),
    }


@router.post("/practice")
async def practise(request: Request, body: Exercise) -> responses.Practice:
    """Have the referee take some actions in a position that you set out. The lesson runs on it."""
    _give_way(request)
    services_of(request).limits.requests.spend(address_of(request.scope), _PRACTICE_COST)
    return await asyncio.to_thread(_practise, body)


@router.get("/puzzles")
async def list_puzzles(trains: MistakeKind | None = None) -> list[responses.PuzzleTitle]:
    """Every puzzle, easiest first, or only those that train one kind of mistake."""
    return [
        scenes.puzzle_title(puzzle, number)
        for number, puzzle in enumerate(puzzles.shipped(), 1)
        if trains is None or mistakes.trains(puzzle, trains)
    ]


@router.get("/puzzles/daily")
async def get_daily_puzzle(date: datetime.date | None = None) -> responses.Puzzle:
    """The puzzle for a date; by default, today's in UTC."""
    return scenes.puzzle(puzzles.daily(date or datetime.datetime.now(datetime.UTC).date()))


@router.get("/puzzles/{puzzle_id}")
async def get_puzzle(puzzle_id: str) -> responses.Puzzle:
    """One puzzle."""
    return scenes.puzzle(_puzzle(puzzle_id))


@router.post("/puzzles/{puzzle_id}/answer")
async def answer_puzzle(request: Request, puzzle_id: str, body: PuzzleAnswer) -> Solution:
    """How an action compares with the puzzle's best."""
    _give_way(request)
    return in_english(await _workers(request).advise(_puzzle(puzzle_id).judge, body.action))


@contextmanager
def _refusals_in_english() -> Iterator[None]:
    try:
        yield
    except positions.PositionError as error:
        raise InvalidError(error.code, **error.values) from None


def _give_way(request: Request) -> None:
    """Of all that the coach works out, only a hint belongs to a game under way."""
    services_of(request).strain.refuse_if_busy()


def _workers(request: Request, cost: int = 1) -> Workers:
    services = services_of(request)
    cost = min(cost, services.settings.analyses_per_minute)
    services.limits.analyses.spend(address_of(request.scope), cost)
    return services.workers


async def _sent(request: Request) -> bytes:
    body, bucket = await request.body(), services_of(request).limits.requests
    bucket.charge(address_of(request.scope), len(body) // BYTES_PER_REQUEST)
    return body


async def _stored(request: Request, game_id: str) -> bytes:
    return (await stored_record(request, game_id)).encode()


async def _study(request: Request, job: Callable[[dict[str, Any]], str], saved: bytes) -> Response:
    """A whole table opens a review at once, so only the first to ask is charged for the work."""

    def start() -> Awaitable[str]:
        _give_way(request)
        record = read_json(saved)
        workers = _workers(request, 1 + replays.length_of(record) // _ACTIONS_PER_HINT)
        return workers.analyse(job, record)

    key = job, sha256(saved).digest()
    return json_response(await services_of(request).shared_results.get(key, start))


def _practise(body: Exercise) -> responses.Practice:
    table, hands = body.table(), [parse_cards(hand) for hand in body.hands]
    with _refusals_in_english():
        game = positions.set_out(table, hands, body.turn, parse_cards(body.deck))
    for action in body.actions:
        game.apply(action)
    steps = [step for step, _ in replays.walk(game) if step]
    return {"scene": scenes.scene(game.view(body.seat), table.colours), "steps": steps}


def _puzzle(puzzle_id: str) -> puzzles.Puzzle:
    for puzzle in puzzles.shipped():
        if puzzle.id == puzzle_id:
            return puzzle
    raise NotFoundError("no-such-puzzle")
