import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    assert_accessible,
    button,
    chips,
    choose,
    hand,
    has_turn,
    join,
    play,
    press,
)


def table_code(page):
    page.wait_for_url(re.compile("/t/"))
    return page.url.split("/t/")[1][:6]


@pytest.mark.slow
def test_two_people_and_two_bots_play_through_a_reload_and_a_restart(server, open_page):
    mum, dad = open_page(), open_page(PHONE)
    mum.goto("/new")
    assert not mum.evaluate("isSecureContext")
    mum.get_by_text("A larger table").click()
    mum.get_by_label("Table").select_option(label="2 teams of 2 + 2 bots")
    mum.get_by_label("Your name").fill("Mum")
    press(mum, "Open the table")
    code = table_code(mum)
    dad.goto("/")
    dad.get_by_label("Table code").fill(f" {code[:3]}-{code[3:]} ".lower())
    press(dad, "Join")
    join(dad, table_code(dad), "Dad")
    press(mum, "Deal the cards")
    expect(dad.locator(".cut")).to_contain_text("cut lowest")

    play([mum, dad], turns=4)
    held = hand(dad)
    dad.reload()
    expect(dad.locator(".hand [data-card]")).to_have_count(6)
    assert hand(dad) == held

    # A move that is made while the server is down is sent again when it is back.
    expect_turn(mum, dad)
    mover = mum if has_turn(mum) else dad
    server.kill()
    expect(mum.get_by_text("Reconnecting")).to_be_visible()
    target = mover.locator("[data-option]").first
    name = target.get_attribute("data-space")
    target.click()
    server.start()
    seat = 0 if mover is mum else 1
    expect(mover.locator(".prompt-title", has_text="Sending")).to_have_count(0)

    play([mum, dad])
    ended = server.http.get(f"/api/tables/{code}").json()["view"]
    assert any(re.fullmatch(f"{seat} play .. {name}", entry) for entry in ended["history"])
    assert chips(mum) == chips(dad)
    assert len(chips(mum)) == sum(map(str.isalpha, "".join(ended["board"])))
    winner, loser = (mum, dad) if ended["winner"] == 0 else (dad, mum)
    expect(winner.locator(".ending h2")).to_have_text("Your team wins!")
    expect(loser.locator(".ending h2")).to_have_text(re.compile("(Blue|Green) wins!"))
    assert [page.locator(".confetti").count() for page in (winner, loser)] == [1, 0]
    assert loser.locator('[data-winning="true"]').count() >= 1
    assert_accessible(winner)

    press(dad, "Rematch")
    expect(mum.get_by_text("Ready for a rematch")).to_contain_text("Dad")
    press(mum, "Rematch")
    expect(dad.locator(".hand [data-card]")).to_have_count(6)
    press(dad, "Menu", "Scorebook")
    champion = "Mum" if winner is mum else "Dad"
    expect(dad.get_by_role("row", name=champion).get_by_role("cell")).to_have_text(["1", "0", "1"])


def expect_turn(*pages):
    while not any(map(has_turn, pages)):
        pages[0].wait_for_timeout(20)


@pytest.mark.slow
def test_a_whole_game_in_firefox(server, open_page):
    page = open_page(browser="firefox")
    page.goto("/")
    press(page, "Play now")
    code = table_code(page)
    play([page])
    winner = server.http.get(f"/api/tables/{code}").json()["view"]["winner"]
    expect(page.locator(".ending h2")).to_contain_text("You win" if winner == 0 else "bot")


def take_turn_by_keyboard(page):
    for key in "1234567":
        page.keyboard.press(key)
        if page.locator("[data-target]:focus").count():
            page.keyboard.press("Enter")
            break
    expect(page.locator(".prompt-title", has_text="Sending")).to_have_count(0)


@pytest.mark.slow
def test_a_whole_game_by_keyboard_is_announced(open_page):
    page = open_page()
    page.goto("/")
    while button(page, "Play now").and_(page.locator(":focus")).count() == 0:
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    play([page], turns=2, take=take_turn_by_keyboard)
    log = page.get_by_role("log", name="Moves")
    for said in (r"You played \w+ of \w+", "You drew", "Medium bot. played", "Your turn"):
        expect(log).to_contain_text(re.compile(said))

    for key in ("PageUp", "Home", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("^b2, 5 of clubs"))

    play([page], take=take_turn_by_keyboard)
    expect(log).to_contain_text(re.compile("wins?!"))


def test_family_rules_are_shown_to_everyone_and_remembered(open_page):
    host, guest = open_page(), open_page(PHONE)
    host.goto("/new")
    choose(host, "Strict")
    host.get_by_text("House rules").click()
    host.get_by_label("Cards in a hand").select_option(label="4")
    host.get_by_label("A different board").click()
    expect(button(host, "Shuffle again")).to_be_visible()
    host.get_by_label("Your name").fill("Mum")
    assert_accessible(host)
    press(host, "Open the table")
    guest.goto(f"/t/{table_code(host)}")
    for rule in ("Strict", "4 cards in a hand House rule", "A different board House rule"):
        expect(guest.locator(".terms")).to_contain_text(rule)
    host.goto("/new")
    expect(host.get_by_role("radio", name="Strict")).to_be_checked()
    expect(host.get_by_text("2 on")).to_be_visible()
