"""Group commits: whatever arrives during one commit goes to disk together in the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from sequence_game.server import metrics
from sequence_game.store.queries import Change, Store

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Writer:
    """All writes go through one thread, so that SQLite never waits on its own lock."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def save(self, change: Change) -> bool:
        """Returns once the change is on disk, or `False` if another process got there first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def run(self, write: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, write, *args)

    def close(self) -> None:
        self._thread.shutdown()

    async def _commit_waiting(self) -> None:
        while batch := [(change, done) for change, done in self._waiting if not done.cancelled()]:
            self._waiting = []
            try:
                with metrics.commit_seconds.time():
                    saved = await self.run(self._store.save, [change for change, _ in batch])
            except Exception as error:
                for _, done in batch:
                    if not done.cancelled():
                        done.set_exception(error)
            else:
                for (_, done), outcome in zip(batch, saved, strict=True):
                    if not done.cancelled():
                        done.set_result(outcome)
