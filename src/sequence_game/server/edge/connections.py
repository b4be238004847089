"""Limits on raw connections, which the application can't see and uvicorn doesn't enforce."""

import asyncio
import json
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any, Protocol

from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request

from sequence_game.server import metrics
from sequence_game.server.edge import addresses, limits
from sequence_game.server.edge.arrivals import Handshakes
from sequence_game.server.edge.limits import TokenBucket, TooManyError
from sequence_game.server.settings import Settings

WIRE = "sequence.wire"
IDLE_SECONDS = 75  # longer than nginx's keep-alive, so nginx never reuses one that we closed
_PING_SLACK_SECONDS = 0.1


class HttpConnection(HttpToolsProtocol):
    """An HTTP connection that tracks how long its request is taking to arrive."""

    awaited_since: float | None = None
    _head_bytes: int | None = 0
    _answering: RequestResponseCycle | None = None
    _upgrading = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.awaited_since = time.monotonic()
        # Only uvloop does this itself. Without it, a body waits 40 ms for its head's receipt.
        with suppress(OSError):  # The caller has gone already.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def connection_lost(self, exc: Exception | None) -> None:
        # Of pipelined requests, uvicorn marks only the last as disconnected, not the running one.
        if self._answering:
            self._answering.disconnected = True
        self._handshakes.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._upgrading:  # RFC 6455 has a client wait for the answer to its handshake.
            _drop(self, "flooding")
            return
        self.awaited_since = self.awaited_since or time.monotonic()
        super().data_received(data)
        if self._head_bytes is not None and self.awaited_since:
            self._head_bytes += len(data)
            if self._head_bytes > limits.HEAD_BYTES:
                self._refuse_head()

    def on_message_begin(self) -> None:
        self.awaited_since = self.awaited_since or time.monotonic()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        if len(self.url) + sum(len(k) + len(v) for k, v in self.headers) > limits.HEAD_BYTES:
            self._refuse_head()
        if len(self.pipeline) >= limits.PIPELINED_REQUESTS:
            _drop(self, "flooding")
        if self.transport.is_closing():
            raise ConnectionAbortedError  # The only way to stop the parser.
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self.awaited_since, self._head_bytes = None, 0
        if self.cycle and self.cycle.scope is self.scope and self.cycle.response_complete:
            # The body went on arriving after it was refused, which cancelled the idle timer.
            self.on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._upgrading = True
        self._handshakes.add(self, self._upgrade)

    def send_400_response(self, msg: str) -> None:
        self.refuse(HTTPStatus.BAD_REQUEST, "That isn't an HTTP request")

    def refuse(self, status: HTTPStatus, detail: str) -> None:
        answered = self._head_bytes is None and self.cycle and self.cycle.response_started
        if self.scope and not answered and not self.transport.is_closing():
            metrics.refusals.labels(status.value).inc()
            body = json.dumps({"detail": detail}).encode()
            head = b"content-type: application/json\r\nconnection: close\r\ncontent-length: %d"
            self.transport.write(STATUS_LINE[status] + head % len(body) + b"\r\n\r\n" + body)
        if self.cycle and not self.cycle.response_complete:
            self.cycle.disconnected = True
        self.transport.close()

    @property
    def _handshakes(self) -> Handshakes:
        handshakes: Handshakes = self.app_state["handshakes"]
        return handshakes

    def _upgrade(self) -> None:
        if not self.transport.is_closing():
            super().handle_websocket_upgrade()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _refuse_head(self) -> None:
        detail = f"The address and headers can't be more than {limits.HEAD_BYTES // 1000} KB"
        self.refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, detail)


class Wire(Protocol):
    """A way to read and write a socket at once, for much less than ASGI's queues and tasks cost.

    A route finds it in its scope, under `WIRE`.
    """

    on_clear: Callable[[], None] | None
    intercept: Callable[[bytes], bool] | None
    """Is offered each message first. ASGI receives those that it doesn't take."""

    def is_clear(self) -> bool:
        """Whether its reader is keeping up. `on_clear` is called on catching up."""

    def write(self, text: bytes) -> None:
        """Send a message, unless the socket has closed."""


