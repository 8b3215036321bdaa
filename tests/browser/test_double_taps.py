"""A double tap on any control that changes something has the effect of one tap."""

import json

import pytest
from playwright.sync_api import expect

from knockmdown.commands import ClosePlacing
from survival.rooms.seats.commands import AddSeat, SitOut
from tests.browser import placing, trading
from tests.browser.rounds import commanded, gather, hint, open_person, shows, with_hands
from tests.browser.stage import button

pytestmark = pytest.mark.usefixtures("moving")

SMALLEST = {"width": 320, "height": 568}
# Holds the guard's timer, so that a slow machine does not turn a double tap into two single ones.
# The outbox's shorter one runs out at once, so that it cannot stand in for the guard.
UNHURRIED = """() => {
  const real = setTimeout;
  window.held = [];
  window.setTimeout = (run, wait) =>
    (wait > 480 && wait <= 500 ? -held.push(run) : real(run, wait === 400 ? 0 : wait));
  window.release = () => { window.setTimeout = real; held.forEach((run) => run()); };
}"""


ANSWERED_AND_DRAWN = """async () => {
  const isWaiting = () => Object.keys(localStorage).some((name) => name.includes(" outbox "));
  for (let calm = 0; calm < 4; calm = isWaiting() ? 0 : calm + 1)
    await new Promise(requestAnimationFrame);
}"""


@pytest.fixture
def twice(stage):
    """Taps a spot again once the first tap's effect is on the screen. Lists the new events."""

    def log(code):
        lines = stage.site.archive(code).splitlines()[1:]
        return [json.loads(line)["type"] for line in lines]

    def tap(code, control):
        page, before = control.page, len(log(code))
        control.hover()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.evaluate(UNHURRIED)
        for _ in range(2):
            page.mouse.click(*spot)
            page.evaluate(ANSWERED_AND_DRAWN)
        page.evaluate("release()")
        return log(code)[before:]

    return tap


def test_each_control_of_survival_on_the_smallest_phone(stage, twice):
    dashboard, phones = gather(stage, 2, viewport=SMALLEST)
    code, (ana, ben) = dashboard.code, phones.values()
    with_hands(stage, dashboard, "bb", "yy", queue_seconds=600, offer_board=True)
    assert twice(code, trading.compose(ana, "Give", "red", None, "Ben")) == ["bank.exchanged"]

    trading.rule1(ana, ["Ben"], "yellow")
    assert twice(code, button(ben, "Accept")) == ["bank.accepted", "bank.queued"]
    assert twice(code, button(ben, "Withdraw")) == ["bank.offer_closed"]

    for wanted in ("red", "yellow"):
        trading.offer(ana, "Ask", None, wanted, "Ben")
        trading.offer(ana, "Swap", "blue", wanted, "Ben")
    assert twice(code, button(ana, "Cancel").first) == ["bank.offer_closed"]
    assert twice(code, button(ben, "Decline").first) == ["bank.offer_closed"]
    assert twice(code, button(ben, "Mute Ana").first) == ["bank.muted", *["bank.offer_closed"] * 2]
    assert twice(code, button(ben, "Unmute Ana")) == ["bank.muted"]

    for wanted in ("red", "yellow"):
        trading.offer(ana, "Ask", None, wanted, "Anyone")
    expect(button(ben, "Take this offer")).to_have_count(2)
    assert twice(code, button(ben, "Take this offer").first) == ["bank.accepted", "bank.exchanged"]


