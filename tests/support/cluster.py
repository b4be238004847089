"""A real Dask scheduler and worker processes, on loopback."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from sequence_game.parallel import kill_process_tree

ROOT = Path(__file__).parents[2]


@dataclass
class Cluster:
    address: str
    scheduler: subprocess.Popen
    workers: list[subprocess.Popen]


@contextmanager
def _dask(*arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), "--host", "127.0.0.1"]
    command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, cwd=ROOT) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                kill_process_tree(process.pid)


def _address(file):
    deadline = time.monotonic() + 120
    while True:
        try:
            return json.loads(file.read_text(encoding="utf-8"))["address"]
        except (FileNotFoundError, ValueError):
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.05)


@contextmanager
def cluster(folder, workers=2):
    distributed = pytest.importorskip("distributed", reason="needs the 'cluster' extra")
    file = folder / "scheduler.json"
    options = ("--scheduler-file", file, "--nthreads", 1, "--no-nanny", "--local-directory", folder)
    with ExitStack() as stack:
        scheduler = stack.enter_context(_dask("scheduler", "--port", 0, "--scheduler-file", file))
        processes = [stack.enter_context(_dask("worker", *options)) for _ in range(workers)]
        address = _address(file)
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=120)
        yield Cluster(address, scheduler, processes)
