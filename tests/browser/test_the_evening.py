import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    assert_accessible,
    button,
    hand,
    join,
    press,
    share,
    sit,
    space,
)
from tests.support.server import until


def hosted(server, *seats, **settings):
    table = server.table(*seats, **settings)
    table.ok("POST", "/host", table.host, seat=0)
    return table


@pytest.mark.slow
def test_a_seat_is_moved_lent_to_a_bot_and_reissued(server, open_page):
    table = hosted(server, "human", "human")
    host, old = sit(open_page(), table, 0), sit(open_page(PHONE), table, 1)
    guest = host.locator(".seat", has_text="Player 1")
    expect(guest).to_have_attribute("data-away", "false")

    press(old, "Menu", "My seat", "Move this seat to another device")
    expect(old.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(old)
    new, held = open_page(PHONE), hand(old)
    new.goto(old.get_by_role("textbox", name="Private link").input_value())
    expect(new.locator(".hand li")).to_have_count(7)
    assert hand(new) == held
    assert "#" not in new.url
    expect(old.get_by_text("You are watching")).to_be_visible()
    assert table.send("GET", "", table.tokens[1]).status_code == 401

    for page in (old, new):
        page.goto("/")
    expect(guest).to_have_attribute("data-away", "true")
    guest.click()
    press(host, "Let a bot play this seat")
    expect(guest).to_contain_text("a bot")
    guest.click()
    press(host, "Reissue this lost seat")
    link = host.get_by_role("textbox", name="Private link").input_value()

    new.goto(f"/t/{table.code}")
    expect(new.get_by_text("You are watching")).to_be_visible()
    new.goto(link)
    expect(new.get_by_text("The host made a new link")).to_be_visible()
    press(new, "Take over")
    expect(guest).not_to_contain_text("a bot")


def test_my_tables_lets_go_of_a_seat_that_was_reissued(server, open_page):
    table, page = server.table("human", "human", "human"), open_page(PHONE)
    share(page, table, 1, 2)
    page.goto("/new")
    until(lambda: table.send("POST", "/seats/1/reissue", table.host).is_success)
    page.goto("/")
    expect(page.locator(".my-tables li")).to_contain_text("Player 1")


def test_since_your_last_turn_shows_every_move(server, open_page):
    table = server.table(*["human"] * 4)
    first = table.get()["view"]["turn"]
    played = []
    for turn in range(4):
        seat = (first + turn) % 4
        action = next(a for a in table.get(seat)["view"]["legal"] if not a.startswith("play J"))
        table.act(seat, action)
        played.append(action.split()[2])
    page = sit(open_page(PHONE), table, first)
    for number, name in enumerate(played[1:], 1):
        expect(space(page, name).locator(".space-badge")).to_have_text(str(number))
    press(page, "Since your last turn")
    expect(page.locator("dialog .move-list li")).to_contain_text(played[:0:-1])
    assert_accessible(page)


@pytest.mark.slow
def test_the_timer_pauses_and_a_bot_moves_when_it_runs_out(server, open_page):
    table = server.table("human", "human", turn_seconds=600)
    page = sit(open_page(PHONE), table, 0)
    button(page, "Pause the timer", exact=False).click()
    expect(page.locator(".timer")).to_contain_text("Paused")
    assert table.get()["deal"]["deadline"] is None
    table.ok("PATCH", "", table.host, turn_seconds=1)
    expect(page.get_by_text("Time ran out").first).to_be_visible()
    table.ok("PATCH", "", table.host, turn_seconds=None)
    expect(page.locator("[data-chip]").first).to_be_visible()


LISTEN = """
  window.signals = [];
  navigator.vibrate = () => signals.push("buzz");
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { signals.push("note"); start.call(this, at); };
"""


def test_each_your_turn_signal_can_be_turned_off(server, open_page):
    table, page = server.table("human", "human"), open_page(PHONE, has_touch=True)
    page.add_init_script(LISTEN)
    sit(page, table, 1 - table.get()["view"]["turn"])
    press(page, "Menu", "Settings")
    table.step()
    expect(page).to_have_title("● Your turn · Sequence")
    assert set(page.evaluate("signals.splice(0)")) == {"buzz", "note"}

    for switch in ("Sounds", "Vibrate on my turn", "Show my turn in the tab's title"):
        page.get_by_label(switch).uncheck()
    table.step()
    expect(page.locator(".prompt-title")).to_contain_text("to play")
    table.step()
    expect(page.get_by_role("log", name="Moves").locator("p")).to_have_count(3)
    expect(page).to_have_title(f"Table {table.code} · Sequence")
    assert page.evaluate("signals") == []


def test_a_phone_that_wakes_with_a_dead_socket_catches_up(server, open_page):
    table, page = server.table("human", "human"), open_page(PHONE)
    sit(page, table, 0)
    # The socket stays open, but nothing more is heard from it.
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function () {
        WebSocket.prototype.send = send;
        this.onmessage = null;
      };
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    table.step()
    expect(page.locator("[data-chip]")).to_have_count(1)


def test_a_draw_needs_everyone(server, open_page):
    table = server.table("human", "human")
    mum, dad = sit(open_page(PHONE), table, 0), sit(open_page(PHONE), table, 1)
    press(mum, "Menu", "Offer a draw", "Offer a draw")
    expect(mum.locator(".ask")).to_contain_text("Waiting for")
    press(dad, "Play on")
    expect(mum.get_by_text("turned down")).to_be_visible()
    press(dad, "Menu", "Offer a draw", "Offer a draw")
    press(mum, "Agree")
    expect(dad.locator(".ending h2")).to_have_text("It's a draw")


def test_names_and_chat_stay_text_in_any_script(server, open_page):
    code = server.http.post("/api/tables", json={"players": 2}).json()["code"]
    name, words = "<b>جدة</b> 祖母", "<img src=x> &amp; **Привет** 🎲"
    writer, reader = join(open_page(PHONE), code, name), open_page()
    writer.get_by_role("textbox", name="Message").fill(words)
    press(writer, "Send")
    reader.goto(f"/t/{code}")
    expect(reader.locator(".roster bdi").first).to_have_text(name)
    expect(reader.get_by_role("log")).to_have_text(name + words)
    assert_accessible(reader)


def test_a_wrong_code_says_so(open_page):
    page = open_page(PHONE)
    page.goto("/t/BBBBBB")
    expect(page.get_by_role("heading", level=1)).to_have_text("We can't find that table")
    assert_accessible(page)
