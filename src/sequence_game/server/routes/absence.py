"""Carrying on when someone has gone."""

from fastapi import Response

from sequence_game.server import answers
from sequence_game.server.routes.access import TABLE, Body, Member, new_router
from sequence_game.tables import absence

router = new_router("Absence")


class StandIn(Body):
    bot: answers.BotName = "medium"


class NewHost(Body):
    seat: int


@router.put("/seats/{seat}/stand-in", **TABLE)
async def put_stand_in(visit: Member, seat: int, body: StandIn) -> Response:
    """A bot plays for you; or, at the host's word, for someone away or a minute over their move."""
    await visit.do(absence.stand_in, seat, body.bot, visit.room.crowd().present)
    return visit.answer()


@router.delete("/seats/{seat}/stand-in", **TABLE)
async def hand_back(visit: Member, seat: int) -> Response:
    """The seat's owner, or the host, takes the bot out again."""
    await visit.do(absence.hand_back, seat)
    return visit.answer()


@router.post("/seats/{seat}/reissue")
async def reissue(visit: Member, seat: int) -> answers.Seated:
    """The host replaces the token of a seat that isn't connected. Everyone is told."""
    token = await visit.do(absence.reissue, seat, visit.room.crowd().present)
    return {"seat": seat, "token": token}


@router.post("/host", **TABLE)
async def appoint_host(visit: Member, body: NewHost) -> Response:
    """Hand hosting to a seat. It passes by itself once the host has been away for a minute."""
    await visit.do(absence.appoint_host, body.seat)
    return visit.answer()
