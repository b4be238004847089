"""Every screen and state, at every size, with the longest names.

To add a state, reach it and call `sweep.check`. States are reached through the API and through
attributes, never through words, so that the sweep runs in any language.
"""

import random
from collections import Counter
from functools import partial

import pytest
from playwright.sync_api import expect

from sequence_game.rules.cards import DECK
from tests.support.browser import card, hand, sit, space
from tests.support.groups import Family
from tests.support.layout import SIZES, TIGHTEST
from tests.support.match_point import match_point
from tests.support.server import Table

NAMES = [
    "Bartholomew Featherstonehaugh Jr",
    "Bartholomew Featherstonehaugh Sr",
    "Grandma Josephine Montgomery",
    "Grandpa Maximilian Montgomery",
    "Christopher Wolstenholme",
    "Christophe de la Rochefoucauld",
    "Great-great-great-grandmother 1",
    "Great-great-great-grandmother 2",
    "W" * 32,
    "Aunt Wilhelmina van der Meulen",
    "Александра Константинопольская",
    "عبد الرحمن بن محمد بن خلدون",
]
EVERY_OPTION = {
    "rules": {"hand_size": 7, "manual_draw": True, "lock": "five"},
    "turn_seconds": 600,
    "hints": True,
}
# The cut leaves after 3.2 seconds, which a sweep may outlast.
KEEP_THE_CUT = """
  const later = setTimeout;
  window.setTimeout = (call, wait) => later(call, wait === 3200 ? 1e9 : wait);
"""
FEWEST_AND_MOST = pytest.mark.parametrize("players", [pytest.param(2, marks=pytest.mark.slow), 12])


def assert_clean(sweep):
    if sweep.faults:
        pytest.fail("\n".join(sweep.faults))


def long_table(server, players, sides=2, seated=None, start=True, **settings):
    """A table of long names, whose host is in seat 0."""
    made = {"players": players, "sides": sides, **EVERY_OPTION, **settings}
    answer = server.http.post("/api/tables", json=made).json()
    table = Table(server, answer["code"], answer["token"])
    for seat, name in enumerate(NAMES[: seated or players]):
        table.join(name, seat=seat)
    table.ok("POST", "/host", table.host, seat=0)
    if start:
        table.ok("POST", "/start", table.host)
    return table


def play_until_turn_of(table, seat):
    """Go once round the table and on to this seat, so that everyone has a discard."""
    rng = random.Random(0)
    while True:
        view = table.get()["view"]
        if all(view["discards"]) and view["turn"] == seat and view["may_draw"] is None:
            return
        table.step(rng)


def icon_button(page, icon):
    return page.locator(f"button:has([data-icon={icon}]):visible").last


def check_dialog(sweep, page, state, *openers):
    for opener in openers:
        opener.click()
    expect(page.locator("dialog")).to_be_visible()
    sweep.check(page, state)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def show(page, path, selector):
    page.goto(path)
    expect(page.locator(selector).first).to_be_visible()
    return page


def test_the_pages_before_a_table(server, open_page, sweep):
    page = open_page(SIZES[0])
    sweep.check(show(page, "/", ".hero"), "home")
    check_dialog(sweep, page, "settings", icon_button(page, "settings"))
    check_dialog(sweep, page, "language", icon_button(page, "globe"))
    sweep.check(show(page, "/t/BBBBBB", ".code-input"), "no such table")
    sweep.check(show(page, "/tv", ".tv-heads"), "TV start")

    show(page, "/new", ".ways")
    page.locator(".head-count input").last.check()
    page.locator("details").evaluate_all("all => all.forEach(each => { each.open = true })")
    for number, way in enumerate(page.locator(".ways input").all()):
        way.check()
        sweep.check(page, f"new table, way {number}")

    for players in (2, 12):
        sit(page, long_table(server, players), 0)
    sweep.check(show(page, "/", ".my-tables li"), "my tables")
    assert_clean(sweep)


