"""One table in memory, and those who are listening to it."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sequence_game.store.queries import Stored
from sequence_game.tables.auto_moves import AutoMove
from sequence_game.tables.table import Table


class Presence(NamedTuple):
    """Who is connected to a table."""

    present: frozenset[str] = frozenset()
    watchers: int = 0
    unseated: int = 0  # those of the watchers who would take a seat
    looking: frozenset[str] = frozenset()  # those present whose screen is showing the table


@dataclass(eq=False, slots=True)
class Listener:
    """A socket. It has no queue: when woken it sends the latest table, so it can't pile up."""

    id: str | None  # a seat's id or `HOST`; None for a spectator
    wants_presence: bool
    presence_due: bool
    wants_seat: bool = False
    looking: bool = True
    heard_at: float = field(default_factory=time.time)
    wake: Callable[[], None] = lambda: None


class LiveTable:
    def __init__(self, stored: Stored) -> None:
        self.table, self.attempts = stored
        self.lock = asyncio.Lock()
        self.maybe_stale = False  # The database may hold a later version than this.
        self.closed = False
        self.used_at = time.monotonic()
        self.listeners: set[Listener] = set()
        self.remote_presences: tuple[Presence, ...] = ()  # those connected to other processes
        self.timer: asyncio.TimerHandle | None = None
        self.working: AutoMove | None = None  # the move that a bot is thinking about
        self.warming_up = False  # That bot is waiting for its worker to start and compile.
        self.host_away_since: float | None = None
        self.presence = Presence()
        self.back_at: dict[str, float] = {}  # when each seat connected; infinite once it drops
        self.snapshot: Any = None  # `api.snapshot` keeps here what it has worked out.
        self._waking = False

    def publish(self, table: Table) -> None:
        self.table, self.used_at = table, time.monotonic()
        self.wake_listeners()

    def wake_listeners(self) -> None:
        """Soon and not now, so that news that comes together is sent together."""
        if self.listeners and not self._waking:
            self._waking = True
            asyncio.get_running_loop().call_soon(self._wake)

    def close(self) -> None:
        self.closed = True
        self.publish(self.table)
        if self.timer:
            self.timer.cancel()

    def local_presence(self) -> Presence:
        ids = [listener.id for listener in self.listeners]
        unseated = sum(listener.wants_seat and not listener.id for listener in self.listeners)
        looking = frozenset(each.id for each in self.listeners if each.id and each.looking)
        return Presence(frozenset(filter(None, ids)), ids.count(None), unseated, looking)

    def presence_changed(self) -> None:
        everywhere = self.local_presence(), *self.remote_presences
        ids, watchers, unseated, looking = zip(*everywhere, strict=True)
        present, before = frozenset[str]().union(*ids), self.presence.present
        self.presence = Presence(present, sum(watchers), sum(unseated), frozenset().union(*looking))
        self.back_at |= dict.fromkeys(before - present, math.inf)
        self.back_at |= dict.fromkeys(present - before, time.time())
        self._send_presence()

    def set_warming_up(self, warming_up: bool) -> None:
        if warming_up != self.warming_up:
            self.warming_up = warming_up
            self._send_presence()

    def _send_presence(self) -> None:
        for listener in self.listeners:
            listener.presence_due = listener.wants_presence
        self.wake_listeners()

    def _wake(self) -> None:
        self._waking = False
        for listener in self.listeners:
            listener.wake()
