import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    TV,
    assert_accessible,
    button,
    card,
    chips,
    choose,
    hand,
    play,
    press,
    share,
    sit,
    space,
    take_turn,
)
from tests.support.match_point import match_point
from tests.support.server import until

# Headless browsers have no voices, so this keeps what would have been said.
LISTEN = """
  window.said = [];
  speechSynthesis.speak = ({ text }) => text && said.push(text.replace(/[\\u2068\\u2069]/g, ""));
"""


def listening(open_page, size=PHONE, speech="off"):
    page = open_page(size)
    page.add_init_script(LISTEN)
    page.add_init_script(f"""localStorage["sequence.settings"] ??= '{{"speech": "{speech}"}}'""")
    return page


def heard(page, words):
    page.wait_for_function("words => said.join(' ').includes(words)", arg=words)
    return page.evaluate("said.join(' ')")


def icon(page, name):
    return page.locator(f".prompt button:has([data-icon={name}])")


@pytest.mark.slow
def test_someone_who_cannot_read_finishes_a_strict_game_by_the_pictures(server, open_page):
    rules = {"manual_draw": True, "sequences_to_win": 1}
    table = server.table("human", "human", rules=rules)
    table.ok("POST", "/host", table.host, seat=0)
    parent, child = sit(open_page(PHONE), table, 0), sit(listening(open_page), table, 1)
    parent.locator(".seat", has_text="Player 1").click()
    parent.get_by_label("Help this player").click()
    expect(parent.locator(".seat", has_text="Player 1")).to_contain_text("helped")
    expect(child.get_by_text("now plays with help")).to_be_visible()
    parent.close()

    del table.tokens[1]
    while not (view := table.get()["view"])["over"]:
        if view["may_draw"] == 1:
            icon(child, "deck").click()
            expect(child.locator("[data-step=draw]")).to_have_count(0)
        elif view["turn"] == 1 and view["may_draw"] is None:
            child.locator(".prompt-buttons button:has([data-icon=bulb])").click()
            icon(child, "tick").click()
            until(lambda seen=view: table.get()["view"]["history"] != seen["history"])
        else:
            table.step()
    said = heard(child, "press the tick")
    assert "take a new card" in said
    assert " of " not in said.replace("one of your cards", "")


def test_a_helped_seat_has_every_space_lit_and_is_called_to_a_shared_device(server, open_page):
    table = server.table("human", "human")
    first = table.get()["view"]["turn"]
    table.ok("PUT", f"/seats/{1 - first}/help", table.host, helped=True)
    page = share(listening(open_page, speech="cards"), table, 0, 1)
    page.reload()
    page.locator(".curtain .primary").click()
    expect(page.locator(".hand li")).to_have_count(7)
    expect(page.locator(".step-picture, [data-target]")).to_have_count(0)
    take_turn(page)

    heard(page, f"Player {1 - first}, it's your turn")
    page.locator(".curtain .button:has([data-icon=star])").click()
    plays = [action.split() for action in table.get(1 - first)["view"]["legal"]]
    plain = {words[2] for words in plays if words[0] == "play" and words[1][0] != "J"}
    expect(page.locator("[data-target]")).to_have_count(len(plain))
    assert_accessible(page)
    card(page, hand(page)[0]).click()
    # Of all the cards, only the one that was played has been named.
    assert heard(page, "bright space").replace("one of your cards", "").count(" of ") == 1


def test_moves_are_said_aloud_and_own_cards_only_when_asked(server, open_page):
    table = server.table("human", "human")
    first = table.get()["view"]["turn"]
    phone, tv = sit(listening(open_page), table, first), listening(open_page, TV, "moves")
    tv.goto(f"/t/{table.code}/tv")
    expect(tv.locator(".tv-turn")).to_be_visible()
    press(phone, "Menu", "Settings")
    choose(phone, "Moves")
    phone.keyboard.press("Escape")
    take_turn(phone)
    assert heard(phone, f"Player {1 - first} to play").count(" of ") == 1
    assert f"Player {first} played" in heard(tv, f"Player {1 - first} to play")

    press(phone, "Menu", "Settings")
    choose(phone, "My cards too")
    phone.keyboard.press("Escape")
    heard(phone, "Your cards are")
    table.step()
    heard(phone, "Your turn")
    take_turn(phone)
    heard(phone, "You drew")
    assert "drew" not in heard(tv, "played")


def test_a_move_against_bots_is_taken_back_once_though_its_answer_is_lost(server, open_page):
    table = server.table("human", "easy")
    page = sit(open_page(PHONE), table, 0)
    play([page], 1)
    expect(page.locator('.prompt[data-urgent="true"]')).to_be_visible()
    before = chips(page), hand(page)
    play([page], 1)
    expect(page.locator('.prompt[data-urgent="true"]')).to_be_visible()

    def lose_the_answer(route):
        table.ok("POST", "/undo", table.tokens[0], **route.request.post_data_json)
        route.abort()

    page.route("**/undo", lose_the_answer, times=1)
    press(page, "Take back my last move", "Take it back")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("[data-chip]")).to_have_count(len(before[0]))
    assert (chips(page), hand(page)) == before
    press(page, "Menu")
    expect(page.get_by_text("1 move taken back")).to_be_visible()


def test_a_game_with_a_move_taken_back_says_so_afterwards(server, open_page):
    table = server.table("human", "easy", resume={"record": match_point()})
    assert table.act(0, "play 2S b1").is_success
    table.ok("POST", "/undo", table.tokens[0], id="once")
    page = sit(open_page(PHONE), table, 0)
    card(page, "9C").click()
    space(page, "c7").click()
    expect(page.locator(".ending")).to_contain_text("1 move taken back")
    page.locator('.ending a[href^="/games/"]').click()
    expect(page.get_by_text("1 move taken back")).to_be_visible()


def test_the_table_chooses_what_advice_between_team_mates_costs(server, open_page):
    table = server.table(*["human"] * 4, team_talk="chat")
    page = sit(open_page(PHONE), table, 0)
    press(page, "Chat")
    expect(page.get_by_role("textbox")).to_be_visible()
    page = sit(open_page(PHONE), server.table(*["human"] * 4), 0)
    page.locator(".seat", has_text="Player 1").click()
    expect(page.locator("dialog")).to_contain_text("Discards")
    expect(button(page, "Call table talk")).to_have_count(0)
