"""One ordered `map` that runs in this process, on local cores, or on a Dask cluster."""

import logging
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Starts a task, and returns the call that waits for its result.
_Submit = Callable[[Callable[[], Any]], Callable[[], Any]]

_TASKS_AHEAD_PER_WORKER = 4
_CLUSTER_WAIT_SECONDS = 10
_PARENT_CHECK_SECONDS = 0.5
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# Compiling the engine takes more than the 300 MB at which loky would report a leak.
_WORKER_ENV = {**_ONE_THREAD, "LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}


class WorkerError(OSError):
    """The workers could not be reached, or died."""


@dataclass(frozen=True)
class Executor:
    """Somewhere to run tasks. Get one from `open_executor`."""

    workers: int
    _submit: _Submit

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Yield `function(item)` for each item, in order.

        Only a few tasks run ahead of the caller, so `items` may be endless and the caller may stop
        at any time. A cluster repeats the tasks of a lost worker, so they must have no side effect.
        """
        started = (self._submit(partial(function, item)) for item in items)
        waiting = deque(islice(started, _TASKS_AHEAD_PER_WORKER * self.workers))
        while waiting:
            result = waiting.popleft()()
            waiting.extend(islice(started, 1))
            yield result


def open_executor(
    workers: int | None = None, scheduler: str | None = None
) -> AbstractContextManager[Executor]:
    """Use the Dask `scheduler` if one is named, else `workers` local cores (`None`: all of them).

    One worker means this process. Leaving the `with` block stops whatever is still running.
    """
    if scheduler is not None:
        return _cluster(scheduler)
    if workers is None:
        import loky

        workers = loky.cpu_count()
    if workers < 1:
        raise ValueError(f"There must be at least one worker, not {workers}")
    if workers == 1:
        return nullcontext(Executor(1, lambda task: task))
    return _local_processes(workers)


def local_pool(workers: int) -> Any:
    """Start worker processes that leave Ctrl-C to this one, and don't outlive it."""
    # loky starts fresh interpreters on every system, and can send them a notebook's functions.
    import loky

    pool = loky.ProcessPoolExecutor(
        workers, initializer=_exit_with_parent, initargs=(os.getpid(),), env=_WORKER_ENV
    )
    with _holding_ctrl_c():  # The first task starts the workers.
        pool.submit(int)
    return pool


@contextmanager
def _local_processes(workers: int) -> Iterator[Executor]:
    import loky

    pool = local_pool(workers)
    try:
        yield Executor(workers, lambda task: pool.submit(task).result)
    except loky.BrokenProcessPool as error:
        raise WorkerError(f"A worker process failed: {str(error).splitlines()[0]}") from error
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """Keep Ctrl-C from this thread, and from the processes that it starts. Windows can't."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    # loky would start this with its first worker, and starting it lets Ctrl-C through again.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _exit_with_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and don't outlive it even if it is killed."""
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            # Not `wait`, which takes a parent that is dead but not yet reaped for alive.
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_PARENT_CHECK_SECONDS)
        kill_process_tree(os.getpid())

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def kill_process_tree(pid: int) -> None:
    """Kill a process and everything that it has started."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        for process in (*root.children(recursive=True), root):
            with suppress(psutil.NoSuchProcess):
                process.kill()


def kill_process_group(leader: int) -> None:
    """Kill what a session's leader started, even if it has exited. Windows has no such groups."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        raise WorkerError("A cluster needs Dask: install the 'cluster' extra") from error

    # Dask logs a traceback for each failure that is reported below in one line.
    for logger in ("distributed", "distributed.client"):
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        client: Any = distributed.Client(  # type: ignore[no-untyped-call]
            address, timeout=_CLUSTER_WAIT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise WorkerError(f"No Dask scheduler answers at {address}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_CLUSTER_WAIT_SECONDS)
        except TimeoutError as error:
            raise WorkerError(f"The scheduler at {address} has no `dask worker`") from error
        threads = sum(client.nthreads().values())
        try:
            yield Executor(max(threads, 1), lambda task: client.submit(task, pure=False).result)
        except distributed.KilledWorker as error:
            raise WorkerError("The same task killed several of the cluster's workers") from error
        except (distributed.CancelledError, CommClosedError) as error:
            raise WorkerError(f"Lost the Dask scheduler at {address}") from error
