"""Answers that hang or never come, servers that stop, and presses that come twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    TV,
    button,
    card,
    choose,
    double_tap,
    join,
    press,
    sit,
    space,
    take_turn,
)
from tests.support.match_point import match_point
from tests.support.server import Server, Table


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("unreliable")) as running:
        yield running


def lose_answers(page, server, path, times=1):
    """The server carries out the next requests to a path, and the page hears nothing."""

    def swallow(route):
        route.fetch(url=re.sub("//[^/]+", f"//127.0.0.1:{server.port}", route.request.url, count=1))

    page.route(f"**{path}", swallow, times=times)


class Cable:
    """Carries a page's sockets. `up` and `down` give what arrives of a message, if anything."""

    def __init__(self, page):
        self.up = self.down = lambda message: message
        page.route_web_socket("**/live", self._join)

    def _join(self, near):
        far = near.connect_to_server()
        near.on_message(lambda message: (kept := self.up(message)) and far.send(kept))
        far.on_message(lambda message: (kept := self.down(message)) and near.send(kept))


def strict_against_a_bot(server, page):
    record = match_point(rules={"manual_draw": True})
    table = server.table("human", "easy", resume={"record": record})
    return table, sit(page, table, 0)


@pytest.mark.slow
def test_a_draw_pressed_while_the_server_is_down_still_counts(server, open_page):
    table, page = strict_against_a_bot(server, open_page(PHONE))
    space(page, "b1").click()
    expect(button(page, "Draw a card")).to_be_visible()
    server.kill()
    press(page, "Draw a card")
    page.wait_for_timeout(5500)
    server.start()
    expect(page.locator(".prompt-title")).to_have_text("Your turn")
    assert table.get()["view"]["hand_sizes"] == [7, 7]


def test_draw_is_offered_while_the_plays_answer_hangs(server, open_page):
    cable = Cable(page := open_page(PHONE))
    table, _ = strict_against_a_bot(server, page)
    cable.down = lambda message: message.replace('"done":', '"lost":')
    lose_answers(page, server, "/actions", times=None)
    space(page, "b1").click()
    press(page, "Draw a card")
    expect(page.locator(".prompt-title")).to_have_text("Your turn")
    assert table.get()["view"]["hand_sizes"] == [7, 7]


@pytest.mark.parametrize("fault", ["silence", "a gap"])
def test_a_move_whose_news_is_lost_is_sent_again_and_counts_once(server, open_page, fault):
    cable = Cable(page := open_page(PHONE))
    table, _ = strict_against_a_bot(server, page)
    before = table.get()["view"]["history"]
    if fault == "silence":
        cable.down = lambda message: None
    else:
        cable.down = lambda message: message.replace('"since":', '"since":9')
    with page.expect_response("**/actions") as resent:
        space(page, "b1").click()
    assert resent.value.ok
    expect(button(page, "Draw a card")).to_be_visible()
    assert table.get()["view"]["history"] == [*before, "0 play 2S b1"]


@pytest.mark.slow
def test_a_bot_waits_out_a_silent_drop_but_not_a_slow_player(server, open_page):
    cable = Cable(page := open_page(PHONE))
    table, _ = strict_against_a_bot(server, page)
    space(page, "b1").click()
    expect(button(page, "Draw a card")).to_be_visible()
    page.route("**/api/**", lambda route: None)  # Requests vanish, and the socket stays open.
    cable.up = lambda message: None
    press(page, "Draw a card")
    page.wait_for_timeout(6000)
    assert table.get()["view"]["may_draw"] == 0
    cable.up = lambda message: message
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator(".hand li")).to_have_count(7)
    expect(page.locator(".prompt-title")).to_have_text("Your turn")
    card(page, "KS").click()
    page.locator("[data-target]").first.click()
    expect(page.get_by_text("You didn't draw in time")).to_be_visible()


