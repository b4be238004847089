"""The socket that keeps a screen up to date. It only reads the table: commands go by HTTP."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from sequence_game.rules.errors import SequenceError
from sequence_game.server.api.access import TableContext, find_table, new_router, services_of
from sequence_game.server.api.requests import Body
from sequence_game.server.api.snapshot import presence_of, snapshot_of
from sequence_game.server.edge import limits
from sequence_game.server.edge.limits import TokenBucket, TooManyError, address_of
from sequence_game.server.edge.refusals import explain
from sequence_game.server.live.table import Listener
from sequence_game.tables.absence import HOST
from sequence_game.tables.errors import InvalidError, NotFoundError

router = new_router("Live")

_REASON_BYTES = 123  # all that a close frame has room for


class Hello(Body):
    token: str | None
    presence: bool = False
    wants_seat: bool = False
    looking: bool = True


class Ping(Body):
    looking: bool | None = None


@router.websocket("/live")
async def stream_table(socket: WebSocket, code: str) -> None:
    services, address = services_of(socket), address_of(socket.scope)
    if not _from_our_own_page(socket, services.network.public_url):
        return await socket.close()
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            services.limits.requests.spend(address)
            with services.limits.socket(address):
                hello = await _receive_hello(socket, services.settings.stall_seconds)
                if hello.token is None:
                    services.strain.refuse_if_busy()
                await _serve(socket, await find_table(socket, code, hello.token), hello)
        except SequenceError as error:
            status, cause = explain(error)
            await socket.close(4000 + status, str(cause)[:_REASON_BYTES])
    return None


def _from_our_own_page(socket: WebSocket, public_url: str | None) -> bool:
    """Browsers say which site opened a socket. Other programs say nothing, and may come in."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host")
    return origin in (None, f"http://{host}", f"https://{host}", public_url)


async def _receive_hello(socket: WebSocket, seconds: float) -> Hello:
    try:
        async with asyncio.timeout(seconds):
            return Hello.model_validate_json(await _receive(socket))
    except (ValidationError, TimeoutError):
        raise InvalidError("socket-needs-hello") from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _serve(socket: WebSocket, context: TableContext, hello: Hello) -> None:
    live, services = context.live, context.services
    # The limit applies only to spectators, so that they can't shut the players out.
    if context.token is None and len(live.listeners) >= limits.SOCKETS_PER_TABLE:
        raise TooManyError("too-many-watchers")
    listener = Listener(
        _identity(context), hello.presence, hello.presence, hello.wants_seat, hello.looking
    )
    live.listeners.add(listener)
    live.presence_changed()
    services.peers.tell(live)
    both_ways = [
        asyncio.create_task(_send_updates(socket, context, listener)),
        asyncio.create_task(_receive_pings(socket, context, listener)),
    ]
    try:
        if services.registry.store.blocking.shared:
            await services.registry.refresh(live)
        await asyncio.wait(both_ways, return_when=asyncio.FIRST_COMPLETED)
    finally:
        live.listeners.discard(listener)
        live.presence_changed()
        services.peers.tell(live)
        if listener.looking:
            services.push.catch_up(live.table, listener)
        errors = [task.exception() for task in both_ways if not task.cancel()]
    raise next(error for error in errors if error)


def _identity(context: TableContext) -> str | None:
    caller = context.caller
    if caller.seat is not None:
        return context.live.table.seats[caller.seat].id
    return HOST if caller.host else None


async def _send_updates(socket: WebSocket, context: TableContext, listener: Listener) -> None:
    live, sent = context.live, 0
    while not live.closed:
        listener.woken.clear()
        if live.table.version > sent:
            sent = live.table.version
            await socket.send_text(snapshot_of(live).json_for(context.caller).decode())
        if listener.presence_due:
            listener.presence_due = False
            await socket.send_text(to_json(presence_of(live)).decode())
        await listener.woken.wait()
    raise NotFoundError("no-such-table")


async def _receive_pings(socket: WebSocket, context: TableContext, listener: Listener) -> None:
    """Any later message asks for presence, which shows a client that its socket is alive."""
    bucket = TokenBucket(limits.SOCKET_MESSAGES_PER_MINUTE, 60, "too-many-messages")
    while True:
        message = await _receive(socket)
        bucket.spend("")
        listener.heard_at = time.time()
        with suppress(ValidationError):
            if Ping.model_validate_json(message).looking is (not listener.looking):
                listener.looking = not listener.looking
                context.live.presence_changed()
                context.services.peers.tell(context.live)
        listener.presence_due = listener.wants_presence
        listener.woken.set()
