"""The owner invites a relative over the internet, with a stand-in for `cloudflared`."""

import re
import sqlite3
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    assert_accessible,
    button,
    hand,
    join,
    new_page,
    play,
    press,
    sit,
)
from tests.support.cloudflared import install, stand_in
from tests.support.server import Server


@pytest.fixture
def device(browsers):
    pages, errors = [], []

    def device(origin, *size):
        pages.append(new_page(browsers("chromium"), origin, *size))
        pages[-1].on("pageerror", lambda error: errors.append(error))
        return pages[-1]

    yield device
    for page in pages:
        page.context.close()
    assert not errors


def new_address(page, old):
    """The origin of the table's link, once it is the internet's and no longer `old`."""
    link = page.get_by_label("Link to this table")
    expect(link).not_to_have_value(re.compile(re.escape(f"{old}/")))
    expect(page.get_by_text("People can join from anywhere")).to_be_visible()
    expect(link).not_to_have_value(re.compile(re.escape(page.url)))
    return link.input_value().partition("/t/")[0]


def ask_for(page, name):
    press(page, "Get my seat back")
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    return page.locator(".seat-check").inner_text()


@pytest.mark.slow
def test_from_the_first_invitation_through_a_new_address_to_stopping(tmp_path, device):
    flags, environment = stand_in(tmp_path, installed=False)
    with Server(tmp_path, *flags, env=environment) as server:
        owner = device(server.url)
        owner.goto("/owner#owner=wrong")
        expect(owner.get_by_text("This page is for the server's owner")).to_be_visible()
        owner.goto(f"/#owner={server.owner_token}")
        expect(owner.get_by_text("Only this computer can join")).to_be_visible()
        assert server.owner_token not in owner.url

        table = server.table("human", "human", start=False)
        table.ok("PUT", "/seats/1", table.host, occupant="human")
        table.ok("POST", "/host", table.host, seat=0)
        press(sit(owner, table, 0), "Invite over the internet")
        expect(owner.get_by_role("link", name="Get cloudflared")).to_be_visible()
        install(tmp_path)
        first = new_address(owner, server.url)
        gran = join(device(first, PHONE), table.code, "Gran")
        expect(gran.get_by_label("Link to this table")).to_have_value(f"{first}/t/{table.code}")
        expect(gran.get_by_text("Only this computer")).to_have_count(0)

        psutil.Process(int((tmp_path / "pid").read_text())).kill()
        gran.context.clear_cookies()  # The stand-in's addresses share a host, and so cookies.
        gran.goto(f"{new_address(owner, first)}/t/{table.code}")
        press(owner, "Deal the cards")
        expect(gran.locator(".watching")).to_be_visible()
        ask_for(gran, "Gran")
        press(owner, "Refuse")
        expect(gran.get_by_text("You weren't given that seat")).to_be_visible()
        check = ask_for(gran, "Gran")
        gran.reload()
        expect(owner.locator(".ask")).to_contain_text(check)
        assert_accessible(owner)
        press(owner, "Allow")
        expect(gran.locator(".hand li")).to_have_count(7)
        play([owner, gran], turns=2)

        owner.goto("/owner")
        button(owner, "Player 0", exact=False).click()
        press(owner, "Make the link")
        expect(gran.get_by_text("The server's owner made a new link")).to_be_visible()
        phone = device(server.url, PHONE)
        phone.goto(owner.get_by_label("Private link", exact=True).input_value())
        expect(phone.locator(".hand li")).to_have_count(7)
        press(owner, "Close")
        assert hand(owner) == []
        assert_accessible(owner)

        with owner.expect_download() as download:
            press(owner, "Download a backup")
        with closing(sqlite3.connect(download.value.path())) as backup:
            assert backup.execute("select code from tables").fetchall() == [(table.code,)]
        press(owner, "Stop the server", "Stop the server")
        expect(owner.get_by_text("Sequence has stopped")).to_be_visible()
        assert server.process.wait(30) == 0


def test_a_shared_device_asks_for_each_of_its_seats_and_can_think_again(server, open_page):
    table, page = server.table("human", "human", "human"), open_page(PHONE)

    def allow():
        expect(page.locator(".seat-check")).to_be_visible()
        (request,) = table.get()["seat_requests"]
        table.ok("POST", f"/seat-requests/{request['id']}", table.host, allow=True)

    page.goto(f"/t/{table.code}")
    ask_for(page, "Player 0")
    with page.expect_response("**/withdraw-seat-request"):
        press(page, "Cancel")
    ask_for(page, "Player 1")
    allow()
    expect(page.locator(".hand li")).to_have_count(6)
    button(page, "Player 2", exact=False).first.click()
    press(page, "This is my seat: ask for it back")
    allow()
    expect(page.locator(".curtain")).to_be_visible()
    assert table.get(0)["you"]["seat"] == 0
