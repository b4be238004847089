"""The line that changes to tables wait in, so that the event loop never has many to do at once."""

import asyncio
import random
import time

from sequence_game.server.edge.limits import BusyError

# With more, pings and refusals wait long for their turn. With fewer, commits are small, and moves
# get too little of a server that a crowd is reconnecting to.
PLACES = 192
# Long, because a refused move comes back, and costs more than one that goes on waiting.
PATIENCE_SECONDS = 60


class Line:
    """`async with line` lets in so many at a time, in order. Waiting costs the server nothing."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._places, self._patience = asyncio.Semaphore(PLACES), patience
        self.waiting = 0

    def longest_wait(self) -> float:
        """For a change that arrives now."""
        return self._patience if self._places.locked() else 0

    async def __aenter__(self) -> None:
        full, since = self._places.locked(), time.monotonic()
        self.waiting += 1
        try:
            await self._places.acquire()
        finally:
            self.waiting -= 1
        if full and time.monotonic() - since > self._patience:
            self._places.release()
            raise BusyError("server-behind", seconds=random.randint(2, 4))

    async def __aexit__(self, *_: object) -> None:
        self._places.release()
