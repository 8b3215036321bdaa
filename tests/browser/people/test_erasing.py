"""Erasing one person, from the dashboard in mid-round and from the review pages."""

from playwright.sync_api import expect

from survival.rooms.seats.commands import Rename
from tests.browser.audit import Audit
from tests.browser.rounds import commanded, deal, gather, open_person
from tests.browser.stage import button

LONG = "Wolfeschlegelsteinhausenberger"


def test_an_erased_name_leaves_every_open_screen_and_the_round_goes_on(stage):
    audit = Audit()
    dashboard, phones = gather(stage, 2)
    wall = stage.projector(dashboard)
    commanded(stage, dashboard.code, Rename(2, LONG))
    deal(dashboard, 2, 1, 1)
    for screen in (dashboard, phones["Ben"]):
        expect(screen.locator("body")).to_contain_text(LONG)

    sheet = open_person(dashboard, LONG)
    button(sheet, "Erase this person…").dblclick()
    expect(sheet).to_contain_text("They are in this round, and their seat stays in it.")
    audit("the sheet", dashboard)
    button(sheet, "Erase this person").press("Enter")
    expect(phones["Ben"].get_by_text("no longer on this phone")).to_be_visible()
    expect(dashboard.locator(".roster")).to_contain_text("Player 2")
    for screen in (dashboard, wall, *phones.values()):
        expect(screen.locator("body")).not_to_contain_text(LONG)
    expect(button(dashboard, "Pause")).to_be_visible()

    commanded(stage, dashboard.code, Rename(1, LONG))
    sheet = open_person(dashboard, LONG)
    review = stage.facilitator(f"/rooms/{dashboard.code}/keep/", {"width": 320, "height": 568})
    review.get_by_role("link", name="Erase one person…").click()
    audit("choosing", review)
    review.get_by_role("link", name=LONG).press("Enter")
    expect(review.get_by_role("heading", name="What stays")).to_be_visible()
    audit("confirming", review)
    button(review, "Erase this person").press("Enter")
    expect(review.get_by_role("alert")).to_have_text("That person has been erased from this room.")
    expect(sheet.get_by_label("Name")).to_have_value("Player 1")
    assert audit.found == {}
