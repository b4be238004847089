"""Starting the server and stopping it."""

import asyncio
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import FrameType

import structlog
import uvicorn

from sequence_game.server import logs
from sequence_game.server.app import create_app
from sequence_game.server.console import Console
from sequence_game.server.edge import addresses, arrivals, connections, event_loop
from sequence_game.server.edge.limits import SOCKET_MESSAGE_BYTES
from sequence_game.server.edge.middleware import EdgeMiddleware
from sequence_game.server.live.upkeep import every
from sequence_game.server.memory import Collector
from sequence_game.server.owner import Owner
from sequence_game.server.services import Services
from sequence_game.server.settings import Settings
from sequence_game.server.sharing.network import check_tunnel_is_trusted
from sequence_game.store import database
from sequence_game.store.lock import AlreadyRunningError, only_server
from sequence_game.store.queries import Store

log = structlog.get_logger()

_PARTING_SECONDS = 3
_LAST_SECONDS = 15
_ADDRESS_CHECK_SECONDS = 3


def serve(settings: Settings, open_browser: bool) -> None:
    logs.configure(settings.log_format, settings.log_level)
    addresses.allow_many_sockets()
    if settings.share:
        check_tunnel_is_trusted(settings)
    place = database.locate(settings.database)
    try:
        _serve(settings, place, open_browser)
    except AlreadyRunningError as running:
        if not (open_browser and running.address):
            raise
        print(f"Sequence is already running at {running.address}, so that one opens, as it is.")
        webbrowser.open(Owner.load(place).link(running.address))


def _serve(settings: Settings, place: database.Place, open_browser: bool) -> None:
    # The lock comes first: "already running" is more use than "the port is taken".
    with (
        only_server(place) as leave_address,
        addresses.listen(settings.host, settings.port) as listening,
    ):
        settings, owner = replace(settings, port=listening.getsockname()[1]), Owner.load(place)
        with suppress(database.StoreError):  # On a full disk, a new token lasts for this run.
            owner.save()
        leave_address(addresses.for_this_computer(settings.host, settings.port))
        engine = database.connect(place)
        with database.naming(place):
            store = Store(engine)
        config = uvicorn.Config(
            # Wrapped around the app, since FastAPI answers 413 and 500 outside its own middleware.
            EdgeMiddleware(create_app(settings, store, owner)),
            loop=f"{event_loop.__name__}:new_event_loop",
            http=connections.HttpConnection,
            ws=connections.WebSocketConnection,
            ws_max_size=SOCKET_MESSAGE_BYTES,
            ws_ping_interval=25,  # An idle web client pings every 20 s, which saves asking it.
            ws_ping_timeout=15,
            ws_per_message_deflate=False,  # It more than doubles the memory for each socket.
            forwarded_allow_ips=addresses.in_both_families(settings.trusted_proxies),
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=4096,
            timeout_keep_alive=connections.IDLE_SECONDS,
            timeout_graceful_shutdown=_PARTING_SECONDS + 1,
        )
        # uvicorn handles Ctrl-C while it runs. Ignore one that comes later, during the clean-up.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _Server(config, settings, place, open_browser).run([listening])
    log.info("stopped")


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, settings: Settings, place: database.Place, open_browser: bool
    ) -> None:
        super().__init__(config)
        self._settings, self._place, self._open_browser = settings, place, open_browser
        self._monitor = connections.ConnectionMonitor(self.server_state, settings)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.lifespan.state["handshakes"] = arrivals.Handshakes()
        await super().startup(sockets)
        self._collector = Collector()
        here = addresses.for_this_computer(self._settings.host, self._settings.port)
        log.info("started", address=here, database=str(self._place))
        services: Services = self.lifespan.state["services"]
        self._strain, self._ticked_at = services.strain, time.monotonic()
        if sockets and sys.platform != "win32":
            accept = partial(arrivals.accept_waiting, sockets[0], self._new_connection)
            services.registry.spawn(every(arrivals.ACCEPT_SECONDS, accept))
        network = services.network
        network.home.accept = self._accept
        await network.home.update()
        services.registry.spawn(every(_ADDRESS_CHECK_SECONDS, network.home.update))
        if self._settings.share:
            network.tunnel.open()
        self._console = Console(network)
        self._console.greet(here, self._place, services.owner)
        if self._open_browser:
            link = services.owner.link(here)
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    async def on_tick(self, counter: int) -> bool:
        before, self._ticked_at = self._ticked_at, time.monotonic()
        self._strain.tick(self._ticked_at - before, len(self.server_state.connections))
        if counter % 10 == 0:  # about once a second
            self._monitor.check()
            self._console.report_changes()
            self._collector.collect_if_due(
                len(self.server_state.connections),
                connections.WebSocketConnection.ever_closed,
                self._strain.busy,
            )
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn would skip the shutdown at a second Ctrl-C, and die of the signal afterwards.
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._monitor.drop_all)
        # Exit even if a thread is stuck on a hung database. Every answered move is already on disk.
        last_resort = threading.Timer(_LAST_SECONDS, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()
        await super().shutdown(sockets)

    def _new_connection(self) -> asyncio.Protocol:
        return connections.HttpConnection(self.config, self.server_state, self.lifespan.state)

    async def _accept(self, listening: socket.socket) -> Callable[[], None]:
        """Serve a further socket as uvicorn does its first. Returns the call that stops that."""
        host, loop = listening.getsockname()[0], asyncio.get_running_loop()
        server = await loop.create_server(
            self._new_connection, sock=listening, backlog=self.config.backlog
        )
        self.servers.append(server)

        def close() -> None:
            self.servers.remove(server)
            server.close()
            self._monitor.drop_all(made_to=host)

        return close
