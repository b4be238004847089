"""Every command at a table, from every kind of token, with the clock, outages and repeats.

For a longer run with new examples, set SEQUENCE_TEST_EXAMPLES=2000 and pass --timeout 0.
"""

import json
import os
import re
from contextlib import suppress
from itertools import count

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from sequence_game import SequenceError
from sequence_game.server.api.snapshot import Snapshot
from sequence_game.server.app import create_app
from sequence_game.store import codec
from sequence_game.tables import auto_moves, table_talk, votes
from sequence_game.tables.seats import Caller
from tests.support.match_point import match_point
from tests.support.simulation import SETTINGS, Simulation

NAMES = st.sampled_from(["Ann", "Bob", "Cy", "Dee"])
SEAT = st.integers(0, 3) | st.integers(-1, 12)
OCCUPANT = st.sampled_from(["human", "human", "easy"])
SIZES = [(2, 2), (2, 2), (3, 3), (4, 2), (4, 2), (6, 2), (6, 3), (12, 3)]
TIMER = st.sampled_from([None, 3, 30])
RULES = st.fixed_dictionaries(
    {"manual_draw": st.sampled_from([True, True, False]), "sequences_to_win": st.integers(1, 2)},
    optional={
        "must_trade_dead": st.booleans(),
        "hand_size": st.integers(3, 4),
        "trades_per_turn": st.integers(1, 2),
        "full_board_draws": st.booleans(),
        "wild_jacks": st.sampled_from(["CD", "HS"]),
        "lock": st.sampled_from(["run", "five"]),
    },
)
PICK = st.integers(0, 59)


def body(**fields):
    return st.fixed_dictionaries(fields)


NOTHING = st.none()
# The bodies for each route. `send` fills in ids, versions and actions.
COMMANDS = {
    "POST /seats": body(name=NAMES, seat=st.none() | SEAT, host=st.booleans()),
    "PATCH /me": body(name=NAMES) | body(seat=SEAT),
    "PUT /seats/{seat}": body(occupant=OCCUPANT),
    "POST /order": body(),
    "POST /colour": body(side=st.integers(0, 2), colour=st.sampled_from(["blue", "green"])),
    "PATCH ": body(players=st.sampled_from([2, 3, 4, 6]))
    | body(rules=RULES, hints=st.booleans(), team_talk=st.sampled_from(["penalty", "chat"]))
    | body(turn_seconds=TIMER, slow=st.booleans()),
    "POST /start": NOTHING,
    "POST /actions": body(times_draw=st.booleans()),
    "POST /draw-time-up": body(),
    "POST /undo": body(),
    "PUT /seats/{seat}/help": body(helped=st.booleans()),
    "POST /pause": body(paused=st.booleans()),
    "POST /vote": body(question=st.sampled_from(["draw", "resign", "rematch"])),
    "DELETE /vote": NOTHING,
    "POST /rematch": body(lobby=st.booleans(), bot=st.none() | st.just("casual")),
    "POST /table-talk": body(seat=SEAT),
    "POST /table-talk/ruling": body(upheld=st.booleans()),
    "PUT /seats/{seat}/stand-in": body(bot=st.just("easy")),
    "DELETE /seats/{seat}/stand-in": NOTHING,
    "POST /seats/{seat}/reissue": NOTHING,
    "POST /seats/{seat}/request": body(),
    "POST /seat-requests/{request_id}": body(allow=st.booleans()),
    "POST /withdraw-seat-request": body(),
    "POST /move-seat": body(),
    "POST /leave": NOTHING,
    "POST /keep": NOTHING,
    # Always refused, since the simulation has no network. test_push.py sends real ones.
    "PUT /push": body(endpoint=st.just(""), keys=st.just({"p256dh": "B" * 87, "auth": "A" * 22})),
    "POST /host": body(seat=SEAT),
    "POST /chat": body(text=st.just("hello")),
    "POST /reactions": body(reaction=st.just("hello")),
}
REPEATABLE = (
    "POST /seats",
    "POST /actions",
    "POST /undo",
    "POST /move-seat",
    "POST /seats/{seat}/request",
)
IN_LOBBY = ["POST /seats", "PATCH /me", "PUT /seats/{seat}", "PATCH ", "POST /leave"]
IN_PLAY = ["POST /vote", "POST /vote", "POST /table-talk", "POST /table-talk/ruling", "POST /undo"]
HOST = "host"


