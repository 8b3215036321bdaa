"""What a newcomer meets: the lobby's practice, and their own name."""

import re

from playwright.sync_api import expect

from bank.pieces import Pieces
from survival.engine.rounds.commands import Brief
from survival.rooms.seats.commands import AllowRenaming, Rename
from tests.browser import trading
from tests.browser.audit import faults
from tests.browser.rounds import commanded, gather, logged, shows, with_hands
from tests.browser.stage import button


def test_people_practise_either_game_in_the_lobby_and_it_counts_for_nothing(stage):
    dashboard, phones = gather(stage, 2)
    ana = phones["Ana"]
    assert "Rule 2" not in ana.locator(".warm-up").inner_text()
    trading.rule1(ana, ["Pretend partner"], "red")
    shows(ana, "You hold a domino, so you would survive.")
    shows(dashboard, re.compile("1 of 2 .* practice"))

    button(ana, "Practise again").tap()
    button(ana, re.compile("Get a domino")).tap()
    trading.Thumb(ana).choose("Pretend partner")
    ana.locator("button.chosen").nth(2).tap()
    trading.Thumb(ana).choose("You")
    button(ana, "red chip").tap()
    button(ana, "Trade at the bank").tap()
    expect(ana.get_by_role("alert")).to_contain_text("You do not have all of those chips.")
    button(ana, "Close").tap()

    commanded(stage, dashboard.code, Brief("knockmdown"))
    for _ in range(3):
        button(ana, "Add to 2").tap()
    ana.evaluate("() => { let spins = 0; Math.random = () => (spins++ ? 0.5 : 0); }")
    button(ana, "Spin").tap()
    shows(ana, "You have no token on number 1.")
    assert faults(ana) == []
    for _ in range(3):
        button(ana, "Spin").tap()
    shows(ana, "You cleared your board in 4 spins.")

    with_hands(stage, dashboard, "", "")
    shows(ana, "You still need a blue chip and a yellow chip.")
    assert trading.hand(ana) == Pieces(red=2)
    practised = logged(stage, dashboard.code, "seat.practised")
    assert [(each["seat"], each["game"]) for each in practised] == [(1, "bank"), (1, "knockmdown")]


def test_a_player_mends_their_name_unless_the_facilitator_has_done_so_or_turned_that_off(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    button(ana, "Change my name").tap()
    ana.get_by_label("Your name").fill("  Anna ")
    button(ana, "Save").tap()
    expect(ana.locator("h1 bdi")).to_have_text("Anna")
    expect(dashboard.locator(".roster")).to_contain_text("Anna")

    button(ben, "Change my name").tap()
    commanded(stage, dashboard.code, Rename(2, "Benjamin"))
    expect(ben.get_by_text("Change my name")).to_have_count(0)
    expect(button(ana, "Change my name")).to_be_visible()
    commanded(stage, dashboard.code, AllowRenaming(False))
    expect(button(ana, "Change my name")).to_have_count(0)
