"""Every editor saves only what was touched, keeps the person's text, and outlives its tab."""

import re

from playwright.sync_api import expect

from survival.rooms.admin.commands import Retitle
from survival.rooms.seats.commands import AddBots
from survival.workshops.questions.commands import Ask
from tests.browser.rounds import commanded, lacks, logged, shows
from tests.browser.stage import button, facilitator_cookie

ABOUT = "Who it is for (optional)"


def another_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    tab.get_by_role("button").first.wait_for()
    return tab


def saved(page, name="Save"):
    button(page, name).press("Enter")
    shows(page, re.compile(r"Saved\."))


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


def test_the_designer_reopens_unsaved_rules_for_their_author_alone_and_overwrites_none(stage):
    first = stage.facilitator("/games/bank/rules/")
    first.get_by_label("Title").fill("Shared rules")
    saved(first)
    second = another_tab(first)
    second.get_by_label("Start from").select_option(label="Shared rules")
    button(second, "5 colours").click()
    saved(second)
    first.get_by_label("Title").fill("Five colours")
    saved(first)
    expect(button(first, "5 colours")).to_have_attribute("aria-pressed", "true")

    button(second, "Remove this rule").last.click()
    shows(second, "Not saved yet.")
    second.close()
    button(first, "4 colours").click()
    saved(first)

    script = (
        "from django.contrib.auth.models import User; from django.test import Client; "
        "client = Client(); client.force_login(User.objects.get_or_create(username='cole')[0]); "
        "print(client.cookies['sessionid'].value)"
    )
    cole = stage.server.run("shell", "--no-imports", "--command", script).strip()
    first.get_by_label("Start from").select_option(index=0)
    first.get_by_label("Title").fill("Not for Cole")
    shows(first, "Not saved yet.")
    first.context.add_cookies([{"name": "sessionid", "value": cole, "url": stage.url}])
    other = another_tab(first)
    expect(other.get_by_label("Title")).to_have_value("Classic (my copy)")
    lacks(other, "are back")

    first.context.add_cookies([{"name": "sessionid", "value": stage.session, "url": stage.url}])
    first.close()
    other.reload()
    expect(other.get_by_label("Title")).to_have_value("Not for Cole")
    button(other, "Discard them").click()
    lacks(other, "are back")
    other.reload()
    shows(other, "“The rules” was also changed elsewhere")
    expect(other.locator(".other-version")).to_contain_text(re.compile("4 colours.*Rule 2: ", re.S))
    expect(other.get_by_role("region", name=re.compile("^Rule"))).to_have_count(1)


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


def test_a_waiting_answer_is_kept_only_while_it_can_count_and_only_for_its_own_seat(stage):
    def kept(page):
        return page.evaluate(f"JSON.stringify(Object.entries(localStorage).filter({waiting}))")

    def left_waiting(words):
        page = another_tab(keeper, f"/join/{code}/")
        page.locator(".answering textarea").fill(words)
        page.evaluate("WebSocket.prototype.send = () => {}")
        button(page, re.compile("^(Send|Change my answer)$")).press("Enter")
        assert words in kept(page)
        page.close()

    stage.network_may_fail = True
    waiting = "([name]) => name.includes(' outbox ')"
    code = stage.new_room().code
    keeper = stage.phone(code, "Ana")
    keeper.goto("/")
    commanded(stage, code, Ask("text", "What went wrong?"))
    left_waiting("Too late")
    later = keeper.context.new_page()
    later.add_init_script("const now = Date.now(); Date.now = () => now + 21000;")
    later.goto("/")
    assert kept(later) == "[]"

    left_waiting("Somebody else’s")
    keeper.context.clear_cookies()
    ben = stage.phone(code, "Ben", page=keeper.context.new_page())
    assert kept(ben) == "[]"
    ben.close()

    left_waiting("In time")
    shows(another_tab(keeper, f"/join/{code}/"), "Your answer is in.")
    assert len(logged(stage, code, "question.answered")) == 1
