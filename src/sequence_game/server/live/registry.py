"""The tables in memory, and the one way that a table changes: commit, answer, broadcast."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import structlog

from sequence_game.rules.actions import Action
from sequence_game.rules.errors import SequenceError
from sequence_game.server import logs, metrics
from sequence_game.server.edge.limits import TooManyError
from sequence_game.server.edge.strain import Strain
from sequence_game.server.live.async_store import AsyncStore
from sequence_game.server.live.table import LiveTable
from sequence_game.server.settings import Settings
from sequence_game.server.workers import Workers
from sequence_game.store.database import StoreError
from sequence_game.store.queries import Change, Store
from sequence_game.tables import alerts, auto_moves
from sequence_game.tables.errors import ConflictError, NotFoundError
from sequence_game.tables.table import Table
from sequence_game.tables.tokens import new_code, read_code

T = TypeVar("T")
log = structlog.get_logger()

# Only the process that saved a table may make its automatic move, until it is this overdue.
LEASE_SECONDS = 3
# A move that is held back for someone is looked at again this often, in case they have reconnected.
_RECHECK_SECONDS = 1
# A move takes milliseconds, so a bot that has taken this long is waiting for the compiler.
_WARMING_UP_SECONDS = 0.7


class AlreadyDone(Exception):  # noqa: N818
    """An attempt has succeeded before, so there is nothing to change."""


class TableRegistry:
    def __init__(
        self, store: AsyncStore, workers: Workers, settings: Settings, strain: Strain
    ) -> None:
        self.store, self._strain = store, strain
        self.tables: dict[str, LiveTable] = {}
        self.on_open: Callable[[LiveTable], None] = lambda live: None
        self._workers, self._bot_delay = workers, settings.bot_delay
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: dict[asyncio.Task[None], Coroutine[Any, Any, object]] = {}

    async def create(self, table: Table) -> None:
        """Store a new table, unless an earlier request with the same host's token has."""
        while not await self.store.write(Store.create, table):
            taken = await self.store.write(Store.load, table.code)
            if taken and taken.table.host_hash == table.host_hash:
                return
            table.code = new_code(table.host_hash + table.code)
        metrics.tables_created.inc()
        log.info("table created", table=table.code, players=len(table.seats))

    async def find(self, typed: str) -> LiveTable:
        """The table with a code, up to date."""
        if (code := typed if typed in self.tables else read_code(typed)) is None:
            raise NotFoundError("no-such-table")
        live = self.tables.get(code) or await self._open(code)
        if self.store.blocking.shared or live.maybe_stale:
            await self.refresh(live)
        live.used_at = time.monotonic()
        if live.table.ahead_of(time.time()):
            self.spawn(self._follow_clock(live))
        return live

    async def refresh(self, live: LiveTable) -> None:
        async with self.store.time_limit(), live.lock:
            await self._catch_up(live)

    async def change(
        self, live: LiveTable, edit: Callable[[Table], T], attempt: str | None = None
    ) -> T:
        """Edit a draft of a table, and show it only once it is on disk."""
        async with self.store.time_limit(self._strain.changes.longest_wait()), live.lock:
            while attempt not in live.attempts:  # A repeat takes no place in the line.
                if live.maybe_stale:
                    await self._catch_up(live)
                    continue
                async with self._strain.changes:
                    draft = live.table.draft(time.time())
                    result = edit(draft)
                    if await self._commit(live, draft, attempt):
                        return result
            raise AlreadyDone

    async def resume_task(self, code: str) -> None:
        """Make the automatic move of a table that this process has just leased."""
        live = await self.find(code)
        self._schedule(live, auto_moves.next_auto_move(live.table, self._bot_delay))

    def forget(self, code: str) -> None:
        if live := self.tables.pop(code, None):
            live.close()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run something in the background, with nobody waiting to hear how it went."""
        task = asyncio.create_task(log_failure(work))
        self._tasks[task] = work
        task.add_done_callback(self._end_task)

    async def close(self) -> None:
        for code in list(self.tables):
            self.forget(code)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.store.close()

    def _end_task(self, task: asyncio.Task[None]) -> None:
        self._tasks.pop(task).close()  # It may have been cancelled before its work began.

    async def _open(self, code: str) -> LiveTable:
        # After a restart all of a table's screens come back at once, and one load serves them.
        async with self.store.time_limit(), self._opening.setdefault(code, asyncio.Lock()):
            if code not in self.tables:
                if (stored := await self.store.read(Store.load, code)) is None:
                    raise NotFoundError("no-such-table")
                self.tables[code] = LiveTable(stored)
                self.on_open(self.tables[code])
            return self.tables[code]

    async def _commit(self, live: LiveTable, draft: Table, attempt: str | None) -> bool:
        move = auto_moves.next_auto_move(draft, self._bot_delay)
        change = Change.to(draft, live.table, move.at + LEASE_SECONDS if move else None, attempt)
        if away := {seat.id for seat in draft.seats} - live.presence.looking:
            change = change._replace(alerts=[a for a in alerts.raised(draft) if a.seat_id in away])
        saved = False
        try:
            saved = await self.store.save(change)
        finally:
            live.maybe_stale = not saved  # A commit that failed may have reached the disk even so.
        if saved:
            if attempt:
                live.attempts.add(attempt)
            live.publish(draft)
            self._schedule(live, move)
            metrics.changes.inc()
            if change.game:
                metrics.games_finished.inc()
                log.info("game finished", table=draft.code)
        return saved

    async def _catch_up(self, live: LiveTable) -> None:
        # A commit that timed out may still be running, so read on the writer's thread, after it.
        ask = self.store.write if live.maybe_stale else self.store.read
        try:
            stored = await ask(Store.load, live.table.code, live.table)
        except BaseException:
            live.maybe_stale = True
            raise
        live.maybe_stale = False
        if stored is None:
            self.forget(live.table.code)
            raise NotFoundError("no-such-table")
        if stored.table is not live.table:
            live.attempts |= stored.attempts
            live.publish(stored.table)
            self._schedule(live, None)  # Whoever made that change holds the lease.

    async def _follow_clock(self, live: LiveTable) -> None:
        """After the clock is set back, commit an empty change, which shifts the table's times."""

        def check(_: Table) -> None:
            if not live.table.ahead_of(time.time()):
                raise ConflictError("table-moved-on")

        await self.change(live, check)
        # The last move now seems to be later than the outage, so players would get no extra time.
        self.store.note_outage()

    def _schedule(self, live: LiveTable, move: auto_moves.AutoMove | None, at: float = 0) -> None:
        if live.timer:
            live.timer.cancel()
        live.timer = None
        if move and not live.closed:
            live.timer = asyncio.get_running_loop().call_later(
                max(0, max(at, move.at) - time.time()), lambda: self.spawn(self._play(live, move))
            )

    async def _play(self, live: LiveTable, move: auto_moves.AutoMove) -> None:
        """Make an automatic move. If this fails, it is retried when its lease runs out."""
        if live.table.ahead_of(time.time()):
            return await self._follow_clock(live)
        if live.working == move or auto_moves.next_auto_move(live.table, self._bot_delay) != move:
            return None
        if until := self._held_until(live, move):
            return self._schedule(live, move, min(until, time.time() + _RECHECK_SECONDS))
        live.working = move

        def perform(table: Table) -> None:
            if table.phase == "playing" and self._held_until(live, move):
                raise ConflictError("table-moved-on")
            auto_moves.perform(table, move, action, self._bot_delay)

        try:
            action = await self._choose(live, move)
            await self.change(live, perform)
        finally:
            if live.working == move:
                live.working = None
        return None

    async def _choose(self, live: LiveTable, move: auto_moves.AutoMove) -> Action:
        slow = asyncio.get_running_loop().call_later(_WARMING_UP_SECONDS, live.set_warming_up, True)
        try:
            return await self._workers.choose(move.bot, live.table.playing().game.view(move.seat))
        finally:
            slow.cancel()
            live.set_warming_up(False)

    def _held_until(self, live: LiveTable, move: auto_moves.AutoMove) -> float | None:
        due = auto_moves.due_at(live.table, move, self.store.down_at(), live.back_at)
        return due if due > max(move.at, time.time()) else None


async def log_failure(work: Coroutine[Any, Any, object]) -> None:
    """Await background work and log its failure. Leases and the next round of upkeep retry it."""
    try:
        await work
    except StoreError as error:
        logs.database_error(error)
    except (ConflictError, NotFoundError, TooManyError):
        pass  # The table moved on or went in the meantime, or a worker has to be restarted.
    except SequenceError as error:  # Its message isn't logged: it may name a bot's card.
        log.error("background work refused", kind=type(error).__name__)
    except Exception:
        log.exception("background work failed")
