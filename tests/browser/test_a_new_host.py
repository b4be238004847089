import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, button, press, sit
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), "--host-away-seconds", 0.5) as running:
        yield running


@pytest.mark.slow
def test_hosting_passes_on_when_the_host_goes(server, open_page):
    table = server.table("human", "human")
    table.ok("POST", "/host", table.host, seat=0)
    host = sit(open_page(), table, 0)
    guest = sit(open_page(PHONE), table, 1)
    guest.locator(".seat", has_text="Player 0").click()
    expect(guest.get_by_role("dialog")).to_contain_text("host · here")
    expect(button(guest, "Let a bot play this seat")).to_have_count(0)

    host.close()
    expect(
        guest.get_by_role("dialog").get_by_text("Player 1\u2069 is now the host")
    ).to_be_visible()
    press(guest, "Let a bot play this seat")
    expect(guest.locator(".seat", has_text="Player 0")).to_contain_text("a bot")
