"""The real application and database in this thread, on a clock that the test drives.

Waiting takes no time, and the same steps always have the same result.
"""

import asyncio
import json
import random
import selectors
from concurrent.futures import Future
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from functools import cache, partial
from unittest.mock import AsyncMock, patch

import httpx
from sqlalchemy import delete

from sequence_game import bots
from sequence_game.load.simulated_screen import apply_changes
from sequence_game.server import services
from sequence_game.server.app import create_app
from sequence_game.server.edge.connections import WIRE
from sequence_game.server.settings import Settings
from sequence_game.store import database, schema
from sequence_game.store.queries import Store

SETTINGS = Settings(no_warm_up=True, bot_delay=1, guesses_per_hour=10**6)


@cache
def _app():
    return create_app(SETTINGS, None)


def _run_at_once(_executor, job, *args):
    future = Future()
    try:
        future.set_result(job(*args))
    except Exception as error:
        future.set_exception(error)
    return future


class _Clock(selectors.DefaultSelector):
    """Where the event loop would sleep, the time jumps instead."""

    elapsed, offset = 0.0, 1_800_000_000.0

    def select(self, timeout=None):
        self.elapsed += (timeout or 0) + 1e-6
        return []


class _Socket:
    """Stands in for the connection, and keeps the table as a client would."""

    def __init__(self, on_table):
        self.intercept = None
        self.inbox, self.on_table = asyncio.Queue(), on_table
        self.table, self.closed, self.answers, self.faults = None, False, {}, []

    def say(self, message):
        text = json.dumps(message)
        if not (self.intercept and self.intercept(text.encode())):
            self.inbox.put_nowait({"type": "websocket.receive", "text": text})

    def is_clear(self):
        return not self.closed

    def write(self, text):
        try:
            self._hear(json.loads(text))
        except Exception as fault:  # The event loop would only log it.
            self.faults.append(fault)

    async def send(self, message):
        if message["type"] == "websocket.close":
            self.closed = True
            self.inbox.put_nowait({"type": "websocket.disconnect"})

    def _hear(self, message):
        if "refused" in message:
            self.answers[message["refused"]] = message["status"], message
            return
        if "since" in message:
            apply_changes(self.table, message)
        elif "version" in message:
            self.table = message
        self.answers |= dict.fromkeys(message.get("done", ()), (200, self.table))
        self.on_table(self.table)


class Simulation:
    def __init__(self, path, **settings):
        self._settings = replace(SETTINGS, **settings)
        self.clock, self._patches = _Clock(), ExitStack()
        for target, value in {
            "time.time": lambda: self.now,
            "time.monotonic": lambda: self.clock.elapsed,
            "concurrent.futures.ThreadPoolExecutor.submit": _run_at_once,
            "sequence_game.bots.make": partial(bots.make, seed=0),
            "sequence_game.server.live.reviews.review_waiting": AsyncMock(),  # It needs a process.
            "random._urandom": random.Random(0).randbytes,
        }.items():
            self._patches.enter_context(patch(target, value))
        self._loop = asyncio.SelectorEventLoop(self.clock)
        self._url, self.services, self.sockets = database.locate(str(path)), None, {}
        engine = database.connect(self._url)
        with engine.begin() as connection:
            for table in schema.metadata.sorted_tables:
                connection.execute(delete(table))
        engine.dispose()
        transport = httpx.ASGITransport(self._serve)
        self._http = httpx.AsyncClient(transport=transport, base_url="http://table.test")
        self.start()

    @property
    def now(self):
        return self.clock.offset + self.clock.elapsed

    def start(self):
        self._running = AsyncExitStack()
        running = services.running(self._settings, Store(database.connect(self._url)))
        self.services = self.run(self._running.enter_async_context(running))

    def stop(self):
        for token in list(self.sockets):
            self.disconnect(token)
        self.run(self._running.aclose())

    def close(self):
        self.stop()
        self._loop.close()
        self._patches.close()

    def run(self, work):
        return self._loop.run_until_complete(work)

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def send(self, method, path, token=None, body=None, headers=None):
        headers = {"Authorization": f"Bearer {token}"} if token else headers
        return self.run(self._http.request(method, path, headers=headers, json=body))

    def forget_cookies(self):
        self._http.cookies.clear()

    def table(self, code):
        """The table itself, hidden cards and all."""
        return self.run(self.services.registry.find(code)).table

    def connect(self, code, token, on_table=lambda table: None):
        """A socket that asks for changes. It stays in `sockets` even if the server closes it."""
        socket = self.sockets[token] = _Socket(on_table)
        socket.inbox.put_nowait({"type": "websocket.connect"})
        socket.say({"token": token, "changes": True})
        scope = {"type": "websocket", "path": f"/api/tables/{code}/live", WIRE: socket}
        scope |= {"headers": [], "query_string": b""}
        socket.serving = self._loop.create_task(self._serve(scope, socket.inbox.get, socket.send))
        self.wait(0.001)

    def move(self, token, body):
        """A move over the token's socket, with the outcome in the form of an answer by HTTP."""
        socket = self.sockets[token]
        self._loop.call_soon(socket.say, body)
        self.wait(0.1)
        status, answer = socket.answers.pop(body["id"])
        return httpx.Response(status, json=answer)

    def disconnect(self, token):
        socket = self.sockets.pop(token)
        socket.inbox.put_nowait({"type": "websocket.disconnect"})
        self.run(socket.serving)
        assert not socket.faults

    async def _serve(self, scope, receive, send):
        await _app()(scope | {"state": {"services": self.services}}, receive, send)
