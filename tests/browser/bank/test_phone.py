"""What a phone says of what happened, when two people act at once and when they do not."""

import re

from playwright.sync_api import expect

from bank.commands import Grant, Hint
from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import AddSeat
from tests.browser import trading
from tests.browser.rounds import commanded, gather, lacks, logged, shows, with_hands
from tests.browser.stage import button

NARROW = {"width": 320, "height": 640}
CUT_OFF = """() => [...document.querySelectorAll("bdi")]
  .filter((name) => name.scrollWidth > name.clientWidth + 1 && name.clientWidth)
  .map((name) => name.textContent)"""
HOLD_ANIMATIONS = """() => new MutationObserver(
  () => document.getAnimations().forEach((a) => a.pause()),
).observe(document.body, { childList: true, subtree: true })"""
MOVE_ANIMATIONS_TO = "(age) => document.getAnimations().forEach((a) => { a.currentTime = age; })"

SMALL_PHONE = {"width": 320, "height": 568}


def test_two_people_who_propose_the_same_swap_at_once_are_both_told_that_it_is_done(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    with_hands(stage, dashboard, "", "bb")
    ready = (
        trading.compose(ana, "Swap", "red", "blue", "Ben"),
        trading.compose(ben, "Swap", "blue", "red", "Ana"),
    )
    for propose in ready:
        propose.dispatch_event("click")
    shows(ana, "You gave a red chip to Ben. You got a blue chip from Ben.")
    shows(ben, "You gave a blue chip to Ana. You got a red chip from Ana.")
    assert len(logged(stage, dashboard.code, "bank.exchanged")) == 1
    expect(ana.locator(".offer")).to_have_count(0)


def test_a_new_offer_takes_no_tap_for_six_tenths_of_a_second_with_or_without_motion(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    with_hands(stage, dashboard, "", "by")
    ben.evaluate(HOLD_ANIMATIONS)
    for motion, colour in (("reduce", "blue"), ("no-preference", "yellow")):
        ben.emulate_media(reduced_motion=motion)
        trading.offer(ana, "Swap", "red", colour, "Ben")
        button(ben, "Decline").wait_for()
        ben.evaluate(MOVE_ANIMATIONS_TO, 590)
        button(ben, "Decline").tap(force=True)
        ben.evaluate(MOVE_ANIMATIONS_TO, 610)
        button(ben, "Accept").tap()
        shows(ana, f"You got a {colour} chip from Ben.")


def test_of_two_who_take_one_open_offer_at_once_the_slower_is_told(stage):
    dashboard, phones = gather(stage, 3)
    ana, *takers = phones.values()
    with_hands(stage, dashboard, "", "", "", offer_board=True)
    trading.offer(ana, "Ask", None, "red", "Anyone")
    for taker in takers:
        button(taker, "Take this offer").hover()
        taker.mouse.down()  # Nothing moves under a finger.
    for taker in takers:
        taker.mouse.up()
    told = [taker.locator(".news, .refusal strong").inner_text().strip() for taker in takers]
    assert sorted(line.split(".")[0] for line in told) == [
        "Not done: Accept the offer from Ana",
        "You gave a red chip to Ana",
    ]
    assert len(logged(stage, dashboard.code, "bank.exchanged")) == 1


def test_a_domino_comes_before_the_offer_that_fell_through_and_the_history_keeps_both(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    with_hands(stage, dashboard, "by", "")
    shows(ana, "You have all that the bank asks for.")
    trading.offer(ben, "Ask", None, "blue", "Ana")
    expect(ana.get_by_role("heading", name="Ben asks you for a blue chip")).to_be_visible()
    trading.rule1(ana, [], "red")
    lapse = "An offer fell through (a blue chip to Ben), because you had no blue chip left for it."
    done = "to the bank. You got a red chip and a domino."
    expect(ana.locator(".news")).to_have_text([re.compile(done), lapse])
    ana.get_by_text("What has happened to you").tap()
    expect(ana.locator(".history li")).to_contain_text([lapse, done, "gave you a blue chip"])


def test_a_joker_is_offered_the_boards_call_for_red(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    with_hands(stage, dashboard, "by", "", jokers=True, offer_board=True)
    trading.rule1(ana, [], None)
    trading.offer(ben, "Ask", None, "blue", "Anyone")
    shows(ana, "You give a joker to Ben.")
    button(ana, "Take this offer").tap()
    expect(ben.locator(".hand .pile")).to_have_attribute("aria-label", "2 × red chip, 1 × joker")


def test_open_hands_stay_live_and_a_refusal_goes_with_the_partner(stage):
    dashboard, phones = gather(stage, 3)
    ana = phones["Ana"]
    with_hands(stage, dashboard, "", "", "", open_hands=True)
    trading.compose(ana, "Ask", None, "yellow", "Ben").tap()
    shows(ana, "Ben has no yellow chip")
    ana.locator(".chosen").tap()
    lacks(ana, "Ben has no yellow chip")
    commanded(stage, dashboard.code, Grant(3, Pieces(yellow=1)))
    expect(ana.locator(".partners").get_by_label("2 × red chip, 1 × yellow chip")).to_be_visible()


def test_what_was_dismissed_stays_dismissed_after_a_reload(stage):
    dashboard, phones = gather(stage, 1)
    ana = phones["Ana"]
    with_hands(stage, dashboard, "")
    commanded(stage, dashboard.code, SendNote("Look up"), Hint("pool"))
    expect(button(ana, "Got it")).to_have_count(2)
    for _ in range(2):
        button(ana, "Got it").first.tap()
    ana.reload()
    shows(ana, "Not safe")
    expect(button(ana, "Got it")).to_have_count(0)


def test_the_queue_shows_the_wait_and_warns_when_time_will_run_out(stage):
    dashboard, phones = gather(stage, 2)
    ana = phones["Ana"]
    with_hands(stage, dashboard, "by", "", seconds=120, queue_seconds=600)
    trading.give(ana, "red", "Ben")
    trading.rule1(ana, [], "red")
    shows(ana, "the round ends before then")
    shows(dashboard, "Dead end")
    button(ana, "Give").tap()
    shows(ana, "All your pieces are waiting in the queue")
    commanded(stage, dashboard.code, CallTime())
    shows(ana, "still in the queue when the round ended")


def test_long_names_are_never_cut_off(stage):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    names = ("Alexander Schmidt", "Alexander Schulz", *["Maximiliane Oberhausenberger"] * 2)
    phones = [stage.phone(dashboard.code, name, NARROW) for name in names]
    shows(wall, "Oberhausenberger (4)")
    assert wall.evaluate(CUT_OFF) == []
    with_hands(stage, dashboard, "", "", "", "")
    button(phones[2], "Give").tap()
    shows(phones[2], "Oberhausenberger (4)")
    assert [page.evaluate(CUT_OFF) for page in (phones[2], dashboard)] == [[], []]


def test_a_long_offer_says_what_it_means_and_its_answer_is_in_view_on_the_smallest_phone(stage):
    dashboard = stage.new_room()
    names = ("Maximiliane Oberhausenberger", "Bartholomew Featherstonehaugh", "Chloé")
    phones = ana, ben, chloe = [stage.phone(dashboard.code, name, SMALL_PHONE) for name in names]
    commanded(stage, dashboard.code, AddSeat("Dmitri"))
    with_hands(stage, dashboard, "by", "by", "by", "")
    for phone in phones:
        expect(phone.locator(".hand .pile")).to_have_attribute("aria-label", re.compile("yellow"))
        trading.rule1(phone, [], "red")
    thumb = trading.compose_rule2(ana, names[1:], Pieces(red=3, blue=2, yellow=2))
    ana.get_by_label("Promise a domino later").check()
    ana.get_by_text("Add a note").tap()
    note = ("<b>Yours first</b>, as soon as the bank pays. " * 4)[:140]
    ana.get_by_label("Your own words").fill(note)
    expect(thumb.sheet.locator(".meaning")).to_be_in_viewport(ratio=1)
    thumb.confirm()
    expect(ben.locator(".meaning")).to_have_text(
        "If you accept: You give your only domino to the bank. You get nothing. "
        "You will not be safe."
    )
    expect(ben.locator(".said")).to_contain_text(note)
    for part in (".meaning", ".promised"):
        expect(ben.locator(part)).to_be_in_viewport(ratio=1)
    commanded(stage, dashboard.code, SendNote("Two minutes to go, everyone. Look up at the wall."))
    shows(ben, "Two minutes")
    for phone in (ben, chloe):
        for label in ("Accept", "Decline"):
            expect(button(phone, label)).to_be_in_viewport(ratio=1)
    again = trading.compose_rule2(ana, names[1:], Pieces(red=3, blue=2, yellow=2))
    expect(button(again.sheet, "This offer is already open")).to_be_disabled()


def test_everybody_in_a_large_room_is_reached_by_going_down_the_list(stage):
    dashboard, phones = gather(stage, 1, viewport=NARROW)
    commanded(stage, dashboard.code, *(AddSeat(f"Guest {seat}") for seat in range(2, 31)))
    with_hands(stage, dashboard, *[""] * 30)
    ana = phones["Ana"]
    button(ana, "Give").tap()
    people = ana.locator(".partners li button")
    for place in range(29):
        people.nth(place).focus()
    expect(people.last).to_contain_text("Guest 30")
