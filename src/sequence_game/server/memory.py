"""When Python's garbage collector runs."""

import gc
import time

_LEAST_CLOSED = 200
_LONGEST_SECONDS = 600
_PATIENCE_WHEN_BUSY = 4


class Collector:
    """Runs full collections, which are too slow to leave to Python, once they are worth it.

    A closed socket leaves about 25 KB in reference cycles, some of them inside uvicorn. If it was
    open for long, only a full collection frees that. The pause grows with the sockets that are
    open, so this waits until as many have closed.
    """

    def __init__(self) -> None:
        # With the default thresholds, collections pause a busy server for a third of a second.
        gc.freeze()
        # A long pause makes screens reconnect, so the middle generation is kept small too.
        gc.set_threshold(50_000, 1, 1_000)
        gc.enable()
        self._closed, self._collected_at = 0, time.monotonic()

    def collect_if_due(self, open_now: int, ever_closed: int, busy: bool) -> None:
        """A busy server puts it off for as long as it may: the pause would add to its trouble."""
        enough = max(_LEAST_CLOSED, open_now) * (_PATIENCE_WHEN_BUSY if busy else 1)
        overdue = not busy and time.monotonic() - self._collected_at > _LONGEST_SECONDS
        if ever_closed - self._closed >= enough or overdue:
            gc.collect()
            self._closed, self._collected_at = ever_closed, time.monotonic()
