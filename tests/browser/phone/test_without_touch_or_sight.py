"""Playing without a touch screen, without colour or without sight."""

import re

from playwright.sync_api import expect

from bank.pieces import COLOURS
from survival.engine.rounds.commands import StartRound
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from tests.browser import trading
from tests.browser.rounds import commanded, deal, gather
from tests.browser.stage import LAPTOP, button

A_SECOND_PASSES = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000;
}"""


def press(page, control):
    """Reach a control with Tab alone, and press Enter on it."""
    expect(control).to_be_enabled()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def heard(page):
    return page.get_by_role("log")


def test_survival_is_played_by_keyboard_alone(stage):
    dashboard, phones = gather(stage, 2)
    hands = trading.settled(phones, deal(dashboard, 2, 1, 1))
    ana, ben = phones.values()
    press(ana, button(ana, re.compile("^Rule 1")))
    for _ in (colour for colour in COLOURS if not hands["Ana"].count(colour)):
        press(ana, ana.locator(".partners").get_by_role("button", name="Ben"))
    press(ana, button(ana, "Propose, with a blue chip back"))
    expect(heard(ben)).to_contain_text("Ana gets a domino. You will still need a domino")
    press(ben, button(ben, "Accept"))
    expect(ana.locator(".status")).to_have_text("Safe")
    press(ana, button(ana, "Give"))
    ana.keyboard.press("Escape")
    expect(ana.get_by_role("dialog")).to_be_hidden()


def test_pieces_have_a_symbol_and_a_name_and_trades_are_announced(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    pictures = ana.locator(".rule i.piece:not(.is-domino)").evaluate_all(
        "chips => chips.map((chip) => decodeURIComponent(getComputedStyle(chip).backgroundImage))"
    )
    assert len({re.findall(r'<path d="(.+?)"', picture)[0] for picture in pictures}) == 3
    deal(dashboard, 4, 0, 0)
    expect(ben.get_by_role("img", name="2 × red chip")).to_be_visible()
    trading.give(ana, "red", "Ben")
    expect(heard(ben)).to_contain_text("You got a red chip from Ana.")


def test_time_is_announced_at_milestones_and_not_every_second(stage):
    dashboard, phones = gather(stage, 1)
    dashboard.get_by_label("Minutes").fill("0:36")
    deal(dashboard, 2, 0, 0)
    timer = phones["Ana"].get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"0:3\d"))
    while (shown := timer.inner_text()) > "0:27":
        phones["Ana"].evaluate(A_SECOND_PASSES)
        expect(timer).not_to_have_text(shown)
    said = heard(phones["Ana"]).inner_text()
    assert 1 <= said.count("Time left") <= 2
    assert re.search("Time left: 0:(30|2)", said)


def test_with_large_text_on_a_laptop_a_whole_silo_is_listed(stage):
    dashboard = stage.new_room()
    ana = stage.phone(dashboard.code, "Ana", LAPTOP)
    start = StartRound("bank", confirmed=True, silos=True)
    commanded(stage, dashboard.code, AddBots(29, "selfish"), Split(2), start)
    ana.evaluate("document.documentElement.style.fontSize = '24px'")
    button(ana, "Give").click()
    expect(ana.locator(".partners li")).to_have_count(14)
