import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, button, choose, press
from tests.support.groups import Family
from tests.support.server import until


def open_as(open_page, family, name):
    page = open_page(PHONE)
    page.goto("/link#" + family.people[name].ok("POST", "/players/me/links")["link"])
    page.locator(".primary").click()
    page.locator(".home-group").first.click()
    return page


def confirm(page, name):
    press(page, name)
    page.locator("dialog").last.locator(".primary").click()


def close_dialogs(page):
    while page.locator("dialog").count():
        page.keyboard.press("Escape")


@pytest.mark.slow
def test_an_organisers_tools_and_a_member_who_leaves(server, open_page):
    family = Family(server, "Gran", "Dad", "Daddy", "Mum", "Lodger")
    family.enter("Daddy", "Gran")
    struck = family.enter("Gran", "Mum")["id"]
    family.organiser.ok("PATCH", f"{family.path}/results/{struck}", struck=True)
    page = open_as(open_page, family, "Gran")

    choose(page, "Games")
    confirm(page, "Restore")
    until(lambda: family.record()["Gran"] == (2, 1))

    choose(page, "Members")
    page.locator(".line-link", has_text="Daddy").click()
    page.get_by_label("The same person as").select_option(label="Dad")
    press(page, "Merge")
    until(lambda: family.record()["Dad"] == (1, 1))
    close_dialogs(page)
    page.locator(".line-link", has_text="Lodger").click()
    confirm(page, "Remove from the group")
    until(lambda: family.people["Lodger"].send("GET", family.path).is_client_error)
    close_dialogs(page)
    page.locator(".line-link", has_text="Mum").click()
    press(page, "Make an organiser")
    close_dialogs(page)
    expect(page.locator("li", has_text="Mum").last).to_contain_text("organiser")

    for tool in ("Replace the link", "Close the season", "Reopen the last season"):
        entries = len(family.get("/log"))
        confirm(page, tool)
        until(lambda before=entries: len(family.get("/log")) == before + 1)
        close_dialogs(page)
    assert family.get()["code"] != family.code

    dad = open_as(open_page, family, "Dad")
    choose(dad, "Changes")
    expect(dad.locator(".panel li", has_text="Lodger").first).to_contain_text("removed")
    choose(dad, "Members")
    dad.locator(".line-link", has_text="Dad").first.click()
    expect(button(dad, "Make an organiser")).to_have_count(0)
    confirm(dad, "Leave the group")
    until(lambda: family.people["Dad"].send("GET", family.path).is_client_error)
