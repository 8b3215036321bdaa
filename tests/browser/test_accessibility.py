"""A tour of every screen, with each state audited."""

import re

import pytest
from playwright.sync_api import expect

from bank.pieces import COLOURS
from tests.browser import placing, trading
from tests.browser.audit import Audit, faults
from tests.browser.rounds import call_time, deal, hint, open_person, shows
from tests.browser.stage import PHONE, button

SMALL_PHONE = {"width": 320, "height": 568}
OLD_PROJECTOR = {"width": 1024, "height": 768}
LONG_NAME = "Maximiliane Wolfeschlegelstein"


@pytest.fixture
def audit():
    audited = Audit()
    yield audited
    assert not audited.found, "\n".join(map(str, audited.found.items()))


def walk_through_the_debrief(audit, dashboard, wall):
    button(dashboard, "Show on the projector").click()
    for number in range(1, 20):
        expect(wall.locator(".slide-heading")).to_contain_text(f"{number} / ")
        audit(f"slide {number}", wall)
        if button(dashboard, "Next").is_disabled():
            return
        button(dashboard, "Next").click()
        expect(dashboard.get_by_text(re.compile(f"^{number + 1} / \\d+$")).first).to_be_visible()


def test_the_audit_notices_each_kind_of_fault(stage):
    page = stage.page(PHONE)
    page.goto("/")
    page.evaluate("""() => {
      const tiny = document.querySelector("main").appendChild(document.createElement("button"));
      Object.assign(tiny.style, { minHeight: "9px", marginLeft: "500px" });
    }""")
    found = " ".join(faults(page))
    assert all(fault in found for fault in ("button-name", "smaller than 44", "spills over"))


def test_the_plain_pages(stage, audit):
    stage.network_may_fail = True
    guest = stage.page(SMALL_PHONE)
    facilitator = stage.facilitator("/account/", PHONE)
    button(facilitator, "Make an invitation link").click()
    audit("account", facilitator)
    invitation = facilitator.get_by_label("Works once").input_value()
    code = stage.new_room().code
    for path in ("/", "/join/WRONG/", f"/join/{code}/", "/sign-in/", "/no-such-page/", invitation):
        guest.goto(path)
        audit(path, guest)
    guest.get_by_label("Username").fill("no spaces")
    for field in guest.get_by_label("Password").all():
        field.fill("x")
    button(guest, "Create account").click()
    guest.locator(".errorlist").first.wait_for()
    audit("refused form", guest)
    for path, drawn in (
        ("/games/bank/", ".deal-figures"),
        ("/games/bank/sheet/?players=8", ".envelopes"),
    ):
        facilitator.goto(path)
        facilitator.locator(drawn).first.wait_for()
        audit(path, facilitator)


def test_the_screens_of_survival(stage, audit):
    dashboard = stage.new_room()
    wall, pocket = (
        stage.projector(dashboard, OLD_PROJECTOR),
        stage.facilitator(dashboard.url, PHONE),
    )
    ana = stage.phone(dashboard.code, LONG_NAME, SMALL_PHONE)
    ben = stage.phone(dashboard.code, "مريم", SMALL_PHONE)
    shows(pocket, "2 of 2 connected")
    folded = pocket.locator("details:not([open]) > summary").locator("visible=true")
    while folded.count():
        folded.first.click()
    audit("lobby", ana, wall, dashboard, pocket)

    button(dashboard, "Remote call").click()
    dashboard.get_by_label("Planning break").select_option("2:00")
    hands = trading.settled({"Ana": ana, "Ben": ben}, deal(dashboard, 2, 1, 1))
    hint(dashboard, 2).click()
    ana.get_by_text("Hint:").wait_for()
    audit("in play", ana, wall, dashboard, pocket)
    for opener in ("Swap", re.compile("^Rule 2")):
        button(ben, opener).tap()
        ben.locator(".partners li").nth(1).wait_for()
        audit(f"composing {opener}", ben)
        button(ben, "Close").tap()
    trading.rule1(ana, ["مريم" for colour in COLOURS if not hands["Ana"].count(colour)], "red")
    button(ben, "Accept").wait_for()
    # axe takes a button that is half under the bar at the bottom for a small one.
    button(ana, "Cancel").evaluate("button => button.scrollIntoView({block: 'center'})")
    audit("an offer", ana, ben)
    trading.accept(ben)

    sheet = open_person(pocket, LONG_NAME)
    audit("one seat", pocket)
    button(sheet, "Remove…").click()
    audit("removing", pocket)
    button(sheet, "Close").click()
    button(dashboard, "Pause").click()
    ana.locator("header").get_by_text("Paused").wait_for()
    audit("paused", ana, wall)
    call_time(dashboard)
    ana.get_by_text("Your round").wait_for()
    audit("ended", ana, wall, pocket)
    walk_through_the_debrief(audit, dashboard, wall)


def test_the_screens_of_knock_m_down(stage, audit):
    dashboard = stage.new_room()
    wall, pocket = (
        stage.projector(dashboard, OLD_PROJECTOR),
        stage.facilitator(dashboard.url, PHONE),
    )
    ana = stage.phone(dashboard.code, LONG_NAME, SMALL_PHONE)
    ben = stage.phone(dashboard.code, "Ben", SMALL_PHONE)
    button(pocket, placing.TITLE).click()
    ana.get_by_text(f"How to play {placing.TITLE}").wait_for()
    audit("rules", ana, wall, pocket)

    placing.start(dashboard, tokens=2)
    placing.place(ana, {6: 1, 7: 1})
    placing.put(ben, {12: 1})
    audit("placing", ana, ben, wall, pocket)
    placing.place(ben, {7: 1})
    placing.close_placing(dashboard)
    placing.throw(dashboard, "3 4")
    expect(ana.get_by_role("log")).to_contain_text("7")
    audit("rolling", ana, wall, dashboard, pocket)
    placing.throw(dashboard, "6", "12")
    button(dashboard, "Show on the projector").wait_for()
    audit("reveal", ben, wall, pocket)
    walk_through_the_debrief(audit, dashboard, wall)

    pocket.goto("/games/knockmdown/")
    pocket.get_by_text("rolls on average").first.wait_for()
    audit("preparing", pocket)


def test_the_screens_behind_links_and_confirmations(stage, audit):
    dashboard, guest = stage.new_room(), stage.page(SMALL_PHONE)
    ana = stage.phone(dashboard.code, LONG_NAME, SMALL_PHONE)
    dashboard.get_by_text("Room and links").click()
    button(dashboard, "Invite a co-facilitator").click()
    guest.goto(dashboard.get_by_label("Works once").input_value())
    audit("invited to facilitate", guest)

    sheet = open_person(dashboard, LONG_NAME)
    button(sheet, "Move to a new phone").click()
    guest.goto(sheet.get_by_label("Or open this address").input_value())
    audit("moving a seat", dashboard, guest)
    button(guest, "Play on this phone").click()
    ana.get_by_text("no longer on this phone").wait_for()
    audit("turned away", ana)
    button(sheet, "Close").click()

    guest.goto("about:blank")
    expect(dashboard.get_by_text("0 of 1 connected")).to_be_visible()
    button(dashboard, "Start the round").click()
    button(dashboard, "Sit out").wait_for()
    audit("before the start", dashboard)
    for label in ("Start with 1 player", "Start all the same"):
        button(dashboard, label).click()
    call_time(dashboard)

    dashboard.goto(f"/rooms/{dashboard.code}/keep/")
    button(dashboard, "Make a link").click()
    guest.goto(dashboard.get_by_role("link", name="See what it shows").get_attribute("href"))
    audit("shared report", guest)
