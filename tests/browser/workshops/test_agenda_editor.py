"""The editor saves only what was touched, keeps the person's text, and outlives its tab."""

import json
import re

from playwright.sync_api import expect

from tests.browser.rounds import lacks, shows
from tests.browser.stage import button, facilitator_cookie
from tests.browser.tabs import another_tab, saved

ABOUT = "Who it is for (optional)"


def own_agenda(stage):
    page = stage.facilitator("/agendas/20-minutes/")
    saved(page, "Save as my own agenda")
    return page


def test_two_tabs_of_an_agenda_lose_nothing_to_each_other_or_to_a_lost_answer(stage):
    stage.network_may_fail = True
    first = own_agenda(stage)
    second = another_tab(first)
    first.get_by_label(ABOUT).fill("The sales team")
    saved(first)
    # Opening a step touches nothing.
    button(second, re.compile("^4 A round of Survival")).click()
    shows(second, "Saved.")
    second.get_by_label("Title").fill("Monday")
    saved(second)
    expect(second.get_by_label(ABOUT)).to_have_value("The sales team")

    first.get_by_label("Title").fill("Tuesday")
    button(first, "Save").press("Enter")
    shows(first, "“Title” was also changed elsewhere")
    shows(first, "The other version: Monday")
    expect(first.get_by_label("Title")).to_have_value("Tuesday")
    saved(first, "Keep mine")
    second.get_by_label("Title").fill("Friday")
    button(second, "Save").press("Enter")
    saved(second, "Take the other")
    expect(second.get_by_label("Title")).to_have_value("Tuesday")

    second.route("**/save/", lambda route: (stored_unheard(stage, route), route.abort()), times=1)
    second.get_by_label("Title").fill("Sat")
    button(second, "Save").press("Enter")
    shows(second, "cannot be reached")
    second.get_by_label("Title").fill("Saturday")
    saved(second)
    first.reload()
    expect(first.get_by_label("Title")).to_have_value("Saturday")


def test_two_tabs_of_an_agenda_clash_only_over_the_same_step_or_the_order(stage):
    def notes(page, step):
        title = button(page, re.compile(f"^{step} "))
        if title.get_attribute("aria-expanded") != "true":
            title.press("Enter")
        return page.get_by_label("What to say.")

    def move_down(page, step):
        button(page, re.compile("^Move down")).nth(step - 1).press("Enter")

    first = own_agenda(stage)
    second = another_tab(first)
    notes(first, 1).fill("Hello")
    move_down(first, 1)
    saved(first)
    notes(second, 4).fill("Play")
    saved(second)
    expect(notes(second, 2)).to_have_value("Hello")

    notes(second, 2).fill("Welcome")
    saved(second)
    notes(first, 2).fill("Good morning")
    notes(first, 3).fill("Listen")
    # The defaults that a round's form fills in are no change to that step.
    expect(notes(first, 4)).not_to_have_value("Play")
    button(first, "Save").press("Enter")
    expect(first.locator(".other-version")).to_have_text(
        re.compile("^The other version: Step 2: .* · Welcome$")
    )
    saved(first, "Keep mine")
    expect(notes(first, 4)).to_have_value("Play")

    # Changes that come back with a new tab are merged too.
    notes(second, 1).fill("Vote")
    second.close()
    second = another_tab(first)
    saved(second)
    for step, words in enumerate(("Vote", "Good morning", "Listen", "Play"), 1):
        expect(notes(second, step)).to_have_value(words)

    move_down(second, 1)
    saved(second)
    move_down(first, 2)
    notes(first, 4).fill("Play on")
    button(first, "Save").press("Enter")
    shows(first, "The other version: 1. ")
    saved(first, "Take the other")
    for step, words in enumerate(("Good morning", "Vote", "Listen", "Play on"), 1):
        expect(notes(first, step)).to_have_value(words)


def stored_unheard(stage, route):
    """Playwright's own client does not know the stage's host name."""
    url = route.request.url.replace(stage.url, f"http://127.0.0.1:{stage.server.port}")
    headers = route.request.all_headers() | {"host": stage.url.removeprefix("http://")}
    assert "error" not in route.fetch(url=url, headers=headers).json()


