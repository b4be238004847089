"""One player's browser. It does what `Feed.ts` in the web client does, at the same times."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.protocol import State
from websockets.uri import parse_uri

from sequence_game.load.process import LOOPBACK

_PING_EVERY_SECONDS = 20
_PING_TIMEOUT_SECONDS = 3
_CONNECT_SECONDS = 4
_LATE_SECONDS = 1.5
_QUEUED_SECONDS = 5


def apply_changes(table: dict[str, Any], changes: dict[str, Any]) -> None:
    """Bring a table up to date in place, as docs/api.md describes."""
    if changes["since"] != table["version"]:
        raise ValueError("These changes are for another version")
    for path, count in changes["drop"].items():
        holder, key = _locate(table, path)
        del holder[key][:count]
    for path, value in changes["set"].items():
        holder, key = _locate(table, path)
        if key == len(holder):
            holder.append(value)
        else:
            holder[key] = value
    if "legal" in changes:
        table["view"]["legal"] = [each for entry in changes["legal"] for each in _expand(entry)]


def _locate(holder: Any, path: str) -> tuple[Any, Any]:
    *way, last = path.split(".")
    for step in way:
        holder = holder[int(step) if type(holder) is list else step]
    return holder, int(last) if type(holder) is list else last


def _expand(entry: str) -> list[str]:
    start, space, ends = entry.rpartition(" ")
    return [start + space + end for end in ends.split("|")]


class SimulatedScreen:
    def __init__(
        self, code: str, token: str, port: int, address: str, updated: Callable[[], object]
    ) -> None:
        self.token, self.port = token, port
        self.table: dict[str, Any] = {}
        self.connected = False
        self.received_bytes = 0
        self._code, self._address, self._updated = code, address, updated
        self._socket: _Socket | None = None
        self._heard_at, self._failures = 0.0, 0
        self._answer: asyncio.Future[dict[str, Any] | None] | None = None
        self._attempt = self._queued = ""

    @property
    def version(self) -> int:
        version: int = self.table.get("version", 0)
        return version

    @property
    def legal(self) -> list[str]:
        return self.table["view"]["legal"] if self.table else []

    async def watch(self) -> None:
        """Stay up to date, reconnecting for as long as it takes."""
        while True:
            with suppress(OSError):
                await self._listen()
            await asyncio.sleep(min(0.3 * 2**self._failures, 4) * random.uniform(0.5, 1))
            self._failures = min(self._failures + 1, 10)

    async def move(self, attempt: dict[str, Any]) -> dict[str, Any] | None:
        """The message that answers it, or `None` if there is no socket or it is lost first."""
        if not (self._socket and self.connected):
            return None
        loop = asyncio.get_running_loop()
        timer: asyncio.TimerHandle

        def late(seconds: float) -> None:
            nonlocal timer
            if self._queued != attempt["id"] or seconds > _QUEUED_SECONDS:
                self._check()
            timer = loop.call_later(2 * seconds, late, 2 * seconds)

        self._attempt, self._answer = attempt["id"], loop.create_future()
        self._socket.send(attempt)
        timer = loop.call_later(_LATE_SECONDS, late, _LATE_SECONDS)
        try:
            return await self._answer
        finally:
            timer.cancel()

    async def _listen(self) -> None:
        hello = {"presence": True, "changes": True, "wants_seat": True, "looking": True}
        url = f"ws://{LOOPBACK}:{self.port}/api/tables/{self._code}/live"
        socket = self._socket = _Socket(url, self._address, hello | {"token": self.token}, self)
        patience = min(_CONNECT_SECONDS * (1 + self._failures / 2), _PING_EVERY_SECONDS)
        try:
            async with asyncio.timeout(patience):
                loop = asyncio.get_running_loop()
                await loop.create_connection(lambda: socket, LOOPBACK, self.port)
                await socket.answered.wait()
            while not socket.lost.done():
                if (wait := self._heard_at + _PING_EVERY_SECONDS - time.monotonic()) <= 0:
                    self._check()
                await asyncio.wait([socket.lost], timeout=max(wait, _PING_TIMEOUT_SECONDS))
        finally:
            socket.close()
            self.connected = False
            self._settle(None)

    def _check(self) -> None:
        """Ping the server, and reconnect if no answer comes."""
        socket, asked_at = self._socket, time.monotonic()
        assert socket
        socket.send({})
        asyncio.get_running_loop().call_later(
            _PING_TIMEOUT_SECONDS, lambda: socket.close() if self._heard_at < asked_at else None
        )

    def _hear(self, message: dict[str, Any]) -> None:
        self._heard_at, self._failures = time.monotonic(), 0
        self._queued = message.get("queued", self._queued)
        if "since" in message:
            apply_changes(self.table, message)
        elif "view" in message:
            self.table, self.connected = message, True
        if self._attempt in message.get("done", [message.get("refused")]):
            self._settle(message)
        self._updated()

    def _settle(self, answer: dict[str, Any] | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)


class _Socket(asyncio.Protocol):
    """The library's own asyncio client would cost the generator more than the server spends."""

    def __init__(self, url: str, address: str, hello: object, screen: SimulatedScreen) -> None:
        self.answered = asyncio.Event()
        self.lost: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._address, self._hello, self._screen = address, hello, screen
        self._protocol = ClientProtocol(parse_uri(url))
        self._transport: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport, request = transport, self._protocol.connect()
        request.headers["X-Forwarded-For"] = self._address
        self._protocol.send_request(request)
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        self.answered.set()
        self.lost.set_result(None)

    def data_received(self, data: bytes) -> None:
        self._screen.received_bytes += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Response):
                self.send(self._hello)
            elif isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.answered.set()
                self._screen._hear(from_json(bytes(event.data)))
        self._flush()
        if self._protocol.close_rcvd or self._protocol.handshake_exc:
            self.close()

    def send(self, message: object) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(to_json(message))
            self._flush()

    def close(self) -> None:
        if self._transport:
            self._transport.close()

    def _flush(self) -> None:
        data = b"".join(self._protocol.data_to_send())
        if data and self._transport and not self._transport.is_closing():
            self._transport.write(data)
