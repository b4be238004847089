"""Everything that the server asks of the database."""

import json
import math
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from sqlalchemy import (
    Connection,
    Engine,
    FromClause,
    Integer,
    ScalarSelect,
    bindparam,
    case,
    delete,
    exc,
    exists,
    func,
    insert,
    select,
    update,
)

from sequence_game.groups.results import Outcome, outcome_at
from sequence_game.store import appended, codec, history, owned_tables, push, results
from sequence_game.store.database import StoreError, failures
from sequence_game.store.files import Files
from sequence_game.store.schema import attempts, games, moves, table_owners, tables
from sequence_game.store.schema import results as result_rows
from sequence_game.store.sql import BATCH
from sequence_game.tables.alerts import Alert
from sequence_game.tables.events import GameFinished, SeatClaimed
from sequence_game.tables.table import Table

T = TypeVar("T")
Args = TypeVarTuple("Args")

CHANNEL = "sequence"
NOTIFY = f"SELECT pg_notify('{CHANNEL}', news) FROM unnest(%s::text[]) AS news"
_PROBE_BYTES = 32_000  # more than any move takes
_PROBE_SECONDS = 5
# Commits are the hot path, so these skip SQLAlchemy, which would cost more than they do.
# Optimistic locking: a row is changed only if it still has the version that was read.
_ADVANCE = """
    UPDATE tables
    SET version = version + 1, finished = ?, changed_at = ?, wake_at = ?, state = coalesce(?, state)
    WHERE code = ? AND version = ?
"""
_APPEND = "INSERT INTO moves (code, version, key, move) VALUES (?, ?, ?, ?)"
_ADVANCED = itemgetter("finished", "changed_at", "wake_at", "state")
_KEEP_KEYS = """
    INSERT INTO attempts (code, version, key)
    SELECT code, version, key FROM moves WHERE code = ? AND key IS NOT NULL
"""
_DROP_MOVES = "DELETE FROM moves WHERE code = ?"
_KEEP_KEY = "INSERT INTO attempts (code, version, key) VALUES (?, ?, ?)"
_KNOWN = bindparam("known", type_=Integer)
_WRITTEN_IN = (
    tables.c.version - select(func.count()).where(moves.c.code == tables.c.code).scalar_subquery()
)


def _keys_since_known(log: FromClause) -> ScalarSelect[str]:
    later = log.c.code == tables.c.code, log.c.version > _KNOWN
    return select(func.aggregate_strings(log.c.key, " ")).where(*later).scalar_subquery()


# Returns a single row, since sqlite3 has to regain the GIL after each one.
_LOAD = select(
    tables.c.version,
    case((~_KNOWN.between(_WRITTEN_IN, tables.c.version), tables.c.state)),
    appended.MOVES.where((moves.c.version > _KNOWN) | (tables.c.version < _KNOWN)),
    _keys_since_known(attempts),
    _keys_since_known(moves),
).where(tables.c.code == bindparam("code"))
_OVERDUE = (
    select(tables.c.code)
    .where(tables.c.wake_at <= bindparam("now"))
    .order_by(tables.c.wake_at)
    .limit(BATCH)
    .with_for_update(skip_locked=True)
)


class Change(NamedTuple):
    """A table's next version, encoded first so that an encoding error can't fail a group commit."""

    code: str
    version: int
    row: dict[str, Any]
    move: str | None  # With one, the row's `state` is None, and stays as it is.
    attempt: str | None
    game: dict[str, Any] | None
    outcome: Outcome | None
    new_players: list[str]
    alerts: Sequence[Alert] = ()

    @classmethod
    def to(
        cls,
        table: Table,
        before: Table | None = None,
        wake_at: float | None = None,
        attempt: str | None = None,
    ) -> "Change":
        move = appended.encode(before, table) if before else None
        row = {
            "version": table.version,
            "finished": table.phase == "over",
            "changed_at": table.changed_at,
            "wake_at": wake_at,
            "state": None if move else codec.encode(table),
        }
        if move:
            return cls(table.code, table.version, row, move, attempt, None, None, [])
        game = None
        if table.deal and any(isinstance(event, GameFinished) for event in table.events):
            game = {
                "id": table.deal.id,
                "code": table.code,
                "finished_at": table.changed_at,
                "record": json.dumps(table.deal.game.record()),
            }
        claimed = [event.player for event in table.events if isinstance(event, SeatClaimed)]
        outcome = outcome_at(table) if game else None
        return cls(table.code, table.version, row, None, attempt, game, outcome, claimed)


