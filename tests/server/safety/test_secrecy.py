"""Nothing that a reader is sent depends on a card that is hidden from them.

One game is played on the server twice, with the same public history. The second time, every card
that the reader can't see is somewhere else at every stage, and the reader must get the same bytes.
"""

import json
import os
import random
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from sequence_game import Game, Rules, bots
from sequence_game.tables.tokens import fingerprint, new_code, new_id
from tests.support.server import Server

TABLES = {"duel": (2, Rules()), "teams": (4, Rules(manual_draw=True, sequences_to_win=1))}
WATCHERS = ("host", "spectator", "tv")
COACHED_AT = 20
REFUSED = ("play JD a1", "play 2S j10", "dead JS")  # whatever anyone holds
SPY = """
import sys
from sequence_game.server.api import snapshot

def leaky(table, deal, honest=snapshot._deal):
    red = str(deal.game.hands[1][-1][1] in "HD")
    print("red", red, file=sys.stderr, flush=True)
    return honest(table, deal) | {"red": red}

snapshot._deal = leaky
"""


def scripted(players, rules):
    """A whole game. It ends before a reshuffle, which the server would make in its own way."""
    for seed in range(100):
        game, bot = Game(players, rules=rules, seed=seed), bots.make("medium", seed)
        while not game.over:
            if players > 2 and len(game.history) == COACHED_AT:
                game.apply("coached", 1)
            game.apply(bot(game.view(game.actor)), game.actor)
        history = " ".join(map(str, game.history))
        if not game.record()["shuffles"] and "pass" not in history and "dead" in history:
            return game.record()
    raise AssertionError


def twin(record, reader):
    """The record, with the other seats drawing each card just before they use it."""
    game, deck = Game.from_record(record, 0), record["deck"].split()
    players, drawn = game.players, len(deck) - game.view().deck_size
    held = [list(range((s - game.turn) % players, drawn, players)) for s in range(players)]
    fixed = {}
    for entry in Game.from_record(record).history:
        if entry.action.card and entry.seat != reader:
            fixed[held[entry.seat].pop()] = entry.action.card
        game.apply(entry.action, entry.seat)
        held[entry.seat] += range(drawn, drawn := len(deck) - game.view().deck_size)
    fixed |= {place: deck[place] for place in (held[reader] if reader is not None else ())}
    rest = list(deck)
    for card in fixed.values():
        rest.remove(card)
    random.Random(0).shuffle(rest)
    changed = [fixed[place] if place in fixed else rest.pop() for place in range(len(deck))]
    assert changed != deck
    return record | {"deck": " ".join(changed)}


