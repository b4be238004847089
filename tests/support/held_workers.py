"""Keeping a server's workers from starting, which makes it busy at no cost to the computer."""

from contextlib import contextmanager

import psutil

from sequence_game.server.edge.strain import BOTS_WAITING
from tests.support.server import until

_HOLD = """
import os, pathlib, time
is_worker = "LOKY_MAX_MEMORY_LEAK_SIZE" in os.environ
while is_worker and not pathlib.Path(__file__).with_name("go").exists():
    time.sleep(0.05)
"""


def hold_workers(folder, monkeypatch):
    """Call it before the server starts. Returns the call that lets its workers go."""
    (folder / "sitecustomize.py").write_text(_HOLD)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    return (folder / "go").touch


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "LokyProcess" in " ".join(child.cmdline())]


@contextmanager
def busy(server):
    """Too many bots wait for a held worker, until the block ends."""
    tables = [server.table("human", "hard") for _ in range(BOTS_WAITING + 1)]
    for table in tables:
        if table.get(0)["view"]["legal"]:
            table.step()
    until(lambda: server.metric("busy"))
    yield
    for table in tables:
        table.ok("POST", "/vote", table.tokens[0], question="resign")
    for worker in workers_of(server):  # Letting it go would cost seconds, in loading the engine.
        worker.kill()
    until(lambda: not server.metric("busy"))
