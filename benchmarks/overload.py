"""A server at twice its capacity, after the load has gone, and under a crowd after a restart.

`uv run python benchmarks/overload.py [SHARE]`. The server runs for only that share of the time, a
fifth by default, so that the generator is never the limit. Not on Windows.
"""

import asyncio
import gc
import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import psutil
import uvloop

from sequence_game import Game
from sequence_game.load import simulated_table
from sequence_game.load.populate import PLAYERS, TableTokens, populate
from sequence_game.load.process import LOOPBACK, ServerProcess
from sequence_game.load.simulated_table import SimulatedTable, Tally
from sequence_game.server.edge import addresses
from sequence_game.store import database

THINKING_SECONDS = 3
TABLES_TO_ESTIMATE = 250
SLICE_SECONDS = 0.02
LONGEST_SECONDS = 60
# No host connects, so every table would otherwise get a new one at the same moment.
SETTINGS = {"SEQUENCE_NO_WARM_UP": "1", "SEQUENCE_HOST_AWAY_SECONDS": "3600"}


def main() -> None:
    share = float(sys.argv[1]) if sys.argv[1:] else 0.2
    addresses.allow_many_sockets()
    gc.set_threshold(200_000, 100, 100)
    simulated_table.MOVE_TIMEOUT_SECONDS = LONGEST_SECONDS  # A browser doesn't give a move up.
    with TemporaryDirectory() as folder:
        place = Path(folder) / "overload.db"
        tokens = deal(place, TABLES_TO_ESTIMATE)
        with ServerProcess(str(place), **SETTINGS) as server:
            most = uvloop.run(estimate(server, tokens, share))
        tokens += deal(place, round(2 * most * THINKING_SECONDS) - len(tokens))
        with ServerProcess(str(place), **SETTINGS) as server:
            uvloop.run(overload(server, tokens, share))


def deal(place: Path, tables: int) -> list[TableTokens]:
    engine = database.connect(place)
    try:
        return populate(engine, max(tables, 0), 0, lambda _: None)
    finally:
        engine.dispose()


async def estimate(server: ServerProcess, tokens: list[TableTokens], share: float) -> float:
    """No real load is as cheap as a few tables that never think, so this much fills the server."""
    with closing(Crowd(server, tokens)) as crowd:
        await crowd.grow_to(len(tokens), thinking=0.05)
        with slowed(server, share):
            return await crowd.report("Without thinking", 1, 6)


