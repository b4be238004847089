"""The layout checker finds each kind of fault, and passes the same page once it is mended."""

import pytest

from tests.support.layout import SIZES, Look, Sweep, layout_faults

WORDS = "Waiting for Great-grandmother Featherstonehaugh"
BIG = "width: 60px; height: 40px"

# The fault, a page, and the styles of its first element that cause and then cure the fault.
CASES = [
    ("scrolls sideways", "<p>Hello</p>", "width: 900px", ""),
    ("leaves the screen", "<p>Hello</p>", "position: fixed; top: 600px", "margin-top: 600px"),
    (
        "is cut off by p",
        f"<p>{WORDS}</p>",
        "width: 150px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis",
        "width: 150px; overflow: hidden",
    ),
    (
        "is cut off by p",
        f"<p>{WORDS}</p>",
        "width: 150px; height: 30px; overflow: hidden",
        "width: 150px; height: 30px; overflow: auto",
    ),
    ("has no room in p", "<p>Hello</p>", "height: 2px; overflow: auto", "overflow: auto"),
    (
        "leaves p",
        f"<p>{WORDS}</p>",
        "width: 150px; height: 20px; border: solid",
        "width: 150px; border: solid",
    ),
    (
        "lies over the board",
        '<p>Hello</p><div role="grid" aria-label="Board" style="height: 200px"></div>',
        "margin-bottom: -60px",
        "",
    ),
    ('"Waiting" is broken', f"<p>{WORDS}</p>", "width: 30px; overflow-wrap: anywhere", ""),
    (
        "is cut off by select",
        "<select><option>As printed</select>",
        "width: 60px; height: 30px",
        "height: 30px",
    ),
    ("runs into", "<div>Hello</div><div>Goodbye</div>", "height: 0", ""),
    (
        "two seats read",
        '<div class="sides"><bdi>Gran</bdi> <bdi>Gran<i style="display: var(--d)">dad</i></bdi>',
        "--d: none",
        "",
    ),
    ("spaces are 20 px", '<div data-space="a1"></div>', "height: 20px", "height: 30px"),
    ("is only 60 by 12 px", "<button></button>", "width: 60px; height: 12px", BIG),
    (
        "is only 26 by 40 px",
        f'<div class="hand"><button style="{BIG}; max-width: 100%"></button></div>',
        "width: 26px",
        "",
    ),
    ("is covered", f'<p></p><button style="{BIG}"></button>', "position: fixed; inset: -20px", ""),
    (
        'button "" is cut off',
        f'<div><button style="{BIG}; margin-top: 50px"></button></div>',
        "height: 50px; overflow: hidden",
        "height: 50px; overflow: auto",
    ),
]


@pytest.fixture(scope="module")
def page(browsers):
    page = browsers("chromium").new_page(viewport={"width": 320, "height": 568})
    yield page
    page.close()


def show(page, html, style):
    page.set_content(f"<!doctype html>{html}")
    page.evaluate("style => { document.body.firstElementChild.style = style }", style)


@pytest.mark.parametrize(("fault", "html", "broken", "mended"), CASES, ids=[c[0] for c in CASES])
def test_a_fault_is_found_until_it_is_mended(page, fault, html, broken, mended):
    show(page, html, broken)
    assert fault in "\n".join(layout_faults(page))
    show(page, html, mended)
    assert layout_faults(page) == []


def test_a_sweep_names_the_state_and_each_size_that_fails(page):
    show(page, "<p></p>", "width: 370px; height: 1px")
    page.evaluate("document.documentElement.lang = 'en'")
    sweep = Sweep({Look(): SIZES})
    sweep.check(page, "wide")
    assert sweep.faults == [
        "wide en 320x568: the page scrolls sideways",
        "wide en 360x640: the page scrolls sideways",
    ]