@FEWEST_AND_MOST
def test_the_lobby(server, open_page, sweep, players):
    table = long_table(server, players, 3 if players == 12 else 2, players - 1, start=False)
    for words in ("W" * 100, "See you all at eight, and bring the good biscuits this time"):
        table.ok("POST", "/chat", table.tokens[0], text=words)
    page, at = open_page(SIZES[0]), f"/t/{table.code}"
    sweep.check(show(page, at, ".join-form"), f"{players} join")
    sweep.check(show(page, f"{at}/tv", ".qr img"), f"{players} TV lobby")

    sit(page, table, 0)
    sweep.check(page, f"{players} lobby")
    seats = page.locator(".roster-seat")
    check_dialog(sweep, page, f"{players} own seat", seats.first)
    check_dialog(sweep, page, f"{players} empty seat", seats.last)
    check_dialog(sweep, page, f"{players} rules", icon_button(page, "settings"))
    table.join(NAMES[players - 1])
    expect(page.locator(".start-bar .primary")).to_be_visible()
    sweep.check(page, f"{players} lobby full")
    assert_clean(sweep)


@pytest.mark.parametrize(
    ("players", "sides"), [(2, 2), pytest.param(12, 2, marks=pytest.mark.slow), (12, 3)]
)
def test_a_turn_and_its_questions(server, open_page, sweep, players, sides):
    table, name = long_table(server, players, sides), f"{players} in {sides}"
    page = open_page(SIZES[0], has_touch=True)
    page.add_init_script(KEEP_THE_CUT)
    expect(sit(page, table, 0).locator(".cut")).to_be_visible()
    sweep.check(page, f"{name} cut")

    play_until_turn_of(table, 0)
    expect(page.locator(".prompt[data-urgent=true]")).to_be_visible()
    expect(page.locator(".cut")).to_have_count(0)
    sweep.check(page, f"{name} my turn")

    table.ok("POST", "/vote", table.tokens[1], question="draw")
    expect(page.locator(".ask .primary")).to_be_visible()
    stage_a_move(page, table)
    sweep.check(page, f"{name} confirming, with a draw offered")
    table.ok("DELETE", "/vote", table.tokens[0])

    page.locator(".prompt .primary").click()
    expect(page.locator(".hand li")).to_have_count(6)
    sweep.check(page, f"{name} drawing")
    table.act(0, "draw")
    table.ok("POST", "/vote", table.tokens[0], question="draw")
    expect(page.locator(".ask")).to_be_visible()
    sweep.check(page, f"{name} waiting for votes")
    assert_clean(sweep)


def test_jacks_a_dead_card_and_locking_five(server, open_page, sweep):
    hands = ["JS JD 2S 5S TH TD TC", "7S 4H QH AC 3D KD 9C"]
    board = ["*AAA.A...*", *["." * 10] * 7, "......B...", "*........*"]
    record = match_point(
        rules={"lock": "five"},
        start={"board": board, "hands": hands, "discards": ["", ""], "turn": 0, "locked": []},
        deck=" ".join((Counter(DECK) - Counter(" ".join(hands).split())).elements()),
    )
    table = server.table("human", "random", resume={"record": record})
    page = sit(open_page(SIZES[0], has_touch=True), table, 0)
    expect(page.locator(".hand-dead b")).to_be_visible()
    card(page, "JS").tap()
    space(page, "g9").tap()
    expect(page.locator(".prompt .primary")).to_be_visible()
    sweep.check(page, "removing")
    table.act(0, "play 5S e1")
    expect(icon_button(page, "swap")).to_be_visible()
    sweep.check(page, "locking")
    assert_clean(sweep)


def test_a_helped_seat(server, open_page, sweep):
    table = long_table(server, 12)
    table.ok("PUT", "/seats/0/help", table.host, helped=True)
    play_until_turn_of(table, 0)
    page = sit(open_page(SIZES[0], has_touch=True), table, 0)
    sweep.check(page, "helped, choosing")
    stage_a_move(page, table)
    sweep.check(page, "helped, confirming")
    page.locator(".prompt .primary").click()
    expect(page.locator("[data-step=draw]")).to_be_visible()
    sweep.check(page, "helped, drawing")
    assert_clean(sweep)


def stage_a_move(page, table):
    """Touch a card and its space, which leaves the move waiting to be confirmed."""
    _, held, target = next(a for a in table.get(0)["view"]["legal"] if "play" in a).split()
    card(page, held).tap()
    space(page, target).tap()
    expect(page.locator(".prompt .primary")).to_be_visible()


@pytest.mark.parametrize(("players", "sides"), [(3, 3), (4, 2), (6, 3), (8, 2), (9, 3), (10, 2)])
@pytest.mark.slow
def test_the_other_sizes_of_table(server, open_page, sweep, players, sides):
    table = long_table(server, players, sides)
    play_until_turn_of(table, 1)
    sweep.check(sit(open_page(SIZES[0]), table, 0), f"{players} in {sides} waiting")
    assert_clean(sweep)


