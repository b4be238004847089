"""Taking things out of a database while a server runs on it: a backup, and finished games."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, cast

from sqlalchemy import Connection, func, select, tuple_

from sequence_game.store.database import StoreError
from sequence_game.store.schema import games

_PAGES_A_STEP = 2_000
_GAMES_A_STEP = 500


class Finished(NamedTuple):
    finished_at: float
    id: str
    record: str


def back_up(connection: Connection, target: Path, progress: Callable[[int, int], object]) -> None:
    """Copy one moment of a SQLite database to a file, which appears only once it is whole."""
    source = cast("sqlite3.Connection", connection.connection.driver_connection)
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    draft.touch(mode=0o600)  # It holds the hands of games that are still being played.
    try:
        # Without a read under way, the copy would start again at each of the server's commits.
        source.execute("BEGIN")
        source.execute("SELECT * FROM alembic_version").fetchall()
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(
                copy, pages=_PAGES_A_STEP, progress=lambda _, left, of: progress(of - left, of)
            )
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, readable on any medium.
        draft.replace(target)
    except sqlite3.Error as error:
        raise StoreError(f"Can't make {target}: {error}") from None
    finally:
        source.rollback()
        draft.unlink(missing_ok=True)


def count_finished(connection: Connection, since: float) -> int:
    return connection.execute(select(func.count()).where(games.c.finished_at >= since)).scalar_one()


def finished(connection: Connection, since: float) -> Iterator[Finished]:
    """The finished games, oldest first, read a few at a time."""
    order = games.c.finished_at, games.c.id
    page = select(*order, games.c.record).order_by(*order).limit(_GAMES_A_STEP)
    last = Finished(since, "", "")
    while rows := connection.execute(page.where(tuple_(*order) > last[:2])).all():
        for last in map(Finished._make, rows):
            yield last
