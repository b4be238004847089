"""The socket that keeps a screen up to date, and takes its moves. Other commands go by HTTP."""

import asyncio
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.websockets import WebSocketState
from pydantic import ValidationError

from sequence_game.rules.errors import SequenceError
from sequence_game.server.api.access import TableContext, find_table, new_router, services_of
from sequence_game.server.api.requests import Body
from sequence_game.server.api.screens import Screen
from sequence_game.server.edge import limits
from sequence_game.server.edge.connections import WIRE, Wire
from sequence_game.server.edge.limits import TokenBucket, TooManyError, address_of
from sequence_game.server.edge.refusals import explain
from sequence_game.server.live.table import Listener
from sequence_game.tables.absence import HOST
from sequence_game.tables.errors import InvalidError

router = new_router("Live")

_REASON_BYTES = 123  # all that a close frame has room for


class Hello(Body):
    token: str | None
    presence: bool = False
    wants_seat: bool = False
    looking: bool = True
    changes: bool = False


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
            await _refuse(socket, error)
    return None


async def _refuse(socket: WebSocket, error: Exception) -> None:
    if socket.application_state is WebSocketState.CONNECTED:
        status, cause = explain(error)
        reason = str(cause).encode()[:_REASON_BYTES].decode(errors="ignore")
        with suppress(WebSocketDisconnect):
            await socket.close(4000 + status, reason)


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


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


async def _serve(socket: WebSocket, context: TableContext, hello: Hello) -> None:
    live, services = context.live, context.services
    # The limit applies only to spectators, so that they can't shut the players out.
    if context.token is None and len(live.listeners) >= limits.SOCKETS_PER_TABLE:
        raise TooManyError("too-many-watchers")
    listener = Listener(
        _identity(context), hello.presence, hello.presence, hello.wants_seat, hello.looking
    )
    wire: Wire = socket.scope[WIRE]
    screen = Screen(
        context,
        listener,
        wire,
        address_of(socket.scope),
        hello.changes,
        lambda error: services.registry.spawn(_refuse(socket, error)),
    )
    listener.wake = wire.on_clear = screen.update
    wire.intercept = screen.take_move if hello.changes else None
    live.listeners.add(listener)
    live.presence_changed()
    services.peers.tell(live)
    try:
        if services.registry.store.blocking.shared:
            await services.registry.refresh(live)
        bucket = TokenBucket(limits.SOCKET_MESSAGES_PER_MINUTE, 60, "too-many-messages")
        while socket.application_state is WebSocketState.CONNECTED:
            message = await _receive(socket)
            # A move that came right behind the first message was too early to be intercepted.
            if not (hello.changes and screen.take_move(message)):
                bucket.spend("")
                _answer_ping(message, context, listener)
    finally:
        live.listeners.discard(listener)
        # Or cycles would keep the table in memory until a full collection.
        listener.wake, wire.on_clear, wire.intercept = lambda: None, None, None
        live.presence_changed()
        services.peers.tell(live)
        if listener.looking:
            services.push.catch_up(live.table, listener)


def _identity(context: TableContext) -> str | None:
    caller = context.caller
    if caller.seat is not None:
        return context.live.table.seats[caller.seat].id
    return HOST if caller.host else None


def _answer_ping(message: bytes, context: TableContext, listener: Listener) -> None:
    """Any other message asks for presence, which shows a client that its socket is alive."""
    listener.heard_at = time.time()
    with suppress(ValidationError):
        if Ping.model_validate_json(message).looking is (not listener.looking):
            listener.looking = not listener.looking
            context.live.presence_changed()
            context.services.peers.tell(context.live)
    listener.presence_due = listener.wants_presence
    listener.wake()