@pytest.mark.parametrize("reload", [False, True])
def test_a_lost_answer_to_taking_a_seat_takes_one_seat(server, open_page, reload):
    made = server.http.post("/api/tables", json={"seats": ["human", "easy"]}).json()
    page = open_page(PHONE)
    page.goto(f"/t/{made['code']}")
    lose_answers(page, server, "/seats", times=None if reload else 1)
    page.get_by_label("Your name").fill("Ann")
    press(page, "Take a seat")
    expect(page.locator(".roster")).to_contain_text("Ann")
    if reload:
        page.unroute_all(behavior="ignoreErrors")
        page.reload()
    expect(page.locator(".roster-seat", has_text="you")).to_contain_text("Ann")


def test_neither_a_lost_answer_nor_a_double_tap_makes_two_tables(server, open_page):
    page, before = open_page(PHONE, has_touch=True), server.metric("tables_created_total")
    page.goto("/")
    lose_answers(page, server, "/api/tables")
    double_tap(page, button(page, "Play now"))
    expect(page.locator(".hand li")).to_have_count(7)
    assert server.metric("tables_created_total") == before + 1


def test_a_double_tap_on_resizing_does_not_deal(server, open_page):
    page = open_page(PHONE, has_touch=True)
    page.goto("/new")
    choose(page, "4")
    page.get_by_label("Your name").fill("Mum")
    press(page, "Open the table")
    table = Table(server, page.locator(".table-code").inner_text(), None)
    table.join("Dad")
    double_tap(page, button(page, "Make it", exact=False))
    expect(button(page, "Deal the cards")).to_be_visible()
    assert (table.get()["players"], table.get()["phase"]) == (2, "lobby")


def test_a_half_made_move_does_not_outlast_its_turn(server, open_page):
    table = server.table("human", "easy", resume={"record": match_point()})
    page = sit(open_page(PHONE), table, 0)
    card(page, "2S").click()
    expect(page.locator('.hand [aria-pressed="true"]')).to_have_count(1)
    table.act(0, next(a for a in table.get(0)["view"]["legal"] if a.startswith("play KS")))
    expect(card(page, "KS")).to_have_count(0)
    expect(page.locator('.hand [aria-pressed="true"], [data-target]')).to_have_count(0)


def test_the_keyboard_keeps_its_place_through_the_deal_and_a_forfeit(server, open_page):
    table = server.table(*["human"] * 4, start=False)
    table.ok("POST", "/host", table.host, seat=0)
    page = sit(open_page(), table, 0)
    button(page, "Deal the cards").press("Enter")
    expect(page.locator(".hand :focus")).to_have_count(1)
    table.ok("POST", "/table-talk", table.tokens[1], seat=0)
    table.ok("POST", "/table-talk/ruling", table.host, upheld=True)
    expect(page.locator(".prompt")).to_contain_text("Pick a card to forfeit")
    page.keyboard.press("2")
    expect(button(page, "Give up", exact=False)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".hand li")).to_have_count(5)
    expect(page.locator(".hand :focus")).to_have_count(1)


def test_since_your_last_turn_has_the_move_that_was_made_for_you(server, open_page):
    table = server.table("human", "human")
    first = table.get()["view"]["turn"]
    table.ok("PUT", f"/seats/{first}/stand-in", table.tokens[first])
    page = sit(open_page(PHONE), table, first)
    expect(page.locator("[data-chip]")).to_have_count(1)
    press(page, "Since your last turn")
    expect(page.locator("dialog .move-list li")).to_have_count(1)

    other = sit(open_page(PHONE), table, 1 - first)
    table.ok("DELETE", f"/seats/{first}/stand-in", table.tokens[first])
    take_turn(other)
    press(other, "Since your last turn")
    expect(other.get_by_role("dialog")).to_contain_text("Nobody has moved since you did")


@pytest.mark.slow
def test_a_tv_is_found_again_as_a_tv_even_while_the_server_is_down(server, open_page):
    tv = open_page(TV)
    tv.goto("/new")
    choose(tv, "On this TV")
    press(tv, "Open the table")
    code = tv.locator(".table-code").inner_text()
    join(open_page(PHONE), code, "Mum")
    server.kill()
    expect(tv.locator(".offline")).to_have_text("Reconnecting…")
    tv.get_by_role("link", name="Sequence: home").click()
    expect(tv.get_by_role("link", name=code)).to_be_visible()
    server.start()
    tv.get_by_role("link", name=code).click()
    expect(tv.locator(".tv .roster")).to_contain_text("Mum")