def commands(routes):
    return st.sampled_from(routes).flatmap(lambda route: st.tuples(st.just(route), COMMANDS[route]))


def in_phase(phase):
    return precondition(lambda self: self.table.phase == phase)


class TableMachine(RuleBasedStateMachine):
    def __init__(self, database):
        super().__init__()
        self.server, self.ids = Simulation(database), count()
        self.owners = {}  # for each token that should work, its seat's id or HOST
        self.dead, self.host_sat_as = [], None
        self.done = []  # requests that have succeeded and may be sent again
        self.asked = {}  # for each request for a seat, the token that it was given
        self.games = {}  # for each finished game, how many played, won and drew
        self.steady_since = self.server.now

    def teardown(self):
        self.server.close()

    @property
    def table(self):
        return self.server.table(self.code)

    def token_of(self, number):
        wanted = self.table.seats[number].id
        return next((token for token, owner in self.owners.items() if owner == wanted), None)

    def host_token(self):
        number = self.table.host_seat
        return self.host if number is None else self.token_of(number)

    @initialize(rules=RULES, timer=TIMER, rng=st.randoms(use_true_random=True))
    def open_table(self, rules, timer, rng):
        players, sides = rng.choice(SIZES)
        seats = ["human", *rng.choices(["human", "easy"], k=players - 1)]
        plan = {"seats": seats, "sides": sides, "rules": rules, "turn_seconds": timer, "id": "t"}
        if rng.random() < 0.1:
            plan = {"seats": ["human", "easy"], "resume": {"record": match_point()}, "id": "t"}
        self.plan, made = plan, self.server.send("POST", "/api/tables", body=plan).json()
        self.code, self.host = made["code"], made["token"]
        self.owners[self.host] = HOST
        if rng.random() < 0.6:
            self.send("POST /seats", self.host, {"name": "Ann", "host": True})
        if rng.random() < 0.7:
            self.fill_and_deal()
        for token in (None, *self.owners):
            if rng.random() < 0.3:
                self.connect(token)

    def send(self, route, token, fields=None, seat=0, pick=0):
        """Send a command, follow what it should do to tokens, and check the answer."""
        before, (method, path) = self.table, route.split(" ")
        fields = None if fields is None else dict(fields)
        if route in REPEATABLE:
            fields["id"] = f"attempt {next(self.ids)}"
        if route in ("POST /actions", "POST /draw-time-up"):
            fields["version"] = before.version
        if route == "POST /actions":
            legal = self.legal_for(token) or ["pass"]
            fields.setdefault("action", str(legal[pick % len(legal)]))
        sender = token
        if route == "POST /move-seat":
            fields["token"], token = token or "", None
        request_id = next(reversed(self.asked), "none")
        if route == "POST /withdraw-seat-request":
            fields["token"] = self.asked.get(request_id, "")
        path = path.format(seat=seat, request_id=request_id)
        request = (method, f"/api/tables/{self.code}{path}", token, fields)
        answer = self.deliver(request)
        after = self.table
        assert answer.status_code < 500, answer.text
        if sender in self.dead:
            assert answer.status_code == 401, "A dead token can do nothing"
        if not answer.is_success:
            assert after.version == before.version
            return False
        if route in REPEATABLE:
            self.done.append((request, answer.json()))
        self.follow_tokens(route, sender, fields, seat, before, answer.json())
        self.check_view(token, answer.json(), after)
        if route == "POST /undo":
            assert before.solo and after.deal.taken_back == before.deal.taken_back + 1
        self.check_teams(route, fields, before, after)
        self.check_questions_end(route, sender, fields, before, after)
        return True

    def deliver(self, request):
        """A move goes over its seat's socket, if that is open."""
        _, path, token, fields = request
        socket = self.server.sockets.get(token)
        if path.endswith("/actions") and token and socket and not socket.closed:
            return self.server.move(token, fields)
        return self.server.send(*request)

    def legal_for(self, token):
        table, owner = self.table, self.owners.get(token)
        seat = next((n for n, seat in enumerate(table.seats) if seat.id == owner), None)
        return table.deal.game.legal(seat) if table.deal and seat is not None else []

    def follow_tokens(self, route, token, fields, seat, before, answer):
        freed = route == "POST /leave" and before.phase == "lobby" and not before.resumes
        if route in ("PUT /seats/{seat}", "POST /seats/{seat}/reissue"):
            self.kill(before.seats[seat].id)
        elif route == "POST /move-seat" or freed:
            self.kill(self.owners[token])
        if route == "POST /seats/{seat}/request":
            self.asked[answer["request_id"]] = answer["token"]
        elif route == "POST /seat-requests/{request_id}" and fields["allow"]:
            _, allowed = self.asked.popitem()
            seat_id = self.table.seats[self.table.identify(allowed).seat].id
            self.kill(seat_id)
            self.owners[allowed] = seat_id
        elif "token" in answer:
            assert answer["token"] not in (*self.owners, *self.dead)
            self.owners[answer["token"]] = self.table.seats[answer["seat"]].id
        if route == "POST /seats" and token == self.host and fields.get("host"):
            self.host_sat_as = self.host_sat_as or self.owners[answer["token"]]

    def kill(self, seat_id):
        ending = {seat_id, HOST} if seat_id == self.host_sat_as else {seat_id}
        self.dead += [token for token, owner in self.owners.items() if owner in ending]
        self.owners = {token: owner for token, owner in self.owners.items() if owner not in ending}

    def check_view(self, token, shown, table=None):
        """No token reaches a hand that isn't its own."""
        if not (view := shown.get("view")):
            return
        if view["seat"] is None:
            assert (view["hand"], view["legal"]) == ([], [])
            return
        assert shown["seats"][view["seat"]]["id"] == self.owners.get(token)
        if table and table.version == shown["version"]:
            assert view["hand"] == list(table.deal.game.view(view["seat"]).hand)

    def check_teams(self, route, fields, before, after):
        """Teams change only when someone asks, or when a smaller table leaves no choice."""
        asked = route == "POST /order" or (route == "PATCH /me" and "seat" in fields)
        if asked or before.sides != after.sides:
            return
        for side in range(after.sides):
            was, now = (
                {seat.id for seat in table.seats[side :: table.sides] if seat.person}
                for table in (before, after)
            )
            staying = was & {seat.id for seat in after.seats}
            assert len(staying & now) == min(len(staying), len(after.seats) // after.sides)

    def check_questions_end(self, route, token, fields, before, after):
        if route == "POST /actions" and before.vote and re.match("play|pass", fields["action"]):
            waiting = [before.seats[seat].id for seat in before.vote.waiting]
            assert self.owners[token] not in waiting or not after.vote, "Playing on is a no"

    @rule(command=commands(list(COMMANDS)), who=PICK, seat=SEAT, pick=PICK)
    def anyone_sends(self, command, who, seat, pick):
        tokens = [*self.owners, *self.dead, None]
        self.send(command[0], tokens[who % len(tokens)], command[1], seat, pick)

    @rule(command=commands(list(COMMANDS)), seat=SEAT)
    def the_host_sends(self, command, seat):
        self.send(command[0], self.host_token(), command[1], seat)

    @in_phase("lobby")
    @rule(command=commands(IN_LOBBY), seat=SEAT)
    def the_host_arranges(self, command, seat):
        self.send(command[0], self.host_token(), command[1], seat)

    @in_phase("playing")
    @rule(command=commands(IN_PLAY), who=PICK)
    def a_player_asks(self, command, who):
        self.send(command[0], self.token_of(who % len(self.table.seats)), command[1])

    @rule(seat=SEAT, allow=st.booleans())
    def someone_asks_for_a_seat(self, seat, allow):
        if self.send("POST /seats/{seat}/request", None, {}, seat) and allow:
            self.send("POST /seat-requests/{request_id}", self.host_token(), {"allow": True})

    @precondition(lambda self: self.table.vote)
    @rule()
    def everyone_agrees(self):
        vote = self.table.vote
        for seat in vote.waiting:
            self.send("POST /vote", self.token_of(seat), {"question": vote.question})

    @in_phase("lobby")
    @rule()
    def fill_and_deal(self):
        names = ["Ann", "Bob", "Cy", "Dee"]
        for number, seat in enumerate(self.table.seats):
            if seat.empty:
                assert self.send("POST /seats", None, {"name": names[number % 4]})
        dealt = self.send("POST /start", self.host_token())
        assert dealt or not any(seat.person for seat in self.table.seats), "The game can go on"

    @in_phase("over")
    @rule(lobby=st.booleans())
    def rematch(self, lobby):
        assert self.send("POST /rematch", self.host_token(), {"lobby": lobby}) or not self.owners

    @in_phase("playing")
    @rule(moves=st.sampled_from([1, 1, 2, 3, 25]), pick=PICK, times_draw=st.booleans())
    def play(self, moves, pick, times_draw):
        for _ in range(moves):
            if (table := self.table).phase != "playing":
                return
            game = table.deal.game
            seat = (game.forfeits or (game.turn,))[0]
            if game.may_draw is not None and pick % 3:
                seat = game.may_draw
            if table.seats[seat].bot:
                self.server.wait(1.5)
            else:
                fields, token = {"times_draw": times_draw}, self.token_of(seat)
                assert self.send("POST /actions", token, fields, pick=pick), "The game can go on"

    @rule(which=PICK)
    def send_again(self, which):
        """A resent command counts once, and is answered as it was while its token lives."""
        version = self.table.version
        again = self.server.send("POST", "/api/tables", body=self.plan).json()
        assert again == {"code": self.code, "token": self.host}
        if self.done:
            request, first = self.done[-1 - which % len(self.done)]
            answer = self.deliver(request)
            assert self.table.version == version
            if request[2] in self.dead or ("seat" in first and first["token"] in self.dead):
                assert answer.status_code in (401, 409)
            else:
                assert answer.is_success and answer.json().get("token") == first.get("token")

    @rule(seconds=st.sampled_from([1, 4, 6, 40, 70]))
    def time_passes(self, seconds):
        self.server.wait(seconds)

    @rule(who=PICK)
    def connect_or_drop(self, who):
        tokens = [*self.owners, *self.dead, None]
        token = tokens[who % len(tokens)]
        if token in self.server.sockets:
            self.server.disconnect(token)
        else:
            self.connect(token)

    def connect(self, token):
        self.server.connect(self.code, token, lambda shown: self.check_view(token, shown))

    @rule(kind=st.sampled_from(["restart", "sleep"]), seconds=st.sampled_from([4, 100, -3600]))
    def outage(self, kind, seconds):
        """Nobody loses a card or a turn before they could have reconnected and acted."""
        before = self.table
        if kind == "restart":
            self.server.stop()
        self.server.clock.offset += seconds
        if kind == "restart":
            self.server.start()
        self.steady_since = self.server.now
        self.server.send("GET", f"/api/tables/{self.code}")
        self.server.wait(auto_moves.RECONNECT_SECONDS + 4)
        if before.phase != "playing":
            return
        game, after = before.deal.game, self.table.deal
        moves = [move for move in after.recent if move.index >= len(game.history)]
        first = auto_moves.next_auto_move(before, SETTINGS.bot_delay)
        if first and first.reason == "timer":
            assert not moves
        if game.may_draw is not None and not before.seats[game.may_draw].bot:
            assert after.game.may_draw == game.may_draw

    @invariant()
    def tokens_work_exactly_while_they_should(self):
        for token in (*self.owners, *self.dead):
            answer = self.server.send("GET", f"/api/tables/{self.code}", token)
            assert answer.status_code == (401 if token in self.dead else 200)
            self.check_view(token, answer.json(), self.table)
        for token in self.asked.values():
            assert self.server.send("GET", f"/api/tables/{self.code}", token).status_code == 401

    @invariant()
    def changes_add_up_to_the_table_on_every_screen(self):
        self.server.wait(0.001)
        for token, socket in self.server.sockets.items():
            assert not socket.faults and socket.closed == (token in self.dead)
            if not socket.closed:
                table = self.table
                self.check_view(token, socket.table)
                if table.version == socket.table["version"]:  # Or a bot has only just moved.
                    assert socket.table == json.loads(
                        Snapshot(table).json_for(table.identify(token))
                    )

    @invariant()
    def the_database_holds_the_table(self):
        table = self.table
        stored = self.server.services.registry.store.blocking.load(self.code).table
        assert stored.version > table.version or codec.encode(stored) == codec.encode(table)

    @invariant()
    def an_open_question_can_be_answered(self):
        table = self.table
        if vote := table.vote:
            assert vote.waiting
            for seat in vote.waiting:
                assert self.token_of(seat) and not table.seats[seat].bot
                votes.decline(table.draft(self.server.now), Caller(seat))
                held_up = table.deal.game.forfeits or seat in table.deal.reissued
                with suppress(*[SequenceError] * bool(held_up)):
                    votes.agree(table.draft(self.server.now), Caller(seat), vote.question)
        if table.deal and table.deal.call:
            for upheld in (True, False):
                host = table.identify(self.host_token())
                table_talk.rule(table.draft(self.server.now), host, upheld)

    @invariant()
    def a_side_can_always_resign(self):
        table = self.table
        if table.phase == "playing" and table.sides == 2 and not table.deal.game.forfeits:
            for number, seat in enumerate(table.seats):
                if seat.person and number not in table.deal.reissued:
                    votes.agree(table.draft(self.server.now), Caller(number), "resign")

    @invariant()
    def the_table_does_what_is_due(self):
        table = self.table
        if duty := auto_moves.next_auto_move(table, SETTINGS.bot_delay):
            assert duty.at < self.server.now + 45, "The clock's being set back holds nobody up"
            waited = self.server.now - max(duty.at, self.steady_since, table.changed_at)
            assert waited < 40
            assert duty.reason != "timer" or not table.deal.call

    @invariant()
    def the_scorebook_equals_the_games_played(self):
        table = self.table
        if table.phase == "over":
            players, won = len(table.seats), table.deal.game.winner is not None
            self.games[table.deal.id] = (players, won * players // table.sides, players * (not won))
        assert [result.id for result in table.results] == list(self.games)[-10:]
        for column, field in enumerate(("games", "wins", "draws")):
            played = sum(game[column] for game in self.games.values())
            assert sum(getattr(score, field) for score in table.scores) == played


def test_a_table_holds_through_anything(tmp_path):
    longer = os.environ.get("SEQUENCE_TEST_EXAMPLES")
    how = settings(
        max_examples=int(longer or 35),
        stateful_step_count=40,
        derandomize=not longer,
        phases=list(Phase) if longer else [Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: TableMachine(tmp_path / "games.db"), settings=how)


def test_it_sends_every_command():
    prefix = "/api/tables/{code}"
    routes = {
        f"{method.upper()} {path.removeprefix(prefix)}"
        for path, methods in create_app(SETTINGS, None).openapi()["paths"].items()
        for method in methods
        if path.startswith(prefix) and method != "get"
    }
    assert routes == set(COMMANDS)


def test_a_restart_with_the_clock_set_back_costs_nobody_their_draw(tmp_path):
    machine = TableMachine(tmp_path / "games.db")
    plan = {"seats": ["human", "easy"], "rules": {"manual_draw": True}}
    made = machine.server.send("POST", "/api/tables", body=plan).json()
    machine.code, machine.host = made["code"], made["token"]
    machine.owners[machine.host] = HOST
    try:
        machine.fill_and_deal()
        while machine.table.deal.game.may_draw != 0:
            machine.play(moves=1, pick=0, times_draw=False)
        machine.outage(kind="restart", seconds=-3600)
        assert machine.table.deal.game.may_draw == 0
    finally:
        machine.teardown()
