"""What many browser tests do in a room."""

import json
import re

from playwright.sync_api import expect

from bank.commands import Grant
from bank.pieces import Pieces
from survival.engine.rounds.commands import StartRound
from survival.rooms.seats.commands import AddBots
from tests.bank.table import pieces
from tests.browser.stage import PHONE, aside, button

NAMES = ["Ana", "Ben", "Chloé", "Dmitri", "Eve"]


def gather(stage, count, **options):
    """A dashboard, and phones by name, all connected."""
    dashboard = stage.new_room()
    phones = {name: stage.phone(dashboard.code, name, **options) for name in NAMES[:count]}
    expect(dashboard.get_by_text(f"{count} of {count} connected")).to_be_visible()
    return dashboard, phones


def deal(dashboard, red, blue, yellow):
    """Start a round of Survival with these chips, confirming if they cannot save everyone."""
    button(dashboard, "My own counts").click()
    dashboard.get_by_label("Red, blue, yellow").fill(f"{red}, {blue}, {yellow}")
    button(dashboard, "Start the round").click()
    button(dashboard, "Start all the same").or_(button(dashboard, "Pause")).wait_for()
    if button(dashboard, "Start all the same").is_visible():
        button(dashboard, "Start all the same").click()
    button(dashboard, "Pause").wait_for()
    return Pieces(red, blue, yellow)


def call_time(dashboard):
    button(dashboard, "Call time").click()
    button(dashboard, "End the round").click()
    button(dashboard, re.compile("^Play again")).wait_for()


def hint(dashboard, number):
    """The button that sends a hint to everyone. The gentlest is number 0."""
    dashboard.get_by_text("Send a hint to").click()
    return dashboard.locator(".hints li").nth(number).get_by_role("button")


def open_person(dashboard, name):
    dashboard.locator(".roster").get_by_role("button", name=name).click()
    return dashboard.get_by_role("dialog")


def commanded(stage, code, *commands):
    """What a co-facilitator does meanwhile, on a socket of their own. Returns their view."""

    async def lead():
        screen = await stage.site.lead(code)
        for command in commands:
            reply = await screen.perform(command)
            assert reply["ok"], reply
            await screen.ask("look")
        await screen.ask("look")
        await screen.close()
        return screen.view["room"]

    return aside(lead())


def with_hands(stage, dashboard, *hands, **setup):
    """Start a round in which each seat holds two red chips, and these on top."""
    deal = {"level": "custom", "chips": [2 * len(hands), 0, 0]}
    seconds = setup.pop("seconds", None)
    start = StartRound("bank", seconds, {"deal": deal, **setup}, confirmed=True)
    grants = [Grant(seat, pieces(hand)) for seat, hand in enumerate(hands, 1) if hand]
    commanded(stage, dashboard.code, start, *grants)


def logged(stage, code, kind):
    lines = map(json.loads, stage.site.archive(code).splitlines())
    return [line["data"] for line in lines if line.get("type") == kind]


def shows(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def lacks(page, text):
    expect(page.locator("#screen > :not(#loading)").first).to_be_attached()
    expect(page.locator("#screen").get_by_text(text).locator("visible=true")).to_have_count(0)


def with_bots(stage, count):
    dashboard = stage.new_room()
    commanded(stage, dashboard.code, AddBots(count, "selfish"))
    shows(dashboard, f"{count} players take part.")
    return dashboard


def two_with_reds(stage, prepare=lambda page: None):
    """Ana's browser is prepared before she joins."""
    dashboard, page = stage.new_room(), stage.page(PHONE, has_touch=True, is_mobile=True)
    prepare(page)
    ana, ben = stage.phone(dashboard.code, "Ana", page=page), stage.phone(dashboard.code, "Ben")
    expect(dashboard.get_by_text("2 of 2 connected")).to_be_visible()
    deal(dashboard, 4, 0, 0)
    return dashboard, ana, ben
