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
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import psutil
import uvloop

from sequence_game import Game
from sequence_game.load.populate import PLAYERS, TableTokens, populate
from sequence_game.load.process import LOOPBACK, ServerProcess
from sequence_game.load.simulated_table import SimulatedTable, Tally
from sequence_game.server.edge import addresses
from sequence_game.store import database

THINKING_SECONDS = 3
TABLES_FOR_BEST = 250
SETTLING_SECONDS = 6
SLICE_SECONDS = 0.02
LONGEST_SECONDS = 60


def main() -> None:
    share = float(sys.argv[1]) if sys.argv[1:] else 0.2
    addresses.allow_many_sockets()
    gc.set_threshold(200_000, 100, 100)
    with TemporaryDirectory() as folder:
        place = Path(folder) / "overload.db"
        tokens = deal(place, TABLES_FOR_BEST)
        with ServerProcess(str(place), SEQUENCE_NO_WARM_UP="1") as server:
            best = uvloop.run(find_best(server, tokens, share))
        tokens += deal(place, round(2 * best * THINKING_SECONDS) - len(tokens))
        with ServerProcess(str(place), SEQUENCE_NO_WARM_UP="1") as server:
            uvloop.run(overload(server, tokens, share, best))


def deal(place: Path, tables: int) -> list[TableTokens]:
    engine = database.connect(place)
    try:
        return populate(engine, max(tables, 0), 0, lambda _: None)
    finally:
        engine.dispose()


async def find_best(server: ServerProcess, tokens: list[TableTokens], share: float) -> float:
    """A few tables that never stop to think keep the server full at the least cost to it."""
    async with seated(server, tokens) as crowd:
        with slowed(server, share):
            crowd.play(thinking=0.05)
            await asyncio.sleep(2)
            best = await crowd.report("Best", 12)
    return best


async def overload(
    server: ServerProcess, tokens: list[TableTokens], share: float, best: float
) -> None:
    url = f"http://{LOOPBACK}:{server.port}"
    no_reuse = httpx.Limits(max_keepalive_connections=0)  # Each newcomer has to get in.
    async with (
        seated(server, tokens) as crowd,
        httpx.AsyncClient(base_url=url, trust_env=False, limits=no_reuse, timeout=10) as http,
    ):
        with slowed(server, share):
            crowd.play()
            await asyncio.sleep(SETTLING_SECONDS)
            knocking = asyncio.create_task(knock(http, tokens[0].code, 20))
            rate = await crowd.report("Twice its capacity", 20)
            print(f"  {rate / best:.0%} of the best")
            print(f"  New tables, spectators and reviews: {await knocking}")

            began = time.perf_counter()
            crowd.shrink_to(len(tokens) // 4)
            async with asyncio.timeout(LONGEST_SECONDS):
                while await ask(http, "POST", "/api/tables", {}) != 200:
                    await asyncio.sleep(0.2)
            print(f"A new table was let in {time.perf_counter() - began:.1f} s after the load fell")
            await crowd.report("Half its capacity", 6)

        crowd.send_home(len(tokens) // 2)
        server.kill()
        await asyncio.to_thread(server.start)
        with slowed(server, share):
            began = time.perf_counter()
            back = await crowd.connected()
            print(f"After a restart, {back:,} sockets of {len(crowd.watching):,}", end=" ")
            print(f"were back in {time.perf_counter() - began:.1f} s")
            await asyncio.sleep(SETTLING_SECONDS)
            await crowd.report("Half its capacity again", 6)


class Crowd:
    def __init__(self, server: ServerProcess, tokens: list[TableTokens]) -> None:
        self.tables = [SimulatedTable(n, each, [server.port]) for n, each in enumerate(tokens)]
        self.clients = [client for table in self.tables for client in table.clients]
        self._server, self._tally = server, Tally()
        self.watching = [
            asyncio.create_task(table.watch(client))
            for table in self.tables
            for client in table.clients
        ]
        self._playing: list[asyncio.Task[None]] = []

    async def connected(self) -> int:
        """Wait for every socket, but not for ever, and say how many got in."""
        deadline = time.perf_counter() + LONGEST_SECONDS
        while True:
            await asyncio.sleep(0.1)
            count = sum(client.connected for client in self.clients)
            if count == len(self.watching) or time.perf_counter() > deadline:
                return count

    def play(self, thinking: float = THINKING_SECONDS) -> None:
        async def keep_moving(table: SimulatedTable) -> None:
            while True:
                now = time.perf_counter()  # One move, at a random moment that averages `thinking`.
                await table.play(now, now + 2 * thinking, 2 * thinking, self._tally)

        self._playing = [asyncio.create_task(keep_moving(table)) for table in self.tables]

    def shrink_to(self, tables: int) -> None:
        """All but so many tables stop moving."""
        while len(self._playing) > tables:
            self._playing.pop().cancel()

    def send_home(self, tables: int) -> None:
        """All but so many tables close their screens."""
        self.shrink_to(tables)
        for table in self.tables[tables:]:
            table.close_connections()
        while len(self.watching) > tables * PLAYERS:
            self.watching.pop().cancel()

    async def report(self, title: str, seconds: float) -> float:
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


@asynccontextmanager
async def seated(server: ServerProcess, tokens: list[TableTokens]) -> AsyncIterator[Crowd]:
    crowd = Crowd(server, tokens)
    try:
        await crowd.connected()
        gc.freeze()
        yield crowd
    finally:
        crowd.send_home(0)


async def knock(http: httpx.AsyncClient, code: str, seconds: int) -> str:
    """Each second, ask for a new table, a look at one and a review. Says what came of it."""
    requests = [
        ("POST", "/api/tables", {}),
        ("GET", f"/api/tables/{code}", None),
        ("POST", "/api/reviews", Game(seed=0).record()),
    ]

    async def timed(after: float, method: str, path: str, body: object) -> tuple[object, float]:
        await asyncio.sleep(after)
        began = time.perf_counter()
        return await ask(http, method, path, body), time.perf_counter() - began

    asked = (timed(n / 3, *requests[n % 3]) for n in range(3 * seconds - 3))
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
