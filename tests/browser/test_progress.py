"""Playing alone: the step beside Rematch, and the page of progress."""

import datetime

import pytest
from playwright.sync_api import expect

from sequence_game.analysis import puzzles
from tests.support.browser import PHONE, assert_accessible, button, card, press, space
from tests.support.layout import SIZES
from tests.support.server import Table


def me(page):
    token = page.evaluate("JSON.parse(localStorage['sequence.players']).held[0].token")
    return {"Authorization": f"Bearer {token}"}


def own_table(server, page):
    code = page.url.rsplit("/", 1)[1]
    token = page.evaluate(f"JSON.parse(localStorage['sequence.tables'])['{code}'].seats[0]")
    return Table(server, code, token, {0: token})


def test_three_losses_offer_a_step_down_and_fill_the_page_of_progress(server, open_page, sweep):
    page = open_page(PHONE)
    page.goto("/progress")
    expect(page.locator(".levels li")).to_have_count(5)
    press(page, "Play now")
    expect(page.locator(".hand")).to_be_visible()
    table = own_table(server, page)
    for number in (1, 2, 3):
        expect(page.locator(".hand")).to_be_visible()
        table.ok("POST", "/vote", table.host, question="resign")
        expect(page.locator(".ending")).to_be_visible()
        if number < 3:
            expect(button(page, "Step down", exact=False)).to_have_count(0)
            press(page, "Rematch")
    expect(button(page, "Step down to Casual")).to_be_visible()
    sweep.check(page, "a step down")
    press(page, "Step down to Casual")
    expect(page.locator(".seat", has_text="Casual")).to_be_visible()
    assert table.get()["seats"][1]["bot"] == "casual"

    yesterday = datetime.date.today() - datetime.timedelta(days=1)
    server.http.patch("/api/players/me/progress", headers=me(page), json={"days": [f"{yesterday}"]})
    daily = server.http.get(f"/api/puzzles/daily?date={datetime.date.today()}").json()
    _, held, target = next(p for p in puzzles.shipped() if p.id == daily["id"]).best.split()
    page.goto("/puzzles/daily")
    card(page, held).click()
    with page.expect_response(lambda answer: '"days":["' in (answer.request.post_data or "")):
        space(page, target).click()

    page.goto("/progress")
    expect(page.locator(".levels li", has_text="Medium")).to_contain_text("Won 0 of 3")
    expect(page.get_by_text("2 days in a row")).to_be_visible()
    assert not sweep.faults, "\n".join(sweep.faults)


def past_game(number):
    """The latest is number 0, and has the fewest mistakes."""
    mistakes = number // 8 + number * 7 % 4
    return {
        "id": f"game{number}",
        "played_at": 1_800_000_000 - number * 86_400,
        "seats": [{"bot": None}, {"bot": ("medium", "casual", "easy")[number // 15]}],
        "seat": 0,
        "outcome": "lost" if number % 3 == 2 else "drawn" if number == 16 else "won",
        "stood_in": False,
        "irregular": [],
        "figures": {
            "mistakes": mistakes,
            "blunders": 0,
            "mistake_kinds": {"wasted_jack": mistakes},
        },
    }


@pytest.mark.slow
def test_a_long_history_shows_a_trend_and_puzzles_for_a_habit(server, open_page, sweep):
    page = open_page(SIZES[0])
    page.goto("/")
    press(page, "Play now")
    expect(page.locator(".hand")).to_be_visible()
    games = [past_game(number) for number in range(40)]
    page.route("**/api/players/me/games*", lambda route: route.fulfill(json=games))
    page.goto("/progress")
    expect(page.get_by_text("You are improving")).to_be_visible()
    expect(page.locator(".mistakes rect")).to_have_count(40)
    expect(page.get_by_text("Spending a jack too soon")).to_be_visible()
    expect(page.locator(".puzzle-list a")).to_have_count(6)
    expect(button(page, "Step up to Hard")).to_be_visible()
    assert_accessible(page)
    sweep.check(page, "progress")
    assert not sweep.faults, "\n".join(sweep.faults)
