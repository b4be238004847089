"""Moves that are stored after their table's row, so that a move needn't rewrite the game.

A stored move says what it left in the table, so reading it takes only the referee. A version that
changes anything else, as a notice or a reshuffle does, is written whole.
"""

from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import func, select

from sequence_game.rules.actions import Entry
from sequence_game.store import codec
from sequence_game.store.schema import moves, tables
from sequence_game.tables import play
from sequence_game.tables.deal import Automatic
from sequence_game.tables.table import Table
from sequence_game.tables.versions import only_moved


class _Move(NamedTuple):
    """On disk as a JSON array, so a new field goes last and has a default."""

    version: int
    entries: list[str]  # of the history
    automatic: Automatic | None
    changed_at: float
    moved_in: int
    acted_at: float
    clock_from: float
    draw_timed_by_client: bool
    played_for: tuple[int, ...]  # only the new ones


_MOVES = TypeAdapter(list[_Move])

MOVES = (
    select(func.aggregate_strings(moves.c.move, ","))
    .where(moves.c.code == tables.c.code)
    .scalar_subquery()
)
"""Select this beside a table's `state`, and give both to `read`."""


def encode(before: Table, after: Table) -> str | None:
    """What one version adds to the one before, or `None` if it is more than a move."""
    was, now = before.deal, after.deal
    if not (was and now and only_moved(before, after)):
        return None
    if not (entries := now.game.history[len(was.game.history) :]):
        return None
    move = _Move(
        after.version,
        list(map(str, entries)),
        now.recent[-1].automatic if now.recent else None,
        after.changed_at,
        after.moved_in,
        now.acted_at,
        now.clock_from,
        now.draw_timed_by_client,
        now.played_for[len(was.played_for) :],
    )
    return to_json(move).decode()


def read(state: str, later: str | None) -> Table:
    """A table from its row and its moves. Raises `ValueError` if either is damaged."""
    return follow(codec.decode(state), later)


def follow(table: Table, later: str | None) -> Table:
    """The table after those of the moves that it doesn't have yet. It is left untouched."""
    found = sorted(_MOVES.validate_json(f"[{later or ''}]"))
    if not (new := [move for move in found if move.version > table.version]):
        return table
    draft = table.draft(table.changed_at)
    for version, move in enumerate(new, draft.version):
        if move.version != version:
            raise ValueError("A move is missing")
        _apply(draft, move)
    return draft


def _apply(table: Table, move: _Move) -> None:
    deal = table.playing()
    for seat, action in map(Entry.parse, move.entries):
        index = len(deal.game.history)
        play.remember(deal, index, seat, action, deal.game.apply(action, seat), move.automatic)
    table.version, table.changed_at, table.moved_in = move.version, move.changed_at, move.moved_in
    deal.acted_at, deal.clock_from = move.acted_at, move.clock_from
    deal.draw_timed_by_client = move.draw_timed_by_client
    deal.played_for += move.played_for
