"""Short messages among the processes that share a PostgreSQL database, by LISTEN and NOTIFY."""

import json
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

import psycopg
import structlog
from sqlalchemy import URL

from sequence_game.store.database import POSTGRESQL_TIMEOUTS
from sequence_game.store.queries import CHANNEL

log = structlog.get_logger()


class Channel(threading.Thread):
    """A thread, because psycopg's async connections don't run on Windows' usual event loop.

    Messages are lost while the database is away, so `connected` is called each time it is back.
    """

    def __init__(
        self, url: URL, heard: Callable[[dict[str, Any]], object], connected: Callable[[], object]
    ) -> None:
        super().__init__(name="channel", daemon=True)
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._heard, self._connected = heard, connected
        self._outbox: deque[str] = deque()
        self._stopping = threading.Event()

    def send(self, message: dict[str, Any]) -> None:
        self._outbox.append(json.dumps(message))

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=1)

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except psycopg.Error as error:
                log.warning("not listening to the database", cause=str(error).partition("\n")[0])
                self._outbox.clear()
                self._stopping.wait(1)

    def _listen(self) -> None:
        address = psycopg.conninfo.make_conninfo(self._address, **POSTGRESQL_TIMEOUTS)
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            self._connected()
            while not self._stopping.is_set():
                while self._outbox:
                    connection.execute(
                        "SELECT pg_notify(%s, %s)", (CHANNEL, self._outbox.popleft())
                    )
                for notice in connection.notifies(timeout=0.1):
                    self._heard(json.loads(notice.payload))
