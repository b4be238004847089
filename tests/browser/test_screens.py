import gzip
import random
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    PHONE,
    PHONE_ON_SIDE,
    SMALL_PHONE,
    SMALL_PHONE_ON_SIDE,
    assert_accessible,
    button,
    card,
    choose,
    hand,
    press,
    sit,
)

LEAST_SPACE = {PHONE: 36, SMALL_PHONE: 33, PHONE_ON_SIDE: 33, DESKTOP: 56}

MEASURE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const inSight = (element) => {
    const { left, top, right, bottom } = box(element);
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
      && element.contains(over);
  };
  const page = document.documentElement;
  return {
    space: Math.min(...all("[role=gridcell]").flatMap((s) => [box(s).width, box(s).height])),
    rank: Math.min(...all(".rank").map((r) => parseFloat(getComputedStyle(r).fontSize))),
    ranksOnBoard: all("[role=gridcell] .rank").length,
    hidden: all(".space, .hand button, .seat, .score, .deck, .prompt, .game-bar button")
      .filter((element) => !inSight(element)).map((element) => element.outerHTML.slice(0, 90)),
    scrolls: page.scrollHeight > innerHeight || page.scrollWidth > innerWidth,
  };
}"""


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (12, 2), (12, 3)])
@pytest.mark.slow
def test_everything_fits_at_every_size(server, open_page, players, sides):
    settings = {"rules": {"hand_size": 7}, "turn_seconds": 600, "hints": True}
    table = server.table(*["human"] * players, sides=sides, start=False, **settings)
    rng = random.Random(0)
    for seat in range(players):
        table.ok("PATCH", "/me", table.tokens[seat], name=f"Great-great-great-grandmother {seat}")
    table.ok("POST", "/start", table.host)
    for _ in range(players):
        table.step(rng)
    page = sit(open_page(), table, table.get()["view"]["turn"])
    card(page, hand(page)[0]).click()
    expect(page.get_by_role("grid").get_by_role("gridcell")).to_have_count(100)
    assert_fits(page)
    table.ok(
        "POST", "/vote", table.tokens[(table.get()["view"]["turn"] + 1) % players], question="draw"
    )
    expect(page.locator(".ask")).to_be_visible()
    assert_fits(page)


def assert_fits(page):
    for (width, height), least in LEAST_SPACE.items():
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(MEASURE)
        assert found.pop("space") >= least, (width, height)
        assert found.pop("rank") >= 14
        assert found == {"ranksOnBoard": 96, "hidden": [], "scrolls": False}, (width, height)


def test_the_bars_buttons_keep_to_one_row(server, open_page):
    page = sit(open_page(), server.table("human", "human", hints=True, turn_seconds=600), 0)
    for width, height in (*LEAST_SPACE, SMALL_PHONE_ON_SIDE):
        page.set_viewport_size({"width": width, "height": height})
        boxes = [each.bounding_box() for each in page.locator(".game-bar .icon-button").all()]
        assert len(boxes) == 5
        assert len({box["y"] for box in boxes}) == 1, (width, height)
        assert min(box["width"] for box in boxes) >= 24


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_ON_SIDE, SMALL_PHONE_ON_SIDE])
def test_play_now_needs_no_scrolling(open_page, size):
    page = open_page(size)
    page.goto("/")
    expect(button(page, "Play now")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("path", ["/learn", "/puzzles/daily", "/editor"])
def test_the_coachs_bar_stays_clear_of_the_board(open_page, path):
    page = open_page(SMALL_PHONE_ON_SIDE)
    page.goto(path)
    board = page.get_by_role("grid").bounding_box()
    edges = "all => all.map(part => part.getBoundingClientRect().right)"
    assert max(page.locator(".game-bar *").evaluate_all(edges)) <= board["x"]


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_axe_finds_nothing_in_either_theme(server, open_page, theme):
    page = open_page(DESKTOP if theme == "Light" else PHONE)
    page.goto("/")
    press(page, "Settings")
    choose(page, theme)
    page.get_by_label("Four-colour deck").set_checked(theme == "Dark")
    assert_accessible(page)
    press(page, "Close")
    assert_accessible(page)

    table = server.table("human", "human", "human", turn_seconds=600, start=False)
    assert_accessible(sit(page, table, 0))
    table.ok("POST", "/start", table.host)
    expect(page.locator(".cut")).to_be_visible()
    assert_accessible(page)
    for _ in range(9):
        table.step()
    while table.get()["view"]["turn"] != 0:
        table.step()
    expect(page.locator(".prompt-title")).to_have_text("Your turn")
    assert_accessible(page)
    card(page, hand(page)[0]).click()
    assert_accessible(page)
    press(page, "Menu")
    assert_accessible(page)
    faces = page.locator(".space-card:not(.paper) > *")
    inks = faces.evaluate_all("all => new Set(all.map(f => getComputedStyle(f).color)).size")
    assert inks == (4 if theme == "Dark" else 2)


def test_animations_follow_the_wish_for_reduced_motion(server, open_page):
    table = server.table("human", "human")
    moving = sit(open_page(reduced_motion="no-preference"), table, 0)
    still = sit(open_page(reduced_motion="reduce"), table, 1)
    for page in (moving, still):
        page.evaluate(
            "seen = []; onanimationend = (event) => void seen.push(event.animationName); 0"
        )
    table.step()
    moving.wait_for_function("() => seen.includes('fly') && seen.includes('become')")
    expect(moving.locator(".flights > *")).to_have_count(0)
    expect(moving.locator("[data-chip] .piece")).to_have_css("animation-name", "become")
    expect(still.locator("[data-chip] .piece")).to_have_css("animation-name", "none")
    assert still.evaluate("seen") == []
    expect(still.locator(".flights > *")).to_have_count(0)


def test_the_client_can_go_on_a_home_screen(server):
    manifest = server.http.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        assert server.http.get(icon["src"]).headers["content-type"].startswith(icon["type"])


def test_a_game_downloads_under_150_kb_compressed_and_every_screen_under_220():
    built = list(Path(files("sequence_game.server") / "static").rglob("*.*"))
    sizes = {path.name: len(gzip.compress(path.read_bytes())) for path in built}
    # A device downloads only its own language, and the other screens when they are opened.
    language = max(sizes.pop(name) for name in list(sizes) if name.startswith("language."))
    to_play = [name for name in sizes if name.startswith("index") or name.endswith(".woff2")]
    assert any(name.endswith(".js") for name in to_play)
    assert sum(sizes[name] for name in to_play) + language < 150_000
    assert sum(sizes.values()) + language < 220_000


def test_a_newcomer_meets_only_the_game(open_page):
    page = open_page((320, 568))
    page.goto("/")
    expect(page.get_by_role("link", name="Learn to play")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("option", name="Easy")).to_be_attached()
    expect(page.get_by_role("option", name="Random")).to_have_count(0)
    press(page, "Play now")
    expect(page.locator(".hand")).to_be_visible()
    assert page.locator(".cut, .fingerprint, .bar-chat").count() == 0