class WebSocketConnection(WebSocketsSansIOProtocol):
    """Limits the bytes received, including pings and partial frames, which routes never see."""

    ever_closed = 0
    on_clear: Callable[[], None] | None = None
    intercept: Callable[[bytes], bool] | None = None
    _spoke_at = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes = TokenBucket(limits.SOCKET_BYTES_PER_MINUTE, 60, "Too much data")

    def connection_lost(self, exc: Exception | None) -> None:
        WebSocketConnection.ever_closed += 1
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        try:
            self._bytes.charge("", len(data))
            self._bytes.check("")
        except TooManyError:
            self.conn.fail(CloseCode.MESSAGE_TOO_BIG, "Too much data")
            self.transport.write(b"".join(self.conn.data_to_send()))
            metrics.dropped.labels("flooding").inc()
            self.transport.close()
        else:
            super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope[WIRE] = self  # type: ignore[literal-required]

    def start_keepalive(self) -> None:
        del self.request, self.response  # The handshake is over, and they hold 3 KB.
        super().start_keepalive()

    def is_clear(self) -> bool:
        return self.writable.is_set()

    def write(self, text: bytes) -> None:
        # Soon and not now, so that a batch of moves is encoded with no system calls in between.
        self.loop.call_soon(self._write_frame, _text_frame_head(len(text)) + text)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_clear:
            self.loop.call_soon(self.on_clear)

    def send_receive_event_to_app(self) -> None:
        self._spoke_at = self.loop.time()
        if self.intercept and not self.close_sent and self.intercept(b"".join(self.frames)):
            self.frames = []
        else:
            super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """A client that has just spoken is known to be there, and a busy server asks nobody."""
        assert self.ping_interval
        if self.app_state["services"].strain.busy:
            self._spoke_at = self.loop.time()
        if (wait := self._spoke_at + self.ping_interval - self.loop.time()) > _PING_SLACK_SECONDS:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def shutdown(self) -> None:
        if not self.transport.is_closing():  # uvicorn raises if it sends a second close frame.
            super().shutdown()

    async def send(self, message: Any) -> None:
        # Sending just after uvicorn has closed the socket is a disconnect, not an error to log.
        await self.writable.wait()
        if self.close_sent or self.transport.is_closing():
            self.handshake_complete = True
            raise ClientDisconnected
        await super().send(message)

    def _write_frame(self, frame: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(frame)


class ConnectionMonitor:
    """Cuts off connections that stall, and those past their address's share."""

    def __init__(self, server: ServerState, settings: Settings) -> None:
        self._connections: set[Any] = server.connections
        self._timeout = settings.stall_seconds
        self._share = limits.CONNECTIONS_PER_SOCKET * settings.sockets_per_address
        self._proxies = settings.trusted_proxies
        self._unsent: dict[object, tuple[int, float]] = {}  # how much, and when it last shrank
        self._next_at = 0.0

    def check(self) -> None:
        now, held = time.monotonic(), Counter[str]()
        if now < self._next_at:
            return
        # A round takes longer the more connections there are, so a full server makes fewer.
        self._next_at = now + min(len(self._connections) / 1000, self._timeout / 3)
        before, self._unsent = self._unsent, {}
        for connection in list(self._connections):
            if unsent := connection.transport.get_write_buffer_size():
                last, since = before.get(connection, (unsent, now))
                self._unsent[connection] = unsent, now if unsent < last else since
                if now - self._unsent[connection][1] > self._timeout:
                    _drop(connection, "not reading")
            if connection.client and (
                address := _limited_address(connection.client[0], self._proxies)
            ):
                held[address] += 1
                if held[address] > self._share:
                    _drop(connection, "too many")
            began = connection.awaited_since if isinstance(connection, HttpConnection) else None
            if began and now - began > self._timeout:
                connection.refuse(HTTPStatus.REQUEST_TIMEOUT, "The request took too long")

    def drop_all(self, made_to: str | None = None) -> None:
        """Cut off every connection, or those that were made to one of this computer's addresses."""
        for connection in list(self._connections):
            if made_to is None or (connection.server and connection.server[0] == made_to):
                connection.transport.abort()


@lru_cache(maxsize=4096)
def _text_frame_head(size: int) -> bytes:
    """A server's frames are neither masked nor compressed, so this depends on the size alone."""
    frame = Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)
    return frame[: len(frame) - size]


@lru_cache(maxsize=32_768)
def _limited_address(host: str, proxies: str) -> str | None:
    """The address that a connection counts against. None for a proxy, which carries many."""
    return None if addresses.is_among(host, proxies) else limits.address_key(host)


def _drop(connection: HttpConnection | WebSocketConnection, reason: str) -> None:
    metrics.dropped.labels(reason).inc()
    connection.transport.abort()  # `close` would wait for ever to send what is buffered.
