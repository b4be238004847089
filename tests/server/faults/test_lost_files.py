"""A SQLite database that is deleted, moved or replaced while the server runs."""

import re
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from sequence_game import Rules
from sequence_game.store.database import StoreError, connect
from sequence_game.store.queries import Store
from sequence_game.tables import lobby
from tests.support.moves import next_move
from tests.support.server import Server, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="open files can't be deleted")


def add_table(store):
    table = lobby.open_table(2, None, Rules(), None, time.time())[0]
    store.create(table)
    return table.code


def codes_in(path):
    with closing(sqlite3.connect(path)) as database:
        return [code for (code,) in database.execute("SELECT code FROM tables")]


@pytest.mark.slow
def test_no_move_is_accepted_into_a_deleted_database_and_its_games_are_rescued(tmp_path):
    with Server(tmp_path, database=tmp_path / "data" / "games.db") as server:
        table = server.table("human", "human")
        table.step()
        before, (seat, body) = table.get(), next_move(table)
        shutil.rmtree(tmp_path / "data")
        assert table.act(seat, **body).status_code == 503
        assert server.http.get("/healthz").status_code == 503
        advice = r"games.db was deleted.* --database (\S+\.db)"
        server.database = until(lambda: re.search(advice, server.log))[1]
        assert not (tmp_path / "data" / "games.db").exists()
        server.restart()
        assert table.get() == before
        assert table.act(seat, **body).status_code == 200
    assert "Traceback" not in server.log


@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
def test_each_of_its_files_is_missed_and_play_goes_on_if_it_comes_back(tmp_path, ending):
    store = Store(connect(path := tmp_path / "games.db"))
    first = add_table(store)
    (tmp_path / f"games.db{ending}").rename(tmp_path / "away")
    with pytest.raises(StoreError, match=f"games.db{ending} was deleted, moved or replaced"):
        add_table(store)
    store.rescue()
    store.rescue()
    (rescued,) = tmp_path.glob("*rescued*")
    assert codes_in(rescued) == [first]
    (tmp_path / "away").rename(tmp_path / f"games.db{ending}")
    second = add_table(store)
    store.engine.dispose()
    assert set(codes_in(path)) == {first, second}


def test_a_moved_database_is_whole_and_its_log_does_not_spoil_the_one_in_its_place(tmp_path):
    backup = Store(connect(tmp_path / "backup.db"))
    old = add_table(backup)
    backup.engine.dispose()
    store = Store(connect(path := tmp_path / "games.db"))
    new = add_table(store)
    path.rename(tmp_path / "moved.db")
    (tmp_path / "backup.db").rename(path)
    with pytest.raises(StoreError, match="replaced"):
        store.load(old)
    store.engine.dispose()
    assert (codes_in(path), codes_in(tmp_path / "moved.db")) == ([old], [new])