async def overload(server: ServerProcess, tokens: list[TableTokens], share: float) -> None:
    url = f"http://{LOOPBACK}:{server.port}"
    no_reuse = httpx.Limits(max_keepalive_connections=0)  # Each newcomer has to get in.
    async with httpx.AsyncClient(
        base_url=url, trust_env=False, limits=no_reuse, timeout=10
    ) as http:
        with closing(Crowd(server, tokens)) as crowd:
            await crowd.grow_to(len(tokens) // 2)
            with slowed(server, share):
                best = await crowd.report("Best", 4, 15)
            capacity = round(best * THINKING_SECONDS)

            await crowd.grow_to(2 * capacity)
            with slowed(server, share):
                knocking = asyncio.create_task(knock(http, tokens[0].code, after=6, seconds=18))
                rate = await crowd.report("Twice its capacity", 6, 20)
                print(f"  {rate / best:.0%} of the best")
                print(f"  New tables, spectators and reviews: {await knocking}")

                began = time.perf_counter()
                crowd.keep_playing(capacity // 2)
                async with asyncio.timeout(LONGEST_SECONDS):
                    while await ask(http, "POST", "/api/tables", {}) != 200:
                        await asyncio.sleep(0.2)
                print(f"A new table got in {time.perf_counter() - began:.1f} s after the load fell")
                await crowd.report("Half its capacity", 0, 4)

            crowd.keep_seated(capacity)
            server.kill()
            await asyncio.to_thread(server.start)
            with slowed(server, share):
                began = time.perf_counter()
                back = await crowd.connected()
                print(f"After a restart, {back:,} sockets of {PLAYERS * capacity:,}", end=" ")
                print(f"were back in {time.perf_counter() - began:.1f} s")
                await crowd.report("Half its capacity again", 4, 4)


class Crowd:
    def __init__(self, server: ServerProcess, tokens: list[TableTokens]) -> None:
        self._tables = [SimulatedTable(n, each, [server.port]) for n, each in enumerate(tokens)]
        self._clients = [client for table in self._tables for client in table.clients]
        self._server, self._tally = server, Tally()
        self._watching: list[asyncio.Task[None]] = []
        self._playing: list[asyncio.Task[None]] = []

    async def grow_to(self, tables: int, thinking: float = THINKING_SECONDS) -> None:
        """Seat more tables and start them, once each has made its first move, which costs more."""

        async def keep_moving(table: SimulatedTable) -> None:
            while True:
                await move(table, thinking)

        async def move(table: SimulatedTable, mean_wait: float) -> None:
            now = time.perf_counter()
            await table.play(now, now + 2 * mean_wait, 2 * mean_wait, self._tally)

        for client in self._clients[len(self._watching) : PLAYERS * tables]:
            self._watching.append(asyncio.create_task(client.watch()))
        await self.connected()
        gc.freeze()
        newcomers = self._tables[len(self._playing) : tables]
        await asyncio.gather(*(move(table, 1) for table in newcomers))
        self._playing += [asyncio.create_task(keep_moving(table)) for table in newcomers]

    async def connected(self) -> int:
        """Wait for every socket, but not for ever, and say how many got in."""
        deadline = time.perf_counter() + LONGEST_SECONDS
        while True:
            await asyncio.sleep(0.1)
            count = sum(client.connected for client in self._clients)
            if count == len(self._watching) or time.perf_counter() > deadline:
                return count

    def keep_playing(self, tables: int) -> None:
        while len(self._playing) > tables:
            self._playing.pop().cancel()

    def keep_seated(self, tables: int) -> None:
        self.keep_playing(tables)
        for table in self._tables[tables:]:
            table.close_connections()
        while len(self._watching) > PLAYERS * tables:
            self._watching.pop().cancel()

    def close(self) -> None:
        self.keep_seated(0)

    async def report(self, title: str, after: float, seconds: float) -> float:
        await asyncio.sleep(after)
        self._tally.delays.clear()
        self._tally.failures.clear()
        began, cpu = time.perf_counter(), self._server.cpu_seconds()
        await asyncio.sleep(seconds)
        delays = sorted(self._tally.delays) or [float("nan")]
        rate = len(delays) / (time.perf_counter() - began)
        print(
            f"{title}: {len(self._playing):,} tables, {rate:.0f} moves a second, "
            f"{1000 * (self._server.cpu_seconds() - cpu) / len(delays):.2f} ms of CPU each; delay "
            f"{median(delays):.2f} s, p99 {delays[len(delays) * 99 // 100]:.2f} s; "
            f"failed: {dict(self._tally.failures) or 'none'}"
        )
        return rate


async def knock(http: httpx.AsyncClient, code: str, after: float, seconds: int) -> str:
    """Each second, ask for a new table, a look at one and a review. Says what came of it."""
    requests = [
        ("POST", "/api/tables", {}),
        ("GET", f"/api/tables/{code}", None),
        ("POST", "/api/reviews", Game(seed=0).record()),
    ]

    async def timed(wait: float, method: str, path: str, body: object) -> tuple[object, float]:
        await asyncio.sleep(wait)
        began = time.perf_counter()
        return await ask(http, method, path, body), time.perf_counter() - began

    asked = (timed(after + n / 3, *requests[n % 3]) for n in range(3 * seconds))
    statuses, times = zip(*await asyncio.gather(*asked), strict=True)
    return f"{dict(Counter(statuses))}, in {median(times):.2f} s, at most {max(times):.2f} s"


async def ask(http: httpx.AsyncClient, method: str, path: str, body: object) -> int | str:
    try:
        return (await http.request(method, path, json=body)).status_code
    except httpx.TransportError:
        return "no answer"


@contextmanager
def slowed(server: ServerProcess, share: float) -> Iterator[None]:
    process = next(p for p in psutil.Process().children() if str(server.port) in p.cmdline())
    # A process of its own keeps time, which this busy one can't.
    brake = multiprocessing.get_context("fork").Process(target=_brake, args=(process, share))
    brake.start()
    try:
        yield
    finally:
        brake.kill()
        brake.join()
        process.resume()


def _brake(process: psutil.Process, share: float) -> None:
    while share < 1:
        time.sleep(SLICE_SECONDS * share)
        process.suspend()
        time.sleep(SLICE_SECONDS * (1 - share))
        process.resume()


if __name__ == "__main__":
    main()
