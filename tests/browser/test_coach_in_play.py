"""The lesson, the rules, hints, the editor and puzzles, in a real browser."""

import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from sequence_game.analysis import puzzles
from sequence_game.rules.layout import STANDARD
from tests.support.browser import (
    DESKTOP,
    PHONE,
    PHONE_ON_SIDE,
    SMALL_PHONE,
    SMALL_PHONE_ON_SIDE,
    assert_accessible,
    button,
    card,
    chips,
    choose,
    double_tap,
    hand,
    press,
    sit,
    space,
)
from tests.support.match_point import BOARD, HANDS, match_point

# Each step's title, and the card and space that pass it.
LESSON = [
    ("Play a card, place a chip", "9S", "b7"),
    ("Five in a row", "QH", "g7"),
    ("Corners are free", "5H", "e5"),
    ("Two-eyed jacks are wild", "JD", "h5"),
    ("One-eyed jacks remove", "JS", "g4"),
    ("Dead cards", "3H", "f6"),
    ("Teams", "QD", "h7"),
    ("Sequences may overlap", "9C", "c7"),
]


@pytest.fixture(scope="module", autouse=True)
def compiled(server):
    """With nothing cached, the first advice takes longer than a page will wait."""
    question = {"board": BOARD, "hand": HANDS[0]}
    server.http.post("/api/advice", json=question, timeout=300).raise_for_status()


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def pause(page):
    """Waits until another press can't be taken for the second half of a double one."""
    page.wait_for_timeout(600)


@pytest.mark.slow
def test_the_lesson_by_touch_ends_in_a_real_game(open_page):
    page = open_page(SMALL_PHONE, has_touch=True)
    page.goto("/")
    page.get_by_role("link", name="Learn to play").click()
    for title, name, where in LESSON:
        if title != LESSON[0][0]:
            press(page, "Next")
        expect(heading(page, title)).to_be_visible()
        if title == "Dead cards":
            button(page, "4 of clubs, dead: press to trade").tap()
        card(page, name).tap()
        space(page, where).tap()
        expect(space(page, where)).to_have_attribute("aria-selected", "true")
        if name == "JS":
            assert_accessible(page)
        assert page.locator(".speech .sheet").evaluate("s => s.scrollHeight <= s.clientHeight + 1")
        space(page, where).tap()
        expect(page.locator(".speech")).to_have_attribute("data-mood", "right")
    expect(heading(page, "You win!")).to_be_visible()
    expect(page.get_by_role("gridcell", name="locked")).to_have_count(9)
    press(page, "Play a bot")
    expect(page.locator(".sides")).to_contain_text("Easy bot")


def test_the_lesson_by_keyboard_forgives_a_wrong_move_and_keeps_its_place(open_page):
    page = open_page(color_scheme="dark")
    page.goto("/learn")
    button(page, "Step 3 of 8: Corners are free").press("Enter")
    expect(card(page, "7S")).to_be_visible()
    for key in ("1", "Enter"):
        page.keyboard.press(key)
    expect(heading(page, "Not quite")).to_be_visible()
    assert_accessible(page)
    pause(page)
    page.keyboard.press("Enter")
    expect(page.locator("[data-chip=blue]")).to_have_count(3)
    pause(page)
    button(page, "Show me").press("Enter")
    expect(space(page, "e5")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Enter")
    expect(button(page, "Next")).to_be_focused()
    page.reload()
    expect(heading(page, "Two-eyed jacks are wild")).to_be_visible()


def test_people_get_their_own_rules_in_one_press_and_no_hints(server, open_page):
    table = server.table("human", "human", rules={"wild_jacks": "HS", "sequences_to_win": 3})
    page = sit(open_page(PHONE), table, 0)
    expect(button(page, "Hint")).to_have_count(0)
    press(page, "The rules")
    rules = page.get_by_role("dialog", name="The rules")
    expect(rules).to_contain_text("Make 3 sequences to win")
    expect(rules).to_contain_text("Two eyes (spades and hearts)")
    assert_accessible(page)


@pytest.mark.slow
def test_a_hint_marks_the_board_without_moving_it(server, open_page):
    table = server.table("human", "easy", resume={"record": match_point()})
    page = sit(open_page(), table, 0)
    best = page.get_by_role("list", name="Best moves").get_by_role("button")
    sizes = {
        SMALL_PHONE: "light",
        PHONE_ON_SIDE: "dark",
        SMALL_PHONE_ON_SIDE: "light",
        DESKTOP: "light",
    }
    for (width, height), theme in sizes.items():
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=theme)
        board = page.get_by_role("grid").bounding_box()
        press(page, "Hint")
        expect(best).to_have_count(3)
        expect(best.first).to_contain_text(re.compile(r"c7\s*100% to win"))
        expect(space(page, "c7")).to_have_accessible_name(re.compile("suggestion 1"))
        expect(page.get_by_role("gridcell", name="threatened")).to_have_attribute(
            "data-space", "h9"
        )
        assert page.get_by_role("grid").bounding_box() == board
        expect(button(page, "Play it")).to_be_in_viewport(ratio=1)
        assert_accessible(page)
        press(page, "Play it" if (width, height) == DESKTOP else "Close the hint")
    expect(heading(page, "You win!")).to_be_visible()


