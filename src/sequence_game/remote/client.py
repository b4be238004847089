"""One seat's connection to a live table. Losing the connection is the normal case."""

import asyncio
import json
import random
import re
import secrets
import ssl
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from sequence_game import SequenceError, View
from sequence_game.remote.address import Address

_TIMEOUT_SECONDS = 10
_LONGEST_BACK_OFF = 5.0
_LONGEST_RETRY_AFTER = 60
_CLOSE_CODE_BASE = 4000  # The socket closes with this plus an HTTP status.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f]")


class RefusedError(SequenceError):
    """The server said no, and would say it again."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class UnreachableError(OSError):
    """No answer came, or the server asked to be tried later."""

    def __init__(self, detail: str, retry_after: float = 0) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


class TableClient:
    """`table` is the newest version heard of, as `GET /api/tables/{code}` gives it."""

    def __init__(self, address: Address, token: str | None = None) -> None:
        self.address, self.token = address, token
        self.table: dict[str, Any] = {"version": -1}
        self.view: View | None = None
        self.connected = True
        self.on_change: Callable[[], None] = lambda: None

    @property
    def seat(self) -> int | None:
        seat: int | None = self.table["you"]["seat"]
        return seat

    async def send(self, method: str, path: str = "", **body: object) -> dict[str, Any]:
        """One request, to a path under the table's. An answer that is the table is taken in."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        server = self.address.server
        try:
            async with httpx.AsyncClient(timeout=_TIMEOUT_SECONDS, verify=_trust()) as http:
                response = await http.request(
                    method, self.address.api + path, headers=headers, json=body or None
                )
        except httpx.RequestError as error:
            raise UnreachableError(f"Can't reach {server}: {error or 'no answer'}") from error
        try:
            answer = _read(response.content)
        except ValueError:
            answer = {}
        detail = str(answer.get("detail", f"{server} isn't answering as a Sequence server does"))
        if _is_passing(response.status_code):
            raise UnreachableError(detail, _retry_after(response))
        if not (response.is_success and answer.keys() & {"seats", "token"}):
            raise RefusedError(response.status_code, detail)
        self._take_in(answer)
        return answer

    async def act(self, action: str, version: int) -> None:
        """Send a move until it is answered. Its id makes sure that it counts only once."""
        attempt = secrets.token_hex(12)
        for failures in count():
            try:
                await self.send("POST", "/actions", action=action, version=version, id=attempt)
                return
            except UnreachableError as error:
                await _back_off(failures, error.retry_after)

    async def follow(self) -> None:
        """Keep `table` current. Ends only by `RefusedError`: the table or the seat has gone."""
        failures = 0
        while True:
            status = 0
            try:
                await self._listen()
            except ConnectionClosed as closed:
                status = closed.rcvd.code - _CLOSE_CODE_BASE if closed.rcvd else 0
                if closed.rcvd and status >= 400 and not _is_passing(status):
                    raise RefusedError(status, _UNPRINTABLE.sub(" ", closed.rcvd.reason)) from None
            except (OSError, ValueError, WebSocketException):
                pass
            failures = 0 if self.connected else failures + 1
            self._set_connected(False)
            await _back_off(failures, await self._wait_asked_for() if status == 503 else 0)

    async def _wait_asked_for(self) -> float:
        """A closed socket has no `Retry-After`, but a request that is refused with it has."""
        try:
            with suppress(RefusedError):  # The socket will say the same.
                await self.send("GET")
        except UnreachableError as error:
            return error.retry_after
        return 0

    async def _listen(self) -> None:
        trust = _trust() if self.address.socket.startswith("wss") else None
        async with connect(
            self.address.socket, ssl=trust, ping_interval=10, ping_timeout=10, close_timeout=1
        ) as socket:
            await socket.send(json.dumps({"token": self.token}))
            async for message in socket:
                self._take_in(_read(message))
                self._set_connected(True)

    def _set_connected(self, connected: bool) -> None:
        if connected != self.connected:
            self.connected = connected
            self.on_change()

    def _take_in(self, answer: dict[str, Any]) -> None:
        if answer.get("version", -1) > self.table["version"]:
            self.table, self.view = answer, answer["view"] and View.from_json(answer["view"])
            self.on_change()


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _is_passing(status: int) -> bool:
    return status == 429 or status >= 500


def _retry_after(response: httpx.Response) -> float:
    seconds = response.headers.get("retry-after", "")  # A proxy's may be a date, which is ignored.
    return min(float(seconds), _LONGEST_RETRY_AFTER) if seconds.isdecimal() else 0


async def _back_off(failures: int, at_least: float) -> None:
    usual = min(0.2 * 2 ** min(failures, 10), _LONGEST_BACK_OFF) * random.uniform(0.5, 1)
    await asyncio.sleep(max(usual, at_least))


def _read(content: str | bytes) -> dict[str, Any]:
    """A JSON object whose text can't give orders to a terminal."""

    def printable(fields: dict[str, Any]) -> dict[str, Any]:
        return {
            key: _UNPRINTABLE.sub(" ", value) if isinstance(value, str) else value
            for key, value in fields.items()
        }

    answer = json.loads(content, object_hook=printable)
    return answer if isinstance(answer, dict) else {}
