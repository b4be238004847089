"""Large text, more contrast, forced colours and the other direction.

The layout sweep's slow `low_vision` tests try every screen in those ways.
"""

import pytest
from playwright.sync_api import expect

from sequence_game.rules.cards import DECK
from tests.support.browser import PHONE, assert_accessible, card, press, sit, space
from tests.support.layout import SIZES, TIGHTEST, Look, Sweep, layout_faults, set_text_size
from tests.support.match_point import match_point

HANDS = ["JD 2S 5S TH TD TC 3H", "7S 4H QH AC 3D KD 9C"]


@pytest.fixture
def table(server):
    """A game against a bot, with the person to play and holding known cards."""
    rest = list(DECK)
    for held in " ".join(HANDS).split():
        rest.remove(held)
    board = ["*........*", *["." * 10] * 7, "......B...", "*........*"]
    start = {"board": board, "hands": HANDS, "discards": ["", ""], "turn": 0, "locked": []}
    record = match_point(start=start, deck=" ".join(rest))
    return server.table("human", "random", resume={"record": record})


def boards(page):
    """The width and height of a space, at each size of screen."""
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) == [], (width, height)
        box = space(page, "e5").bounding_box()
        found += [box["width"], box["height"]]
    return found


def text_size(page, selector):
    return page.locator(selector).first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")


@pytest.mark.parametrize("way", ["the switch", "the browser"])
def test_text_grows_and_the_board_never_shrinks(open_page, table, way):
    page = sit(open_page(PHONE), table, 0)
    usual = boards(page)
    rank = text_size(page, ".space .rank")
    if way == "the switch":
        press(page, "Menu", "Settings")
        page.get_by_label("Large print").check()
        page.reload()
        expect(page.locator(".hand")).to_be_visible()
    else:
        set_text_size(page, 200)
    assert all(now >= before - 0.1 for now, before in zip(boards(page), usual, strict=True))
    assert text_size(page, "html") == (22 if way == "the switch" else 32)
    assert text_size(page, ".prompt-title") > text_size(page, "html")
    assert text_size(page, ".space .rank") > 1.4 * rank


def test_a_phone_enlarges_the_chosen_cards_spaces(open_page, table):
    page = sit(open_page(SIZES[0], has_touch=True), table, 0)
    set_text_size(page, 200)
    usual = space(page, "e5").bounding_box()["width"]
    lit = page.locator("[data-target]")

    card(page, "JD").tap()
    expect(lit).to_have_count(95)
    assert lit.first.bounding_box()["width"] == pytest.approx(usual, abs=1)

    card(page, "5S").tap()
    expect(lit).to_have_count(2)
    for each in lit.all():
        assert each.bounding_box()["width"] > 1.7 * usual
        expect(each).to_be_in_viewport(ratio=0.99)
    space(page, "e1").tap()
    expect(page.locator(".prompt .primary")).to_be_in_viewport(ratio=0.9)
    page.locator(".prompt .primary").tap()
    expect(space(page, "e1")).to_have_attribute("data-chip", "blue")


@pytest.mark.parametrize(
    "device",
    [{"contrast": "more"}, {"forced_colors": "active", "color_scheme": "dark"}],
    ids=["contrast", "forced"],
)
def test_axe_finds_nothing_at_twice_the_size_and_in_other_colours(open_page, table, device):
    page, sweep = open_page(PHONE, **device), Sweep({Look(): TIGHTEST})

    def check(state):
        set_text_size(page, 200)
        sweep.check(page, f"{next(iter(device))} {state}")
        assert_accessible(page)

    page.goto("/")
    expect(page.locator(".hero")).to_be_visible()
    assert page.locator("html[data-contrast]").count() == ("contrast" in device)
    check("home")
    card(sit(page, table, 0), "2S").click()
    check("turn")
    assert (
        card(page, "2S")
        .locator(".card-face")
        .evaluate("face => getComputedStyle(face).backgroundColor == 'rgb(255, 253, 247)'")
    )
    press(page, "Menu", "Settings")
    check("settings")
    assert sweep.faults == []


def test_the_page_mirrors_but_never_the_board(open_page, table):
    page = sit(open_page(), table, 0)

    def order(*selectors):
        lefts = [page.locator(each).first.bounding_box()["x"] for each in selectors]
        return "rightwards" if lefts == sorted(lefts) else "leftwards"

    assert order(".game-seats", ".game-dock") == "rightwards"
    page.evaluate("document.documentElement.dir = 'rtl'")
    assert order(".game-seats", ".game-dock") == "leftwards"
    assert order("[data-space=a1]", "[data-space=j1]") == "rightwards"
    assert order(*(f".board-coordinates span:text-is('{x}')" for x in "1aj")) == "rightwards"
    space(page, "e5").press("ArrowRight")
    expect(space(page, "f5")).to_be_focused()
    assert layout_faults(page) == []
