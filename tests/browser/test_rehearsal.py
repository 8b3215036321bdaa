"""From a new account through the whole guided rehearsal, on the real screens."""

import re

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.stage import LAPTOP, PASSWORD, PHONE, button

INVITATION = (
    "from django.contrib.auth.models import User; from survival.accounts import invitations; "
    "print(invitations.invite(User.objects.get(username='rehearsal')))"
)


def test_a_new_facilitator_goes_through_the_whole_rehearsal(stage):
    path = stage.server.run("shell", "--no-imports", "--command", INVITATION).strip()
    page = stage.page(LAPTOP)
    page.goto(path)
    page.locator("[name=username]").fill("newcomer")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(button(page, "Rehearse with bots")).to_be_in_viewport(ratio=1)
    button(page, "Rehearse with bots").click()

    guide = page.locator(".guide")
    dashboard, wall, phone = (
        page.frame_locator(f".{place}-screen iframe") for place in ("own", "wall", "phone")
    )

    def press(screen, name):
        """By keyboard, which unlike a second tap on one spot needs no pause."""
        screen.get_by_role("button", name=name).first.press("Enter")

    def look_back(choice, upcoming):
        press(guide, "See what happened")
        expect(guide.locator("li:has(.tag) strong")).to_have_text([choice])
        expect(button(guide, re.compile(upcoming))).to_be_in_viewport(ratio=1)
        press(guide, upcoming)

    def open_person():
        name = re.search(r"Bot \d+", guide.inner_text())[0]
        dashboard.locator(".roster button", has_text=re.compile(rf"{name}(?!\d)")).click()

    expect(wall.locator(".wall")).to_contain_text("Bot 8")
    expect(phone.locator(".phone-bar")).to_contain_text("Bot 1")
    expect(dashboard.locator(".agenda")).not_to_contain_text("which takes")
    press(dashboard, re.compile("^Next"))
    expect(guide).to_contain_text("now show the rules")
    press(dashboard, re.compile("^Next"))
    press(guide, "Next moment: A latecomer")

    expect(phone.locator(".phone-bar")).to_contain_text("Bot 9")
    press(dashboard, "Deal in")
    expect(guide).to_contain_text("Bot 9 is in the round")
    look_back("Deal them in", "A stall")

    expect(guide).to_contain_text("faces turn to you")
    page.reload()
    # Every screen's clock has skipped with the room's. The round began with ten minutes.
    for screen in (dashboard, wall, phone):
        expect(screen.get_by_role("timer").first).to_have_text(re.compile(r"^[3-8]:"))
    expect(dashboard.get_by_text("No progress for")).to_be_in_viewport()
    dashboard.get_by_text("Send a hint to everyone").click()
    dashboard.get_by_role("button", name="Send this hint").nth(2).click()
    expect(guide).to_contain_text(re.compile("The hint is out|gone back to the bank"))
    press(guide, "Skip ahead a minute")
    expect(guide).to_have_attribute("aria-busy", "false")
    look_back("Give the answer away", "A dead end")

    expect(guide).to_contain_text("one wrong colour")
    press(dashboard, "Rewind to before it")
    expect(guide).to_contain_text("a way out now")
    look_back("Rewind", "Someone leaves")

    expect(guide).to_contain_text("called away for good")
    open_person()
    press(dashboard, "Remove…")
    button(dashboard, "Remove").press("Enter")
    expect(guide).to_contain_text("is out of the round")
    look_back(re.compile("^Remove them"), "A dead phone")

    expect(guide).to_contain_text("has died")
    open_person()
    press(dashboard, "Move to a new phone")
    press(page, "Scan the code with a spare phone")
    press(phone, "Play on this phone")
    expect(dashboard.locator("dialog")).to_contain_text("The seat has moved")
    expect(guide).to_contain_text("back on the spare phone")
    expect(phone.locator(".phone-bar")).to_be_visible()
    dashboard.locator("dialog").press("Escape")
    look_back("Move the seat to another phone", "Debriefing a loss")

    expect(guide).to_contain_text("Time is up")
    for slide in (
        "The story of the round",
        "Who survived",
        "Turning points",
        "Why Rule 2 is needed",
    ):
        press(dashboard, re.compile("^Next"))
        expect(wall.locator(".wall")).to_contain_text(slide)
    look_back("Go through what happened, and then the answer", "An unkind answer")

    expect(guide).to_contain_text("anonymously")
    press(dashboard, "Close the question")
    unkind = dashboard.locator("li", has_text=re.compile(r"Bot \d+.*\(bot\)"))
    press(unkind, "Hide")
    press(dashboard, "Show all of these")
    expect(wall.locator(".wall")).to_contain_text("(bot)")
    expect(wall.locator(".wall")).not_to_contain_text(re.compile(r"Bot \d"))
    look_back("Show the others, and not that one", "Finish the rehearsal")

    expect(guide).to_contain_text("7 of the 7 hard moments")
    assert faults(page) == []
    page.set_viewport_size(PHONE)
    expect(page.locator(".own-screen .glass")).to_have_css("--scale", "1")
    guide.get_by_role("link", name="Open a real room").press("Enter")
    expect(page.get_by_role("link", name="Carry on rehearsing")).to_be_visible()
    expect(button(page, "Open a room like this")).to_have_count(0)
    page.on("dialog", lambda question: question.accept())
    press(page, "Clear away rehearsals")
    expect(page.get_by_role("alert")).to_have_text("1 rehearsal was deleted.")
