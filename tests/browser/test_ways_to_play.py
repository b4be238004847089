import json

from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    TV,
    assert_accessible,
    button,
    choose,
    hand,
    join,
    play,
    press,
    sit,
    take_turn,
)


def test_a_tv_shows_the_table_and_is_never_sent_a_hand(server, open_page):
    tv, frames = open_page(TV), []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    tv.goto("/new")
    choose(tv, "On this TV")
    press(tv, "Open the table")
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    code = tv.locator(".table-code").inner_text()
    mum, dad = join(open_page(PHONE), code, "Mum"), join(open_page(PHONE), code, "Dad")
    expect(tv.locator(".roster")).to_contain_text("Dad")
    assert_accessible(tv)

    press(mum, "Deal the cards")  # The first phone to join is the host.
    play([mum, dad], turns=3)
    expect(tv.locator(".tv-last")).to_contain_text("played")
    board = "".join(server.http.get(f"/api/tables/{code}").json()["view"]["board"])
    expect(tv.locator("[data-chip]")).to_have_count(sum(map(str.isalpha, board)))
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    expect(tv.locator(".hand")).to_have_count(0)
    assert_accessible(tv)
    views = [view for frame in frames if (view := json.loads(frame).get("view"))]
    assert views
    assert all(view["hand"] == [] for view in views)
    changes = [message for message in map(json.loads, frames) if "since" in message]
    assert changes
    assert not any("legal" in each or "view.hand" in each["set"] for each in changes)

    press(dad, "Menu", "Resign", "Resign")
    expect(tv.locator(".ending h2")).to_contain_text("Mum")
    assert_accessible(tv)


def test_one_device_has_a_curtain_between_hands(open_page):
    page = open_page(PHONE)
    page.goto("/new")
    choose(page, "One device")
    page.get_by_label("Your name").fill("Mum")
    page.get_by_label("Player 2").fill("Dad")
    press(page, "Open the table", "Deal the cards")
    seen = []
    for _ in range(4):
        lift = button(page, "Show my cards", exact=False)
        expect(lift).to_be_visible()
        expect(page.locator(".hand, [data-option], [data-target]")).to_have_count(0)
        seen.append(lift.get_attribute("aria-label")[-3:])
        lift.click()
        assert len(hand(page)) == 7
        take_turn(page)
    assert seen in (["Mum", "Dad"] * 2, ["Dad", "Mum"] * 2)
    button(page, "Show my cards", exact=False).click()
    page.reload()
    expect(page.locator(".curtain")).to_contain_text(seen[0])
    assert_accessible(page)


def test_a_spectator_sees_no_cards_and_cannot_write(server, open_page):
    table, page = server.table("human", "human"), open_page(PHONE)
    page.goto(f"/t/{table.code}")
    expect(page.get_by_text("You are watching")).to_be_visible()
    table.step()
    expect(page.locator("[data-chip]")).to_have_count(1)
    expect(page.locator(".hand")).to_have_count(0)
    assert_accessible(page)
    press(page, "Chat")
    expect(page.get_by_text("Only players can write")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)


def test_five_people_are_offered_a_bot_and_the_host_arranges_teams(server, open_page):
    page = open_page()
    page.goto("/new")
    choose(page, "5")
    expect(page.get_by_text("a bot makes up the side")).to_be_visible()
    choose(page, "8")
    page.get_by_label("Your name").fill("Mum")
    press(page, "Open the table")
    code = page.locator(".table-code").inner_text()
    for name in ("Dad", "Gran", "Uncle", "Aunt", "Stranger"):
        server.http.post(f"/api/tables/{code}/seats", json={"name": name})

    button(page, "Stranger", exact=False).click()
    assert_accessible(page)
    press(page, "Remove from the table", "Add 1 bot for 2 teams of 3")
    expect(page.locator(".roster .blue bdi")).to_have_text(["Mum", "Gran", "Aunt"])
    expect(page.locator(".roster .green bdi")).to_have_text(["Dad", "Uncle", "Medium bot"])
    button(page, "Dad", exact=False).click()
    page.get_by_label("Swap with").select_option(label="3. \u2068Gran\u2069 (Blue)")
    press(page, "Change blue to green")
    expect(page.locator(".roster .green bdi")).to_have_text(["Mum", "Dad", "Aunt"])
    assert_accessible(page)


def test_my_tables_shows_where_it_is_my_turn(server, open_page):
    page = open_page(PHONE)
    mine, theirs = server.table("human", "human"), server.table("human", "human")
    sit(page, mine, mine.get()["view"]["turn"])
    expect(page).to_have_title("● Your turn · Sequence")
    sit(page, theirs, 1 - theirs.get()["view"]["turn"])
    page.goto("/")
    rows = page.locator(".my-tables li")
    expect(rows).to_contain_text([mine.code, theirs.code])
    expect(rows).to_contain_text(["Your turn", "Waiting for"])
    assert_accessible(page)
    rows.first.get_by_role("link").click()
    expect(page.locator(".prompt-title")).to_have_text("Your turn")
