import os
import subprocess
import sys
import time
from itertools import count, islice

import psutil
import pytest

from sequence_game.parallel import WorkerError, local_pool, open_executor


@pytest.mark.parametrize("workers", [1, 2])
def test_results_come_in_order_from_endless_items(workers):
    def slow_square(number):
        time.sleep(0.02 * (number % 2 == 0))
        return number * number

    with open_executor(workers) as executor:
        assert list(islice(executor.map(slow_square, count()), 6)) == [0, 1, 4, 9, 16, 25]
        assert list(executor.map(str, [7, 8])) == ["7", "8"]
        with pytest.raises(ZeroDivisionError):
            list(executor.map(lambda number: 1 / number, [1, 0]))


def test_one_worker_is_this_process():
    with open_executor(1) as executor:
        assert list(executor.map(lambda _: os.getpid(), [0])) == [os.getpid()]


def test_leaving_stops_busy_workers():
    def pid_after(seconds):
        time.sleep(seconds)
        return os.getpid()

    with open_executor(2) as executor:
        pid = next(executor.map(pid_after, [0, 600, 600]))
        assert pid != os.getpid() and psutil.pid_exists(pid)
    assert not psutil.pid_exists(pid)


@pytest.mark.filterwarnings("error")
def test_a_worker_that_grows_as_a_compiler_does_is_kept():
    def pid_holding(megabytes):
        sys.ballast = b"x" * megabytes * 1_000_000
        time.sleep(1.1 if megabytes else 0)  # loky weighs a worker once a second.
        return os.getpid()

    with local_pool(1) as pool:
        assert len({pool.submit(pid_holding, size).result() for size in (400, 0)}) == 1


def test_a_dead_worker_is_an_error_not_a_hang():
    with pytest.raises(WorkerError, match="worker process failed"), open_executor(2) as executor:
        list(executor.map(os._exit, [1]))


def test_workers_end_with_a_killed_parent_before_it_is_reaped():
    code = (
        "import time; from sequence_game.parallel import local_pool;"
        "pool = local_pool(2); print(pool.submit(int).result(), flush=True); time.sleep(600)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as parent:
        assert parent.stdout.readline().strip() == b"0"
        parent.kill()
        # The workers share the pipe, so it ends only when they do.
        assert parent.communicate(timeout=60)[0] == b""


def test_no_workers_is_refused():
    with pytest.raises(ValueError, match="at least one"):
        open_executor(0)
