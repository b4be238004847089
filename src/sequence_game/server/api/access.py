"""What routes have in common: finding the table, knowing who is asking, and answering."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic_core import PydanticSerializationError, to_json

from sequence_game.rules.formats.records import read_json
from sequence_game.server.api import responses
from sequence_game.server.api.requests import Attempt
from sequence_game.server.api.snapshot import snapshot_of
from sequence_game.server.edge.limits import address_of
from sequence_game.server.live.registry import AlreadyDone
from sequence_game.server.live.table import LiveTable
from sequence_game.server.services import Services
from sequence_game.store.queries import Store
from sequence_game.tables import play
from sequence_game.tables.errors import (
    ConflictError,
    InvalidError,
    NotFoundError,
    UnknownTokenError,
)
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Table
from sequence_game.tables.tokens import digest, new_token

P = ParamSpec("P")
T = TypeVar("T")

# Refers to `GET`'s schema. A `response_model` would be compiled for each route, slowing start-up.
_AS_GET = {"application/json": {"schema": {"$ref": "#/components/schemas/Table"}}}
TABLE: dict[str, Any] = {"responses": {200: {"content": _AS_GET}}}
"""For a route that answers with the table, as `GET` would."""


@dataclass(slots=True)
class TableContext:
    """A request to a table that exists, with a token of that table's or with none."""

    services: Services
    live: LiveTable
    token: str | None
    _known: tuple[object, Caller] | None = None

    @property
    def caller(self) -> Caller:
        return self._caller_at(self.live.table)

    @property
    def present(self) -> frozenset[str]:
        return self.live.presence.present

    async def do(
        self, command: Callable[Concatenate[Table, Caller, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._change(lambda table, caller: command(table, caller, *args, **kwargs))

    async def do_once(self, command: Callable[[Table, Caller], object], attempt_id: str) -> None:
        """Run a seat's command, unless it has already succeeded under this id."""
        seat = self.live.table.seats[self.caller.seated()]
        with suppress(AlreadyDone):
            await self._change(command, digest(f"{seat.id} {attempt_id!a}")[:20])

    async def act(self, move: Attempt) -> None:
        """Make a move, whether it came in a request or over a socket."""
        command = partial(play.act, text=move.action, seen=move.version, times_draw=move.times_draw)
        await self.do_once(command, move.id)

    async def issue_token(
        self, command: Callable[[Table, str], object], attempt_id: str | None, *request: object
    ) -> responses.Seated:
        """Run a command that gives a seat a new token. A repeat gets the same token again."""
        attempt = attempt_id and ascii((self.live.table.host_hash, attempt_id, *request))
        token = new_token(attempt)
        with suppress(AlreadyDone):
            await self.services.registry.change(
                self.live, lambda table: command(table, token), digest(token)[:20]
            )
        try:
            return {"seat": self.live.table.identify(token).seated(), "token": token}
        except UnknownTokenError:
            raise ConflictError("seat-since-lost") from None

    def respond(self) -> Response:
        """The table as the token sees it, or as a spectator does if the command ended the token."""
        try:
            caller = self.caller
        except UnknownTokenError:
            caller = Caller()
        return json_response(snapshot_of(self.live).json_for(caller))

    def _change(
        self, command: Callable[[Table, Caller], T], attempt: str | None = None
    ) -> Awaitable[T]:
        # The token is looked up again in the draft, since seats can move while a request waits.
        return self.services.registry.change(
            self.live, lambda table: command(table, self._caller_at(table)), attempt
        )

    def _caller_at(self, table: Table) -> Caller:
        if not self._known or self._known[0] != table.holders:
            self._known = table.holders, table.identify(self.token)
        return self._known[1]


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.scope["state"]["services"]
    return services


async def find_table(connection: HTTPConnection, code: str, token: str | None) -> TableContext:
    """Wrong codes count against an address. Past the limit, only a good token gets an answer."""
    services, address = services_of(connection), address_of(connection.scope)
    try:
        live = await services.registry.find(code)
        live.table.identify(token)
    except NotFoundError:
        services.limits.guesses.spend(address)
        raise
    except UnknownTokenError:
        services.limits.guesses.check(address)
        raise
    # Checked after the lookup, or guesses sent together would all pass before any was counted.
    if token is None:
        services.limits.guesses.check(address)
    return TableContext(services, live, token)


async def stored_record(request: Request, game_id: str) -> str:
    store = services_of(request).registry.store
    record = await store.read(Store.record, game_id) if game_id.isalnum() else None
    if record is None:
        raise NotFoundError("no-such-game")
    return record


class _TableAuth(HTTPBearer):
    """Reads the token and finds the table, in one dependency: each costs FastAPI time."""

    def __init__(self, needs_token: bool) -> None:
        super().__init__(scheme_name="token")
        self._needs_token = needs_token

    async def __call__(self, request: Request, code: str) -> TableContext:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" and (scheme or self._needs_token):
            raise UnknownTokenError("token-needed")
        return await find_table(request, code, token.strip() if scheme else None)


Anyone = Annotated[TableContext, Depends(_TableAuth(needs_token=False))]
Member = Annotated[TableContext, Depends(_TableAuth(needs_token=True))]


class _BoundedRequest(Request):
    async def json(self) -> Any:
        parsed = read_json(await self.body(), "request")
        try:
            to_json(parsed)
        except PydanticSerializationError:  # JSON allows a lone surrogate; UTF-8 doesn't.
            raise InvalidError("request-not-unicode") from None
        return parsed


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def bounded(request: Request) -> Response:
            return await handle(_BoundedRequest(request.scope, request.receive))

        return bounded


def new_router(tag: str, prefix: str = "/api/tables/{code}") -> APIRouter:
    return APIRouter(prefix=prefix, tags=[tag], route_class=_Route)


def json_response(encoded: bytes | str) -> Response:
    return Response(encoded, media_type="application/json")
