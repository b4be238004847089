"""Telling when the server has more work than it can do, so that games under way come first."""

import random

import structlog

from sequence_game.server import metrics
from sequence_game.server.edge.limits import BusyError
from sequence_game.server.edge.line import Line
from sequence_game.server.settings import Settings

log = structlog.get_logger()

CROWD = 200  # connections: about twice what twelve phones and a TV can open
BOTS_WAITING = 32  # for each worker: over half a second of the expert's thinking
TICK_SECONDS = 0.1  # uvicorn's
_LATE_SECONDS = 0.05
_LONGEST_TICK_SECONDS = 0.25  # so that one pause, however long, proves nothing
_BUSY_SECONDS = 1
_MOST_SECONDS = 2


class Strain:
    """The server is busy once it has been behind for a second, until it has caught up for two.

    Only many tables or many connections can put it behind. A slow computer alone never does, since
    refusing its one family would help nobody.
    """

    def __init__(self, settings: Settings) -> None:
        self.changes = Line()
        self.bots_waiting = 0
        self.busy = False
        self._most_bots = BOTS_WAITING * settings.bot_workers
        self._behind_for = 0.0

    def refuse_if_busy(self) -> None:
        """Called before any work that no game under way needs."""
        if self.busy:
            # Each is given a different wait, so that those refused together don't return together.
            raise BusyError("server-busy", seconds=random.randint(5, 10))

    def tick(self, took: float, connections: int) -> None:
        """Take stock, `took` seconds after the last time."""
        late = took > TICK_SECONDS + _LATE_SECONDS and connections >= CROWD
        behind = late or self.changes.waiting or self.bots_waiting > self._most_bots
        step = min(took, _LONGEST_TICK_SECONDS) if behind else -took
        self._behind_for = min(max(self._behind_for + step, 0), _MOST_SECONDS)
        busy = self._behind_for > (0 if self.busy else _BUSY_SECONDS)
        if busy != self.busy:
            self.busy = busy
            metrics.busy.set(busy)
            if busy:
                log.warning("too busy for new tables, spectators and reviews")
            else:
                log.info("no longer busy")