class Stored(NamedTuple):
    table: Table
    attempts: set[str]


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        """Whether other processes may be changing it too."""
        self._files = None if self.shared else Files(engine)
        self._probed_at = -math.inf
        self._reads = engine.execution_options(isolation_level="AUTOCOMMIT")  # no BEGIN or COMMIT

    def create(self, table: Table) -> bool:
        """Add a table, unless its code is taken."""
        with self._transaction() as connection:
            try:
                connection.execute(insert(tables), {"code": table.code, **Change.to(table).row})
            except exc.IntegrityError:
                connection.rollback()
                return False
            owners = (table.group, *(seat.player for seat in table.seats))
            owned_tables.add(connection, table.code, filter(None, owners))
        return True

    def save(self, changes: Sequence[Change]) -> set[str]:
        """Commit changes to different tables together. Returns the codes of those saved.

        The rest were beaten by another process.
        """
        if not changes:
            return set()
        with self._transaction() as connection:
            if _advance(connection, changes):
                _save_the_rest(connection, changes)
                self._announce(connection, {change.code: change.version for change in changes})
                return {change.code for change in changes}
            connection.rollback()
        half = len(changes) // 2  # The database says only how many were beaten, not which.
        return self.save(changes[:half]) | self.save(changes[half:]) if half else set()

    def query(self, ask: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Run a function of one of the other modules of queries, which only reads."""
        with failures(), self._reads.connect() as connection:
            return ask(connection, *args)

    def transact(self, change: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """The same for one that writes. If it raises, nothing is changed."""
        with self._transaction() as connection:
            return change(connection, *args)

    def load(self, code: str, known: Table | None = None) -> Stored | None:
        """A table, and the attempt ids used since `known`. Returns `known` if it is current."""
        asked = {"code": code, "known": known.version if known else 0}
        with failures(), self._reads.connect() as connection:
            found = connection.execute(_LOAD, asked).first()
        if found is None:
            return None
        version, state, later, *used = found
        if known and known.version == version:
            return Stored(known, set())
        try:
            table = appended.follow(known if known and not state else codec.decode(state), later)
            if table.version != version:
                raise ValueError("A move is missing")
            return Stored(table, {key for keys in used if keys for key in keys.split()})
        except ValueError:  # Its message may quote the state, hidden cards and all.
            raise StoreError(f"The stored state of table {code} is damaged") from None

    def claim_overdue(self, now: float, until: float) -> list[str]:
        """Lease the tables whose automatic move nobody has made in time, and return their codes."""
        with self._transaction() as connection:
            codes = connection.scalars(_OVERDUE, {"now": now}).all()
            if codes:
                connection.execute(
                    update(tables).where(tables.c.code.in_(codes)).values(wake_at=until)
                )
        return list(codes)

    def latest_tables(self, count: int) -> list[str]:
        """The codes of the tables that changed last, with the finished ones after the rest."""
        codes: list[str] = []
        with self._transaction() as connection:
            for finished in (False, True):  # Two queries, so that each can use the index.
                chosen = select(tables.c.code).where(tables.c.finished == finished)
                latest = chosen.order_by(tables.c.changed_at.desc()).limit(count - len(codes))
                codes += connection.scalars(latest)
        return codes

    def record(self, game_id: str) -> str | None:
        with self._transaction() as connection:
            found: str | None = connection.scalar(
                select(games.c.record).where(games.c.id == game_id)
            )
        return found

    def expire_tables(self, finished: bool, before: float) -> list[str]:
        """Delete a batch of tables that were last changed too long ago, and return their codes."""
        stale = (tables.c.finished == finished) & (tables.c.changed_at < before)
        batch = select(tables.c.code, tables.c.version).where(stale).limit(BATCH)
        with self._transaction() as connection:
            rows = connection.execute(batch.with_for_update(skip_locked=True))
            if last := {code: version + 1 for code, version in rows}:
                connection.execute(delete(tables).where(tables.c.code.in_(last)))
                connection.execute(delete(attempts).where(attempts.c.code.in_(last)))
                connection.execute(delete(moves).where(moves.c.code.in_(last)))
                connection.execute(delete(table_owners).where(table_owners.c.code.in_(last)))
                push.forget_tables(connection, last)
                self._announce(connection, last)
        return list(last)

    def expire_games(self, before: float) -> int:
        """Delete a batch of old records, and say how many. A group's games are kept."""
        in_group = exists().where(result_rows.c.id == games.c.id)
        batch = select(games.c.id).where(games.c.finished_at < before, ~in_group).limit(BATCH)
        with self._transaction() as connection:
            return connection.execute(delete(games).where(games.c.id.in_(batch))).rowcount

    def last_change(self, before: float) -> float | None:
        """The latest timestamp of any table or game that isn't after `before`."""
        with self._transaction() as connection:
            found = [
                connection.scalar(select(func.max(stamp)).where(stamp <= before))
                for stamp in (tables.c.changed_at, games.c.finished_at)
            ]
        return max(filter(None, found), default=None)

    def ping(self) -> None:
        """Fail unless the database answers, and its disk has room as far as can be seen."""
        with self._transaction() as connection:
            connection.execute(select(tables.c.code).limit(1)).all()
        if self._files:
            self._files.check_space()

    def probe(self) -> None:
        """Fail unless a test write works. A success is cached briefly, or until any failure."""
        if time.monotonic() - self._probed_at < _PROBE_SECONDS:
            return
        row = {"code": "", "version": secrets.randbits(31)}  # Other processes probe too.
        with self._transaction() as connection:
            connection.execute(
                insert(attempts), row | {"key": secrets.token_hex(_PROBE_BYTES // 2)}
            )
        with self._transaction() as connection:
            connection.execute(delete(attempts).filter_by(**row))
        self._probed_at = time.monotonic()

    def rescue(self) -> None:
        """If the database's file has been deleted, copy its games to a new one."""
        if self._files:
            self._files.rescue()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with failures(), self.engine.begin() as connection:
                yield connection
        except StoreError:
            self._probed_at = -math.inf
            raise

    def _announce(self, connection: Connection, versions: dict[str, int]) -> None:
        """Wake the other processes, if and when this transaction commits."""
        if self.shared and versions:
            pairs = list(versions.items())  # A message holds at most 8,000 bytes.
            parts = [dict(pairs[at : at + BATCH]) for at in range(0, len(pairs), BATCH)]
            news = [json.dumps({"versions": part}) for part in parts]
            connection.exec_driver_sql(NOTIFY, (news,))


def _advance(connection: Connection, changes: Sequence[Change]) -> bool:
    """Whether every row still had the version that its change came from."""
    # In one order everywhere, so that two processes can't deadlock.
    ordered = sorted(changes, key=attrgetter("code"))
    rows = [(*_ADVANCED(change.row), change.code, change.version - 1) for change in ordered]
    return _for_each(connection, _ADVANCE, rows) == len(rows)


def _save_the_rest(connection: Connection, changes: Sequence[Change]) -> None:
    if new := [(c.code, c.version, c.attempt, c.move) for c in changes if c.move]:
        _for_each(connection, _APPEND, new)
    whole = [change for change in changes if not change.move]
    if codes := [(change.code,) for change in whole]:
        _for_each(connection, _KEEP_KEYS, codes)
        _for_each(connection, _DROP_MOVES, codes)
    if used := [(c.code, c.version, c.attempt) for c in whole if c.attempt]:
        _for_each(connection, _KEEP_KEY, used)
    if finished := [change.game for change in whole if change.game]:
        connection.execute(insert(games), finished)
    if outcomes := [change.outcome for change in whole if change.outcome]:
        history.credit(connection, outcomes)
        results.credit(connection, outcomes)
    for change in whole:
        owned_tables.add(connection, change.code, change.new_players)
    if alerts := [alert for change in changes for alert in change.alerts]:
        push.queue(connection, alerts, time.time())


def _for_each(connection: Connection, statement: str, rows: Sequence[tuple[Any, ...]]) -> int:
    """Run a statement for each row of values, and count the rows that it changed."""
    if isinstance(driver := connection.connection.driver_connection, sqlite3.Connection):
        return driver.executemany(statement, rows).rowcount
    return connection.exec_driver_sql(statement.replace("?", "%s"), rows).rowcount