def test_a_hint_counts_the_unseen_cards_and_gives_way_to_another_move(server, open_page):
    table = server.table("human", "easy", resume={"record": match_point()})
    page = sit(open_page(PHONE, has_touch=True), table, 0)
    press(page, "Hint", "Threats, cards")
    expect(heading(page, "97 unseen cards")).to_be_visible()
    expect(page.get_by_role("img", name="9 of clubs: 1")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Green .* h9"))
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Play it")).to_be_visible()
    space(page, "b1").tap()
    button(page, "Play 2 of spades").tap()
    expect(space(page, "b1")).to_have_attribute("data-chip", "blue")
    expect(page.locator(".hint, [data-mark=hint]")).to_have_count(0)


@pytest.mark.slow
def test_the_editor_says_why_a_position_is_impossible_and_then_advises(open_page):
    page = open_page(PHONE)
    page.goto("/editor")
    press(page, "2 players, you are Blue")
    page.get_by_label("Playing").select_option(label="3 players")
    choose(page.get_by_role("dialog"), "Red")
    assert_accessible(page)
    press(page, "Done")
    choose(page, "Red")
    for name in ("c3", "d3", "e3", "f3", "g3"):
        space(page, name).click()
    press(page, "Your hand", "6 of diamonds: 0", "king of clubs: 0")
    assert_accessible(page)
    press(page, "Done", "Get advice")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("won|over"))

    space(page, "g3").click()
    page.reload()
    press(page, "Get advice")
    expect(page.locator(".suggestions button").first).to_contain_text(re.compile(r"g3\s*100%"))
    assert chips(page) == dict.fromkeys(["c3", "d3", "e3", "f3"], "red")
    assert_accessible(page)
    press(page, "Change the position")
    assert hand(page) == ["KC", "6D"]
    press(page, "New position", "Clear")
    expect(page.locator("[data-chip]")).to_have_count(0)


def test_the_daily_puzzle_keeps_its_answer_until_it_is_found(server, open_page):
    page = open_page(PHONE, color_scheme="dark")
    with page.expect_response("**/api/puzzles/daily?date=*") as fetched:
        page.goto("/puzzles/daily")
    puzzle = fetched.value.json()
    plays = [action for action in puzzle["scene"]["view"]["legal"] if action.startswith("play")]
    asked = server.http.post(f"/api/puzzles/{puzzle['id']}/answer", json={"action": plays[0]})
    best = asked.json()["best"]["action"]

    play_out(page, next(action for action in plays if action.split()[2] != best.split()[2]))
    expect(heading(page, "There is a better move")).to_be_visible()
    expect(page.locator("[data-mark=hint]")).to_have_count(0)
    press(page, "Try again")
    play_out(page, best)
    expect(heading(page, "That's it!")).to_be_visible()
    assert_accessible(page)
    press(page, "Next puzzle")
    expect(page).to_have_url(re.compile(f"/puzzles/{puzzle['next']}$"))
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_role("link", name=f"Puzzle {puzzle['number']}, solved")).to_be_visible()
    assert_accessible(page)


def test_a_screen_whose_code_does_not_arrive_offers_a_reload(open_page):
    page = open_page()
    page.route("**/screens-*.js", lambda route: route.fulfill(status=404))
    page.goto("/editor")
    expect(heading(page, "That didn't load")).to_be_visible()
    page.unroute_all()
    press(page, "Reload")
    expect(button(page, "Get advice")).to_be_visible()


def test_the_editor_draws_a_familys_board_however_it_was_typed(open_page):
    page = open_page()
    page.goto("/new")
    page.get_by_text("House rules").click()
    page.get_by_label("A different board").click()
    rows = [row.lower().replace("t", "10").replace("h", "♥") for row in reversed(STANDARD)]
    page.get_by_label("ten rows of ten cards").fill("\n".join(rows).replace(" ", ",  "))
    page.get_by_label("Your name").click()
    page.goto("/editor")
    press(page, "2 players, you are Blue")
    page.get_by_label("Use our house rules").check()
    press(page, "Done")
    expect(space(page, "b1")).to_have_attribute("aria-label", "b1, ace of diamonds")
    expect(space(page, "i9")).to_have_attribute("aria-label", "i9, 10 of hearts")


