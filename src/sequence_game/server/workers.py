"""Worker processes for bots and analysis, which would otherwise block the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from threading import Event, Thread
from typing import ParamSpec, TypeVar, cast

import structlog
from loky import BrokenProcessPool, ProcessPoolExecutor

from sequence_game import bots
from sequence_game.analysis import chances
from sequence_game.parallel import local_pool
from sequence_game.rules.actions import Action
from sequence_game.rules.view import View
from sequence_game.server import metrics
from sequence_game.server.edge.limits import ANALYSES_WAITING, TooManyError
from sequence_game.server.edge.strain import Strain
from sequence_game.server.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")
log = structlog.get_logger()

_COMPILED = ("hard", "expert")
_ASK_AGAIN_SECONDS = 0.1
_compiling_search = Event()  # In a worker.


class _StillCompilingError(Exception):
    pass


class Pool:
    """Worker processes that start when first needed, and again if they die."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._executor: ProcessPoolExecutor | None = None
        self._optional = 0
        self._optional_places = asyncio.Semaphore(size)
        # Starting a process or handing it a job can block, so only this thread touches the workers.
        self._dispatcher = ThreadPoolExecutor(1, "dispatcher")

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            submitted = self._dispatcher.submit(self._submit, partial(job, *args, **kwargs))
            outcome = asyncio.wrap_future(await asyncio.wrap_future(submitted))
            # loky fails at shutdown if a job was cancelled, so an unwanted one is only ignored.
            outcome.add_done_callback(asyncio.Future.exception)
            return await asyncio.shield(outcome)
        except BrokenProcessPool:
            raise TooManyError("worker-stopped", seconds=1) from None

    async def run_unless_busy(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Such jobs join the queue one for each worker at a time, so they can't crowd it."""
        if self._optional >= ANALYSES_WAITING * self._size:
            raise TooManyError("coach-busy")
        self._optional += 1
        try:
            async with self._optional_places:
                while True:
                    with suppress(_StillCompilingError):
                        return await self.run(job, *args, **kwargs)
                    await asyncio.sleep(_ASK_AGAIN_SECONDS)
        finally:
            self._optional -= 1

    def close(self) -> None:
        self._dispatcher.shutdown(cancel_futures=True)
        if self._executor:
            self._executor.shutdown(kill_workers=True)

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        if self._executor:
            try:
                return cast(Future[T], self._executor.submit(job))
            except BrokenProcessPool:
                self._executor.shutdown(wait=False)  # Closes its pipe to the dead worker.
                log.warning("a worker stopped")
        self._executor = local_pool(self._size)
        return cast(Future[T], self._executor.submit(job))


class Workers:
    """Bots and analysis have separate pools, so that a review never holds up a live table."""

    def __init__(self, settings: Settings, strain: Strain) -> None:
        self._bots, self._analysis = Pool(settings.bot_workers), Pool(settings.analysis_workers)
        # The plain levels take under a millisecond, and shouldn't queue behind any other work.
        self._plain_bots = ThreadPoolExecutor(1, "plain bots")
        self._strain = strain

    async def warm_up(self) -> None:
        await self._bots.run(_compile)

    async def choose(self, bot: str, view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        with metrics.bot_seconds.time():
            if bot not in _COMPILED:
                return await asyncio.wrap_future(self._plain_bots.submit(_choose, bot, view))
            self._strain.bots_waiting += 1
            try:
                return await self._bots.run(_choose, bot, view)
            finally:
                self._strain.bots_waiting -= 1

    async def advise(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A hint costs about what a bot's move does, so it runs where the engine is warm."""
        return await self._bots.run_unless_busy(_advise, partial(job, *args, **kwargs))

    async def analyse(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._analysis.run_unless_busy(job, *args, **kwargs)

    async def analyse_unhurried(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Nobody is waiting for it, so it is put off, not refused, while the server is busy."""
        while self._strain.busy:
            await asyncio.sleep(1)
        return await self._analysis.run(job, *args, **kwargs)

    def close(self) -> None:
        self._plain_bots.shutdown(cancel_futures=True)
        self._bots.close()
        self._analysis.close()


def _choose(bot: str, view: View) -> Action:
    if bot == "expert" and _compiling_search.is_set():
        bot = "net"  # A move without the search is better than a table that waits for it.
    return Action(bots.make(bot)(view))


def _compile() -> None:
    from sequence_game.bots.expert import NetAlone, warm_up

    def compile_the_rest() -> None:
        warm_up()
        _compiling_search.clear()
        _coach_compiler()

    NetAlone().compile_engine()
    _compiling_search.set()
    # On a thread, so that bots can move meanwhile. Reviews later load its output from the cache.
    Thread(target=compile_the_rest, daemon=True).start()


def _advise(job: Callable[[], T]) -> T:
    """Never wait for the compiler here, where the bots' moves would wait too."""
    if _coach_compiler().is_alive():
        raise _StillCompilingError
    return job()


@cache
def _coach_compiler() -> Thread:
    import_module("sequence_game.bots.evaluation")  # Two threads mustn't import Numba at once.
    thread = Thread(target=chances.warm_up, daemon=True)
    thread.start()
    return thread
