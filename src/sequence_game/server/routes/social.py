"""Chat and reactions."""

from fastapi import Response

from sequence_game.server.routes.access import TABLE, Body, Member, Visit, new_router
from sequence_game.tables import chat
from sequence_game.tables.parts import Reaction

router = new_router("Chat")


class Say(Body):
    text: str


class React(Body):
    reaction: Reaction


@router.post("/chat", **TABLE)
async def say(visit: Member, body: Say) -> Response:
    """Write to the whole table. Not during a team game."""
    _pace(visit)
    await visit.do(chat.say, body.text)
    return visit.answer()


@router.post("/reactions", **TABLE)
async def react(visit: Member, body: React) -> Response:
    """Send one of a few courtesies, none of which is about a move."""
    _pace(visit)
    await visit.do(chat.react, body.reaction)
    return visit.answer()


def _pace(visit: Visit) -> None:
    table = visit.room.table
    visit.services.limits.chat.spend(table.code + table.seats[visit.caller.seated()].id)