def test_table_talk_and_a_shared_device(server, open_page, sweep):
    table, page = long_table(server, 12), open_page(SIZES[0])
    play_until_turn_of(table, 1)
    table.ok("POST", "/table-talk", table.tokens[6], seat=7)
    expect(sit(page, table, 0).locator(".ask")).to_be_visible()
    sweep.check(page, "table talk")
    table.ok("PUT", "/seats/0/stand-in", table.tokens[0])
    expect(page.locator(".ask button")).to_have_count(3)
    sweep.check(page, "table talk, with a bot standing in")
    table.ok("DELETE", "/seats/0/stand-in", table.tokens[0])

    page.locator(".ask .primary").first.click()
    expect(page.locator(".seat[aria-current=true]")).to_have_count(6)
    sweep.check(page, "others forfeit")

    page.goto(f"/t/{table.code}#seat={table.tokens[1]}")
    page.locator("dialog .primary").click()
    expect(page.locator(".curtain .button")).to_be_visible()
    sweep.check(page, "curtain")
    page.locator(".curtain .button").click()
    expect(page.locator(".hand")).to_be_visible()
    card(page, hand(page)[0]).click()
    expect(page.locator(".prompt .primary")).to_be_visible()
    sweep.check(page, "forfeiting")
    assert_clean(sweep)


def test_the_dialogs_of_a_game(server, open_page, sweep):
    table = long_table(server, 12, start=False)
    table.ok("POST", "/chat", table.tokens[8], text="W" * 100)
    table.ok("POST", "/start", table.host)
    play_until_turn_of(table, 0)
    page = sit(open_page(SIZES[0]), table, 0)
    menu = icon_button(page, "menu")
    check_dialog(sweep, page, "menu", menu)
    for state, icon in (("share", "tv"), ("resign", "flag"), ("fingerprint", "shuffle")):
        check_dialog(sweep, page, state, menu, icon_button(page, icon))
    phone = icon_button(page, "phone")
    check_dialog(sweep, page, "private link", menu, phone, phone.first)
    check_dialog(sweep, page, "another seat", page.locator(".seat").last)
    check_dialog(sweep, page, "history", icon_button(page, "history"), page.locator("summary"))
    check_dialog(sweep, page, "chat", page.locator(".bar-chat button"))
    assert_clean(sweep)


def hidden_ending_buttons(page):
    """In large text the whole screen scrolls, and the ending hides nothing."""
    hidden = page.locator(".ending").evaluate(
        """(ending) => ending.querySelector(".ending-buttons").getBoundingClientRect().bottom
          - ending.getBoundingClientRect().bottom + ending.scrollTop"""
    )
    return [f"{hidden:.0f} px of the ending's buttons are hidden"] if hidden > 0 else []


