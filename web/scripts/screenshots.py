"""Retakes the pictures in docs/images, from real games on a real server.

From the top of the checkout, with Chromium on PATH: `uv run python -m web.scripts.screenshots`.
"""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from sequence_game import bots
from sequence_game.rules.view import View
from tests.support.browser import DESKTOP, PHONE, launch, new_page, sit
from tests.support.server import Server, Table

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
NAMES = ["Gran", "Dad", "Mum", "Uncle", "Big sis", "Cousin"]


def mid_game(server: Server, players: int) -> tuple[Table, int]:
    """A game in which one sequence has been made, and the seat to play, which holds a jack."""
    while True:
        table = server.table(*["human"] * players, sides=2, start=False)
        for seat, name in enumerate(NAMES[:players]):
            table.ok("PATCH", "/me", table.tokens[seat], name=name)
        table.ok("POST", "/start", table.host)
        while (seat := table.get()["view"]["turn"]) is not None:
            view = View.from_json(table.get(seat)["view"])
            lively = any(view.sequences) and view.turns_played > 36
            if lively and any(card.startswith("J") for card in view.hand):
                return table, seat
            table.act(seat, bots.make("medium")(view))


def game_with_errors(server: Server) -> str:
    """The id of a finished game in which a person, playing the expert bot, made a few errors."""
    while True:
        table = server.table("human", "expert")
        table.ok("PATCH", "/me", table.tokens[0], name=NAMES[0])
        while not (view := View.from_json(table.get(0)["view"])).over:
            if view.legal:
                table.act(0, bots.make("medium")(view))
        game: str = table.get()["deal"]["id"]
        person = server.http.get(f"/api/games/{game}/review").json()["players"][0]
        if person["blunders"] and person["mistakes"] and all(view.sequences):
            return game


def attend(table: Table, present: ExitStack) -> None:
    """Connect every seat, so that nobody is pictured as away."""
    for token in table.tokens.values():
        present.enter_context(table.listen(token))


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(500)
    page.screenshot(path=IMAGES / name)


def take_review(server: Server, browser: Browser) -> None:
    page = new_page(browser, server.url, DESKTOP)
    page.goto(f"/games/{game_with_errors(server)}")
    page.locator(".accounts").wait_for()
    save(page, "review.png")


def take_games(server: Server, browser: Browser, present: ExitStack) -> None:
    table, seat = mid_game(server, 4)
    attend(table, present)
    save(sit(new_page(browser, server.url, DESKTOP), table, seat), "desktop.png")
    phone = new_page(browser, server.url, PHONE, device_scale_factor=1.5, has_touch=True)
    sit(phone, table, seat).locator("[data-option]").last.tap()
    save(phone, "phone.png")

    table, _ = mid_game(server, 6)
    attend(table, present)
    tv = new_page(browser, server.url, (1600, 900), color_scheme="dark")
    tv.goto(f"/t/{table.code}/tv")
    tv.locator(".qr img").wait_for()
    save(tv, "tv.png")


if __name__ == "__main__":
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        running = stack.enter_context(Server(folder, "--public-url", "http://sequence.example"))
        chromium = launch(stack.enter_context(sync_playwright()), "chromium")
        take_games(running, chromium, stack)
        take_review(running, chromium)
