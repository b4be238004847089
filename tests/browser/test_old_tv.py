import os
import random
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, PLAIN_HOST, press
from tests.support.old_tv import old_tv
from tests.support.server import Table, until

SMALLEST_SPACE = """Math.min(...[...document.querySelectorAll("[data-space]")]
  .map((space) => space.getBoundingClientRect()).flatMap((box) => [box.width, box.height]))"""
FOCUSED = "document.activeElement.ariaLabel || document.activeElement.textContent"
LABEL = "document.activeElement.closest('label')?.innerText ?? ''"
CHIPS = "document.querySelectorAll('[data-chip]').length"


def ok(tv):
    time.sleep(0.5)  # Any sooner, and it would be dropped as a double press.
    tv.press("Return")


def look(tv, state):
    if folder := os.environ.get("LAYOUT_SHOTS"):
        time.sleep(1.5)
        tv.screenshot(Path(folder, f"Chromium 87 {state}.png"))


def test_a_game_and_a_rematch_by_remote_in_chromium_87(server, display):
    with old_tv(display) as tv:
        tv.open(f"http://{PLAIN_HOST}:{server.port}/tv")
        assert "Chrome/87." in tv.run("navigator.userAgent")
        assert tv.run("[innerWidth, innerHeight, isSecureContext]") == [1280, 720, False]
        until(lambda: tv.run(FOCUSED) == "2")
        look(tv, "start")
        tv.press("Down", "Right", "Up")
        assert tv.run(FOCUSED) == "3"
        ok(tv)

        tv.wait_for(".roster")
        code = tv.run("document.querySelector('.table-code').textContent")
        table = Table(server, code, None)
        for name in ("Ann", "Bo", "Cy"):
            table.join(name)
        until(lambda: tv.run(FOCUSED) == "Deal the cards")
        look(tv, "lobby")
        ok(tv)

        tv.wait_for("[data-space]")
        first, rng = table.get()["deal"]["id"], random.Random(0)
        for _ in range(30):
            table.step(rng)
        board = "".join(table.get()["view"]["board"])
        until(lambda: tv.run(CHIPS) == sum(map(str.isalpha, board)))
        assert tv.run(SMALLEST_SPACE) >= 56
        until(lambda: tv.run("document.querySelector('video').currentTime") > 0)
        look(tv, "game")

        tv.press("Down", "Right", "Right")
        assert tv.run(FOCUSED) == "Settings"
        ok(tv)
        tv.wait_for("dialog[open]")
        for _ in range(20):
            if "Four-colour" not in tv.run(LABEL):
                tv.press("Down")
        ok(tv)
        tv.wait_for("[data-four-colour]")
        look(tv, "settings")
        tv.press(*["Up"] * 20)
        assert tv.run(FOCUSED) == "Close"
        ok(tv)

        table.finish(rng)
        until(lambda: tv.run(FOCUSED) == "Rematch")
        look(tv, "ending")
        ok(tv)
        until(lambda: table.get()["deal"]["id"] != first)
        table.step(rng)
        until(lambda: tv.run(CHIPS) == 1)
        assert tv.run(SMALLEST_SPACE) >= 56

        other = server.table("human", "human", start=False)
        tv.open(f"http://{PLAIN_HOST}:{server.port}/TV")
        until(lambda: code in tv.run(FOCUSED))
        tv.press("Up")
        assert tv.run(FOCUSED) == "Table code"
        tv.press(*other.code, "Return")
        until(lambda: tv.run("location.pathname") == f"/t/{other.code}/tv")
        tv.wait_for(".roster")
        assert tv.errors == []


def test_a_tv_finds_a_table_from_a_short_address(server, open_page):
    table, page = server.table("human", "human", start=False), open_page()
    page.goto(f"/tv/{table.code.lower()}")
    expect(page.locator(".tv .table-code")).to_have_text(table.code)
    page.goto("/tv/BBBBBB")
    expect(page.locator(".tv-start [role=alert]")).to_be_visible()


@pytest.mark.parametrize("fault", ["syntax", "layout"])
def test_a_browser_that_is_too_old_is_told_so(open_page, fault):
    page = open_page()
    if fault == "syntax":  # As a browser does that has no modules, or can't parse these.
        page.route("**/assets/*.js", lambda route: route.abort())
    else:
        page.add_init_script("CSS.supports = () => false")
    page.goto("/")
    expect(page.locator("#too-old")).to_contain_text("Chrome or Edge 87, Safari 15 or Firefox 115")
    expect(page.locator("#app")).to_be_hidden()


@pytest.mark.parametrize(
    ("touch", "script", "offered"),
    [(True, "", 1), (False, "", 0), (True, "delete Navigator.prototype.vibrate", 0)],
    ids=["Android", "desktop", "iPhone"],
)
def test_vibration_is_offered_only_where_there_is_some(open_page, touch, script, offered):
    page = open_page(PHONE, has_touch=touch)
    page.add_init_script(script or ";")
    page.goto("/")
    press(page, "Settings")
    expect(page.get_by_label("Four-colour deck")).to_be_visible()
    expect(page.get_by_label("Vibrate")).to_have_count(offered)
