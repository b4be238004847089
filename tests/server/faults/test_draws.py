"""Under Strict, nothing but a player's own slowness costs them a card."""

import pytest

from tests.support.match_point import match_point
from tests.support.simulation import Simulation


class Player:
    """Has just played, against a bot, and has yet to draw."""

    def __init__(self, server, connected=False, **extra):
        plan = {"seats": ["human", "easy"]}
        plan["resume"] = {"record": match_point(rules={"manual_draw": True})}
        made = server.send("POST", "/api/tables", body=plan).json()
        self.server, self.code, self.token = server, made["code"], None
        self.token = self.send("/seats", name="Ann").json()["token"]
        server.send("POST", f"/api/tables/{self.code}/start", made["token"])
        if connected:
            server.connect(self.code, self.token)
        server.wait(20)
        assert self.act("play 2S b1", **extra)
        self.played_in = server.table(self.code).version

    def send(self, path, **body):
        return self.server.send("POST", f"/api/tables/{self.code}{path}", self.token, body)

    def act(self, action, **extra):
        return self.send("/actions", action=action, version=10, id=action, **extra).is_success

    def can_draw_after(self, seconds):
        self.server.wait(seconds)
        return self.server.table(self.code).deal.game.may_draw == 0


@pytest.fixture
def server(tmp_path):
    simulation = Simulation(tmp_path / "games.db")
    yield simulation
    simulation.close()


@pytest.mark.parametrize("connected", [False, True])
def test_a_bot_waits_five_seconds(server, connected):
    ann = Player(server, connected)
    assert ann.can_draw_after(4.9) and not ann.can_draw_after(0.2)


@pytest.mark.parametrize("outage", ["restart", "sleep"])
def test_the_five_seconds_start_again_when_play_can(server, outage):
    ann = Player(server)
    if outage == "restart":
        server.stop()
    server.clock.offset += 600
    if outage == "restart":
        server.start()
    assert ann.can_draw_after(9.9) and not ann.can_draw_after(6)


def test_a_bot_waits_for_someone_who_has_dropped_but_not_for_ever(server):
    ann = Player(server, connected=True)
    server.disconnect(ann.token)
    assert ann.can_draw_after(29.9) and not ann.can_draw_after(0.2)


def test_someone_who_reconnects_has_five_seconds_from_then(server):
    ann = Player(server, connected=True)
    server.disconnect(ann.token)
    server.wait(12)
    server.connect(ann.code, ann.token)
    assert ann.can_draw_after(4.9) and not ann.can_draw_after(0.2)


def test_a_client_that_times_the_draw_is_waited_for_until_it_says_so(server):
    ann = Player(server, connected=True, times_draw=True)
    assert ann.can_draw_after(20)
    assert ann.send("/draw-time-up", version=ann.played_in - 1).status_code == 409
    assert ann.send("/draw-time-up", version=ann.played_in).is_success
    assert not ann.can_draw_after(0.1)


@pytest.mark.slow
def test_a_client_that_never_says_so_is_waited_for_thirty_seconds(server):
    ann = Player(server, connected=True, times_draw=True)
    assert ann.can_draw_after(29.9) and not ann.can_draw_after(0.2)


@pytest.mark.parametrize("restart", [False, True])
def test_bots_play_on_when_the_clock_is_set_back(server, restart):
    ann = Player(server)
    if restart:
        server.stop()
    server.clock.offset -= 3600
    if restart:
        server.start()
    assert ann.can_draw_after(0) and not ann.can_draw_after(16)
