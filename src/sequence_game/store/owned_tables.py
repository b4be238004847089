"""Finding the tables of a player or of a group."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import Connection, Select, select

from sequence_game.store import appended
from sequence_game.store.schema import table_owners, tables
from sequence_game.store.sql import insert_new
from sequence_game.tables.table import Table


def add(connection: Connection, code: str, owners: Iterable[str]) -> None:
    for owner in owners:
        insert_new(connection, table_owners, owner=owner, code=code)


def latest(connection: Connection, owner: str, most: int, finished: bool) -> list[Table]:
    """The latest first. A player's may include some at which they no longer sit."""
    chosen = _owned(owner).where(tables.c.finished == finished).order_by(tables.c.changed_at.desc())
    # Their states are read afterwards, or the database would sort every one of them.
    codes = connection.scalars(chosen.limit(most)).all()
    found = []
    stored = select(tables.c.state, appended.MOVES).where(tables.c.code.in_(codes))
    for state, moves in connection.execute(stored):
        with suppress(ValueError):  # One damaged table mustn't hide the rest.
            found.append(appended.read(state, moves))
    return sorted(found, key=lambda table: -table.changed_at)


def open_on_device(connection: Connection, player: str, device: str) -> Sequence[str]:
    """The codes of the tables at which a device has a token, oldest first."""
    chosen = _owned(player).where(tables.c.state.contains(device, autoescape=True))
    return connection.scalars(chosen.order_by(tables.c.changed_at)).all()


def _owned(owner: str) -> Select[str]:
    mine = (table_owners.c.code == tables.c.code) & (table_owners.c.owner == owner)
    return select(tables.c.code).join(table_owners, mine)
