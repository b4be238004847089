"""Making a table, looking at one, and the records of finished games."""

import asyncio
import json
import time
from typing import Any

from fastapi import Request, Response
from pydantic import Field

from sequence_game.groups import hosting
from sequence_game.groups.group import Terms
from sequence_game.rules.errors import quote
from sequence_game.rules.formats.records import MAX_BYTES
from sequence_game.rules.game import Game
from sequence_game.rules.options import Rules
from sequence_game.server.api import responses
from sequence_game.server.api.access import (
    Anyone,
    json_response,
    new_router,
    services_of,
    stored_record,
)
from sequence_game.server.api.group_access import find_group
from sequence_game.server.api.group_responses import terms
from sequence_game.server.api.identity import bearer_token, identify
from sequence_game.server.api.requests import AttemptId, Body, Id, TeamTalkField, TurnSeconds
from sequence_game.server.api.snapshot import presence_of
from sequence_game.server.edge.limits import address_of
from sequence_game.tables import lobby
from sequence_game.tables.errors import ConflictError, InvalidError

router = new_router("Tables", "/api")


class Resume(Body):
    record: dict[str, Any]
    upto: int | None = Field(None, ge=0)
    """How many of its actions to keep; all, if left out."""


class NewTable(Body):
    players: int | None = None
    """By default, as many as `seats`, or else two."""
    sides: int | None = None
    rules: dict[str, Any] | None = Field(None, examples=[{"manual_draw": True}])
    seats: list[responses.Occupant] | None = None
    turn_seconds: TurnSeconds | None = None
    hints: bool = False
    slow: bool = False
    """Played over days, so that a host who is away stays the host."""
    team_talk: TeamTalkField = "quiet"
    resume: Resume | None = None
    """Play on from a record, which then sets the players, sides and rules. For one person."""
    group: str | None = None
    """A group's code, with a member's token. Its games then count for the group, and `rules`,
    `turn_seconds`, `hints` and `team_talk` are the group's unless they are given."""
    members: list[Id | None] = Field(default_factory=list)
    """For each seat, the member of `group` to keep it for, or `null`. Each opens theirs with
    `POST /api/players/me/tables/{code}/token`. If you are one of them, your seat is the host."""
    id: AttemptId = None


@router.post("/tables", max_body_size=MAX_BYTES)
async def create_table(request: Request, body: NewTable) -> responses.Created:
    """Open a table. The token is the host's: it runs the table, and sees no hand."""
    services, address = services_of(request), address_of(request.scope)
    services.strain.refuse_if_busy()
    services.limits.tables.spend(address)
    # Two households that choose the same id must not get the same table.
    attempt = body.id and f"{address} {body.model_dump_json()}"
    context = None
    if body.group is not None:
        who = await identify(request, bearer_token(request))
        context = await find_group(request, who, body.group)
        body = _with_terms(body, context.group.terms)
        attempt = attempt and who.derive(attempt)
    elif body.members:
        raise InvalidError("request-field-missing", field=quote("group"))
    if body.resume:
        game = await asyncio.to_thread(Game.from_record, body.resume.record, body.resume.upto)
        rules = Rules.from_json(game.record()["rules"])
        players = game.players
        sides: int | None = game.sides
    else:
        players = body.players if body.players is not None else len(body.seats or body.members) or 2
        sides, rules = body.sides, Rules.from_json(body.rules or {})
    table, token = lobby.open_table(players, sides, rules, body.seats, time.time(), attempt)
    if body.resume:
        lobby.resume(table, game)
    table.turn_seconds, table.hints = body.turn_seconds, body.hints
    table.team_talk, table.slow_chosen = body.team_talk, body.slow
    if context:
        hosting.open_for(table, context.group, context.who, body.members)
    await services.registry.create(table)
    return {"code": table.code, "token": token}


@router.get("/tables/{code}", response_model=responses.Table)
async def get_table(context: Anyone) -> Response:
    """The table as the token's seat sees it, or else as a spectator does."""
    if context.token is None:
        context.services.strain.refuse_if_busy()
    return context.respond()


@router.get("/tables/{code}/presence")
async def get_presence(context: Anyone) -> responses.Presence:
    """Who is connected. It isn't part of the table, and changes no `version`."""
    return presence_of(context.live)


@router.get("/tables/{code}/record", response_model=dict[str, Any])
async def get_table_record(context: Anyone) -> Response:
    """The record of the game that has just ended."""
    if not (deal := context.live.table.deal) or not deal.game.over:
        raise ConflictError("record-not-yet")
    return json_response(json.dumps(deal.game.record()))


@router.get("/games/{game_id}", response_model=dict[str, Any])
async def get_game(request: Request, game_id: str) -> Response:
    """The record of any finished game. It outlasts a rematch."""
    return json_response(await stored_record(request, game_id))


def _with_terms(body: NewTable, usual: Terms) -> NewTable:
    unset = {key: value for key, value in terms(usual).items() if key not in body.model_fields_set}
    return body.model_copy(update=unset)
