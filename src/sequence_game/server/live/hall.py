"""The tables in memory, and the one way that a table changes: commit, answer, broadcast."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import structlog

from sequence_game.rules.errors import SequenceError
from sequence_game.server import metrics
from sequence_game.server.live.room import Room
from sequence_game.server.live.writer import Writer
from sequence_game.server.settings import Settings
from sequence_game.server.workers import Workers
from sequence_game.store.database import StoreError
from sequence_game.store.queries import Change, Store, Stored
from sequence_game.tables import duties
from sequence_game.tables.errors import NotFoundError
from sequence_game.tables.keys import new_code, read_code
from sequence_game.tables.table import Table

T = TypeVar("T")
log = structlog.get_logger()

# The process that saves a table has its next duty to itself until this long after it is due.
LEASE_SECONDS = 3
# After a restart, people get this long to reconnect before a turn timer moves for them.
GRACE_SECONDS = 10
NO_TABLE = "There is no table with that code; it may have expired"


class AlreadyDone(Exception):  # noqa: N818
    """An attempt has succeeded before, so there is nothing to change."""


class Hall:
    def __init__(self, store: Store, workers: Workers, settings: Settings) -> None:
        self.store, self.writer = store, Writer(store)
        self.rooms: dict[str, Room] = {}
        self.on_open: Callable[[Room], None] = lambda room: None
        self._workers, self._bot_delay = workers, settings.bot_delay
        self._opened_at = time.time()
        self._tasks: set[asyncio.Task[None]] = set()

    async def create(self, table: Table) -> None:
        while not await self.writer.run(self.store.create, table):
            table.code = new_code()
        metrics.tables_created.inc()
        log.info("table created", table=table.code, players=len(table.seats))

    async def find(self, typed: str) -> Room:
        """The table with a code, up to date."""
        if (code := read_code(typed)) is None:
            raise NotFoundError(NO_TABLE)
        if room := self.rooms.get(code):
            if self.store.shared or (room.doubtful and not room.lock.locked()):
                await self.refresh(room)
        elif stored := await asyncio.to_thread(self.store.load, code):
            if not (room := self.rooms.get(code)):
                room = self.rooms[code] = Room(stored)
                self.on_open(room)
        else:
            raise NotFoundError(NO_TABLE)
        room.used_at = time.monotonic()
        return room

    async def refresh(self, room: Room) -> None:
        async with room.lock:
            await self._catch_up(room)

    async def change(self, room: Room, edit: Callable[[Table], T], attempt: str | None = None) -> T:
        """Edit a draft of a table, and show it only once it is on disk."""
        async with room.lock:
            while True:
                if room.doubtful:
                    await self._catch_up(room)
                if attempt in room.attempts:
                    raise AlreadyDone
                draft = room.table.draft(time.time())
                result = edit(draft)
                duty = duties.next_duty(draft, self._bot_delay)
                ends_game = draft.phase == "over" and room.table.phase != "over"
                room.doubtful = True
                wake_at = duty.at + LEASE_SECONDS if duty else None
                if await self.writer.save(Change(draft, wake_at, attempt, ends_game)):
                    break
                if not await self._catch_up(room):
                    self.forget(draft.code)
                    raise NotFoundError(NO_TABLE)
            room.doubtful = False
            if attempt:
                room.attempts.add(attempt)
            room.show(draft)
            self._set_alarm(room, duty)
        metrics.changes.inc()
        if ends_game and draft.deal:
            metrics.games_finished.inc()
            log.info("game finished", table=draft.code, turns=draft.deal.game.turns_played)
        return result

    async def take_up(self, code: str) -> None:
        """Do the duty of a table that this process has just leased."""
        room = await self.find(code)
        self._set_alarm(room, duties.next_duty(room.table, self._bot_delay))

    def forget(self, code: str) -> None:
        if room := self.rooms.pop(code, None):
            room.close()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run something in the background, with nobody waiting to hear how it went."""
        task = asyncio.create_task(reported(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for code in list(self.rooms):
            self.forget(code)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.writer.close()

    async def _catch_up(self, room: Room) -> bool:
        table = room.table
        stored: Stored | None = await asyncio.to_thread(self.store.load, table.code, table.version)
        room.doubtful = False
        if stored:
            room.attempts = stored.attempts
            room.show(stored.table)
            self._set_alarm(room, None)  # Whoever made that change holds the lease.
        return stored is not None

    def _set_alarm(self, room: Room, duty: duties.Duty | None) -> None:
        if room.alarm:
            room.alarm.cancel()
        room.alarm = None
        if duty and not room.closed:
            at = (
                max(duty.at, self._opened_at + GRACE_SECONDS) if duty.reason == "timer" else duty.at
            )
            room.alarm = asyncio.get_running_loop().call_later(
                max(0, at - time.time()), lambda: self.spawn(self._do(room, duty))
            )

    async def _do(self, room: Room, duty: duties.Duty) -> None:
        if room.table.deal is None or room.working == duty:
            return
        room.working = duty
        try:
            action = await self._workers.choose(duty.bot, room.table.deal.game.view(duty.seat))
            await self.change(
                room, lambda table: duties.perform(table, duty, action, self._bot_delay)
            )
        finally:
            if room.working == duty:
                room.working = None


async def reported(work: Coroutine[Any, Any, object]) -> None:
    """Await background work and log its failure. Leases and the next round of upkeep retry it."""
    try:
        await work
    except StoreError as error:
        metrics.database_errors.inc()
        log.error("database error", cause=str(error))
    except SequenceError as error:
        log.debug("background work refused", kind=type(error).__name__)
    except Exception:
        log.exception("background work failed")
