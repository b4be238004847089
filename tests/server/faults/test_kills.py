"""`kill -9` at random moments during live games. SEQUENCE_TEST_KILLS=100 makes it the full run."""

import json
import os
import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.exceptions import WebSocketException

from sequence_game import Game
from tests.support.groups import Family
from tests.support.moves import history
from tests.support.server import Screen, Server, Table, until

KILLS = int(os.environ.get("SEQUENCE_TEST_KILLS", 3))
TABLES = [
    (["human", "human"], {}),
    (["human", "human"], {"manual_draw": True}),
    (["human"] * 4, {}),
    (["human"] * 12, {}),
    (["human", "medium"], {}),
    (["human", "easy", "human"], {}),
    (["human", "human", "random", "easy"], {}),
    (["human"] * 3, {"lock": "five"}),
]


class Party:
    """Plays game after game at one table, as the web client would: it resends until answered.

    Every other seat moves over a socket, and by HTTP once that is lost.
    """

    def __init__(self, table, seed):
        self.table, self.rng = table, random.Random(seed)
        self.http = httpx.Client(base_url=table.server.url, timeout=60, trust_env=False)
        self.made = {}  # for each game, the people's moves that were answered
        self.shown = {}  # for each game, each length of history that anyone was shown, and its end
        self.resent = 0
        self.screens, self.sockets = {}, ExitStack()

    def play(self, enough):
        while True:
            seen = self._ask("GET", "", None).json()
            self._note(seen)
            view = seen["view"]
            seat = view["turn"] if view["may_draw"] is None else view["may_draw"]
            if view["over"] and enough.is_set():
                return self.sockets.close()
            if view["over"]:
                self._ask("POST", "/rematch", self.table.host, {})
            elif seat in self.table.tokens:
                self._move(seat)
            time.sleep(0 if enough.is_set() and seat in self.table.tokens else 0.02)

    def watch(self, finished):
        while not finished.is_set():
            with suppress(OSError, WebSocketException), self.table.listen(changes=True) as socket:
                screen = Screen(socket)
                while not finished.is_set():
                    self._note(screen.table)
                    with suppress(TimeoutError):
                        screen.hear(0.5)
            time.sleep(0.2)

    def check(self):
        for game, shown in self.shown.items():
            record = self.http.get(f"/api/games/{game}").json()
            actions = record["actions"]
            assert Game.from_record(record).over
            assert all(actions[length - 1 : length] == list(end) for length, end in shown)
            people = [entry for entry in actions if int(entry.split()[0]) in self.table.tokens]
            assert without_passes(people) == without_passes(self.made.get(game, []))

    def _move(self, seat):
        token = self.table.tokens[seat]
        seen = self._ask("GET", "", token).json()
        if seen["view"]["legal"] in ([], ["pass"]):  # The server passes for a seat that must.
            return
        action = self.rng.choice(seen["view"]["legal"])
        body = {"action": action, "version": seen["version"], "id": uuid.uuid4().hex}
        if seat % 2 or not (after := self._move_by_socket(seat, body)):
            answer = self._ask("POST", "/actions", token, body)
            assert answer.status_code == 200, answer.text
            after = answer.json()
        self.made.setdefault(seen["deal"]["id"], []).append(f"{seat} {action}")
        self._note(after)

    def _move_by_socket(self, seat, body):
        try:
            if seat not in self.screens:
                listening = self.table.listen(self.table.tokens[seat], changes=True)
                self.screens[seat] = Screen(self.sockets.enter_context(listening))
            assert "done" in self.screens[seat].move(**body)
            return self.screens[seat].table
        except (OSError, WebSocketException):
            self.resent += bool(self.screens.pop(seat, None))
            return None

    def _note(self, seen):
        entries = seen["view"]["history"]
        self.shown.setdefault(seen["deal"]["id"], set()).add((len(entries), tuple(entries[-1:])))

    def _ask(self, method, path, token, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}

        def attempt():
            try:
                url = f"/api/tables/{self.table.code}{path}"
                return self.http.request(method, url, headers=headers, json=body)
            except httpx.TransportError as error:
                self.resent += path == "/actions" and not isinstance(error, httpx.ConnectError)
                time.sleep(0.1)

        return until(attempt, 120)


def table_in(family, seats, rules):
    """A table at which each person is one of the family."""
    made = family.organiser.ok("POST", "/tables", group=family.id, seats=seats, rules=rules)
    table = Table(family.server, made["code"], made["token"])
    for seat, person in zip(range(len(seats)), family.people.values(), strict=False):
        if seats[seat] == "human":
            table.join(person.name, seat=seat, player=person.token)
    table.ok("POST", "/start", table.host)
    return table


def check_each_game_counts_once(family, parties):
    games = {game: party.table.tokens for party in parties for game in party.shown}
    assert family.get("?season=all")["games"] == len(games)
    records = {game: family.organiser.ok("GET", f"/games/{game}") for game in games}
    ended = {game: Game.from_record(record) for game, record in records.items()}
    for seat, (name, person) in enumerate(family.people.items()):
        played = [game for game, seated in games.items() if seat in seated]
        wins = sum(ended[game].winner == seat % ended[game].sides for game in played)
        assert family.record()[name] == (len(played), wins)
        listed = person.ok("GET", "/players/me/games?limit=500")
        assert sorted(game["id"] for game in listed) == sorted(played)


def without_passes(entries):
    return [entry for entry in entries if not entry.endswith("pass")]


@pytest.mark.timeout(200 + 20 * KILLS)
def test_no_answered_move_is_lost_or_repeated_and_every_game_finishes(tmp_path):
    rng, enough, finished = random.Random(0), threading.Event(), threading.Event()
    flags = "--requests-per-minute", 10**6
    with ThreadPoolExecutor(2 * len(TABLES)) as pool, Server(tmp_path, *flags) as server:
        family = Family(server, *"ABCDEFGHIJKL")
        parties = [
            Party(table_in(family, seats, rules), seed)
            for seed, (seats, rules) in enumerate(TABLES)
        ]
        playing = [pool.submit(party.play, enough) for party in parties]
        watching = [pool.submit(party.watch, finished) for party in parties]
        try:
            for _ in range(KILLS):
                time.sleep(rng.uniform(0.2, 1))
                server.restart()
            enough.set()
            for future in playing:
                future.result()
        finally:
            enough.set()
            finished.set()
        for future, party in zip(watching, parties, strict=True):
            future.result()
            party.check()
        check_each_game_counts_once(family, parties)
    assert "Traceback" not in server.log
    moves = sum(len(made) for party in parties for made in party.made.values())
    games, cut = sum(len(p.shown) for p in parties), sum(p.resent for p in parties)
    print(f"{KILLS} kills, {games} games, {moves} answered moves, {cut} cut off and resent")


@pytest.mark.slow
def test_bots_and_timers_resume_unasked_and_timers_allow_time_to_reconnect(tmp_path):
    with Server(tmp_path, "--bot-delay", 0.5) as server:
        bots = server.table("easy", "easy")
        timed = server.table("human", "human", turn_seconds=2)
        server.restart()
        restarted = time.time()
        until(lambda: server.metric("changes_total"))  # Nobody has asked for either table.
        assert history(bots)
        with timed.listen() as socket:
            while (seen := json.loads(socket.recv(30)))["deal"]["deadline"] < restarted + 5:
                pass
        assert seen["deal"]["recent"][-1]["automatic"] == "timer"
        assert seen["deal"]["deadline"] > restarted + 8
