"""The FastAPI application: its routes, error handlers and pages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from sequence_game.server import pages, services
from sequence_game.server.api.responses import REFUSALS
from sequence_game.server.api.routes import (
    absence,
    belongings,
    groups,
    lobby,
    members,
    play,
    players,
    push,
    seat_requests,
    site,
    social,
    sockets,
    standings,
    tables,
)
from sequence_game.server.api.routes import owner as owner_routes
from sequence_game.server.coach import routes as coach
from sequence_game.server.edge import refusals
from sequence_game.server.edge.limits import BODY_BYTES
from sequence_game.server.owner import Owner
from sequence_game.server.settings import Settings
from sequence_game.store.queries import Store

_DESCRIPTION = """
Everything that the web client does goes through these routes. A token goes in
`Authorization: Bearer`. A refusal is a 4xx, and changes nothing. Its `code` names the cause, and
its `detail` says it in English.

**Live updates.** Open a WebSocket to `/api/tables/{code}/live` and send `{"token": "..."}`, or
`{"token": null}` to watch. It sends what `GET /api/tables/{code}` answers, at once and after each
change; a reader that falls behind is sent only the latest. Add `"presence": true` to be sent what
`GET .../presence` answers too, whenever it changes and in reply to any later message. A
spectator who would rather play adds `"wants_seat": true`, and is counted there. A seat that is
connected gets no notifications, until it sends `"looking": false`, at first or later. A refusal
closes the socket with 4000 plus the HTTP status, and gives the reason. With `"changes": true` it
sends only what changes, and takes moves: the manual's `docs/api.md` describes both.
"""


def create_app(settings: Settings, store: Store | None, owner: Owner | None = None) -> FastAPI:
    """The application. With no store it can describe itself, but not run."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        assert store
        async with services.running(settings, store, owner) as running:
            yield {"services": running}

    app = FastAPI(
        title="Sequence",
        version=version("sequence-game"),
        description=_DESCRIPTION,
        openapi_tags=[coach.TAG, owner_routes.TAG],
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        max_body_size=BODY_BYTES,
        responses=REFUSALS,
        generate_unique_id_function=lambda route: route.name,
    )
    # Routes are tried in order, so the busiest come first.
    at_table = play, tables, sockets, lobby, absence, seat_requests, social
    remembered = players, belongings, groups, members, standings, push
    for module in (*at_table, *remembered, coach, site, owner_routes):
        app.include_router(module.router)
    refusals.install(app)
    pages.install(app)
    return app
