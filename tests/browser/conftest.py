import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, PLAIN_HOST, find_browser, launch, new_page
from tests.support.layout import EVERYDAY, LOW_VISION, WIDER, Sweep, as_asked
from tests.support.server import Server

# The offer appears in a question's place, whenever the table waits for someone who is away.
NOTIFICATIONS_DECLINED = """
  if (location.host) localStorage["sequence.push"] ??= '{"on": false, "offered": true}';
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


# Playwright runs an event loop in this thread, so it must end before other tests need their own.
@pytest.fixture(scope="module")
def browsers():
    """Launches each kind of browser when it is first asked for."""
    with sync_playwright() as playwright:
        launched = {}

        def get(name):
            if not find_browser(name):
                pytest.skip(f"{name} is not installed")
            if name not in launched:
                launched[name] = launch(playwright, name)
            return launched[name]

        yield get
        for browser in launched.values():
            browser.close()


@pytest.fixture
def open_page(server, browsers):
    """Opens a new device. The test fails if it throws, breaks the policy or calls another host."""
    pages, faults = [], []

    def open_page(size=DESKTOP, browser="chromium", **options):
        origin = server.url if browser == "firefox" else f"http://{PLAIN_HOST}:{server.port}"
        page = new_page(browsers(browser), origin, size, **options)
        page.add_init_script(NOTIFICATIONS_DECLINED)
        own = (origin, "data:", "blob:")
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not faults


@pytest.fixture(
    params=[
        pytest.param(EVERYDAY, id="everyday"),
        pytest.param(WIDER, id="wider", marks=pytest.mark.slow),
        pytest.param(LOW_VISION, id="low_vision", marks=pytest.mark.slow),
    ]
)
def sweep(request):
    """The layout sweep, by each plan."""
    return Sweep(as_asked(request.param), axe=request.param is LOW_VISION)


@pytest.fixture
def display():
    """An X display in memory, for the browsers that can't run without one."""
    if not shutil.which("Xvfb"):
        pytest.skip("xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()
