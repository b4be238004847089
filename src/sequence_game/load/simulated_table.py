"""Four players at one table, each with a socket, who move at random."""

import asyncio
import json
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json

from sequence_game.load.populate import TableTokens
from sequence_game.load.process import LOOPBACK
from sequence_game.load.simulated_screen import SimulatedScreen
from sequence_game.tables.tokens import new_id

MOVE_TIMEOUT_SECONDS = 10
_RESEND_SECONDS = 1.5


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)
    games: int = 0


class SimulatedTable:
    """Each table sends its own `X-Forwarded-For`, so the limits by address can stay on."""

    def __init__(self, number: int, access: TableTokens, ports: list[int]) -> None:
        self._access, self._address = access, f"198.18.{number // 256}.{number % 256}"
        self._updated = asyncio.Event()
        self.clients = [
            SimulatedScreen(
                access.code, token, ports[seat % len(ports)], self._address, self._updated.set
            )
            for seat, token in enumerate(access.tokens)
        ]
        self.saved_version = 0
        """The last version that the server said was saved."""
        self._connections: dict[int, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}

    async def watch(self, client: SimulatedScreen) -> None:
        await client.watch()

    async def play(self, start: float, end: float, interval: float, tally: Tally) -> None:
        """Move on a fixed schedule. A delay counts from when the move was due, not when it went."""
        due = start + random.uniform(0, interval)
        while max(due, time.perf_counter()) < end:
            await asyncio.sleep(due - time.perf_counter())
            try:
                async with asyncio.timeout(MOVE_TIMEOUT_SECONDS):
                    await self._move(tally)
                tally.delays.append(time.perf_counter() - due)
            except (OSError, EOFError) as error:
                tally.failures[str(error) or type(error).__name__] += 1
                self.close_connections()
            due += interval

    def close_connections(self) -> None:
        while self._connections:
            self._connections.popitem()[1][1].close()

    async def _move(self, tally: Tally) -> None:
        if mover := next((client for client in self.clients if client.legal), None):
            table = await self._act(mover)
            tally.games += table["view"]["over"]
        else:
            table = await self._post(self.clients[0].port, "rematch", self._access.host, {})
        self.saved_version = table["version"]
        while any(client.version < self.saved_version for client in self.clients):
            self._updated.clear()
            await self._updated.wait()

    async def _act(self, mover: SimulatedScreen) -> Any:
        """As `Session.act` does: over the socket, and by HTTP if that is lost or says to wait."""
        action, attempt = random.choice(mover.legal), new_id(21)  # as long as a browser's
        body = {"action": action, "version": mover.version, "id": attempt, "times_draw": True}
        if answer := await mover.move(body):
            if "done" in answer:
                return mover.table
            if answer["status"] != 503:
                raise ConnectionError(f"HTTP {answer['status']}")
            await asyncio.sleep(answer["values"].get("seconds", _RESEND_SECONDS))
        return await self._post(mover.port, "actions", mover.token, body)

    async def _post(self, port: int, route: str, token: str, body: object) -> Any:
        # By hand: an HTTP library would cost the generator more than a move costs the server.
        if port not in self._connections or self._connections[port][0].at_eof():
            self._connections[port] = await asyncio.open_connection(LOOPBACK, port)
        reader, writer = self._connections[port]
        content = json.dumps(body)
        writer.write(
            f"POST /api/tables/{self._access.code}/{route} HTTP/1.1\r\nHost: {LOOPBACK}\r\n"
            f"Authorization: Bearer {token}\r\nX-Forwarded-For: {self._address}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if (status := int(head.split(maxsplit=2)[1])) != 200:
            raise ConnectionError(f"HTTP {status}")
        return from_json(answer)
