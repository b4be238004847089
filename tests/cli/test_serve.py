import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from sequence_game.server import addresses
from tests.support.server import Server


def complaint(*flags):
    command = [sys.executable, "-m", "sequence_game", "serve", "--no-browser", *map(str, flags)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        line = complaint("--port", port, "--database", tmp_path / "a.db")
    assert line == f"Error: Port {port} is already in use; pick another with --port"


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/a.db", "."])
def test_an_unusable_database_gets_one_line_and_is_left_alone(tmp_path, name):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    assert "Can't use the database" in complaint("--port", 0, "--database", tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 100


def test_it_listens_on_this_computer_only_unless_told(tmp_path):
    with Server(tmp_path) as server:
        sockets = psutil.Process(server.process.pid).net_connections("tcp")
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
        assert server.http.get("/api/server").json()["local_only"]
        assert "--lan" in server.log


def test_an_address_for_others_is_printed_with_a_qr_code(tmp_path):
    with Server(tmp_path, "--public-url", "https://Sequence.example/") as server:
        assert server.http.get("/api/server").json()["address"] == "https://sequence.example"
        assert "open https://sequence.example or scan" in server.log
        assert len(server.log.splitlines()) > 15


def test_the_home_networks_address_is_preferred(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker": "172.17.0.1",
        "down": "192.168.9.9",
        "wifi": "192.168.1.5",
    }
    cards = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in found.items()}
    states = {name: SimpleNamespace(isup=name != "down") for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert addresses.for_others("0.0.0.0", 8000) == "http://192.168.1.5:8000"
    assert addresses.for_others("127.0.0.1", 8000) is None
