"""Periodic checks: overdue moves, absent hosts, idle or old tables, and a deleted database."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from sequence_game.server.live import devices, reviews
from sequence_game.server.live.expiry import Expiry
from sequence_game.server.live.registry import LEASE_SECONDS, TableRegistry, log_failure
from sequence_game.server.live.table import LiveTable
from sequence_game.server.settings import Settings
from sequence_game.server.workers import Workers
from sequence_game.store.queries import Store
from sequence_game.tables import absence, pace

IDLE_SECONDS = 60
_TABLES_AT_ONCE = 200  # so that a round of checks never holds up a move for long


def begin(registry: TableRegistry, workers: Workers, settings: Settings) -> None:
    registry.spawn(every(0.5, partial(_resume_overdue, registry)))
    rounds = min(5, settings.host_away_seconds / 2)
    registry.spawn(every(rounds, partial(_check_tables, registry, settings.host_away_seconds)))
    registry.spawn(every(5, partial(devices.finish_cut_offs, registry)))
    registry.spawn(every(5, partial(reviews.review_waiting, registry.store, workers)))
    expiry = Expiry(registry, settings)
    registry.spawn(every(min(600, expiry.shortest), expiry.run))
    registry.spawn(every(1, partial(registry.store.write, Store.rescue)))


async def every(seconds: float, chore: Callable[[], Coroutine[Any, Any, None]]) -> None:
    while True:
        await log_failure(chore())
        await asyncio.sleep(seconds)


async def _resume_overdue(registry: TableRegistry) -> None:
    now = time.time()
    for code in await registry.store.write(Store.claim_overdue, now, now + LEASE_SECONDS):
        registry.spawn(registry.resume_task(code))


async def _check_tables(registry: TableRegistry, host_away_seconds: float) -> None:
    now = time.monotonic()
    for count, (code, live) in enumerate(list(registry.tables.items()), 1):
        if count % _TABLES_AT_ONCE == 0:
            await asyncio.sleep(0)
        if live.closed:
            continue
        if live.listeners:
            if live.maybe_stale and not live.lock.locked():
                registry.spawn(registry.refresh(live))
            _check_host(registry, live, now, host_away_seconds)
        elif now - live.used_at > IDLE_SECONDS and not live.lock.locked():
            registry.forget(code)  # If a move is pending, `_resume_overdue` loads it again.
        else:
            live.host_away_since = None


def _check_host(registry: TableRegistry, live: LiveTable, now: float, timeout: float) -> None:
    present = absence.attending(live.table, live.presence.present, time.time())
    heir = absence.next_host(live.table, present)
    if heir is None or pace.waits_for_host(live.table, present, time.time()):
        live.host_away_since = None
    elif live.host_away_since is None:
        live.host_away_since = now
    elif now - live.host_away_since >= absence.host_patience(live.table, timeout):
        registry.spawn(registry.change(live, lambda table: absence.pass_hosting_on(table, present)))
