"""The list of people, as they come and go."""

import re

from playwright.sync_api import expect

from survival.rooms.seats.commands import AddSeat, Lock, Remove
from tests.browser import trading
from tests.browser.rounds import commanded, gather, open_person, shows, with_bots, with_hands
from tests.browser.stage import button

POCKET = {"width": 390, "height": 800}


def test_remove_passes_the_pieces_to_the_heir_that_is_chosen(stage):
    dashboard, phones = gather(stage, 3)
    with_hands(stage, dashboard, "b", "", "")
    button(sheet := open_person(dashboard, "Ana"), "Remove…").click()
    sheet.get_by_label("Pass their pieces to").select_option(label="3 Chloé")
    button(sheet, "Remove").click()
    shows(phones["Chloé"], "The facilitator passed Ana’s pieces on to you.")
    shows(phones["Ana"], "has removed you")


def test_on_a_phone_a_latecomer_is_at_the_top_and_any_seat_can_be_acted_for(stage):
    dashboard, _ = gather(stage, 2)
    with_hands(stage, dashboard, "", "")
    commanded(stage, dashboard.code, AddSeat("Late"))
    pocket = stage.facilitator(dashboard.url, POCKET)
    expect(button(pocket, "Deal in")).to_be_in_viewport()
    with pocket.expect_popup() as opened:
        open_person(pocket, "Ana").get_by_role("link", name="Act for them").click()
    shows(opened.value, "Not safe")


def test_the_keyboard_keeps_its_place_when_a_row_moves_and_many_can_be_removed_at_once(stage):
    dashboard = with_bots(stage, 5)
    row = dashboard.locator(".roster").get_by_role("button", name="Bot 3")
    row.focus()
    commanded(stage, dashboard.code, Remove(1))
    expect(dashboard.locator(".roster li").last).to_contain_text("Bot 1")
    expect(row).to_be_focused()
    for name in ("Remove several…", "Tick all", "Remove 4 people"):
        button(dashboard, name).click()
    shows(dashboard, "0 of 0 connected")


def test_a_grant_a_move_and_a_lock_each_say_what_happened(stage):
    dashboard, _ = gather(stage, 2)
    with_hands(stage, dashboard, "", "")
    button(dashboard, re.compile("^Give these to Ana")).click()
    shows(dashboard, "Ana was given:")
    button(sheet := open_person(dashboard, "Ben"), "Move to a new phone").click()
    spare = stage.page(POCKET)
    spare.goto(sheet.get_by_label("Or open this address").input_value())
    button(spare, "Play on this phone").click()
    shows(dashboard, "The seat has moved to the new phone.")
    commanded(stage, dashboard.code, Lock())
    expect(dashboard.locator(".heading")).to_contain_text("The room is locked")


def test_locked_phones_are_dealt_in_and_a_second_browsers_seat_is_sat_out_with_one_tap(stage):
    dashboard, phones = gather(stage, 4)
    stage.phone(dashboard.code, "ana").close()
    phones["Ben"].goto("about:blank")
    expect(dashboard.get_by_text("3 of 5 connected")).to_be_visible()
    button(dashboard, "Start the round").click()
    absent = dashboard.get_by_role("dialog").get_by_role("listitem")
    expect(absent).to_contain_text(["Ben", "ana (5)"])
    button(absent.last, "Sit out").click()
    button(dashboard, "Start with 4 players").click()
    phones["Ben"].goto(f"/join/{dashboard.code}/")
    assert trading.hand(phones["Ben"]).chips == 2
    expect(dashboard.locator(".hands li")).to_have_count(4)


def test_a_large_rooms_lists_start_short_and_reach_everyone(stage):
    dashboard = with_bots(stage, 101)
    with_hands(stage, dashboard, *[""] * 101)
    expect(dashboard.locator(".hands li")).to_have_count(100)
    button(dashboard, "Show everyone").click()
    expect(dashboard.locator(".hands li")).to_have_count(101)
    dashboard.keyboard.press("Tab")
    expect(dashboard.locator(".hands button").last).to_be_focused()
    expect(rows := dashboard.locator(".roster li")).to_have_count(60)
    rows.last.get_by_role("button").focus()
    expect(rows).to_have_count(101)
