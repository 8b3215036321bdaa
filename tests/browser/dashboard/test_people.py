"""What the facilitator does about one person."""

from playwright.sync_api import expect

from bank.pieces import Pieces
from tests.browser import trading
from tests.browser.rounds import deal, gather, open_person
from tests.browser.stage import button


def test_a_rude_name_is_renamed_everywhere_by_one_action(stage):
    dashboard = stage.new_room()
    wall, phone = stage.projector(dashboard), stage.phone(dashboard.code, "<b>Rude</b>")
    expect(wall.locator(".arrivals")).to_contain_text("<b>Rude</b>")
    sheet = open_person(dashboard, "Rude")
    sheet.get_by_label("Name").fill("R" * 31)
    button(sheet, "Rename").click()
    sheet.get_by_label("Name").fill("Robin")
    expect(sheet.get_by_role("alert")).to_have_text("A name can have up to 30 characters.")
    button(sheet, "Rename").click()
    for screen in (wall, phone, dashboard):
        expect(screen.locator("body")).to_contain_text("Robin")
        expect(screen.locator("body")).not_to_contain_text("Rude")


def test_a_leavers_pieces_are_passed_on_and_a_removed_phone_returns_unaided(stage):
    dashboard, phones = gather(stage, 2)
    deal(dashboard, 4, 0, 0)
    sheet = open_person(dashboard, "Ben")
    button(sheet, "Remove…").click()
    expect(sheet).to_contain_text("If their pieces go with them")
    sheet.get_by_label("Pass their pieces to").select_option(index=1)
    button(sheet, "Pass on").click()
    trading.settled({"Ana": phones["Ana"]}, Pieces(red=4))
    expect(sheet).to_contain_text("Ben’s pieces went to Ana.")
    expect(dashboard.locator(".feed .tag")).to_have_text("Passed on")
    button(sheet, "Remove").click()
    expect(phones["Ben"].get_by_text("has removed you")).to_be_visible()
    sheet = open_person(dashboard, "Ana")
    expect(sheet).to_contain_text("Act for them")
    assert "was removed" not in sheet.inner_text()
    button(sheet, "Close").click()
    button(open_person(dashboard, "Ben"), "Let them back in").click()
    expect(phones["Ben"].locator(".status")).to_have_text("Not safe")


def test_a_seat_moves_to_a_new_phone(stage):
    dashboard, phones = gather(stage, 1)
    deal(dashboard, 1, 1, 0)
    sheet = open_person(dashboard, "Ana")
    button(sheet, "Move to a new phone").click()
    new = stage.page(phones["Ana"].viewport_size)
    new.goto(sheet.get_by_label("Or open this address").input_value())
    button(new, "Play on this phone").click()
    assert trading.hand(new) == Pieces(red=1, blue=1)
    expect(phones["Ana"].get_by_text("no longer on this phone")).to_be_visible()
