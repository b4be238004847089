"""What release 2 kept in a browser, and in its owner's file, still loads. See formats/make.py."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, hand
from tests.support.server import Server

RELEASE_2 = Path(__file__).parents[1] / "store" / "formats" / "2"
KEPT = json.loads((RELEASE_2 / "browser.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release-2")
    for name in ("sequence.db", "sequence.db.owner"):
        shutil.copy(RELEASE_2 / name, folder)
    with Server(folder, "--expire-days", 10**6) as running:
        yield running


def test_a_browser_from_release_2_has_lost_nothing(open_page):
    page = open_page(PHONE)
    page.goto("/icon.svg")
    page.evaluate("kept => { Object.assign(localStorage, kept) }", KEPT)
    (code,) = json.loads(KEPT["sequence.tables"])
    puzzle = json.loads(KEPT["sequence.daily"])["id"]

    page.goto("/")
    expect(page.locator("html[lang=de]")).to_be_attached()
    page.get_by_role("link", name="Sundays").click()
    expect(page.locator("h1")).to_contain_text("Sundays")
    page.goto(f"/t/{code}")
    expect(page.locator(".hand li").first).to_be_visible()
    assert len(hand(page)) == 7
    page.goto("/me")
    expect(page.locator("main")).to_contain_text("Kid")
    page.goto("/puzzles")
    expect(page.locator(f"a[href='/puzzles/{puzzle}']").last).to_have_attribute(
        "data-result", "first"
    )
    page.goto("/owner")
    expect(page.locator("main")).to_contain_text(code)
