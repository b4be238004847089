"""What people see of a server that has more to do than it can."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, play, press, sit
from tests.support.held_workers import busy, hold_workers
from tests.support.server import Server


@pytest.fixture
def server(tmp_path, monkeypatch):
    hold_workers(tmp_path, monkeypatch)
    with Server(tmp_path) as running:
        yield running


def test_players_play_on_while_newcomers_are_told_why_they_wait(server, open_page):
    table, player, newcomer = server.table("human", "easy"), open_page(PHONE), open_page(PHONE)
    newcomer.clock.install()
    with busy(server):
        play([sit(player, table, 0)], turns=1)

        newcomer.goto("/")
        press(newcomer, "Play now")
        expect(newcomer.get_by_text("games already under way come first").first).to_be_visible()
        newcomer.get_by_label("Table code").fill(table.code)
        newcomer.keyboard.press("Enter")
        expect(newcomer.get_by_text("as soon as there is room")).to_be_visible()
    newcomer.clock.fast_forward(10_000)
    expect(newcomer.get_by_text("You are watching")).to_be_visible()
    expect(newcomer.get_by_text("as soon as there is room")).to_have_count(0)