class World:
    """A copy of a table that has just been dealt, with its own code and deck."""

    def __init__(self, model, record):
        self.table, self.record = model.via(model.server), record
        self.table.code, salt, game_id = new_code(), new_id(16), new_id(10)
        sealed = fingerprint(salt, record["deck"])
        self._own = f"{self.table.code}|{game_id}|{sealed}"
        with closing(sqlite3.connect(model.server.database)) as database, database:
            found = database.execute("SELECT state FROM tables WHERE code = ?", [model.code])
            stored = json.loads(found.fetchone()[0])
            state = stored["table"]
            state["code"] = self.table.code
            state["deal"] |= {"id": game_id, "salt": salt, "fingerprint": sealed}
            state["deal"]["game"] = record | {"actions": []}
            row = [self.table.code, state["version"], state["changed_at"], json.dumps(stored)]
            columns = "code, version, changed_at, state, finished"
            database.execute(f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, 0)", row)

    def play(self, readers, hints):
        """Everything that each of these readers is sent in the whole game, and the log."""
        table, server = self.table, self.table.server
        self.tokens = {**table.tokens, "host": table.host, "spectator": None, "tv": None}
        self.sent, logged = {reader: [] for reader in readers}, len(server.log)
        paths = server.http.get("/openapi.json").json()["paths"]
        prefix = "/api/tables/{code}"
        readable = [p.removeprefix(prefix) for p in paths if prefix in p and "get" in paths[p]]
        readable = [path for path in readable if hints or path != "/hint"]
        with ExitStack() as stack:
            self.sockets = {}
            for reader, token in self.tokens.items():
                listening = table.listen(token, presence=reader == "tv")
                self.sockets[reader] = stack.enter_context(listening)
                self._keep(reader, self.sockets[reader].recv(30))
            self._keep("tv", self.sockets["tv"].recv(30))
            self.screens = {}  # a second socket each, which is sent changes and takes moves
            for reader in (*table.tokens, "spectator"):
                listening = table.listen(self.tokens[reader], changes=True)
                self.screens[reader] = stack.enter_context(listening)
                self._keep(reader, self.screens[reader].recv(30))
                self._keep("tv", self.sockets["tv"].recv(30))
            for index, entry in enumerate(self.record["actions"]):
                for reader in readers if index % 7 == 0 else ():
                    self._pry(reader, readable)
                self._enter(index, *entry.split(maxsplit=1))
            logged_by = len(server.log)
        assert table.get()["phase"] == "over"
        return self.sent | {"log": [self._plain(server.log[logged:logged_by])]}

    def _pry(self, reader, readable):
        for path in readable:
            self._ask(reader, "GET", path)
        for wrong in REFUSED:
            self._ask(reader, "POST", "/actions", action=wrong, version=999, id="wrong")
            if socket := self.screens.get(reader):
                socket.send(json.dumps({"action": wrong, "version": 999, "id": "wrong"}))
                self._keep(reader, socket.recv(30))

    def _enter(self, index, seat, action):
        if action == "coached":
            self._change(0, "/table-talk", seat=int(seat))
            self._change("host", "/table-talk/ruling", upheld=True)
        elif index % 3:
            self.screens[int(seat)].send(
                json.dumps({"action": action, "version": 999, "id": str(index)})
            )
            self._hear_everywhere()
        else:
            self._change(int(seat), "/actions", action=action, version=999, id=str(index))

    def _change(self, reader, path, **body):
        assert self._ask(reader, "POST", path, **body).is_success
        self._hear_everywhere()

    def _hear_everywhere(self):
        for listener, socket in (*self.sockets.items(), *self.screens.items()):
            self._keep(listener, socket.recv(30))

    def _ask(self, reader, method, path, **body):
        answer = self.table.send(method, path, self.tokens[reader], **body)
        varying = ("date", "content-length")  # The body itself is compared.
        headers = [header for header in answer.headers.items() if header[0] not in varying]
        self._keep(reader, f"{answer.status_code} {headers} {answer.text}")
        return answer

    def _keep(self, reader, text):
        if reader in self.sent:
            self.sent[reader].append(self._plain(text))

    def _plain(self, text):
        """Without the clock, and without the table's random names and salted fingerprint."""
        return re.sub(rf'{self._own}|"(now|changed_at)":[\d.]+|\d{{4}}-[\d-]+T[\d:.]+Z', "_", text)


def differences(server, name, groups, hints=False):
    """For each reader whose bytes differ between a game and its twin, the first that do."""
    players, rules = TABLES[name]
    record = scripted(players, rules)
    model = server.table(*["human"] * players, rules=rules.to_json(), hints=True)
    real = World(model, record).play([reader for group in groups for reader in group], hints)
    found = {}
    for group in groups:
        seat = None if group == WATCHERS else group[0]
        other = World(model, twin(record, seat)).play(group, hints)
        for reader in (*group, "log") if seat is None else group:
            assert all(real[reader])
            pairs = zip(real[reader], other[reader], strict=True)
            if pair := next((pair for pair in pairs if pair[0] != pair[1]), None):
                found[reader] = pair
    return found


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--log-level", "debug", "--requests-per-minute", 10**6
    with Server(tmp_path_factory.mktemp("secrecy"), *flags) as server:
        server.http.timeout = 200  # The first hint may wait for the compiler.
        yield server


@pytest.mark.parametrize("name", TABLES)
def test_no_byte_depends_on_a_hidden_card(server, name):
    seats = [(seat,) for seat in range(TABLES[name][0])]
    assert differences(server, name, [*seats, WATCHERS], hints=True) == {}


def test_a_leak_of_one_bit_would_be_caught(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPY)
    with Server(
        tmp_path, "--log-level", "info", env={**os.environ, "PYTHONPATH": str(tmp_path)}
    ) as spy:
        found = differences(spy, "duel", [(0,), (1,), WATCHERS])
    assert set(found) == {0, *WATCHERS, "log"}  # The card is seat 1's own.


def test_the_log_holds_no_token_and_no_card(server):
    before, table = len(server.log), server.table("human", "medium")
    tokens = table.host, table.tokens[0]
    with table.listen(tokens[0]):
        table.send("GET", f"/nowhere?token={tokens[0]}", tokens[1])
        table.send("GET", "", tokens[0] + "0")
        table.act(0, tokens[0])
        table.finish()
    log = server.log[before:]
    assert "game finished" in log
    assert not any(token in log for token in tokens)
    assert not re.search(r"\b([2-9TJQKA]|10)[SHDC♠♥♦♣]\b", log)
