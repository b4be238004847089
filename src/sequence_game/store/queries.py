"""Everything that the server asks of the database."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, bindparam, delete, exc, func, insert, select, update

from sequence_game.store.database import failures
from sequence_game.store.schema import attempts, games, tables
from sequence_game.tables.table import Table

CHANNEL = "sequence"
_BATCH = 200
_STATE = TypeAdapter(Table)
# Only the version that was read can be replaced, which is how the database orders a table's events.
_ADVANCE = update(tables).where(
    tables.c.code == bindparam("table"), tables.c.version == bindparam("previous")
)
_REMEMBER = insert(attempts)


class Change(NamedTuple):
    """A table's next version."""

    table: Table
    wake_at: float | None = None
    attempt: str | None = None
    ends_game: bool = False


class Stored(NamedTuple):
    table: Table
    attempts: set[str]


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        """Whether other processes may be changing it too."""

    def create(self, table: Table) -> bool:
        """Add a table, unless its code is taken."""
        with self._transaction() as connection:
            try:
                connection.execute(insert(tables), {"code": table.code, **_row(Change(table))})
            except exc.IntegrityError:
                connection.rollback()
                return False
        return True

    def save(self, changes: Sequence[Change]) -> list[bool]:
        """Commit changes to different tables together. One that another process beat is `False`."""
        saved = {}
        with self._transaction() as connection:
            # In one order everywhere, so that two processes can't deadlock.
            for change in sorted(changes, key=lambda change: change.table.code):
                saved[change.table.code] = self._advance(connection, change)
            used = [
                {"code": change.table.code, "key": change.attempt}
                for change in changes
                if change.attempt and saved[change.table.code]
            ]
            if used:
                connection.execute(_REMEMBER, used)
        return [saved[change.table.code] for change in changes]

    def load(self, code: str, newer_than: int = 0) -> Stored | None:
        with self._transaction() as connection:
            state = connection.scalar(
                select(tables.c.state).where(tables.c.code == code, tables.c.version > newer_than)
            )
            if state is None:
                return None
            used = set(connection.scalars(select(attempts.c.key).where(attempts.c.code == code)))
        return Stored(_STATE.validate_json(state), used)

    def claim_overdue(self, now: float, until: float) -> list[str]:
        """Lease the tables whose duty nobody has done in time, and return their codes."""
        overdue = select(tables.c.code).where(tables.c.wake_at <= now).limit(_BATCH)
        with self._transaction() as connection:
            codes = connection.scalars(overdue.with_for_update(skip_locked=True)).all()
            if codes:
                connection.execute(
                    update(tables).where(tables.c.code.in_(codes)).values(wake_at=until)
                )
        return list(codes)

    def record(self, game_id: str) -> str | None:
        with self._transaction() as connection:
            found: str | None = connection.scalar(
                select(games.c.record).where(games.c.id == game_id)
            )
        return found

    def expire_tables(self, finished: bool, before: float) -> list[str]:
        """Delete a batch of tables that were last changed too long ago, and return their codes."""
        stale = (tables.c.finished == finished) & (tables.c.changed_at < before)
        batch = select(tables.c.code).where(stale).limit(_BATCH).with_for_update(skip_locked=True)
        with self._transaction() as connection:
            codes = connection.scalars(batch).all()
            if codes:
                connection.execute(delete(tables).where(tables.c.code.in_(codes)))
                connection.execute(delete(attempts).where(attempts.c.code.in_(codes)))
        return list(codes)

    def expire_games(self, before: float) -> bool:
        """Delete a batch of old records, and say whether there were any."""
        batch = select(games.c.id).where(games.c.finished_at < before).limit(_BATCH)
        with self._transaction() as connection:
            return connection.execute(delete(games).where(games.c.id.in_(batch))).rowcount > 0

    def ping(self) -> None:
        with self._transaction() as connection:
            connection.execute(select(tables.c.code).limit(1))

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with failures(), self.engine.begin() as connection:
            yield connection

    def _advance(self, connection: Connection, change: Change) -> bool:
        table = change.table
        where = {"table": table.code, "previous": table.version - 1}
        if not connection.execute(_ADVANCE, where | _row(change)).rowcount:
            return False
        if change.ends_game and table.deal:
            record = json.dumps(table.deal.game.record())
            row = {"id": table.deal.id, "code": table.code, "finished_at": table.changed_at}
            connection.execute(insert(games), {**row, "record": record})
        if self.shared:
            news = json.dumps({"code": table.code, "version": table.version})
            connection.execute(select(func.pg_notify(CHANNEL, news)))
        return True


def _row(change: Change) -> dict[str, object]:
    table = change.table
    return {
        "version": table.version,
        "finished": table.phase == "over",
        "changed_at": table.changed_at,
        "wake_at": change.wake_at,
        "state": _STATE.dump_json(table).decode(),
    }
