"""Steps that many browser tests share."""

import re

from playwright.sync_api import expect

from bank.pieces import Pieces
from tests.browser.stage import button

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


def open_person(dashboard, name):
    dashboard.locator(".roster").get_by_role("button", name=name).click()
    return dashboard.get_by_role("dialog")
