"""Finds text and controls that don't fit, on whatever a page is showing.

    sweep = Sweep(EVERYDAY)
    sweep.check(page, "lobby")   # once for each state; it tries each look at its sizes
    assert sweep.faults == []

| Set              | To                                                            |
| LAYOUT_LANGUAGES | try only some languages, such as "de ar", each at every size  |
| LAYOUT_SIZES     | try only some sizes, such as "320x568 640x360"                |
| LAYOUT_SHOTS     | a folder, to get a picture of each state, look and size in it |
"""

import os
from pathlib import Path
from typing import NamedTuple

from tests.support.browser import accessibility_faults

SIZES = ((320, 568), (360, 640), (640, 360), (390, 844), (1280, 720), (1920, 1080))
TIGHTEST = ((320, 568), (640, 360))
PHONES = SIZES[:3]
# English with longer, accented words. The client's build makes it, and no menu offers it.
PSEUDO = "en-XA"


class Look(NamedTuple):
    """How a device is set up."""

    language: str = "en"
    text: int = 100  # The browser's own text size, in per cent.
    colours: str = "usual"

    def __str__(self):
        return self.language if self == Look(self.language) else "-".join(map(str, self))


_COLOURS = {
    "usual": {"color_scheme": "light", "contrast": "no-preference", "forced_colors": "none"},
    "contrast": {"color_scheme": "dark", "contrast": "more", "forced_colors": "none"},
    "forced": {"color_scheme": "dark", "contrast": "no-preference", "forced_colors": "active"},
}

# A plan gives the sizes at which to try each look. CI has time for only the first plan.
EVERYDAY = {
    Look("en"): ((320, 568), (1280, 720)),
    Look(PSEUDO): ((640, 360),),
    Look("ar"): ((320, 568),),
}
WIDER = {
    Look("en"): ((390, 844),),
    Look(PSEUDO): ((320, 568),),
    Look("de"): ((360, 640), (1920, 1080)),
    Look("hi"): ((640, 360),),
}
# Large text brings more contrast with it, so both themes are seen that way.
LOW_VISION = {
    Look(colours="contrast"): ((1280, 720),),
    Look(colours="forced"): ((640, 360), (320, 568)),
    Look(text=200): (*TIGHTEST, (390, 844), (1280, 720), (1920, 1080)),
}


def as_asked(plan):
    """The plan, with the languages and sizes that the environment names."""
    if tags := os.environ.get("LAYOUT_LANGUAGES", "").split():
        plan = {look._replace(language=tag): SIZES for look in plan for tag in tags}
    if sizes := os.environ.get("LAYOUT_SIZES", "").split():
        plan = dict.fromkeys(plan, tuple(tuple(map(int, size.split("x"))) for size in sizes))
    return plan


_FIND_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def layout_faults(page):
    """What is wrong with the page at its present size. An open dialog is judged alone."""
    return page.evaluate(_FIND_FAULTS)


def set_text_size(page, percent):
    """As the font size in Chromium's own settings does."""
    sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})
    is_set = "large => document.documentElement.hasAttribute('data-large') == large"
    page.wait_for_function(is_set, arg=percent > 100)


def switch_language(page, tag):
    """Changes the language in place, as a choice made in another tab does."""
    page.evaluate(
        """async (tag) => {
          const root = document.documentElement;
          if (root.lang === tag) return;
          const changed = new Promise((done) =>
            new MutationObserver(done).observe(root, { attributeFilter: ["lang"] }));
          const key = "sequence.language";
          localStorage.setItem(key, JSON.stringify({ tag }));
          dispatchEvent(new StorageEvent("storage", { key }));
          await changed;
        }""",
        tag,
    )


class Sweep:
    """Gathers the faults of many states, so that one run reports them all."""

    def __init__(self, plan, axe=False):
        """With `axe`, axe looks too, at the first size of each look."""
        self.plan = plan
        self.axe = axe
        self.faults = []
        self._adjusts_device = any(look != Look(look.language) for look in self.plan)

    def check(self, page, state, sizes=SIZES, also=None):
        """`also(page)` gives more faults. The page is left at its size and in its language."""
        size, language = page.viewport_size, page.locator("html").get_attribute("lang")
        for look, planned in self.plan.items():
            for number, (width, height) in enumerate(each for each in planned if each in sizes):
                if number == 0:
                    self._put_on(page, look)
                page.set_viewport_size({"width": width, "height": height})
                found = layout_faults(page) + (also(page) if also else [])
                if self.axe and number == 0:
                    found += accessibility_faults(page)
                where = f"{state} {look} {width}x{height}"
                self.faults += [f"{where}: {fault}" for fault in found]
                if folder := os.environ.get("LAYOUT_SHOTS"):
                    # A picture of the whole page puts the browser's text size back to 100%.
                    whole = look.text == 100 and page.locator("dialog").count() == 0
                    page.screenshot(path=Path(folder, f"{where}.png"), full_page=whole)
        switch_language(page, language)
        page.set_viewport_size(size)

    def _put_on(self, page, look):
        switch_language(page, look.language)
        if self._adjusts_device:
            page.emulate_media(**_COLOURS[look.colours])
            set_text_size(page, look.text)