def test_each_control_of_the_dashboard(stage, twice):
    dashboard = stage.new_room()
    code = dashboard.code

    def press(name, within=dashboard):
        return twice(code, button(within, name))

    dashboard.get_by_text("Add bots, or someone with no phone").click()
    dashboard.get_by_label("How many").fill("1")
    dashboard.get_by_label("Name", exact=True).fill("Ana")
    assert press("Add a seat") == ["seat.joined"]
    assert press("Add bots") == ["seat.joined"]
    commanded(stage, code, SitOut(2), AddSeat("Ben"))
    button(dashboard, "Start the round").click()
    button(dashboard, "Start with 2 players").click()
    assert press("Start all the same") == ["round.started", "bank.dealt"]
    for name, event in {
        "Pause": "round.paused",
        "Resume": "round.resumed",
        "+1 minute": "round.extended",
        "Tell them": "bank.hinted",
    }.items():
        assert press(name) == [event]
    assert twice(code, hint(dashboard, 0)) == ["bank.hinted"]
    assert twice(code, dashboard.locator(".notice.bad button", has_text="Give these")) == [
        "bank.dealt"
    ]
    assert twice(code, dashboard.get_by_label("Show everyone what")) == ["bank.counts_shown"]
    dashboard.get_by_label("Message to everyone").fill("Talk")
    assert press("Send") == ["note.sent"]
    commanded(stage, code, AddSeat("Cy"), AddSeat("Dee"))
    assert twice(code, button(dashboard, "Deal in").first) == ["round.entered", "bank.dealt"]

    assert press("Sit out from the next round", open_person(dashboard, "Cy")) == ["seat.sat_out"]
    button(sheet := open_person(dashboard, "Cy"), "Remove…").click()
    assert press("Remove", sheet) == ["seat.removed", "round.left"]
    assert press("Let them back in", open_person(dashboard, "Cy")) == [
        "seat.readmitted",
        "round.entered",
    ]

    assert press("Call time") == []
    assert press("End the round") == ["round.ended"]
    assert press("Show on the projector") == press("Next") == press("Back") == ["slide.shown"]
    dashboard.get_by_text("Room and links").click()
    assert twice(code, dashboard.get_by_label("Lock the room")) == ["room.locked"]
    assert press("Invite a co-facilitator") == ["link.created"]
    assert twice(code, button(dashboard, "Revoke").first) == ["link.revoked"]
    assert press("Make a projector link") == ["link.created"]


def test_each_control_of_knock_m_down(stage, twice):
    dashboard, phones = gather(stage, 1)
    code, ana = dashboard.code, phones["Ana"]
    placing.start(dashboard, tokens=4)
    for _ in range(2):
        button(ana, "Add to 2").dblclick()  # A counter takes every tap.
    assert twice(code, button(ana, "Lock in")) == ["knockmdown.allocated"]
    shows(ana, "Locked in")
    assert twice(code, button(dashboard, "Close placing")) == ["knockmdown.placing_closed"]
    assert twice(code, button(dashboard, "Reopen placing")) == ["knockmdown.placing_reopened"]
    commanded(stage, code, ClosePlacing())
    assert twice(code, button(dashboard, "Roll once")) == ["knockmdown.rolled"]
    placing.throw(dashboard, 5)
    dashboard.get_by_label("Real dice").fill("5")
    assert twice(code, button(dashboard, "Enter the throw")) == ["knockmdown.rolled"]
    assert twice(code, button(dashboard, "Take back the 5")) == ["knockmdown.throw_undone"]
    dashboard.get_by_label("Seconds between rolls").select_option(label="10")
    assert twice(code, button(dashboard, "Roll automatically")) == ["knockmdown.paced"]
    assert twice(code, button(dashboard, "Stop rolling")) == ["knockmdown.paced"]


@pytest.mark.parametrize("name", ["Import", "Open a room", "Rehearse with bots"])
def test_a_form_is_sent_once(stage, name):
    page = stage.facilitator("/rooms/import/" if name == "Import" else "/rooms/")
    if name == "Import":
        page.locator("[type=file]").set_input_files("tests/fixtures/bank-v1.jsonl")
    sent = """(control) => {
      const outcomes = [];
      addEventListener("submit", (event) => {
        outcomes.push(!event.defaultPrevented);
        event.preventDefault();
      });
      control.click();
      control.click();
      return outcomes;
    }"""
    assert button(page, name).evaluate(sent) == [True, False]
