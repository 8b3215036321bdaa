"""Whole workshops from the shipped agendas."""

import re

from playwright.sync_api import expect

from survival.rooms.seats.commands import AddBots, SitOut
from survival.workshops.agenda.commands import Jump
from tests.browser import placing
from tests.browser.agendas import a_second_later, answer, go_on, is_at, next_button, with_agenda
from tests.browser.rounds import commanded, lacks, logged, shows
from tests.browser.stage import PHONE, button

TRUST = "When it matters"


def test_a_shipped_agenda_runs_from_the_welcome_to_the_report_by_next_alone(stage):
    dashboard = with_agenda(stage, "20-minutes", viewport=PHONE)
    wall = stage.projector(dashboard)
    ana, *others = (stage.phone(dashboard.code, name) for name in ("Ana", "Ben", "Chloé"))
    # Bots play the round to its end, and the people answer the questions.
    commanded(stage, dashboard.code, AddBots(4), *map(SitOut, (1, 2, 3)))
    shows(wall, "Scan to join")
    go_on(dashboard, "The rules of Survival")
    shows(wall, "Three dominoes buy seven jokers.")
    go_on(dashboard, "How many of us will survive?")
    for phone, guess in zip((ana, *others), (" 3 ", "2", "4"), strict=True):
        answer(phone, guess)
    shows(wall, "Everyone has answered.")
    go_on(dashboard, "A round of Survival")
    expect(wall.get_by_text("Everyone survived")).to_be_visible(timeout=90_000)
    go_on(dashboard, "The story of the round", "What we predicted")
    shows(wall, "The middle prediction was 3. What happened: 4 of 4 survived.")
    go_on(dashboard, "Who survived", "How it can be won")
    shows(wall, "How to earn one extra chip")
    go_on(dashboard, "Trust", "On Monday I will…")
    answer(ana, "ask <b>who</b> is stuck")
    for phone in others:
        answer(phone, "listen")
    expect(next_button(dashboard)).to_contain_text("Close the question and read the answers")
    next_button(dashboard).click()
    shows(wall, "Answers appear here once the facilitator has read them.")
    lacks(wall, "is stuck")
    button(dashboard, "Show all of these").click()
    shows(wall, "ask <b>who</b> is stuck")
    go_on(dashboard, "Thanks")

    ana.get_by_role("link", name="Open your page to keep").tap()
    with ana.expect_download() as download:
        ana.get_by_role("link", name="Save to this device").tap()
    assert "ask &lt;b&gt;who&lt;/b&gt; is stuck" in download.value.path().read_text("utf-8")

    next_button(dashboard).click()
    report = dashboard.locator(".document")
    for words in ("Away day", "4 of 4 survived.", "The middle prediction was 3.", "is stuck"):
        expect(report).to_contain_text(words)
    assert len(logged(stage, dashboard.code, "round.started")) == 1


def test_next_closes_the_placing_and_rolls_and_ends_a_round_only_after_asking(stage):
    dashboard = with_agenda(stage, "probability")
    ana = stage.phone(dashboard.code, "Ana")
    commanded(stage, dashboard.code, Jump(step=3))
    go_on(dashboard, "A round of Knock ’m Down")
    next_button(dashboard).click()
    shows(dashboard, "This cannot be undone.")
    button(dashboard, "Close").click()
    placing.place(ana, placing.OPTIMUM)
    for label in ("Close placing", "Roll automatically", "Roll to the end"):
        button(dashboard, f"Next {label}").click()
    go_on(dashboard, "This game’s rolls")
    dashboard.reload()
    is_at(dashboard, "This game’s rolls")
    dashboard.get_by_text("Skip or jump").click()
    button(dashboard, re.compile("^3. The rules")).click()
    shows(ana, "Two ordinary dice are rolled")


def test_a_clicker_works_on_the_dashboard_and_on_a_signed_in_wall_and_ends_no_round(stage):
    dashboard = with_agenda(stage, "45-minutes")
    phones = [stage.phone(dashboard.code, name) for name in ("Ana", "Ben", "Cy", "Di")]
    public = stage.projector(dashboard)
    own = stage.facilitator(dashboard.locator("a[href^='/tv/']").get_attribute("href"))
    shows(own, "Scan to join")
    public.keyboard.press("PageDown")
    presses = [
        (dashboard, "PageDown", TRUST),
        (own, "ArrowRight", "The rules"),
        (own, "PageUp", TRUST),
        (dashboard, "ArrowRight", "The rules"),
        (own, "ArrowDown", "How many"),
        (own, "PageDown", "A round"),
    ]
    for page, key, title in presses:
        a_second_later(page)
        page.keyboard.press(key)
        page.keyboard.press(key)
        is_at(dashboard, title)
        # The wall has to have heard of this move, or its next press would not be counted.
        shows(own, {"The rules": "Hold a domino", "A round": "are safe"}.get(title, title))
    for page in (dashboard, own):
        for key in ("PageDown", "ArrowRight", "PageUp"):
            page.keyboard.press(key)
    shows(own, "The clicker does nothing while a round is open.")
    button(dashboard, "Pause").click()
    shows(phones[0], "Paused")
    assert len(logged(stage, dashboard.code, "agenda.reached")) == 1 + len(presses)
    assert logged(stage, dashboard.code, "round.ended") == []


def test_real_chips_by_agenda_keep_a_latecomer_and_show_the_count_as_it_is_corrected(stage):
    dashboard = with_agenda(stage, "real-chips")
    wall = stage.projector(dashboard)
    dashboard.get_by_label("How many people are playing?").fill("20")
    go_on(dashboard, "The rules of Survival", "A round of Survival")
    button(dashboard, "Correct the counts").click()
    for more in ("people playing", "red chip", "blue chip"):
        button(dashboard, f"One more: {more}").click()
    button(dashboard, "Save the correction").click()
    next_button(dashboard).click()
    button(dashboard, "End the round").click()
    go_on(dashboard, "What happened?")
    dashboard.get_by_label("People with a domino").fill("7")
    button(dashboard, "Save the count").click()
    shows(wall, "7 of 21 survived.")
    dashboard.get_by_text("Correct the banker’s record, or the number").click()
    dashboard.get_by_label("People with a domino").fill("8")
    button(dashboard, "Save the count").click()
    shows(wall, "8 of 21 survived.")
    shows(dashboard, "The next round has real chips, for 21 people")
    go_on(dashboard, "Make a plan")
    go_on(dashboard, "A round of Survival")
    shows(wall, "of 21")
    next_button(dashboard).click()
    button(dashboard, "End the round").click()
    expect(button(dashboard, "Back starts the clock")).to_be_enabled()
