"""Real browsers, and a player who knows only what is on the screen."""

import shutil
import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, SMALL_PHONE, PHONE_ON_SIDE = (390, 844), (360, 640), (844, 390)
SMALL_PHONE_ON_SIDE = (667, 375)
DESKTOP, TV = (1366, 768), (1920, 1080)

# Chromium is told that this name is loopback. It then withholds what it would on a home network.
PLAIN_HOST = "table.test"

_WHOLE_CHROMIUM = "chromium", "chromium-browser", "google-chrome"
_PROGRAMS = {
    # The shell has no windows to draw, and needs about 40% less CPU. It shows no notifications.
    "chromium": ("chromium-headless-shell", *_WHOLE_CHROMIUM),
    "whole chromium": _WHOLE_CHROMIUM,
    "firefox": ("firefox-esr", "firefox"),
}


def find_browser(name):
    return next(filter(None, map(shutil.which, _PROGRAMS[name])), None)


def launch(playwright, name):
    path = find_browser(name)
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    flags = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=path, args=flags)


def new_page(browser, origin, size=DESKTOP, **options):
    """A device of its own: it shares no storage with any other."""
    options = {"reduced_motion": "reduce", **options}
    viewport = {"width": size[0], "height": size[1]}
    page = browser.new_context(base_url=origin, viewport=viewport, **options).new_page()
    page.set_default_timeout(20_000)
    expect.set_options(timeout=20_000)
    return page


def sit(page, table, seat):
    """Open a seat of a table that was made through the API, by its private link."""
    page.goto(f"/t/{table.code}#seat={table.tokens[seat]}")
    expect(page.locator(".hand, .roster, .ending")).to_be_visible()
    return page


def share(page, table, first, *others):
    """Open several seats on one device."""
    sit(page, table, first)
    for seat in others:
        page.goto(f"/t/{table.code}#seat={table.tokens[seat]}")
        press(page, "Add their seat")
    expect(page.locator(".curtain, .roster, .ending")).to_be_visible()
    return page


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def press(page, *names):
    for name in names:
        button(page, name).last.click()


def double_tap(page, control):
    """Two taps on one spot, whatever the first one puts there. The page needs `has_touch`."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, began = page.context.new_cdp_session(page), time.time()
    # The taps carry their own times, so that a busy machine can't turn them into two presses.
    for kind, after in (("Start", 0), ("End", 0.05), ("Start", 0.2), ("End", 0.25)):
        fingers = [spot] if kind == "Start" else []
        touch = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": began + after}
        screen.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(250 if kind == "End" else 0)


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def join(page, code, name):
    page.goto(f"/t/{code}")
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    expect(page.locator(".roster-seat", has_text="you")).to_contain_text(name)
    return page


def space(page, name):
    return page.locator(f'[data-space="{name}"]')


def card(page, name):
    return page.locator(f'.hand [data-card="{name}"]').first


def hand(page):
    return page.locator(".hand [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def chips(page):
    script = "all => Object.fromEntries(all.map(s => [s.dataset.space, s.dataset.chip]))"
    return page.locator("[data-chip]").evaluate_all(script)


def is_over(page):
    return page.locator(".ending").count() > 0


def has_turn(page):
    return page.locator('.prompt[data-urgent="true"]').count() > 0


def take_turn(page):
    """Play by mouse: the first space that is marked, or else trade, or else try each card."""
    if button(page, "Close the cut").count():
        card(page, hand(page)[0]).click()
        page.keyboard.press("Escape")
    for easy in ("[data-option]", ".hand-dead b"):
        if page.locator(easy).count():
            page.locator(easy).first.click()
            break
    else:
        for name in hand(page):
            card(page, name).click()
            if page.locator("[data-target]").count():
                page.locator("[data-target]").first.click()
                break
    expect(page.locator(".prompt-title", has_text="Sending")).to_have_count(0)


def play(pages, turns=None, take=take_turn):
    """Take turns on these pages: so many of them, or until the game is over."""
    deadline, taken = time.monotonic() + 150, 0
    while taken != turns and not all(map(is_over, pages)):
        assert time.monotonic() < deadline, "The game got stuck"
        if page := next(filter(has_turn, pages), None):
            take(page)
            taken += 1
        else:
            pages[0].wait_for_timeout(20)


def accessibility_faults(page):
    """A line for each element that axe objects to."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(
        """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
          ({ id, nodes }) => nodes.map((node) => `axe's ${id}: ${node.html.slice(0, 150)}`))"""
    )


def assert_accessible(page):
    faults = accessibility_faults(page)
    assert not faults, "\n".join(faults)
