"""Leading Knock 'm Down: second thoughts, a held reveal, and the preparing page."""

import re

from playwright.sync_api import expect

from knockmdown.commands import ClosePlacing
from survival.rooms.seats.commands import AddSeat
from tests.browser import placing
from tests.browser.placing import TITLE, close_placing, place, roll_to_the_end, throw
from tests.browser.rounds import call_time, commanded, gather, lacks, open_person, shows
from tests.browser.stage import button


def test_a_held_lesson_whose_last_round_is_called_off_still_ends_on_each_phone_and_page(stage):
    dashboard = stage.new_room()
    # At any moment, at least one of these two zones is on another day than UTC.
    zones = {"Ana": "Pacific/Kiritimati", "Ben": "Pacific/Pago_Pago"}
    ana, ben = (stage.phone(dashboard.code, name, timezone_id=zones[name]) for name in zones)
    button(dashboard, TITLE).click()
    dashboard.get_by_label("Tokens", exact=True).fill("3")
    dashboard.get_by_label("Hold the best board back").check()
    button(dashboard, "Start the round").click()
    place(ana, {7: 3})
    place(ben, {2: 3})
    close_placing(dashboard)
    throw(dashboard, "7", "7", "7")
    shows(ana, "Your board is empty. Watch the rest of the race!")
    lacks(ana, "you will see how good")
    roll_to_the_end(dashboard)
    button(open_person(dashboard, "Ben"), re.compile("^Sit")).click()
    dashboard.keyboard.press("Escape")
    button(dashboard, "Play again").click()
    shows(ana, "Place your tokens")
    call_time(dashboard)
    button(dashboard, "Reveal the best board…").click()
    button(dashboard, "Reveal it").click()
    for phone, rolls in ((ana, 18), (ben, 108)):
        shows(phone, "Your latest board is from round 1.")
        shows(phone, f"Your board needs about {rolls} rolls.")
        phone.goto(f"{phone.url.partition('?')[0]}page/")
        day = phone.evaluate(
            """() => new Date(document.querySelector("time").dateTime)
                 .toLocaleDateString("en", { dateStyle: "long" })"""
        )
        shows(phone, day)
        with phone.expect_download() as saved:
            phone.get_by_role("link", name="Save to this device").tap()
        assert day.partition(" ")[2] in saved.value.path().read_text("utf-8")


def test_a_wrong_throw_is_taken_back_even_after_it_ended_the_round(stage):
    dashboard, phones = gather(stage, 1)
    placing.start(dashboard, tokens=2)
    placing.place(phones["Ana"], {5: 2})
    placing.close_placing(dashboard)
    dashboard.get_by_label("Real dice").press_sequentially("1\n")
    shows(dashboard, "Not done: Count the throw “1”.")
    dashboard.get_by_label("Real dice").press_sequentially("2\n")
    expect(dashboard.locator(".throws li")).to_have_text(["2"])
    placing.throw(dashboard, 5, 5)
    shows(phones["Ana"], "First place!")
    button(dashboard, "Take back the 5").click()
    shows(phones["Ana"], "You have 1 token left.")
    placing.throw(dashboard, 9, 5)
    shows(phones["Ana"], "Your board cleared on roll 4.")
    shows(phones["Ana"], "Your board beside the best")


def test_placing_reopens_for_the_slow_and_the_late_until_the_first_roll(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    placing.start(dashboard, tokens=2)
    placing.place(ana, {7: 2})
    placing.put(ben, {6: 2})
    placing.close_placing(dashboard, "Go on without them")
    shows(ben, "The boards were fixed before you locked in yours.")
    commanded(stage, dashboard.code, AddSeat("Late"))
    expect(button(dashboard, "Too late to deal in")).to_be_disabled()
    button(dashboard, "Reopen placing").click()
    button(ben, "Lock in").tap()
    button(dashboard, "Deal in").click()
    shows(dashboard, "2 / 3")
    commanded(stage, dashboard.code, ClosePlacing())
    placing.throw(dashboard, 2)
    expect(button(dashboard, "Too late to reopen placing")).to_be_disabled()


def test_the_preparing_page_says_when_it_has_no_answer(stage):
    stage.network_may_fail = True
    page = stage.facilitator("/games/knockmdown/")
    shows(page, "31.92")
    page.route("**/*.json*", lambda route: route.abort())
    page.get_by_label("Tokens", exact=True).fill("13")
    shows(page, "the server cannot be reached")
    lacks(page, "31.92")
    page.context.clear_cookies()
    page.unroute("**/*.json*")
    shows(page, "you have been signed out")
