"""Notifications through the real service worker, Nudge, and the games that wait."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support import push
from tests.support.browser import PHONE, assert_accessible, button, new_page, press, sit, take_turn
from tests.support.server import until

# A browser subscribes only at its maker's service, so this hands the page the test's instead.
SUBSCRIBE = """(subscription) => {
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.serverKey = applicationServerKey;
    return { ...subscription, toJSON: () => subscription };
  };
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = "async () => (await registration.getNotifications()).map((n) => [n.title, n.body])"
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  dispatchEvent(new NotificationEvent("notificationclick", { notification }));
}"""


service, server = push.service, push.server


def turn_of(table, seat):
    while table.get()["view"]["turn"] != seat:
        table.step()
    return table


@pytest.mark.slow
def test_a_turn_is_told_by_the_service_worker_and_a_tap_opens_the_table(server, service, browsers):
    table, inbox = turn_of(server.table("human", "human"), 0), service.inbox()
    # Loopback counts as secure, as HTTPS does.
    page = new_page(browsers("whole chromium"), server.url, PHONE, permissions=["notifications"])
    page.add_init_script(f"({SUBSCRIBE})({json.dumps(inbox.subscription)})")
    sit(page, table, 0)
    expect(button(page, "Notify me")).to_have_count(0)
    take_turn(page)
    turn_of(table, 1)
    with page.context.expect_event("serviceworker") as started:
        press(page, "Notify me")
    worker = started.value
    expect(page.locator(".ask")).to_have_count(0)
    page.evaluate(HIDE)
    turn_of(table, 0)
    message = inbox.wait(1)
    assert inbox.signatures[0][0] == page.evaluate("localStorage.serverKey")

    page.goto("/")
    devtools, registered = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: registered.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    until(lambda: page.wait_for_timeout(20) or registered)
    delivery = {"origin": server.url, "registrationId": registered[0]["registrationId"]}

    def deliver():
        """Looking too early can miss it for good, so each look follows a delivery of its own."""
        devtools.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)})
        page.wait_for_timeout(1500)
        return worker.evaluate(SHOWN)

    assert until(deliver) == [["Your turn", "Your game with Player 1"]]
    worker.evaluate(TAP)
    expect(page).to_have_url(f"/t/{table.code}")
    expect(page.locator(".prompt-title")).to_have_text("Your turn")
    assert worker.evaluate(SHOWN) == []
    page.context.close()


@pytest.mark.slow
def test_waiting_games_lead_to_each_other_and_plain_http_gets_nudge(server, open_page):
    first, second = (turn_of(server.table("human", "human"), 0) for _ in range(2))
    page = open_page(PHONE)
    page.add_init_script("""localStorage["sequence.push"] = '{"offered": false}'""")
    for table in (second, server.table("human", "easy"), first):
        sit(page, table, 0)
    page.goto("/")
    waiting = page.locator("main > section").first
    expect(waiting).to_contain_text("Waiting for you")
    expect(waiting.locator("li")).to_have_count(2)
    assert_accessible(page)
    waiting.get_by_role("link", name=first.code).click()
    expect(page.locator(".hand")).to_be_visible()
    turn_of(first, 1)
    page.get_by_role("link", name="Next game").click()
    expect(page).to_have_url(f"/t/{second.code}")

    turn_of(second, 1)
    press(page, "Notify me")
    expect(page.get_by_role("dialog")).to_contain_text("starts with https")
    page.keyboard.press("Escape")
    expect(page.locator(".ask")).to_have_count(0)
    press(page, "Nudge")
    assert page.get_by_label("The reminder").input_value().endswith(f"/t/{second.code}")
    page.keyboard.press("Escape")
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data } }")
    press(page, "Nudge")
    shared = page.evaluate("window.shared")
    assert shared["url"].endswith(f"/t/{second.code}") and "Player 1" in shared["text"]


@pytest.mark.slow
def test_a_game_near_its_end_is_warned_of_and_opening_it_keeps_it(server, open_page):
    table, page = turn_of(server.table("human", "human"), 1), open_page(PHONE)
    with page.expect_response("**/me/adopt"):  # That changes the table, so it must come first.
        sit(page, table, 0).goto("/")
    with closing(sqlite3.connect(server.database)) as stored, stored:
        stored.execute(
            "UPDATE tables SET state = json_set(state, '$.table.changed_at', ?) WHERE code = ?",
            [time.time() - 25 * 86_400, table.code],
        )
    server.restart()
    page.reload()
    page.get_by_role("link", name="or it will be deleted").click()
    expect(page.get_by_text("Opening it has kept it")).to_be_visible()
    assert table.get()["changed_at"] > time.time() - 3600
