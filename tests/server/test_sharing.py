"""Letting in the home network and the internet, with a stand-in for `cloudflared`."""

import asyncio
import json
import sys
import time

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sequence_game.server.sharing import tunnel
from tests.support.cloudflared import install, stand_in
from tests.support.server import Server, Table, hear, until


def shared_server(folder, *flags, installed=True):
    program, environment = stand_in(folder, installed)
    return Server(folder, *program, *flags, env=environment)


def sharing(server):
    return server.as_owner("GET", "/sharing").json()


def tunnel_is(server, state):
    return until(lambda: (now := sharing(server))["tunnel"] == state and now)


def running_stand_in(folder):
    return psutil.Process(int((folder / "pid").read_text()))


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Visitor:
    """Stands where a `Server` does in a `Table`, to play through another address."""

    def __init__(self, address):
        self.http = httpx.Client(base_url=address, timeout=30, trust_env=False)

    def watch(self, table):
        address = str(self.http.base_url).rstrip("/")
        socket = f"{address.replace('http', 'ws')}/api/tables/{table.code}/live"
        return connect(socket, origin=address, proxy=None, max_queue=None)


def test_a_game_through_the_tunnel_which_hides_the_metrics_and_counts_real_visitors(tmp_path):
    with shared_server(tmp_path, "--share", "--tables-per-hour", 1) as server:
        address = tunnel_is(server, "on")["tunnel_address"]
        visitor, made = Visitor(address), server.table("human", "easy")
        described = server.http.get("/api/server").json()
        assert (described["address"], described["reach"]) == (address, "internet")
        until(lambda: f"open {address} or scan" in server.log)
        assert "Anyone with this link can reach the game, through Cloudflare" in server.log

        table = Table(visitor, made.code, made.host, made.tokens)
        with visitor.watch(table) as socket:
            socket.send(json.dumps({"token": table.tokens[0]}))
            assert table.finish()["phase"] == "over"
            hear(socket, lambda shown: shown["phase"] == "over")

        assert visitor.http.get("/metrics").status_code == 404
        assert server.metric("games_finished_total") == 1
        assert visitor.http.get("/api/owner/sharing").status_code == 401
        visitors = [
            {"Visitor": "198.51.100.1"},
            {"Visitor": "198.51.100.2"},
            {"Visitor": "198.51.100.2", "X-Forwarded-For": "198.51.100.3"},
        ]
        answers = [visitor.http.post("/api/tables", json={}, headers=each) for each in visitors]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        program = running_stand_in(tmp_path)
    until(lambda: has_ended(program))
    assert "Traceback" not in server.log


@pytest.mark.slow
def test_the_tunnel_is_offered_only_while_it_answers_and_comes_back_from_any_trouble(tmp_path):
    with shared_server(tmp_path, installed=False) as server:
        (tmp_path / "offline").touch()
        opened = server.as_owner("PATCH", "/sharing", tunnel=True).json()
        assert opened["tunnel"] in ("starting", "missing") and opened["address"] is None
        download = tunnel_is(server, "missing")["download"]
        until(lambda: download in server.log)
        install(tmp_path)
        assert "no such host" in tunnel_is(server, "failing")["tunnel_cause"]

        first_try = (tmp_path / "pid").read_text()
        (tmp_path / "offline").rename(tmp_path / "unreachable")
        until(lambda: (tmp_path / "pid").read_text() != first_try)
        time.sleep(1)
        assert server.http.get("/api/server").json()["address"] is None
        (tmp_path / "unreachable").unlink()
        address = tunnel_is(server, "on")["address"]

        (tmp_path / "unreachable").touch()
        assert tunnel_is(server, "failing")["address"] is None
        (tmp_path / "unreachable").unlink()
        assert tunnel_is(server, "on")["address"] == address

        for trouble in (psutil.Process.kill, lambda _: (tmp_path / "revoked").touch()):
            program = running_stand_in(tmp_path)
            trouble(program)
            tunnel_is(server, "failing")
            assert Visitor(tunnel_is(server, "on")["address"]).http.get("/healthz").is_success
            assert has_ended(program)

        program = running_stand_in(tmp_path)
        closed = server.as_owner("PATCH", "/sharing", tunnel=False).json()
        assert (closed["tunnel"], closed["address"]) == ("off", None)
        until(lambda: has_ended(program))

        server.as_owner("PATCH", "/sharing", tunnel=True)
        tunnel_is(server, "on")
        program = running_stand_in(tmp_path)
        server.kill()
        until(lambda: has_ended(program))


