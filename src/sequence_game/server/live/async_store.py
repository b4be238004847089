"""The event loop's way to the database: on threads, within a time limit, and in group commits."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import Connection

from sequence_game.server import metrics
from sequence_game.store.database import StoreError
from sequence_game.store.queries import Change, Store

T = TypeVar("T")
Args = TypeVarTuple("Args")

_READERS = 4
_FULL_BATCH = 16  # A larger one would save little more, and keep its first move waiting.
_GATHER_SECONDS_A_MOVE = 0.008
_LONGEST_GATHER_SECONDS = 0.05
# Upkeep writes twice a second, so a longer gap means that the process slept or its clock was set.
_GAP_SECONDS = 3


class AsyncStore:
    """All writes go through one thread, so that SQLite never waits on its own lock."""

    def __init__(self, store: Store, timeout: float) -> None:
        self.blocking, self._timeout = store, timeout
        self._down_at = self._awake_at = time.time()
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._gathering: list[Callable[[], object]] | None = None
        self._gathered = asyncio.Event()

    def down_at(self) -> float:
        """The last time that moves couldn't be saved: start-up, a failed write or a sleep."""
        now = time.time()
        if abs(now - self._awake_at) > _GAP_SECONDS:
            self._down_at = now
        self._awake_at = now
        return self._down_at

    def note_outage(self) -> None:
        self._down_at = time.time()

    def time_limit(self, extra: float = 0) -> "_TimeLimit":
        """Raise `StoreError` if the database takes too long to answer."""
        return _TimeLimit(self._timeout + extra, self.note_outage)

    async def read(self, query: Callable[[Store, *Args], T], *args: *Args) -> T:
        async with self.time_limit():
            return await asyncio.wrap_future(self._readers.submit(query, self.blocking, *args))

    async def write(self, query: Callable[[Store, *Args], T], *args: *Args) -> T:
        """Run a query after every write that has begun."""
        async with self.time_limit():
            return await self._write(query, *args)

    async def query(self, ask: Callable[[Connection, *Args], T], *args: *Args) -> T:
        return await self.read(lambda store: store.query(ask, *args))

    async def transact(self, change: Callable[[Connection, *Args], T], *args: *Args) -> T:
        return await self.write(lambda store: store.transact(change, *args))

    async def save(self, change: Change) -> bool:
        """Returns once the change is on disk, or `False` if another process got there first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    def before_next_commit(self, begin: Callable[[], object]) -> None:
        """Begin a change now, or if moves are gathering, along with the rest of them."""
        if self._gathering is None:
            begin()
        else:
            self._gathering.append(begin)
            if len(self._gathering) == _FULL_BATCH:
                self._gathered.set()

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown(cancel_futures=True)

    async def _write(self, query: Callable[[Store, *Args], T], *args: *Args) -> T:
        self.down_at()
        try:
            return await asyncio.wrap_future(self._writer.submit(query, self.blocking, *args))
        except StoreError:
            self._down_at = time.time()
            raise

    async def _commit_waiting(self) -> None:
        """Whatever arrives during one commit goes to disk together in the next."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            gathering = asyncio.create_task(self._gather(len(batch))) if batch[1:] else None
            try:
                outcomes = await self._write(_save_awaited, batch)
            except Exception as error:
                for _, done in batch:
                    if not done.cancelled():
                        done.set_exception(error)
            else:
                for done, saved in outcomes:
                    if not done.cancelled():
                        done.set_result(saved)
            if gathering:
                await gathering

    async def _gather(self, recent: int) -> None:
        """Wait for a full batch of moves, but not for long if the last batch was small.

        In batches they cost less, since they share a commit and find the processor's caches warm.
        """
        seconds = min(recent * _GATHER_SECONDS_A_MOVE, _LONGEST_GATHER_SECONDS)
        gathered: list[Callable[[], object]] = []
        self._gathering, self._gathered = gathered, asyncio.Event()
        timer = asyncio.get_running_loop().call_later(seconds, self._gathered.set)
        try:
            await self._gathered.wait()
        finally:
            self._gathering = None
            timer.cancel()
        for begin in gathered:
            begin()
        await asyncio.sleep(0)  # The tasks that they began make their changes.


class _TimeLimit:
    """A class, since every move enters one, and `asynccontextmanager` is slow."""

    def __init__(self, seconds: float, on_timeout: Callable[[], None]) -> None:
        self._seconds, self._on_timeout = seconds, on_timeout
        self._timeout = asyncio.timeout(seconds)

    def __aenter__(self) -> Awaitable[object]:
        return self._timeout.__aenter__()

    async def __aexit__(self, *raised: Any) -> None:
        try:
            await self._timeout.__aexit__(*raised)
        except TimeoutError:
            self._on_timeout()
            raise StoreError(f"No answer in {self._seconds:g} s") from None


def _save_awaited(
    store: Store, batch: list[tuple[Change, asyncio.Future[bool]]]
) -> list[tuple[asyncio.Future[bool], bool]]:
    # A change that ran out of time in the queue was refused, so it must not be saved after all.
    awaited = [(change, done) for change, done in batch if not done.cancelled()]
    with metrics.commit_seconds.time():
        saved = store.save([change for change, _ in awaited])
    return [(done, change.code in saved) for change, done in awaited]
