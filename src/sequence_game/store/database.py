"""Opening a database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, make_url, select

from sequence_game.rules.errors import SequenceError

_MIGRATION_LOCK = 0x5E9
# A database that has vanished from the network is noticed in seconds rather than minutes.
POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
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
    try:
        with failures():
            engine = _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)
            with engine.begin() as connection:
                _migrate(connection)
            if url.drivername == "sqlite":
                with engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (StoreError, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Can't use the database {describe(url)}: {reason}") from None
    return engine


@contextmanager
def failures() -> Iterator[None]:
    """Reduce a driver's error to its first line. The rest can quote a row, hidden cards and all."""
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise StoreError(str(getattr(error, "orig", error)).partition("\n")[0]) from None


def _sqlite(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgresql(url: URL) -> Engine:
    timeouts = {key: value for key, value in POSTGRESQL_TIMEOUTS.items() if key not in url.query}
    return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=timeouts)


def _migrate(connection: Connection) -> None:
    # One process at a time, and all or nothing: Python's sqlite3 opens no transaction for DDL.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sequence_game.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not set(MigrationContext.configure(connection).get_current_heads()) <= known:
        raise StoreError("a newer version of sequence-game wrote it; upgrade to open it")
    command.upgrade(config, "head")
    connection.exec_driver_sql("DELETE FROM attempts WHERE code = ''")  # Fails if read-only.