@FEWEST_AND_MOST
def test_the_tv_and_the_ending(server, open_page, sweep, players):
    table, page = long_table(server, players), open_page(SIZES[0])
    tv = f"/t/{table.code}/tv"
    play_until_turn_of(table, 1)
    table.ok("POST", "/vote", table.tokens[0], question="draw")
    sweep.check(show(page, f"/t/{table.code}", ".watching"), f"{players} watching")
    sweep.check(show(page, tv, ".ask"), f"{players} TV game")
    table.ok("DELETE", "/vote", table.tokens[0])

    for seat in range(0, players, 2):
        table.ok("POST", "/vote", table.tokens[seat], question="resign")
    sweep.check(show(page, tv, ".ending"), f"{players} TV ending")
    for seat in range(1, players // 2 + 1):
        table.ok("POST", "/vote", table.tokens[seat], question="rematch")
    sweep.check(sit(page, table, 0), f"{players} ending", also=hidden_ending_buttons)
    check_dialog(sweep, page, f"{players} scorebook", page.locator(".ending-buttons button").last)
    sweep.check(show(page, "/games", ".my-tables li"), f"{players} own games", TIGHTEST)
    assert_clean(sweep)


@pytest.mark.slow
def test_the_owners_page_and_asking_for_a_seat(server, open_page, sweep):
    table, owner, asker = long_table(server, 12), open_page(SIZES[0]), open_page(SIZES[0])
    sweep.check(show(asker, f"/t/{table.code}", ".watching button"), "watching, with seats away")
    asker.locator(".watching button").click()
    sweep.check(asker, "which seat is yours", TIGHTEST)
    asker.locator(".seat-choices button").nth(8).click()
    expect(asker.locator(".seat-check")).to_be_visible()
    sweep.check(asker, "waiting for a seat", TIGHTEST)

    sweep.check(
        show(owner, f"/#owner={server.owner_token}", ".reach"), "home, for the owner", SIZES[:1]
    )
    # The longest that the page gets, which no one server would show.
    sharing = server.as_owner("GET", "/sharing").json() | {
        "reach": "network",
        "lan": True,
        "lan_address": "http://192.168.178.123:8000",
        "tunnel": "missing",
        "public_url": "https://the-laptop-in-the-kitchen.example.ts.net",
    }
    owner.route("**/api/owner/sharing", lambda route: route.fulfill(json=sharing))
    sweep.check(show(owner, "/owner", ".seat-question"), "owner's page")
    check_dialog(sweep, owner, "owner's new link", owner.locator(".owner-table li button").nth(8))
    sweep.check(show(sit(owner, table, 0), f"/t/{table.code}", ".ask"), "a seat is asked for")
    lobby = long_table(server, 2, start=False)
    lobby.ok("POST", "/seats/0/request")
    sweep.check(show(owner, f"/t/{lobby.code}", ".tunnel-progress"), "lobby, for the owner")
    show(owner, f"/t/{lobby.code}/tv", ".seat-question")
    sweep.check(owner, "TV lobby, for the owner", [(1280, 720)])
    assert_clean(sweep)


@pytest.mark.slow
def test_a_group_and_its_players(server, open_page, sweep):
    sweep.check = partial(sweep.check, sizes=(*TIGHTEST, (1280, 720)))
    family = Family(server, *NAMES)
    family.organiser.ok(
        "PATCH", family.path, name="The Featherstonehaugh-Montgomery Sunday Society"
    )
    seats = [{"member": entry} for entry in family.entries.values()]
    for winner in (1, 0, 0, 0, 1):
        game = {"teams": [seats[0::2], seats[1::2]], "winner": winner}
        last = family.organiser.ok("POST", f"{family.path}/results", **game)["id"]
    family.organiser.ok("PATCH", f"{family.path}/results/{last}", struck=True)
    plan = {"group": family.code, "members": [*list(family.entries.values())[:11], None]}
    code = family.organiser.ok("POST", "/tables", **plan)["code"]
    page, at = open_page(SIZES[0]), f"/g/{family.code}"
    sweep.check(show(page, at, "form"), "invitation")
    for name in (NAMES[8], NAMES[0]):
        link = family.people[name].ok("POST", "/players/me/links")["link"]
        show(page, f"/link#{link}", ".primary")
        if name == NAMES[8]:
            sweep.check(page, "device link")
        page.locator(".primary").click()
        expect(page.locator(".hero")).to_be_visible()
    sweep.check(show(page, "/", ".home-group"), "home with a group")
    sweep.check(show(page, "/g/new", ".name-offers"), "new group")
    sweep.check(show(page, "/me", ".lines li"), "player")
    # The coach's figures take ten reviewed games each.
    means = {
        "mistakes": 2,
        "error_rate": 0.125,
        "error_rate_margin": 0.104,
        "luck": -0.25,
        "luck_margin": 0.2,
    }
    form = [
        {"member": entry, "games": 10, "games_needed": 10, "means": means}
        for entry in family.entries.values()
    ]
    page.route("**/form?*", lambda route: route.fulfill(json=form))
    expect(show(page, at, ".rating-plot").locator(".form-table")).to_be_visible()
    sweep.check(page, "group")
    page.locator(".standing-who").nth(1).click()
    check_dialog(sweep, page, "member", page.locator("dialog .figures h3").first)
    icon_button(page, "play").click()
    for box in page.locator(".pick-people input").all():
        box.check()
    check_dialog(sweep, page, "start a game", page.locator(".even-teams h3"))
    tabs = page.locator(".group-tabs input")
    for number, (state, shown) in enumerate(
        (("games", "[data-struck]"), ("members", ".line-link"), ("log", ".panel li")), 1
    ):
        tabs.nth(number).check()
        expect(page.locator(shown).first).to_be_visible()
        sweep.check(page, f"group {state}")
    tabs.nth(1).check()
    check_dialog(sweep, page, "enter a game", icon_button(page, "plus"))

    show(page, f"/t/{code}/tv", ".tv-welcome .button").locator(".tv-welcome .button").click()
    expect(page.locator(".standings")).to_be_visible()
    sweep.check(page, "TV standings")
    assert_clean(sweep)
