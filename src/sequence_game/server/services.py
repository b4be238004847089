"""The long-lived parts of a running server."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from sequence_game import text
from sequence_game.server import metrics
from sequence_game.server.edge.limits import Limits
from sequence_game.server.edge.strain import Strain
from sequence_game.server.live import upkeep
from sequence_game.server.live.async_store import AsyncStore
from sequence_game.server.live.peers import Peers
from sequence_game.server.live.registry import TableRegistry
from sequence_game.server.owner import Owner
from sequence_game.server.push.sender import PushSender
from sequence_game.server.settings import Settings
from sequence_game.server.shared_results import SharedResults
from sequence_game.server.sharing.network import Network
from sequence_game.server.workers import Workers
from sequence_game.store.database import locate
from sequence_game.store.queries import Store


@dataclass(frozen=True)
class Services:
    settings: Settings
    limits: Limits
    registry: TableRegistry
    peers: Peers
    workers: Workers
    shared_results: SharedResults
    owner: Owner
    network: Network
    push: PushSender
    strain: Strain


@asynccontextmanager
async def running(
    settings: Settings, store: Store, owner: Owner | None = None
) -> AsyncIterator[Services]:
    text.catalogue(None)  # Loaded now, so that it never blocks the event loop mid-game.
    limits, strain = Limits(settings), Strain(settings)
    workers = Workers(settings, strain)
    registry = TableRegistry(AsyncStore(store, settings.stall_seconds), workers, settings, strain)
    peers = Peers(registry, locate(settings.database))
    owner = owner or Owner()
    network = Network(settings, owner)
    push = PushSender(registry, peers, settings)
    upkeep.begin(registry, workers, settings)
    if not settings.no_warm_up:
        registry.spawn(workers.warm_up())
    metrics.tables_in_memory.set_function(lambda: len(registry.tables))
    metrics.sockets.set_function(lambda: limits.sockets)
    try:
        yield Services(
            settings,
            limits,
            registry,
            peers,
            workers,
            SharedResults(),
            owner,
            network,
            push,
            strain,
        )
    finally:
        network.close()
        peers.close()
        await registry.close()
        await push.close()
        await asyncio.to_thread(workers.close)
        store.engine.dispose()
