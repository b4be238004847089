"""A real server process on loopback, and a small client for its API."""

import json
import random
import re
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from sequence_game.load.simulated_screen import apply_changes


class Server:
    """`with Server(folder, "--flag", ...) as server`. Bots don't wait unless a flag says so."""

    def __init__(self, folder, *flags, database=None, **popen):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = str(database or self.folder / "sequence.db")
        self.flags, self.popen = [str(flag) for flag in flags], popen
        self.port = 0
        self.process = None
        self._log = self.folder / f"server-{uuid.uuid4().hex[:6]}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def owner_token(self):
        return json.loads(Path(f"{self.database}.owner").read_bytes())["token"]

    def as_owner(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.owner_token}"}
        return self.http.request(method, f"/api/owner{path}", headers=headers, json=body or None)

    def start(self):
        """Start it; after the first time, on the same port and database."""
        command = [sys.executable, "-m", "sequence_game", "serve", "--no-browser", "--no-warm-up"]
        command += ["--port", str(self.port), "--database", self.database, "--bot-delay", "0"]
        with self._log.open("ab") as log:
            before = len(self.log)
            self.process = subprocess.Popen(
                command + self.flags, stdout=log, stderr=log, **self.popen
            )
        ready = r"Sequence is at \S+:(\d+)"
        try:
            until(
                lambda: re.search(ready, self.log[before:]) or self.process.poll() is not None, 200
            )
        except BaseException:
            self.process.kill()
            raise
        assert self.process.poll() is None, self.log
        self.port = int(re.search(ready, self.log[before:])[1])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        return self

    def stop(self):
        self.process.terminate()
        self._reap()

    def kill(self):
        self.process.kill()
        self._reap()

    def restart(self):
        """Kill it with no warning, and start it again."""
        self.kill()
        return self.start()

    def _reap(self):
        self.process.wait(30)
        self.http.close()

    def metrics(self):
        """Asked for directly, since /metrics is hidden from whoever comes through a proxy."""
        request = self.http.build_request("GET", "/metrics")
        request.headers.pop("X-Forwarded-For", None)
        return self.http.send(request).raise_for_status().text

    def metric(self, name):
        """A figure from /metrics, named with any labels; 0 if it has never been counted."""
        found = re.search(rf"^sequence_{re.escape(name)} (\S+)", self.metrics(), re.M)
        return float(found[1]) if found else 0

    def table(self, *seats, start=True, **settings):
        """A table with these seats ("human" or a bot), every person seated, and cards dealt."""
        made = self.http.post("/api/tables", json={"seats": list(seats), **settings})
        assert made.is_success, made.text
        table = Table(self, made.json()["code"], made.json()["token"])
        for seat, occupant in enumerate(seats):
            if occupant == "human":
                table.join(f"Player {seat}", seat=seat)
        if start:
            table.ok("POST", "/start", table.host)
        return table


class Table:
    """`host` is the host's token, and `tokens` maps each person's seat to theirs."""

    def __init__(self, server, code, host, tokens=None):
        self.server, self.code, self.host, self.tokens = server, code, host, tokens or {}

    def via(self, server):
        """The same table, through another process."""
        return Table(server, self.code, self.host, self.tokens)

    def send(self, method, path="", token=None, /, **body):
        return self.server.http.request(
            method,
            f"/api/tables/{self.code}{path}",
            headers={"Authorization": f"Bearer {token}"} if token else {},
            json=body if method in ("POST", "PUT", "PATCH") else None,
        )

    def ok(self, method, path="", token=None, **body):
        answer = self.send(method, path, token, **body)
        assert answer.is_success, answer.text
        return answer.json()

    def join(self, name, token=None, **body):
        seated = self.ok("POST", "/seats", token, name=name, **body)
        self.tokens[seated["seat"]] = seated["token"]
        return seated["token"]

    def get(self, seat=None):
        return self.ok("GET", "", self.tokens.get(seat))

    def act(self, seat, action, version=None, id=None):
        version = self.get()["version"] if version is None else version
        body = {"action": action, "version": version, "id": id or uuid.uuid4().hex}
        return self.send("POST", "/actions", self.tokens[seat], **body)

    def step(self, rng=random):
        """Have whichever person is awaited act at random. Returns False once the game is over."""
        view = self.get()["view"]
        awaited = [view["may_draw"], *view["forfeits"], view["turn"]]
        seat = next((seat for seat in awaited if seat in self.tokens), None)
        seen = self.get(seat)
        if seen["view"]["legal"]:
            answer = self.act(seat, rng.choice(seen["view"]["legal"]), seen["version"])
            assert answer.is_success or seen["version"] < self.get()["version"], answer.text
        elif not view["over"]:
            time.sleep(0.01)
        return not view["over"]

    def finish(self, rng=random):
        while self.step(rng):
            pass
        return self.get()

    @contextmanager
    def listen(self, token=None, **hello):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live"
        with connect(address, proxy=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": token, **hello}))
            yield socket


def hear(socket, wanted=lambda message: True):
    """The next message on a socket that is wanted."""
    while not wanted(message := json.loads(socket.recv(30))):
        pass
    return message


def until(condition, seconds=30):
    """Wait for a condition, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.03)
    return value


class Screen:
    """Follows a socket that asked for changes, as the web client does."""

    def __init__(self, socket):
        self.socket, self.table = socket, hear(socket)

    def hear(self, seconds=30):
        """The next message, once it has been taken in. `size` is its length."""
        message = json.loads(text := self.socket.recv(seconds))
        self.size = len(text)
        if "since" in message:
            apply_changes(self.table, message)
        elif "view" in message:
            self.table = message
        return message

    def reach(self, version):
        while self.table["version"] < version:
            self.hear()
        return self.table

    def move(self, action, version=None, id=None):
        """The message that answers a move."""
        id, version = id or uuid.uuid4().hex, version or self.table["version"]
        self.socket.send(json.dumps({"action": action, "version": version, "id": id}))
        while id not in (message := self.hear()).get("done", [message.get("refused")]):
            pass
        return message