def play_out(page, action):
    _, name, where = action.split()
    card(page, name).click()
    space(page, where).click()


def wrong_answer(puzzle):
    return next(action for action in puzzle.view().legal if action.space not in puzzle.best.split())


def test_a_nudge_and_a_wrong_try_are_remembered_across_reloads(open_page):
    page = open_page(PHONE)
    nudged, shown = puzzles.shipped()[:2]
    page.goto(f"/puzzles/{nudged.id}")
    press(page, "Nudge me")
    page.reload()
    play_out(page, nudged.best)
    press(page, "Next puzzle")
    expect(page).to_have_title(re.compile("Puzzle 2"))
    play_out(page, wrong_answer(shown))
    expect(heading(page, "There is a better move")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="All puzzles").click()
    for name in ("Puzzle 1, solved", "Puzzle 2, begun"):
        expect(page.get_by_role("link", name=name, exact=True)).to_be_visible()
    expect(page.get_by_role("list", name="Key").get_by_role("listitem")).to_have_count(4)


@pytest.mark.slow
def test_the_daily_puzzle_stays_solved_until_the_next_day(open_page):
    page = open_page(PHONE)
    page.clock.set_fixed_time("2027-02-03T12:00:00")
    page.goto("/puzzles/daily")
    play_out(page, puzzles.daily(datetime.date(2027, 2, 3)).best)
    expect(heading(page, "That's it!")).to_be_visible()
    page.reload()
    expect(heading(page, "You have solved this one")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name="Today's puzzle")).to_contain_text("is solved")
    page.clock.set_fixed_time("2027-02-04T12:00:00")
    page.reload()
    expect(page.get_by_role("link", name="Today's puzzle")).to_have_text("Today's puzzle")


def test_the_editor_takes_a_removal_as_the_last_move_and_a_choice_of_five(open_page):
    page = open_page(PHONE)
    page.goto("/")
    saved = {"family": {"rules": {"lock": "five"}}, "editor": {"hand": ["JS"], "familyRules": True}}
    for name, value in saved.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"sequence.{name}", json.dumps(value)]
        )
    page.goto("/editor")
    choose(page, "Green")
    for name in ("b3", "c3", "d3", "e3", "f3", "g3"):
        space(page, name).click()
    choose(page, "Last move")
    space(page, "e7").click()
    expect(page.get_by_role("gridcell", name="just removed")).to_have_attribute("data-space", "e7")
    press(page, "Get advice")
    best = page.get_by_role("gridcell", name="suggestion 1")
    expect(best).to_have_attribute("data-space", "g3")
    page.get_by_label("Locked five").select_option(label="c3 to g3")
    expect(best).to_have_attribute("data-space", "b3")
    assert_accessible(page)
    page.reload()
    press(page, "Get advice")
    expect(best).to_have_attribute("data-space", "b3")


@pytest.mark.slow
def test_a_double_tap_skips_no_explanation_and_closes_no_advice(open_page):
    page = open_page(SMALL_PHONE, has_touch=True)
    page.goto("/learn")
    button(page, "Show me").tap()
    pause(page)
    double_tap(page, page.locator(".speech-buttons .primary"))
    expect(page.locator(".speech")).to_contain_text("That is a whole turn")

    puzzle = puzzles.shipped()[0]
    for action, title in [
        (wrong_answer(puzzle), "There is a better move"),
        (puzzle.best, "That's it!"),
    ]:
        page.goto(f"/puzzles/{puzzle.id}")
        _, name, where = action.split()
        card(page, name).tap()
        space(page, where).tap()
        double_tap(page, page.locator(".speech-buttons .primary"))
        expect(heading(page, title)).to_be_visible()

    page.goto("/editor")
    press(page, "Your hand", "6 of diamonds: 0", "Done")
    pause(page)
    double_tap(page, button(page, "Get advice"))
    expect(heading(page, "Best moves")).to_be_visible()


def test_a_held_enter_skips_no_explanation(open_page):
    page = open_page()
    page.goto("/learn")
    press(page, "Show me")
    expect(space(page, "e5")).to_be_focused()
    page.keyboard.down("Enter")
    expect(button(page, "Next")).to_be_focused()
    pause(page)
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".speech")).to_contain_text("That is a whole turn")
