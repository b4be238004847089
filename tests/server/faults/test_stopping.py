"""Stopping the server, and workers that freeze or die."""

import json
import os
import signal
import sys

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import wire
from tests.support.held_workers import workers_of
from tests.support.moves import history
from tests.support.server import Server, hear, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

CTRL_C_AS_A_WORKER_STARTS = """
import os, signal
if "LOKY_MAX_MEMORY_LEAK_SIZE" in os.environ:
    os.killpg(0, signal.SIGINT)
"""


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_to_the_whole_group_stops_it_cleanly_even_twice(tmp_path, name):
    flags = "--log-format", "json", "--log-level", "info"
    with Server(tmp_path, *flags, start_new_session=True) as server:
        table, *_ = (server.table("hard", "hard") for _ in range(8))  # Most wait in a queue.
        until(lambda: table.get()["view"]["turns_played"], 200)  # The worker has started by then.
        children = psutil.Process(server.process.pid).children(recursive=True)
        with table.listen() as socket, wire.dial(server) as stalled:
            stalled.sendall(wire.request("POST", "/api/tables", {"players": 2})[:-3])
            hear(socket)
            os.killpg(server.process.pid, getattr(signal, name))
            with pytest.raises(ConnectionClosed) as closed:
                hear(socket, lambda _: False)
            os.killpg(server.process.pid, getattr(signal, name))
            assert server.process.wait(30) == 0
    assert closed.value.rcvd.code == 1012  # "Service restart", after which clients come back.
    until(lambda: all(not c.is_running() or c.status() == psutil.STATUS_ZOMBIE for c in children))
    assert "Traceback" not in server.log and "leaked" not in server.log, server.log
    events = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert (events[0]["event"], events[-1]["event"]) == ("started", "stopped")
    assert not (tmp_path / "sequence.db-wal").exists()


def test_ctrl_c_while_a_worker_starts_prints_no_traceback(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(CTRL_C_AS_A_WORKER_STARTS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server(tmp_path, start_new_session=True) as server:
        server.table("hard", "hard")
        assert server.process.wait(60) == 0
    assert "KeyboardInterrupt" not in server.log, server.log


@pytest.mark.slow
def test_a_frozen_worker_holds_up_no_other_table_and_a_dead_one_is_replaced(tmp_path):
    with Server(tmp_path, "--bot-delay", 0.05) as server:
        waiting = server.table("hard", "hard")
        (worker,) = until(lambda: workers_of(server))
        worker.suspend()
        other = server.table("human", "easy")
        until(lambda: other.step() and len(history(other)) > 5)
        stuck = history(waiting)
        worker.kill()
        until(lambda: len(history(waiting)) > len(stuck) + 1, 200)
