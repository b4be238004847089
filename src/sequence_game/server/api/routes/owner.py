"""What the server's owner can do from a browser."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from pydantic import Field
from typing_extensions import TypedDict

from sequence_game.server.api import responses
from sequence_game.server.api.access import new_router, services_of
from sequence_game.server.api.requests import Body, SeatRequestAnswer
from sequence_game.server.api.snapshot import seat_requests_of
from sequence_game.server.edge import addresses
from sequence_game.server.live.table import LiveTable
from sequence_game.server.services import Services
from sequence_game.server.sharing import cloudflared
from sequence_game.server.sharing.network import Reach, check_tunnel_is_trusted
from sequence_game.server.sharing.tunnel import TunnelState
from sequence_game.store import backup, database
from sequence_game.store.queries import Store
from sequence_game.tables import absence, seat_requests
from sequence_game.tables.errors import (
    ConflictError,
    InvalidError,
    NotFoundError,
    UnknownTokenError,
)
from sequence_game.tables.seats import Caller
from sequence_game.tables.table import Phase, Table

TAG = {
    "name": "Owner",
    "description": "These take the owner's token. They follow the bundled client, and may change.",
}
router = new_router(TAG["name"], "/api/owner")

_OWNER = Caller(host=True, owner=True)


class _OwnerAuth(HTTPBearer):
    """Only the token counts. An address proves nothing: a tunnel's visitors come from loopback."""

    async def __call__(self, request: Request) -> Services:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        services = services_of(request)
        if scheme.lower() != "bearer" or not services.owner.has_token(token.strip()):
            raise UnknownTokenError("owner-only")
        return services


AsOwner = Annotated[Services, Depends(_OwnerAuth(scheme_name="owner"))]


@responses.documented
class Sharing(TypedDict):
    address: str | None
    reach: Reach
    lan: bool
    lan_address: str | None
    tunnel: TunnelState
    tunnel_address: str | None
    tunnel_cause: str | None
    """The last line that `cloudflared` printed before it stopped."""
    download: str
    """Where to get `cloudflared` for the server's computer."""
    public_url: str | None
    public_url_fixed: bool


class ChangeSharing(Body):
    """Only what is given changes."""

    lan: bool | None = None
    tunnel: bool | None = None
    public_url: str | None = Field(None, max_length=200)
    """The address of your own tunnel or proxy. An empty one clears it."""


class ListedSeat(TypedDict):
    name: str
    bot: str | None
    person: bool
    present: bool


class ListedTable(TypedDict):
    code: str
    phase: Phase
    changed_at: float
    seats: list[ListedSeat]
    seat_requests: list[responses.SeatRequest]


class Listing(TypedDict):
    tables: list[ListedTable]
    more: bool


@router.get("/sharing")
async def get_sharing(services: AsOwner) -> Sharing:
    """Who can reach the server."""
    network = services.network
    return {
        "address": network.address,
        "reach": network.reach,
        "lan": network.home.wanted,
        "lan_address": network.home.address,
        "tunnel": network.tunnel.state,
        "tunnel_address": network.tunnel.address,
        "tunnel_cause": network.tunnel.cause,
        "download": cloudflared.download_link(),
        "public_url": network.public_url,
        "public_url_fixed": services.settings.public_url is not None,
    }


@router.patch("/sharing")
async def change_sharing(services: AsOwner, body: ChangeSharing) -> Sharing:
    """Let people in, or shut them out. All but the tunnel is remembered for the next start."""
    network, owner = services.network, services.owner
    public_url = addresses.read_origin(body.public_url or "")
    if not public_url and (body.public_url or "").strip():
        raise InvalidError("owner-bad-address")
    fixed_url = body.public_url is not None and services.settings.public_url
    if fixed_url or (body.lan is False and network.home.fixed):
        raise ConflictError("owner-set-at-start")
    if body.tunnel:
        check_tunnel_is_trusted(services.settings)
        network.tunnel.open()
    elif body.tunnel is False:
        network.tunnel.close()
    if body.public_url is not None:
        owner.public_url = public_url
    if body.lan is not None:
        owner.lan = network.home.wanted = body.lan
        await network.home.update()
    await services.registry.store.write(lambda _: owner.save())  # One thread, so one at a time.
    return await get_sharing(services)


@router.get("/tables")
async def list_tables(
    services: AsOwner, count: Annotated[int, Query(ge=1, le=500)] = 10
) -> Listing:
    """The tables that changed last, and who sits at them. Finished games come after the rest."""
    codes = await services.registry.store.read(Store.latest_tables, count + 1)
    tables = []
    for code in codes[:count]:
        with suppress(NotFoundError, database.StoreError):  # It has just expired, or is damaged.
            tables.append(_listed(await services.registry.find(code)))
    return {"tables": tables, "more": len(codes) > count}


@router.post("/tables/{code}/seats/{seat}/reissue")
async def reissue_as_owner(services: AsOwner, code: str, seat: int) -> responses.Seated:
    """Replace the token of a seat that isn't connected, as a host can. Everyone is told."""
    live = await services.registry.find(code)
    token = await services.registry.change(
        live, lambda table: absence.reissue(table, _OWNER, seat, live.presence.present)
    )
    return {"seat": seat, "token": token}


@router.post("/tables/{code}/seat-requests/{request_id}", status_code=204)
async def answer_as_owner(
    services: AsOwner, code: str, request_id: str, body: SeatRequestAnswer
) -> None:
    """Answer a request for a seat, as a host can."""
    live = await services.registry.find(code)

    def answer(table: Table) -> None:
        seat_requests.answer(table, _OWNER, request_id, body.allow, live.presence.present)

    await services.registry.change(live, answer)


def _temporary_file() -> Iterator[Path]:
    with TemporaryDirectory(prefix="sequence-") as folder:
        yield Path(folder, "backup.db")


@router.get("/backup", response_class=FileResponse)
async def download_backup(
    services: AsOwner, copy: Annotated[Path, Depends(_temporary_file)]
) -> FileResponse:
    """A checked copy of the SQLite file. The header `Damaged-Rows` counts what can't be read."""
    place = database.locate(services.settings.database)
    if not isinstance(place, Path):
        raise ConflictError("owner-backup-postgresql")

    def back_up() -> int:
        with database.reading(place) as connection:
            return backup.back_up(connection, copy, lambda *_: None)

    try:
        damaged = await asyncio.to_thread(back_up)
    except database.StoreError as error:
        raise ConflictError("owner-backup-failed", cause=str(error)) from None
    return FileResponse(copy, filename="sequence.db", headers={"Damaged-Rows": str(damaged)})


@router.post("/stop", status_code=204)
async def stop_server(_: AsOwner) -> None:
    """Stop the server, as Ctrl-C does. Every table is kept."""
    signal.raise_signal(signal.SIGINT)


def _listed(live: LiveTable) -> ListedTable:
    table, present = live.table, live.presence.present
    seats: list[ListedSeat] = [
        {"name": seat.name, "bot": seat.bot, "person": seat.person, "present": seat.id in present}
        for seat in table.seats
    ]
    return {
        "code": table.code,
        "phase": table.phase,
        "changed_at": table.changed_at,
        "seats": seats,
        "seat_requests": seat_requests_of(table),
    }
