"""Opening a database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url

from sequence_game.rules.errors import SequenceError
from sequence_game.store.schema import REVISION

_MIGRATION_LOCK = 0x5E9
# A database that has vanished from the network is noticed in seconds rather than minutes.
_POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    # A process that freezes in mid-commit must not keep its tables locked against the others.
    "options": "-c idle_in_transaction_session_timeout=5000",
}


class StoreError(SequenceError):
    """The database can't be reached, read or written."""


def locate(database: str | None) -> URL:
    """The URL for a path, for a URL, or with neither for the file in the user's data folder."""
    if database is None:
        database = str(user_data_path("sequence-game", appauthor=False) / "sequence.db")
    if "://" not in database:
        return URL.create("sqlite", database=str(Path(database).expanduser().absolute()))
    try:
        url = make_url(database)
    except (exc.ArgumentError, ValueError):
        raise StoreError(
            "The database URL can't be read; write postgresql://user@host/name"
        ) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return locate(url.database)
    raise StoreError("The database must be a file's path or a postgresql:// URL")


def describe(url: URL) -> str:
    """A database's name for people and logs: never with its password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def connect(url: URL) -> Engine:
    """An engine for a database that can be written to and has the current schema."""
    with _opening(url) as engine, engine.connect() as connection:
        if url.drivername == "sqlite":
            # Python's sqlite3 opens no transaction for DDL, and a migration is all or nothing.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if _revision(connection) != REVISION:
            _migrate(connection)
        connection.exec_driver_sql("DELETE FROM attempts WHERE code = ''")  # Fails if read-only.
        connection.commit()
        if url.drivername == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return engine


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """A connection to a database as it stands, perhaps under a running server."""
    if url.drivername == "sqlite" and not Path(str(url.database)).exists():
        raise StoreError(f"There is no database at {describe(url)}; name it with --database")
    with _opening(url) as engine, engine.connect() as connection:
        if _revision(connection) is None:
            raise StoreError("it holds no games")
        connection.rollback()
    try:
        with failures(), engine.connect() as connection:
            yield connection.execution_options(isolation_level="AUTOCOMMIT")
    finally:
        engine.dispose()


def postgresql_options(url: URL) -> dict[str, Any]:
    return {key: value for key, value in _POSTGRESQL_TIMEOUTS.items() if key not in url.query}


@contextmanager
def failures() -> Iterator[None]:
    """Reduce a driver's error to its first line. The rest can quote a row, hidden cards and all."""
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
        raise StoreError(str(getattr(error, "orig", error)).partition("\n")[0]) from None


@contextmanager
def _opening(url: URL) -> Iterator[Engine]:
    engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
    try:
        with failures():
            yield engine
    except (StoreError, OSError) as error:
        engine.dispose()
        reason = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Can't use the database {describe(url)}: {reason}") from None


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "do_connect")
    def make_folder(*_: object) -> None:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the cache.

    return engine


def _postgresql(url: URL) -> Engine:
    options = postgresql_options(url)
    return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=options)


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
