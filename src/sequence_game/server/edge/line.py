"""The line that changes to tables wait in, so that the event loop never has many to do at once."""

import asyncio
import random
import time
from collections import deque

from sequence_game.server.edge.limits import BusyError

FEWEST_PLACES = 16
MOST_PLACES = 512
_FIRST_PLACES = 64
_STEP = 8


class Line:
    """`async with line` lets in a few at a time, in order. Waiting costs the server nothing.

    A slow disk needs many places, to fill each group commit. A slow processor needs few, or pings
    and refusals would wait for seconds. So `adjust` finds the number as the server runs.
    """

    def __init__(self, patience: float) -> None:
        self.places, self._inside, self._patience = _FIRST_PLACES, 0, patience
        self.waiting: deque[tuple[float, asyncio.Future[None]]] = deque()

    async def __aenter__(self) -> None:
        if self._inside < self.places and not self.waiting:
            self._inside += 1
            return
        turn: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.waiting.append((time.monotonic(), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and not turn.exception():  # It had just been given a place.
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._inside -= 1
        self._move_up()

    def adjust(self, sluggish: bool) -> None:
        """While any are waiting, remove places if the event loop is sluggish, or else add some."""
        if self.waiting:
            wanted = self.places * 3 // 4 if sluggish else self.places + _STEP
            self.places = min(max(wanted, FEWEST_PLACES), MOST_PLACES)
            self._move_up()

    def _move_up(self) -> None:
        while self.waiting and self._inside < self.places:
            since, turn = self.waiting.popleft()
            if turn.cancelled():
                continue
            if time.monotonic() - since > self._patience:
                turn.set_exception(BusyError("server-behind", seconds=random.randint(2, 4)))
            else:
                self._inside += 1
                turn.set_result(None)
