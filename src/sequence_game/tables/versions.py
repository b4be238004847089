"""Telling a version that is only a move from one that changes more.

Nearly all are, and those cost little to store and to send.
"""

from dataclasses import fields
from operator import attrgetter

from sequence_game.tables.deal import Deal
from sequence_game.tables.table import Table

# What a move changes. `store.appended` keeps these, and `server.api.snapshot` sends what they show.
_IN_TABLE = ("version", "changed_at", "moved_in", "deal", "events")
_IN_DEAL = ("game", "recent", "acted_at", "clock_from", "draw_timed_by_client", "played_for")

_the_rest = attrgetter(
    *(field.name for field in fields(Table) if field.name not in _IN_TABLE),
    *(f"deal.{field.name}" for field in fields(Deal) if field.name not in _IN_DEAL),
)


def only_moved(before: Table, after: Table) -> bool:
    """Not after a reshuffle, which posts a notice, or the last move, which changes the scores."""
    return before.phase == after.phase == "playing" and _the_rest(before) == _the_rest(after)
