"""A clock that is set ahead deletes nothing, and whatever does expire is logged."""

import asyncio
import time
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from sequence_game import Rules
from sequence_game.server.edge.strain import Strain
from sequence_game.server.live import expiry
from sequence_game.server.live.async_store import AsyncStore
from sequence_game.server.live.registry import TableRegistry
from sequence_game.server.settings import Settings
from sequence_game.server.workers import Workers
from sequence_game.store.database import connect
from sequence_game.store.queries import Store
from sequence_game.tables import lobby

DAY = 86_400


class Computer:
    """A database, and a date that can be set apart from the time that really passes."""

    def __init__(self, store):
        self.store, self.date, self.uptime = store, time.time(), 0.0

    def add_table(self):
        table = lobby.open_table(2, None, Rules(), None, self.date)[0]
        self.store.create(table)
        return table.code

    def start(self):
        settings = Settings()
        strain = Strain(settings)
        workers, store = Workers(settings, strain), AsyncStore(self.store, 15)
        self.expiry = expiry.Expiry(TableRegistry(store, workers, settings, strain), settings)

    def run_for(self, days):
        """Returns what was logged."""
        with capture_logs() as logged:
            for _ in range(int(days * 4)):
                asyncio.run(self.expiry.run())
                self.date, self.uptime = self.date + DAY / 4, self.uptime + DAY / 4
        return logged


@pytest.fixture
def computer(tmp_path, monkeypatch):
    computer = Computer(Store(connect(tmp_path / "games.db")))
    clock = SimpleNamespace(time=lambda: computer.date, monotonic=lambda: computer.uptime)
    monkeypatch.setattr(expiry, "time", clock)
    yield computer
    computer.store.engine.dispose()


def test_starts_with_the_clock_ahead_delete_nothing_even_after_a_game(computer):
    code = computer.add_table()
    computer.date += 40 * DAY
    for _ in range(2):
        computer.start()
        computer.add_table()
        (warning,) = computer.run_for(0.25)
        assert "check the clock" in warning["event"] and warning["days"] == 40
    computer.date -= 40 * DAY
    computer.start()
    assert computer.run_for(2) == [] and computer.store.load(code)


@pytest.mark.parametrize("restarted", [True, False])
def test_a_smaller_leap_spares_a_table_for_a_day_and_then_its_expiry_is_logged(computer, restarted):
    old = computer.add_table()
    computer.date += 20 * DAY
    recent = computer.add_table()
    computer.start()
    computer.run_for(0.25)
    computer.date += 20 * DAY
    if restarted:
        computer.start()
    assert computer.run_for(1) == [] and computer.store.load(old)
    (logged,) = computer.run_for(0.25)
    assert (logged["event"], logged["tables"]) == ("tables expired", [old])
    assert computer.store.load(recent) and not computer.store.load(old)


def test_a_database_whose_dates_cannot_be_read_is_still_served(computer):
    code = computer.add_table()
    computer.date += 40 * DAY
    with computer.store.engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE games")
    computer.start()
    assert computer.run_for(0.5) == [] and computer.store.load(code)


def test_a_server_that_runs_unused_expires_a_table_on_time(computer):
    code = computer.add_table()
    computer.start()
    assert computer.run_for(30) == []
    assert [entry["tables"] for entry in computer.run_for(0.5)] == [[code]]
