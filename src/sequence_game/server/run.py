"""Starting the server and stopping it."""

import gc
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace

import segno
import uvicorn

from sequence_game.server import addresses, logs
from sequence_game.server.app import create_app
from sequence_game.server.limits import SOCKET_MESSAGE_BYTES
from sequence_game.server.settings import Settings
from sequence_game.store import database
from sequence_game.store.queries import Store


def serve(settings: Settings, open_browser: bool) -> None:
    logs.configure(settings.log_format, settings.log_level)
    _allow_many_sockets()
    with addresses.listen(settings.host, settings.port) as listening:
        settings = replace(settings, port=listening.getsockname()[1])
        store = Store(database.connect(database.locate(settings.database)))
        config = uvicorn.Config(
            create_app(settings, store),
            ws="websockets-sansio",
            ws_max_size=SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # It more than doubles the memory for each socket.
            forwarded_allow_ips=settings.trusted_proxies,
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=4096,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        with suppress(KeyboardInterrupt):  # uvicorn raises it again after a clean shutdown.
            _Server(config, settings, store, open_browser).run([listening])


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, settings: Settings, store: Store, open_browser: bool
    ) -> None:
        super().__init__(config)
        self._settings, self._store, self._open_browser = settings, store, open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # With the default thresholds, collections pause a busy server for a third of a second.
        gc.freeze()
        gc.set_threshold(50_000, 20, 100)
        host, port = self._settings.host, self._settings.port
        here = addresses.url("127.0.0.1" if host in addresses.EVERYWHERE else host, port)
        self._greet(here)
        if self._open_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    def _greet(self, here: str) -> None:
        settings = self._settings
        print(f"Sequence is at {here}")
        if there := settings.public_url or addresses.for_others(settings.host, settings.port):
            print(f"On other devices, open {there} or scan:")
            compact = sys.stdout.encoding.lower().startswith("utf")
            segno.make_qr(there).terminal(compact=compact, border=2)
        elif addresses.is_local(settings.host):
            print("Only this computer can join. To let in the home network, add --lan.")
        else:
            print("This computer isn't on a network, so no other device can join yet.")
        saved_in = database.describe(self._store.engine.url)
        print(f"Games are saved in {saved_in}. Press Ctrl-C to stop.", flush=True)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS reports more than it will grant.
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
