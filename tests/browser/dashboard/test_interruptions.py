"""The dashboard keeps its place through updates, closed tabs and a change of device."""

import re

from playwright.sync_api import expect

from survival.rooms.admin.commands import Retitle
from survival.rooms.seats.commands import AddBots
from tests.browser import trading
from tests.browser.rounds import commanded, lacks, logged, shows, two_with_reds
from tests.browser.stage import PHONE, button
from tests.browser.tabs import another_tab


def test_what_is_typed_on_a_dashboard_survives_a_colleagues_change_and_the_tab(stage):
    stage.network_may_fail = True
    dashboard = stage.new_room()
    code, url, keeper = dashboard.code, dashboard.url, another_tab(dashboard, "/account/")
    commanded(stage, code, AddBots(4))
    dashboard.get_by_text("Room and links").click()
    dashboard.get_by_label("Title").fill("Mine")
    commanded(stage, code, Retitle("Theirs"))
    shows(dashboard, "Meanwhile this was changed elsewhere to “Theirs”.")
    expect(dashboard.get_by_label("Title")).to_have_value("Mine")
    dashboard.get_by_label("Minutes").fill("7")
    dashboard.evaluate("WebSocket.prototype.send = () => {}")
    dashboard.get_by_label("Lock the room").click()
    dashboard.get_by_text("Questions, slides and breaks").click()
    button(dashboard, "Write a slide…").press("Enter")
    dashboard.get_by_label("Heading").fill("What we noticed")
    dashboard.close()

    dashboard = another_tab(keeper, url)
    shows(dashboard, "The room is locked")
    assert len(logged(stage, code, "room.locked")) == 1
    expect(dashboard.get_by_label("Minutes")).to_have_value("7")
    dashboard.get_by_text("Room and links").click()
    dashboard.get_by_label("Title").press("Enter")
    expect(dashboard.get_by_role("heading", level=1)).to_have_text("Mine")
    lacks(dashboard, "Meanwhile")
    dashboard.get_by_text("Questions, slides and breaks").click()
    button(dashboard, "Write a slide…").press("Enter")
    expect(dashboard.get_by_label("Heading")).to_have_value("What we noticed")
    button(dashboard, "Show on the projector").press("Enter")
    expect(dashboard.get_by_role("dialog")).to_have_count(0)
    assert "What we noticed" not in keeper.evaluate("JSON.stringify(localStorage)")


def test_a_dashboard_without_websockets_polls_for_changes(stage):
    stage.network_may_fail = True
    dashboard = stage.new_room()
    dashboard.route_web_socket("**/live/**", lambda socket: socket.close())
    with dashboard.expect_response("**/live/**since=*"):
        dashboard.reload()
    with dashboard.expect_response(lambda got: "since=" in got.url and "Zoë" in got.text()) as told:
        stage.site.new_seat(dashboard.code, "Zoë")
    assert "room" not in told.value.json()
    shows(dashboard, "Zoë")


def test_the_facilitator_moves_to_their_phone_in_the_middle_of_a_round(stage):
    dashboard, ana, _ = two_with_reds(stage)
    dashboard.close()
    pocket = stage.facilitator(f"/rooms/{dashboard.code}/", PHONE)
    button(pocket, "Pause").click()
    expect(ana.locator("header").get_by_text("Paused")).to_be_visible()
    expect(button(ana, "Give")).to_be_disabled()
    button(pocket, "+1 minute").click()
    expect(ana.get_by_role("timer")).to_contain_text(re.compile("15:|16:00"))
    button(pocket, "Resume").click()
    expect(button(ana, "Give")).to_be_enabled()


def test_an_update_takes_neither_the_focus_nor_what_is_half_typed(stage):
    dashboard, ana, _ = two_with_reds(stage)
    message = dashboard.get_by_label("Message to everyone")
    message.fill("Two minutes, every")
    trading.give(ana, "red", "Ben")
    expect(dashboard.locator(".feed li")).to_have_count(1)
    dashboard.keyboard.type("one!\n")
    expect(ana.locator("header").get_by_text("Two minutes, everyone!")).to_be_visible()
    assert ana.evaluate("scrollY") == 0