@pytest.mark.slow
def test_a_new_name_is_given_time_and_one_that_never_answers_is_replaced(tmp_path, monkeypatch):
    (_, program), _ = stand_in(tmp_path)
    asked = {}

    def never_answers(address):
        asked.setdefault(address, time.time() - (tmp_path / "pid").stat().st_mtime)
        return False

    monkeypatch.setattr(tunnel, "_answers", never_answers)
    monkeypatch.setattr(tunnel, "DNS_SECONDS", 0.3)
    monkeypatch.setattr(tunnel, "START_SECONDS", 2)

    async def scenario():
        opened = tunnel.Tunnel(str(program), "http://127.0.0.1:1")
        opened.open()
        while len(asked) < 2:
            assert opened.address is None
            await asyncio.sleep(0.05)
        opened.close()

    asyncio.run(asyncio.wait_for(scenario(), 60))
    first, second = asked.values()
    assert first >= 0.3 and second >= 0.6


@pytest.mark.skipif(sys.platform == "darwin", reason="needs more than one loopback address")
@pytest.mark.slow
def test_the_home_network_is_let_in_followed_remembered_and_shut_out(tmp_path):
    def listening():
        sockets = psutil.Process(server.process.pid).net_connections("tcp")
        return {each.laddr.ip for each in sockets if each.status == "LISTEN"}

    with shared_server(tmp_path) as server:
        table = server.table("human", "human")
        opened = server.as_owner("PATCH", "/sharing", lan=True).json()
        assert (opened["address"], opened["reach"]) == (
            f"http://127.0.0.2:{server.port}",
            "network",
        )
        assert Table(Visitor(opened["address"]), table.code, table.host, table.tokens).step()
        here, afar = (
            server.http.get("/api/server", headers=headers).json()
            for headers in ({}, {"X-Forwarded-For": "198.51.100.1"})
        )
        assert not here["local_only"]
        assert (here["lan_address"], afar["lan_address"]) == (opened["address"], None)

        (tmp_path / "lan").write_text("127.0.0.3")
        moved = f"http://127.0.0.3:{server.port}"
        until(lambda: server.http.get("/api/server").json()["address"] == moved)
        until(lambda: f"open {moved} or scan" in server.log)
        assert listening() == {"127.0.0.1", "127.0.0.3"}

        server.restart()
        with Visitor(moved).watch(table) as phone, table.listen() as laptop:
            phone.send('{"token": null}')
            hear(phone)
            assert server.as_owner("PATCH", "/sharing", lan=False).json()["reach"] == "computer"
            with pytest.raises(ConnectionClosed):
                phone.recv(30)
            version = hear(laptop)["version"]
            table.step()
            assert hear(laptop)["version"] > version
        assert listening() == {"127.0.0.1"}

        (tmp_path / "lan").write_text("")
        unplugged = server.as_owner("PATCH", "/sharing", lan=True).json()
        assert (unplugged["lan"], unplugged["address"]) == (True, None)
    assert "Traceback" not in server.log


def test_what_the_command_line_set_is_not_overruled(tmp_path):
    flags = "--public-url", "https://games.example", "--trusted-proxies", "10.0.0.0/8"
    with shared_server(tmp_path, *flags) as server:
        changes = {"public_url": ""}, {"tunnel": True}
        codes = [server.as_owner("PATCH", "/sharing", **each).json()["code"] for each in changes]
        assert codes == ["owner-set-at-start", "owner-tunnel-untrusted"]
        assert sharing(server)["tunnel"] == "off"
