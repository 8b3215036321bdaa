"""A round of Knock 'm Down, as a person would play it."""

import re

from playwright.sync_api import expect

from tests.browser.stage import button

TITLE = "Knock ’m Down"
# The classic game's optimum, from the paper.
OPTIMUM = {4: 1, 5: 2, 6: 2, 7: 3, 8: 2, 9: 1, 10: 1}


def start(dashboard, dice=None, weights=None, tokens=None):
    button(dashboard, TITLE).click()
    if dice:
        dashboard.get_by_label("Dice, such as").fill(dice)
    if weights:
        button(dashboard, "Spinner").click()
        dashboard.get_by_label("Weights, such as").fill(weights)
    if tokens:
        dashboard.get_by_label("Tokens", exact=True).fill(str(tokens))
    button(dashboard, "Start the round").click()
    expect(dashboard.get_by_text("boards are locked in")).to_be_visible()


def put(phone, piles):
    """`piles` says how many taps each number gets."""
    for label, taps in piles.items():
        for _ in range(taps):
            button(phone, f"Add to {label}").tap()


def place(phone, piles):
    put(phone, piles)
    button(phone, "Lock in").tap()
    expect(phone.get_by_role("heading", name="Locked in")).to_be_visible()


def close_placing(dashboard, label="Close placing"):
    button(dashboard, label).click()
    expect(button(dashboard, "Roll once")).to_be_visible()


def throw(dashboard, *throws):
    """Type in the throws of real dice, each once the one before has counted."""
    rolls = dashboard.locator(".stat", has_text=re.compile("rolls? so far")).locator("strong")
    for typed in throws:
        before = rolls.inner_text()
        dashboard.get_by_label("Real dice").fill(str(typed))
        button(dashboard, "Enter the throw").click()
        # After the last throw of a round the count has gone altogether.
        expect(rolls.get_by_text(before, exact=True)).to_have_count(0)


def roll_to_the_end(dashboard):
    button(dashboard, "Roll to the end").click()
    expect(button(dashboard, "Show on the projector")).to_be_visible()
