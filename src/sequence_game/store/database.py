"""Opening a database, and bringing its schema up to date."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect

from sequence_game.rules.errors import SequenceError
from sequence_game.store.postgresql import PostgreSQL, is_address
from sequence_game.store.schema import REVISION

Place = Path | PostgreSQL
"""Where a database is. Its string form holds no password."""

_MIGRATION_LOCK = 0x5E9
_SQLITE_URL = re.compile(r"sqlite(?:\+\w+)?:///([^?]+)")


class StoreError(SequenceError):
    """The database can't be reached, read or written."""


def locate(database: str | None) -> Place:
    """Read `--database`: a path, a PostgreSQL address, or by default the user's data file."""
    if database is None:
        return user_data_path("sequence-game", appauthor=False) / "sequence.db"
    if url := _SQLITE_URL.match(database):
        database = unquote(url[1])
    elif is_address(database.strip()):
        if os.path.isfile(database):  # noqa: PTH113 (A Path raises if the name is too long.)
            raise StoreError(
                "The database's name is both a PostgreSQL address and a file here. "
                "Put ./ before it to use the file, or rename the file"
            )
        return PostgreSQL.read(database.strip())
    return Path(database).expanduser().absolute()


def connect(place: Place) -> Engine:
    """An engine for a database that can be written to and has the current schema."""
    with _opening(place) as engine, engine.connect() as connection:
        if isinstance(place, Path):
            # Python's sqlite3 opens no transaction for DDL, and a migration is all or nothing.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if _revision(connection) != REVISION:
            _migrate(connection)
        connection.exec_driver_sql("DELETE FROM attempts WHERE code = ''")  # Fails if read-only.
        connection.commit()
        if isinstance(place, Path):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return engine


@contextmanager
def reading(place: Place) -> Iterator[Connection]:
    """A connection to a database as it stands, perhaps under a running server."""
    if isinstance(place, Path) and not place.exists():
        raise StoreError(f"There is no database at {place}; name it with --database")
    with ExitStack() as stack:
        with naming(place):
            engine = _engine(stack.enter_context(_readable(place)))
            stack.callback(engine.dispose)
            connection = stack.enter_context(engine.connect())
            connection.execution_options(isolation_level="AUTOCOMMIT")
            if _revision(connection) is None:
                raise StoreError("it holds no games")
        with failures():
            yield connection


@contextmanager
def failures() -> Iterator[None]:
    """Reduce a driver's error to its first line. The rest can quote a row, hidden cards and all."""
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
        raise StoreError(str(getattr(error, "orig", error)).partition("\n")[0]) from None


@contextmanager
def naming(place: Place) -> Iterator[None]:
    """Report a failure to open a database, with its name."""
    try:
        with failures():
            yield
    except (StoreError, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Can't use the database {place}: {reason}") from None


@contextmanager
def _opening(place: Place) -> Iterator[Engine]:
    with naming(place):
        if isinstance(place, Path):
            place.parent.mkdir(parents=True, exist_ok=True)
        engine = _engine(place)
        try:
            yield engine
        except BaseException:
            engine.dispose()
            raise


@contextmanager
def _readable(place: Place) -> Iterator[Place]:
    """SQLite makes files beside a database even to read it, so on read-only media use a copy."""
    if not isinstance(place, Path) or not _needs_writing(place):
        yield place
        return
    with TemporaryDirectory(prefix="sequence-") as folder:
        copy = Path(shutil.copyfile(place, Path(folder, "copy.db")))
        for log in ("-wal", "-journal"):  # After a crash, the latest moves are only in a log.
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{place.resolve()}{log}", f"{copy}{log}")
        yield copy


def _needs_writing(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY"))
    return False


def _engine(place: Place) -> Engine:
    return _sqlite(place) if isinstance(place, Path) else _postgresql(place)


def _sqlite(path: Path) -> Engine:
    # A write by one connection empties the others' caches, so the last one used is used again.
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, hide_parameters=True, pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the cache.

    return engine


def _postgresql(place: PostgreSQL) -> Engine:
    # The address stays out of the engine's URL, which messages may show.
    return create_engine(
        "postgresql+psycopg://",
        connect_args=place.parameters(),
        hide_parameters=True,
        pool_pre_ping=True,
    )


def _revision(connection: Connection) -> str | None:
    """The schema's revision, or `None` in a new database. Another program's is refused."""
    names = set(inspect(connection).get_table_names())
    ours_alone = connection.dialect.name == "sqlite"  # A PostgreSQL database may be shared.
    if not (names if ours_alone else names & {"alembic_version", "tables"}):
        return None
    found = ""
    if "alembic_version" in names:
        found = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if not found.isdecimal() and not names >= {"alembic_version", "tables"}:
        raise StoreError("it belongs to another program")
    if not found.isdecimal() or int(found) > int(REVISION):
        raise StoreError("a newer version of sequence-game wrote it; upgrade to open it")
    return found


def _migrate(connection: Connection) -> None:
    from alembic import command  # It takes longer to import than the rest of the store.
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sequence_game.store:migrations")
    command.upgrade(config, "head")
