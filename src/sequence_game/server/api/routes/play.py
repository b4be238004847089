"""Playing a game, from the deal to the rematch."""

from fastapi import Response

from sequence_game.server.api.access import TABLE, Member, new_router
from sequence_game.server.api.requests import Attempt, Body
from sequence_game.server.api.responses import BotName
from sequence_game.tables import clock, play, table_talk, undo, votes
from sequence_game.tables.table import Question

router = new_router("Play")


class Undo(Body):
    id: str
    """Unique to this attempt, as for a move."""


class Seen(Body):
    version: int


class Pause(Body):
    paused: bool


class Agree(Body):
    question: Question


class Rematch(Body):
    lobby: bool = False
    """Go back to the lobby instead of dealing at once."""
    bot: BotName | None = None
    """Change the table's bots to this level."""


class Accuse(Body):
    seat: int


class Ruling(Body):
    upheld: bool


@router.post("/actions", **TABLE)
async def act(context: Member, body: Attempt) -> Response:
    """Make a move. 409 if a play, trade or pass has come after `version`; 422 if it is illegal."""
    await context.act(body)
    return context.respond()


@router.post("/undo", **TABLE)
async def take_back(context: Member, body: Undo) -> Response:
    """Alone against bots, go back to your last turn. The game is marked, and is never rated."""
    await context.do_once(undo.take_back, body.id)
    return context.respond()


@router.post("/draw-time-up", **TABLE)
async def draw_time_up(context: Member, body: Seen) -> Response:
    """After a play sent with `times_draw`: the player has not drawn, and a bot may go on."""
    await context.do(play.draw_time_up, body.version)
    return context.respond()


@router.post("/start", **TABLE)
async def start(context: Member) -> Response:
    """The host has the cards cut and dealt."""
    await context.do(play.start, context.present)
    return context.respond()


@router.post("/pause", **TABLE)
async def pause(context: Member, body: Pause) -> Response:
    """Any player, or the host, stops or restarts the turn timer."""
    await context.do(clock.pause, body.paused)
    return context.respond()


@router.post("/vote", **TABLE)
async def agree(context: Member, body: Agree) -> Response:
    """Put a question or agree to it. Resigning takes everyone on a side; the rest take everyone."""
    await context.do(votes.agree, body.question, context.present)
    return context.respond()


@router.delete("/vote", **TABLE)
async def decline(context: Member) -> Response:
    """Turn down the open question, or withdraw it."""
    await context.do(votes.decline)
    return context.respond()


@router.post("/rematch", **TABLE)
async def rematch(context: Member, body: Rematch) -> Response:
    """The host starts another game in the same seats, without waiting for a vote."""
    await context.do(votes.rematch, body.lobby, context.present, body.bot)
    return context.respond()


@router.post("/table-talk", **TABLE)
async def call_table_talk(context: Member, body: Accuse) -> Response:
    """Say that an opponent coached their side."""
    await context.do(table_talk.call, body.seat)
    return context.respond()


@router.post("/table-talk/ruling", **TABLE)
async def rule_on_table_talk(context: Member, body: Ruling) -> Response:
    """The host rules either way. The accused side may concede, and the caller may withdraw."""
    await context.do(table_talk.rule, body.upheld)
    return context.respond()
