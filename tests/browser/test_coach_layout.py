"""The layout sweep, over the coach's screens."""

import json

import pytest
from playwright.sync_api import expect

from sequence_game.analysis import puzzles
from tests.support.browser import SMALL_PHONE, button, card, press, sit, space
from tests.support.layout import PHONES, SIZES, Sweep
from tests.support.match_point import match_point
from tests.support.recorded import finished

LONG_NAMES = [f"Grandma Featherstone {letter}" for letter in "ABCDEFGHIJKL"]


@pytest.fixture(scope="module", autouse=True)
def compiled(server):
    """With nothing cached, the first answer takes longer than a page will wait."""
    record = match_point("0 play 2S b1")
    server.http.post("/api/reviews", json=record, timeout=300).raise_for_status()


@pytest.fixture
def english(sweep):
    """A quicker sweep, for a state whose words another state shows. It adds to the same faults."""
    quick = Sweep({look: at for look, at in sweep.plan.items() if look.language == "en"}, sweep.axe)
    quick.faults = sweep.faults
    return quick


def check_speech(sweep, page, state, sizes=PHONES):
    """Also, all that the coach says must show without scrolling."""

    def hidden_words(page):
        hidden = page.locator(".speech .sheet").evaluate("s => s.scrollHeight - s.clientHeight")
        return [f"{hidden} px of the coach's words are hidden"] if hidden > 1 else []

    sweep.check(page, state, sizes, hidden_words)


@pytest.mark.slow
def test_every_step_of_the_lesson(open_page, sweep, english):
    page = open_page(SMALL_PHONE)
    page.goto("/learn")
    speech = page.locator(".speech")
    for step in range(1, 9):
        button(page, f"Step {step} of 8", exact=False).click()
        expect(speech).to_have_attribute("data-mood", "task")
        # Staging keeps the words and widens the buttons, but in step 6 the words change first.
        sizes = SIZES if step == 7 else PHONES
        check_speech(sweep if step == 6 else english, page, f"lesson {step}", sizes)
        if step == 6:
            press(page, "Show me")
            expect(speech).to_contain_text("You drew")
            check_speech(english, page, "lesson 6 traded")
        press(page, "Show me")
        check_speech(sweep, page, f"lesson {step} staged")
        page.keyboard.press("Enter")
        expect(speech).to_have_attribute("data-mood", "right")
        check_speech(sweep, page, f"lesson {step} passed")
    press(page, "The rules")
    sweep.check(page, "rules")
    assert not sweep.faults, "\n".join(sweep.faults)


@pytest.mark.slow
def test_the_puzzles(open_page, sweep):
    page = open_page(SMALL_PHONE)
    puzzle = next(each for each in puzzles.shipped() if each.theme == "block" and each.players == 4)
    page.goto(f"/puzzles/{puzzle.id}")
    press(page, "Nudge me")
    check_speech(sweep, page, "puzzle", SIZES)
    wrong = next(play for play in puzzle.view().legal if play.space not in puzzle.best.split())
    card(page, wrong.card).click()
    space(page, wrong.space).click()
    expect(button(page, "Show answer")).to_be_visible()
    check_speech(sweep, page, "puzzle missed")
    press(page, "Show answer")
    check_speech(sweep, page, "puzzle shown")
    press(page, "Unseen cards")
    sweep.check(page, "unseen cards", PHONES)
    page.goto("/puzzles")
    expect(page.get_by_role("link", name="answer seen")).to_be_visible()
    sweep.check(page, "puzzle list", PHONES)
    assert not sweep.faults, "\n".join(sweep.faults)


@pytest.mark.parametrize(
    ("players", "sides"), [pytest.param(2, 2, marks=pytest.mark.slow), (12, 3)]
)
def test_a_review(open_page, sweep, english, players, sides):
    page = open_page(SMALL_PHONE)
    page.goto("/games")
    record = finished(players, sides, level="easy").record() | {"names": LONG_NAMES[:players]}
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    page.get_by_label("Open a record").set_input_files(file)
    expect(page.locator(".accounts")).to_be_visible()
    sweep.check(page, f"report of {players}")
    page.locator(".costliest li button").first.click()
    sweep.check(page, f"move of {players}")
    dialogs = sweep if players == 12 else english
    press(page, "Try again from here")
    dialogs.check(page, f"try again of {players}", PHONES)
    press(page, "Close", "Hands")
    sweep.check(page, f"hands of {players}", PHONES)
    press(page, "Link, record and deal")
    dialogs.check(page, f"every move of {players}", PHONES)
    press(page, "Check the deal")
    dialogs.check(page, f"deal of {players}", PHONES)
    assert not sweep.faults, "\n".join(sweep.faults)


def test_the_editor(open_page, sweep):
    page = open_page(SMALL_PHONE)
    page.goto("/editor")
    press(page, "2 players, you are Blue")
    page.get_by_label("Playing").select_option(index=9)
    sweep.check(page, "editor table", PHONES)
    press(page, "Done", "Your hand", "6 of diamonds: 0", "king of clubs: 0", "2 of spades: 0")
    sweep.check(page, "editor hand", PHONES)
    press(page, "Done")
    page.get_by_role("radio", name="Last move").check()
    sweep.check(page, "editor")
    press(page, "Get advice")
    expect(page.locator(".suggestions")).to_be_visible()
    sweep.check(page, "editor advice")
    assert not sweep.faults, "\n".join(sweep.faults)


def test_a_hint(server, open_page, sweep):
    table = server.table("human", "easy", resume={"record": match_point()})
    page = sit(open_page(SMALL_PHONE), table, 0)
    press(page, "Hint")
    expect(button(page, "Play it")).to_be_visible()
    sweep.check(page, "hint")
    press(page, "Threats, cards")
    sweep.check(page, "threats", PHONES)
    assert not sweep.faults, "\n".join(sweep.faults)
