"""One run: populate a database, start the servers, connect everyone, play and measure."""

import asyncio
import gc
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.progress import Progress
from uvicorn.loops.auto import auto_loop_factory

from sequence_game.load.populate import PLAYERS, TableTokens, populate
from sequence_game.load.process import ServerProcess
from sequence_game.load.simulated_table import SimulatedTable, Tally
from sequence_game.rules.errors import SequenceError
from sequence_game.server.edge import addresses
from sequence_game.store import database

_CONNECT_SECONDS = 120
_ARRIVING_TOGETHER = 100


@dataclass(frozen=True)
class Plan:
    tables: int
    interval: float
    seconds: float
    stored_games: int
    restart: bool
    postgresql: str | None
    processes: int


def run(plan: Plan, progress: Progress) -> dict[str, Any]:
    needed = plan.tables * (PLAYERS + plan.processes) + 100
    if needed > (most := addresses.allow_many_sockets()):
        raise SequenceError(f"That needs {needed:,} open files, and this system allows {most:,}")
    with TemporaryDirectory(prefix="sequence-load-") as folder, ExitStack() as stack:
        place = _local_postgresql(plan) or str(Path(folder) / "load.db")
        task = progress.add_task("Dealing", total=plan.tables + plan.stored_games)
        engine = database.connect(database.locate(place))
        try:
            with database.failures():
                tokens = populate(
                    engine, plan.tables, plan.stored_games, lambda n: progress.advance(task, n)
                )
        finally:
            engine.dispose()
        servers = [stack.enter_context(ServerProcess(place)) for _ in range(plan.processes)]
        with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
            return runner.run(_Trial(plan, servers, tokens, progress).run())


def _local_postgresql(plan: Plan) -> str | None:
    if plan.postgresql is None:
        if plan.processes > 1:
            raise SequenceError("Several processes need --postgresql")
        return None
    place = database.locate(plan.postgresql)
    given = {} if isinstance(place, Path) else place.given
    if given.keys() & {"hostaddr", "service"} or not addresses.is_local(given.get("host", "")):
        raise SequenceError("Name a scratch database on this computer: postgresql://localhost/name")
    return plan.postgresql


class _Trial:
    def __init__(
        self,
        plan: Plan,
        servers: list[ServerProcess],
        tokens: list[TableTokens],
        progress: Progress,
    ) -> None:
        self._plan, self._servers, self._progress = plan, servers, progress
        ports = [server.port for server in servers]
        self._tables = [SimulatedTable(n, each, ports) for n, each in enumerate(tokens)]
        self._clients = [client for table in self._tables for client in table.clients]
        self._peak = 0.0, 0.0

    async def run(self) -> dict[str, Any]:
        gc.set_threshold(200_000, 100, 100)  # A pause here would be counted against the server.
        watching = asyncio.create_task(self._watch_all())
        try:
            figures = {"tables": len(self._tables), "sockets": len(self._clients)}
            await self._connect("Connecting")
            gc.freeze()
            return (
                figures | await self._play() | (await self._restart() if self._plan.restart else {})
            )
        finally:
            for table in self._tables:
                table.close_connections()
            watching.cancel()
            await asyncio.wait([watching])

    async def _watch_all(self) -> None:
        """Players arrive a few at a time. Only a restart brings them all at once."""
        async with asyncio.TaskGroup() as watching:
            for first in range(0, len(self._clients), _ARRIVING_TOGETHER):
                arriving = self._clients[first : first + _ARRIVING_TOGETHER]
                for client in arriving:
                    watching.create_task(client.watch())
                while not arriving[0].connected:
                    await asyncio.sleep(0.01)

    async def _play(self) -> dict[str, Any]:
        plan, tally = self._plan, Tally()
        start, cpu, own_cpu = time.perf_counter(), self._cpu(), time.process_time()
        end, received = start + plan.seconds, self._received()
        await asyncio.gather(
            self._show_progress("Playing", plan.seconds, lambda: time.perf_counter() - start),
            *(table.play(start, end, plan.interval, tally) for table in self._tables),
        )
        took, cpu = time.perf_counter() - start, self._cpu() - cpu
        if not (delays := sorted(tally.delays)):
            raise SequenceError("No move was made; allow more --seconds")
        return {
            "moves": len(delays),
            "moves_per_second": round(len(delays) / took, 1),
            "games_finished": tally.games,
            "failures": dict(tally.failures),
            "p50_ms": round(1000 * delays[len(delays) // 2], 1),
            "p99_ms": round(1000 * delays[len(delays) * 99 // 100], 1),
            "longest_ms": round(1000 * delays[-1], 1),
            "cpu_ms_per_move": round(1000 * cpu / len(delays), 3),
            "bytes_per_move_per_screen": round(
                (self._received() - received) / len(delays) / PLAYERS
            ),
            "server_cores": round(cpu / took, 2),
            "generator_cores": round((time.process_time() - own_cpu) / took, 2),
            "server_mb": round(self._peak[0]),
            "workers_mb": round(self._peak[1]),
        }

    async def _restart(self) -> dict[str, Any]:
        killed_at = time.perf_counter()
        for server in self._servers:
            server.kill()
        for client in self._clients:
            client.connected = False
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in self._servers))
        started_at = time.perf_counter()
        await self._connect("Reconnecting")
        behind = [
            any(client.version < table.saved_version for client in table.clients)
            for table in self._tables
        ]
        return {
            "restart_seconds": round(started_at - killed_at, 1),
            "all_back_seconds": round(time.perf_counter() - killed_at, 1),
            "tables_that_lost_a_move": sum(behind),
        }

    async def _connect(self, doing: str) -> None:
        def connected() -> int:
            return sum(client.connected for client in self._clients)

        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                await self._show_progress(doing, len(self._clients), connected)
        except TimeoutError:
            raise SequenceError(
                f"Only {connected():,} of {len(self._clients):,} sockets got in"
            ) from None

    async def _show_progress(self, doing: str, total: float, done: Callable[[], float]) -> None:
        """Show progress until it is complete, and note the most memory that is used meanwhile."""
        task = self._progress.add_task(doing, total=total)
        while (so_far := done()) < total:
            self._progress.update(task, completed=so_far)
            own, workers = zip(*(server.megabytes() for server in self._servers), strict=True)
            self._peak = max(self._peak[0], sum(own)), max(self._peak[1], sum(workers))
            await asyncio.sleep(0.25)
        self._progress.update(task, completed=total)

    def _cpu(self) -> float:
        return sum(server.cpu_seconds() for server in self._servers)

    def _received(self) -> int:
        return sum(client.received_bytes for client in self._clients)
