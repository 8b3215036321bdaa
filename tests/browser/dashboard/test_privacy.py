"""Hiding the answers, signing out and revoking a link."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from survival.workshops.questions.commands import Ask
from tests.browser.rounds import commanded, hint, lacks, shows, with_bots, with_hands
from tests.browser.stage import PASSWORD, button

POCKET = {"width": 390, "height": 800}


def test_hiding_hides_the_answers_here_and_in_the_log_and_leaves_the_hints(stage):
    dashboard = with_bots(stage, 4)
    dashboard.get_by_label("Hide hands and answers").check()
    lacks(dashboard, "Impossible")
    with_hands(stage, dashboard, "y", "", "", "")
    expect(hint(dashboard, 0)).to_be_visible()
    expect(button(dashboard, "Send this hint")).to_have_count(2)
    dashboard.get_by_text("Read the hint").first.click()
    expect(button(dashboard, "Send this hint")).to_have_count(3)
    lacks(dashboard, "Dead end")
    dashboard.goto(f"/rooms/{dashboard.code}/log/")
    expect(dashboard.get_by_text("handed out extra chips")).to_be_hidden()
    dashboard.get_by_label("Hide hands and answers").uncheck()
    shows(dashboard, "handed out extra chips")


def test_signing_out_in_another_tab_closes_the_dashboard_and_signing_in_opens_it(stage):
    code, dashboard = stage.new_room().code, stage.page(POCKET)
    other_tab = dashboard.context.new_page()

    def sign_in():
        other_tab.get_by_label("Username").fill("rehearsal")
        other_tab.get_by_label("Password", exact=False).first.fill(PASSWORD)
        button(other_tab, "Sign in").click()
        other_tab.wait_for_url("**/rooms/")

    other_tab.goto("/sign-in/")
    sign_in()
    dashboard.goto(f"/rooms/{code}/")
    shows(dashboard, "Round 1: Survival")
    other_tab.goto("/account/")
    button(other_tab, "Sign out").click()
    shows(dashboard, "Sign in as a facilitator of this room.")
    sign_in()
    shows(dashboard, "Round 1: Survival")


def test_a_projector_that_is_not_signed_in_goes_dark_when_its_link_is_revoked(stage):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    expect(wall.get_by_role("img", name="QR code")).to_be_visible()
    dashboard.get_by_text("Room and links").click()
    button(dashboard, "Revoke").click()
    expect(wall.get_by_text("This link has been revoked")).to_be_visible()


@pytest.mark.parametrize("action", ["anonymise", "delete"])
def test_erasing_a_room_takes_its_unsent_words_out_of_the_browser(stage, action):
    page = stage.facilitator()
    page.on("dialog", lambda question: question.accept())
    rooms = {name: stage.site.new_room() for name in ("Zebedee", "Yolanda")}
    for name, code in rooms.items():
        commanded(stage, code, Ask("text", "Who helped?"))
        page.goto(f"/rooms/{code}/themes/1/")
        page.get_by_label("What people wrote").fill(name)
    page.goto(reverse("sharing", args=[rooms["Zebedee"]]))
    assert "Zebedee" in page.evaluate("JSON.stringify(localStorage)")
    page.locator(f"form[action$='/{action}/'] button").click()
    page.locator(".notice.good").wait_for()
    page.wait_for_load_state()
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert ("Zebedee" in kept, "Yolanda" in kept) == (False, True)
