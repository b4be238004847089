"""Adds the fixtures for the current schema: python -m tests.store.formats.make

Those of earlier revisions are never made again.
"""

import datetime
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from sequence_game import Game
from sequence_game.analysis import puzzles
from sequence_game.store.schema import REVISION
from tests.support import browser
from tests.support.groups import Family
from tests.support.moves import next_move
from tests.support.server import Server, until


def in_lobby(server):
    table = server.table("human", "expert", "human", "human", start=False, hints=True)
    table.ok("PUT", "/seats/3", table.host, occupant="human")
    del table.tokens[3]
    table.ok("PATCH", "/me", table.tokens[0], name="Zoë 李")
    table.ok("POST", "/chat", table.tokens[2], text="Ready ♠")
    return table


def in_dispute(server):
    layout = server.http.get("/api/layouts/shuffled").json()
    rules = {"manual_draw": True, "lock": "five", "layout": layout, "wild_jacks": "HS"}
    table = server.table(*["human"] * 4, rules=rules, turn_seconds=600)
    for _ in range(20):
        table.step()
    table.tokens[3] = table.ok("POST", "/seats/3/reissue", table.host)["token"]
    table.ok("POST", "/host", table.host, seat=1)
    table.ok("POST", "/pause", table.tokens[0], paused=True)
    table.ok("POST", "/reactions", table.tokens[1], reaction="thanks")
    table.ok("POST", "/vote", table.tokens[2], question="draw")
    table.ok("POST", "/table-talk", table.tokens[0], seat=1)
    return table


def finished(server):
    table = server.table("human", "easy", "human")
    table.finish()
    return table


def in_rematch(server):
    table = server.table("human", "human")
    table.finish()
    table.ok("POST", "/rematch", table.host)
    return table


def from_a_position(server, start):
    record = Game.from_view(Game(seed=1).view(0), 1).record()
    table = server.table("human", "medium", resume={"record": record}, start=start)
    until(lambda: not start or table.get()["view"]["turn"] == 0)
    return table


def in_a_group(server):
    """Requests of a group and a player, each with the part of its answer that time won't change."""
    family = Family(server, "Gran", "Zoë 李", "Dad")
    family.play("Gran", "Dad")
    family.enter("Gran Zoë", "Dad Guest")
    family.deal("Dad", "Gran")
    gran = family.organiser.on_another_device()
    page, results = f"{family.path}?season=all", f"{family.path}/results?season=all"
    answers = {
        page: {"standings": gran.ok("GET", page)["standings"]},
        results: gran.ok("GET", results),
        "/players/me": {"name": gran.ok("GET", "/players/me")["name"]},
    }
    return [{"token": gran.token, "path": path, "answer": then} for path, then in answers.items()]


def in_a_browser(server):
    """The storage of the owner's tablet, which has two players, a group, a game and a puzzle."""
    with sync_playwright() as playwright:
        page = browser.new_page(browser.launch(playwright, "chromium"), server.url)
        page.goto(f"/#owner={server.owner_token}")
        page.get_by_role("link", name="Start a group").click()
        page.get_by_label("The group's name").fill("Sundays")
        page.get_by_label("Your name").fill("Mum")
        browser.press(page, "Create the group")
        browser.choose(page, "Members")
        browser.press(page, "Add someone")
        page.get_by_label("Their name").fill("Kid")
        page.get_by_label("They will play on this device").check()
        browser.press(page, "Add")
        expect(page.locator(".line-link", has_text="Kid")).to_be_visible()
        page.goto("/")
        browser.press(page, "Play now")
        browser.play([page], turns=2)
        page.goto("/puzzles/daily")
        _, card, space = puzzles.daily(datetime.date.today()).best.split()
        browser.card(page, card).click()
        browser.space(page, space).click()
        expect(page.get_by_role("heading", name="That's it!")).to_be_visible()
        page.goto("/")
        page.locator("button:has([data-icon=globe])").last.click()
        page.locator(".languages [lang=de]").click()
        expect(page.locator("html[lang=de]")).to_be_attached()
        return page.evaluate("JSON.stringify(localStorage, null, 1)")


def describe(table, moved=None):
    tokens = [None, table.host, *table.tokens.values()]
    shown = [{"token": token, "table": table.ok("GET", "", token)} for token in tokens]
    return {"code": table.code, "host": table.host, "seats": table.tokens, "moved": moved} | {
        "shown": shown
    }


if __name__ == "__main__":
    folder = Path(__file__).parent / REVISION
    folder.mkdir()
    with TemporaryDirectory() as scratch, Server(scratch) as server:
        tables = [make(server) for make in (in_lobby, in_dispute, finished)]
        tables += [from_a_position(server, start) for start in (False, True)]
        described, rematch = list(map(describe, tables)), in_rematch(server)
        seat, body = next_move(rematch, random.Random(0))
        rematch.act(seat, **body).raise_for_status()
        described.append(describe(rematch, {"seat": seat, **body}))
        remembered = in_a_group(server)
        (folder / "browser.json").write_text(in_a_browser(server) + "\n", encoding="utf-8")
        shutil.copy(f"{server.database}.owner", folder)
        for command in (["backup", folder / "sequence.db"], ["export", folder / "records"]):
            sequence = [sys.executable, "-m", "sequence_game"]
            subprocess.run([*sequence, *command, "--database", server.database], check=True)
    states = {path.name: Game.load(path).state() for path in (folder / "records").iterdir()}
    expected = json.dumps({"tables": described, "states": states, "remembered": remembered})
    (folder / "expected.json").write_text(expected + "\n", encoding="utf-8")
