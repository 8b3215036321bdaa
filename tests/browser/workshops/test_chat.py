"""A chat on a small phone, a shared tablet and a laptop, and the facilitator who reads it."""

import re

from playwright.sync_api import expect

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from survival.rooms.notes.commands import SendNote
from survival.rooms.tables.commands import SetTable, Split
from survival.workshops.slides.commands import WriteSlide
from tests.browser.agendas import with_agenda
from tests.browser.audit import Audit
from tests.browser.phone.test_shared_device import shared_tablet
from tests.browser.rounds import commanded, lacks, shows, with_hands
from tests.browser.stage import LAPTOP, aside, button

RED = Pieces(red=1)
SMALL = {"width": 320, "height": 568}
LONG = "Maximiliane Wolkenstein-Roden"


def chat_button(page):
    return page.locator(".chat-button")


def write(page, text):
    box = page.get_by_label("the facilitator can read this").first
    box.fill(text)
    box.press("Enter")
    expect(box).to_have_value("")


def as_seat(stage, code, seat, command):
    async def act():
        screen = await stage.site.open(f"/live/{code}/?seat={seat}", stage.site.token)
        assert (await screen.perform(command))["ok"]
        await screen.close()

    aside(act())


def test_people_chat_plan_and_mute_and_the_facilitator_moderates(stage):
    audit, dashboard = Audit(), stage.new_room()
    code = dashboard.code
    _, ana, ben = shared_tablet(stage, dashboard)
    phone = stage.phone(code, LONG, SMALL)
    expect(chat_button(phone)).to_have_count(0)
    dashboard.get_by_text("Chat and notes on offers").click()
    dashboard.get_by_label("People can chat with their table").click()

    # More than a summary holds, so the phone must look the first ones up.
    chat_button(ana).tap()
    for number in range(7):
        write(ana, f"<b>Hello {number}</b>")
    expect(chat_button(phone)).to_have_accessible_name("Chat 7 unread")
    expect(chat_button(ben)).to_have_accessible_name("Chat 7 unread")
    chat_button(phone).tap()
    phone.get_by_label("the facilitator can read this").fill("Half a thought")
    phone.reload()
    expect(chat_button(phone)).to_have_accessible_name("Chat")
    chat_button(phone).press("Enter")
    expect(phone.locator(".chat li")).to_have_count(7)
    expect(phone.get_by_text("<b>Hello 6</b>")).to_be_in_viewport()
    expect(phone.get_by_label("the facilitator can read this")).to_have_value("Half a thought")
    audit("chat", phone)
    phone.get_by_label("the facilitator can read this").press("Escape")
    expect(chat_button(phone)).to_be_focused()

    commanded(stage, code, WriteSlide("Make a plan", "", "break", 120))
    write(phone, "Count all the chips first")
    shows(ben, "Count all the chips first")
    with_hands(stage, dashboard, "", "", "", seconds=600)
    phone.locator(".game").wait_for()
    chat_button(phone).tap()
    button(phone, "Plan (1)").tap()
    shows(phone, "Count all the chips first")

    button(phone.locator(".chat"), "Mute").tap()
    button(phone, "Mute Ana").tap()
    expect(button(phone.locator(".chat"), "Unmute Ana")).to_be_visible()
    button(phone.locator(".chat"), "Chat").tap()
    expect(phone.locator(".chat li")).to_have_count(1)
    expect(phone.get_by_label("the facilitator can read this")).to_have_value("Half a thought")

    # An offer shows beside the open chat, and its note leaves the screen when it is removed.
    as_seat(stage, code, 2, Propose({3: RED}, {2: RED}, note="A rude note"))
    commanded(stage, code, SendNote("Please listen for a moment. " * 10))
    shows(phone, "Please listen")
    expect(button(phone, "Accept")).to_be_in_viewport(ratio=1)
    phone.get_by_text("A rude note", exact=True).click()
    button(dashboard, re.compile("Note on an offer.*A rude note")).click()
    button(dashboard, "Remove this message").click()
    lacks(phone, "A rude note")
    shows(ben, "The facilitator removed something that you typed.")
    button(phone, "Decline").tap()
    expect(phone.get_by_label("the facilitator can read this")).to_have_value("Half a thought")

    write(phone, "Something rude")
    chat_button(ana).tap()
    shows(ana, "Something rude")
    shows(dashboard, "Something rude")
    button(dashboard, re.compile("Something rude")).click()
    button(dashboard, f"Silence {LONG}").click()
    button(dashboard, "Remove this message").click()
    shows(phone, "removed something that you typed. The facilitator has silenced you.")
    expect(phone.locator(".chat input")).to_have_count(0)
    shows(ana, "This message was removed.")
    lacks(dashboard, "Something rude")
    audit("moderated", dashboard)
    dashboard.get_by_label("Hide hands and answers").check()
    lacks(dashboard, "Count all the chips first")
    assert audit.found == {}

    # A round's own break has the plan too, and its clock leaves room for a long name.
    again = StartRound("bank", confirmed=True, break_seconds=120)
    commanded(stage, code, CallTime(), again, CallTime())
    expect(phone.locator("main .chat-list")).to_contain_text("Count all the chips first")
    assert phone.locator(".phone-bar").bounding_box()["height"] < 80


def test_on_a_laptop_the_chat_is_open_beside_the_game_and_follows_the_table(stage):
    dashboard = with_agenda(stage, "remote")
    ana, ben = (stage.phone(dashboard.code, name, LAPTOP) for name in ("Ana", "Ben"))
    write(ana, "Hello, all")
    shows(ben, "Hello, all")
    commanded(stage, dashboard.code, Split(2), SetTable(1, 1), SetTable(2, 2))
    lacks(ana, "Hello, all")
    write(ana, "Only table one")
    write(ben, "Only table two")
    expect(ana.locator(".chat li")).to_have_text([re.compile("Only table one")])
    expect(ben.locator(".chat li")).to_have_text([re.compile("Only table two")])
    commanded(stage, dashboard.code, SetTable(2, 1))
    expect(ben.locator(".chat li")).to_have_text([re.compile("Only table one")])
