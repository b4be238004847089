"""Replays, reviews, the check of the deal and trying again, in a real browser."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from sequence_game import Game
from sequence_game.analysis import review
from tests.support.browser import (
    PHONE,
    assert_accessible,
    button,
    card,
    chips,
    hand,
    press,
    sit,
    space,
)
from tests.support.match_point import HANDS, match_point
from tests.support.recorded import finished

MISSED_WIN = ("0 play 2S b1", "1 play KD h8", "0 play 9C c7")


@pytest.fixture(scope="module", autouse=True)
def compiled(server):
    """With nothing cached, the first review takes longer than a page will wait."""
    server.http.post("/api/reviews", json=match_point(*MISSED_WIN), timeout=300).raise_for_status()


def upload(page, content, name="game.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    page.get_by_label("Open a record").set_input_files(file)


def opened(page, record, encoding="utf-8"):
    page.goto("/games")
    upload(page, json.dumps(record).encode(encoding))
    expect(page.locator(".accounts")).to_be_visible()
    return page


def test_a_finished_game_is_reviewed_and_its_deal_checked(server, open_page, tmp_path):
    table = server.table("human", "human", rules={"sequences_to_win": 1})
    deal, first_hand = table.get()["deal"], table.get(0)["view"]["hand"]
    page = sit(open_page(), table, 0)
    assert page.evaluate("crypto.subtle") is None
    press(page, "Menu", "Fair deal")
    shown = page.get_by_role("dialog").locator(".fingerprint").inner_text()
    assert "".join(shown.split()) == deal["fingerprint"]
    page.goto("/games")
    table.finish(random.Random(1))
    sit(page, table, 0).get_by_role("link", name="Review", exact=True).click()

    found = server.http.get(f"/api/games/{deal['id']}/review").json()
    cause = found["summary"].partition(" won")[2].partition(".")[0]
    winner = "You" if found["conclusion"]["winner"] == 0 else "Player 1\u2069"
    expect(page.get_by_role("region", name="The coach")).to_contain_text(f"{winner} won{cause}.")
    expect(page.get_by_label("Costliest moves").locator(":checked")).to_contain_text("Player 0")
    luck = page.locator(".accounts tbody td:last-child").all_inner_texts()
    for text, player in zip(luck, found["players"], strict=True):
        assert abs(int(text.replace("\N{MINUS SIGN}", "-")) - 100 * player["luck"]) < 0.51
    assert_accessible(page)

    press(page, "Check the deal")
    expect(page.get_by_role("dialog")).to_contain_text(
        "The deck matches the fingerprint that this browser was shown before the first move"
    )
    expect(page.locator(".deal li")).to_have_count(104)
    takers = [name.strip("\u2068\u2069") for name in page.locator(".deal-taker").all_inner_texts()]
    assert_accessible(page)
    press(page, "Close")

    page.get_by_role("slider").fill("9")
    press(page, "Link, record and deal")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    download.value.save_as(tmp_path / "game.json")
    record = Game.load(tmp_path / "game.json").record()
    assert record["actions"] == table.get()["view"]["history"]
    dealt = list(zip(record["deck"].split(), takers, strict=True))[:14]
    assert sorted(name for name, taker in dealt if taker == "Player 0") == sorted(first_hand)

    stranger = open_page(PHONE, color_scheme="dark")
    stranger.goto(page.get_by_label("Link to this game").input_value())
    expect(stranger.get_by_role("slider")).to_have_value("9")
    rows = "".join(Game.from_record(record, 9).board.rows)
    assert len(chips(stranger)) == rows.count("A") + rows.count("B") > 0
    expect(stranger.locator(".verdict")).to_be_visible()
    assert_accessible(stranger)

    page.goto("/games")
    expect(page.get_by_role("link", name="Player 1")).to_have_attribute(
        "href", f"/games/{deal['id']}"
    )


def test_a_missed_win_is_named_and_can_be_tried_again(open_page):
    names = ["<b>Ada</b>", "Bo"]
    record = match_point(*MISSED_WIN, names=names, colours=["green", "blue"])
    page = opened(open_page(PHONE), record, "utf-16")
    expect(page.get_by_role("rowheader").first).to_contain_text("<b>Ada</b>")
    button(page, "Missed win", exact=False).click()
    expect(page.get_by_role("gridcell", name="this move")).to_have_attribute("data-space", "b1")
    expect(page.get_by_role("gridcell", name="suggestion 1")).to_have_attribute("data-space", "c7")
    page.locator(".suggestions button").first.click()
    expect(space(page, "c7")).to_have_attribute("aria-selected", "true")
    assert "b1" not in chips(page)

    press(page, "Try again from here")
    assert_accessible(page)
    press(page, "Play from here")
    card(page, "9C").click()
    assert sorted(hand(page)) == sorted(HANDS[0].split())
    space(page, "c7").click()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    assert chips(page)["c7"] == "green"
    page.go_back()
    expect(page.get_by_role("heading", name="Ada")).to_be_visible()


@pytest.mark.slow
def test_a_two_sided_record_in_red_can_be_tried_again(open_page):
    page = opened(open_page(), match_point(*MISSED_WIN, colours=["red", "blue"]))
    press(page, "Next move", "Try again from here", "Play from here")
    card(page, "9C").click()
    space(page, "c7").click()
    assert chips(page)["c2"] == "blue"


def test_a_false_deck_is_exposed_and_one_seats_view_betrays_no_other_hand(open_page):
    page = opened(open_page(), match_point(*MISSED_WIN, salt="00", fingerprint="ab" * 32))
    press(page, "Check the deal")
    expect(page.get_by_role("dialog")).to_contain_text("The deck does not match")
    press(page, "Close")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("slider")).to_have_value("2")
    cards = page.get_by_role("list", name="Held by").get_by_role("img")
    expect(cards).to_have_count(14)
    expect(page.locator(".suggestions")).to_be_visible()
    page.get_by_label("Show").select_option(index=1)
    expect(cards).to_have_count(7)
    expect(page.locator(".suggestions, .notes .card-text")).to_have_count(0)
    press(page, "Previous move")
    expect(page.locator(".notes")).to_contain_text("Missed win")


def test_a_bad_file_is_refused_with_its_reason(open_page):
    page = open_page(PHONE)
    page.goto("/games")
    illegal = json.dumps(match_point("0 play 5S e1")).encode()
    for name, content, reason in [
        ("big.json", b" " * 1_000_001, "over 1 MB"),
        ("cut.json", illegal[:200], "cut short"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\xff", "JSON|text"),
        ("notes.txt", b"Dear Gran,", "some other kind of text"),
        ("empty.json", b"", "empty"),
        ("illegal.json", illegal, "5S|5♠|5 of spades"),
    ]:
        upload(page, content, name)
        refusal = page.get_by_role("alert").filter(has_text=f"Can't open \u2068{name}\u2069.")
        expect(refusal).to_contain_text(re.compile(rf"{re.escape(name)}.\. .*({reason})"))
    assert_accessible(page)
    upload(page, json.dumps(match_point()).encode())
    expect(page.get_by_role("grid")).to_be_visible()


def test_a_link_to_no_game_says_so(open_page):
    page = open_page()
    page.goto("/games/0123456789")
    expect(page.get_by_role("alert")).to_contain_text("game")


def test_the_report_leads_with_the_readers_own_mistakes_in_view_on_a_small_phone(open_page):
    game = finished(4, level="random")
    found = review(game)
    own = [move for move in found.moves + found.other_moves if move.is_error and move.seat == 1]
    own.sort(key=lambda move: -move.loss)
    assert own[0].loss < max(move.loss for move in found.moves) and len(own) > 3
    keys = {"names": ["Bo", "Ann", "Cy", "Di"], "bots": ["easy", None, "easy", "easy"]}
    page = opened(open_page((320, 568)), game.record() | keys)
    listed = page.locator(".costliest li")
    expect(listed.first).to_be_in_viewport(ratio=1)
    press(page, f"Show all {len(own)}")
    assert listed.locator(".moment-number").all_inner_texts() == [str(m.index + 1) for m in own]
    page.get_by_label("Costliest moves").select_option(label="Everyone")
    expect(listed.first).not_to_contain_text("Ann")
    press(page, "See the move")
    expect(page.get_by_role("slider")).to_have_value(str(found.conclusion.turning_point.index + 1))


def test_each_tab_keeps_its_opened_record_and_its_place_through_a_reload(open_page):
    page = opened(open_page(), match_point(*MISSED_WIN, names=["Ada", "Bo"]), "utf-16")
    press(page, "Next move")
    expect(page).to_have_url(re.compile("/games/file#1$"))
    other = page.context.new_page()
    other.goto("/games/file")
    expect(other.get_by_label("Open a record")).to_be_attached()
    opened(other, match_point(names=["Cy", "Di"]))
    page.reload()
    expect(page.get_by_role("heading", name="Ada")).to_be_visible()
    expect(page.locator(".notes")).to_contain_text("Missed win")