def test_unsaved_changes_outlive_the_tab_but_not_a_week_or_signing_out(stage):
    def leave_unsaved(page, text):
        page.get_by_label(ABOUT).fill(text)
        shows(page, "Not saved yet.")
        page.close()

    def kept():
        return home.evaluate("JSON.stringify(localStorage)")

    home = own_agenda(stage)
    url = home.url
    home.goto("/account/")
    leave_unsaved(another_tab(home, url), "An hour of thought")
    page = another_tab(home, url)
    shows(page, "Changes that you had not saved are back.")
    expect(page.get_by_label(ABOUT)).to_have_value("An hour of thought")
    saved(page)
    assert "An hour" not in kept()

    leave_unsaved(page, "Second thoughts")
    page = another_tab(home, url)
    saved(page, "Discard them")
    expect(page.get_by_label(ABOUT)).to_have_value("An hour of thought")

    leave_unsaved(page, "Forgotten")
    assert "Forgotten" in kept()
    home.add_init_script("const now = Date.now(); Date.now = () => now + 8 * 24 * 3600 * 1000;")
    home.reload()
    assert "Forgotten" not in kept()

    still_open = another_tab(home, url)
    still_open.get_by_label(ABOUT).fill("Private")
    shows(still_open, "Not saved yet.")
    session = {"name": "sessionid", "value": facilitator_cookie(stage.server), "url": stage.url}
    home.context.add_cookies([session])
    button(another_tab(home), "Sign out").click()
    still_open.close()
    assert "Private" not in kept()


def test_an_agenda_is_edited_saved_through_an_outage_and_passed_on_as_a_file(stage):
    stage.network_may_fail = True
    page = stage.facilitator("/agendas/20-minutes/")
    page.get_by_label("Title").fill("Board meeting")
    button(page, "Slide").click()
    button(page, "Save as my own agenda").click()
    shows(page, "Step 7: Please give the slide a heading or some text.")
    page.get_by_label("Heading").fill("Why we are here")
    page.get_by_label("Minutes in the agenda").fill(" 4 min")
    button(page, "Move up: Why we are here").click()
    button(page, re.compile("^4 A round of Survival")).click()
    button(page, "Hard").click()
    page.context.set_offline(True)
    button(page, "Save as my own agenda").click()
    shows(page, "the server cannot be reached")
    page.context.set_offline(False)
    button(page, "Save as my own agenda").click()
    shows(page, "The agenda takes 24 minutes. Saved.")
    page.get_by_role("link", name="All agendas").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a file").first.click()
    file = download.value.path().read_bytes()
    steps = json.loads(file)["steps"]
    assert (steps[5]["title"], steps[3]["setup"]["deal"]["level"]) == ("Why we are here", "hard")
    for content, outcome in (
        (file[:-40], "cut off or damaged"),
        (file, "The agenda was imported."),
    ):
        upload = {"name": "plan.json", "mimeType": "application/json", "buffer": content}
        page.locator("input[type=file]").set_input_files(upload)
        button(page, "Import the agenda").click()
        shows(page, outcome)
    expect(page.get_by_role("heading", name="Board meeting")).to_have_count(2)


def test_the_steps_around_a_round_follow_its_puzzle_and_its_game_in_the_editor(stage):
    stage.network_may_fail = True
    page = stage.facilitator("/agendas/20-minutes/")
    button(page, re.compile("^4 A round of Survival")).click()
    page.get_by_label("Puzzle").select_option(label="The locksmith")
    button(page, re.compile("^5 Debrief changed to fit")).click()
    expect(page.get_by_label("What to say")).to_have_value(re.compile("Rule 2 earns nothing"))

    button(page, re.compile("^4 A round of Survival")).click()
    page.context.set_offline(True)
    button(page, "Knock ’m Down").click()
    shows(page, "The steps have not been checked")
    page.context.set_offline(False)
    button(page, "Save as my own agenda").dblclick()
    shows(page, "Saved.")
    shows(page, "How many rolls will the winner need?")
    page.reload()
    shows(page, "The rules of Knock ’m Down")
    button(page, re.compile("^5 Debrief")).click()
    expect(page.get_by_label(re.compile("^The best board"))).to_be_checked()
    lacks(page, "Reveal the answer")
    shows(page, "Saved.")
    for _ in range(2):
        button(page, "Move up: Debrief").click()
    shows(page, "A debrief needs a round before it.")


def test_an_agenda_warns_of_a_change_of_puzzle_that_nobody_is_shown(stage):
    page = stage.facilitator("/agendas/45-minutes/")
    warning = "This round has other rules than the one before."
    button(page, re.compile(r"^\d+ A round of Survival")).first.click()
    lacks(page, warning)
    page.get_by_label("Puzzle").select_option(label="The locksmith")
    shows(page, warning)
