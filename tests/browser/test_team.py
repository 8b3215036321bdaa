import re

from playwright.sync_api import expect

from tests.bank.rulebooks.examples import CROWN, SET, file_of
from tests.browser.audit import Audit
from tests.browser.bank.test_real_chips import banker, first_rule, lose_connection
from tests.browser.rounds import call_time, deal, logged, shows
from tests.browser.stage import LAPTOP, PASSWORD, Stage, button, facilitator_cookie
from tests.browser.trading import give
from tests.faults.fixtures import wait_for

SMALL_PHONE = {"width": 320, "height": 568}
LEAVER = "cole.montgomery-featherstonehaugh@example.org"


def invited(stage, administrator):
    """A stage whose facilitator has just made an account."""
    administrator.goto("/account/")
    button(administrator, "Make an invitation link").click()
    link = administrator.get_by_label("Send them this link").input_value()
    page = stage.page(LAPTOP)
    page.goto(re.search("/welcome/.*", link)[0])
    page.locator("[name=username]").fill(LEAVER)
    for box in ("password1", "password2"):
        page.locator(f"[name={box}]").fill(PASSWORD)
    button(page, "Create account").click()
    page.wait_for_url("**/rooms/")
    (session,) = (each["value"] for each in page.context.cookies() if each["name"] == "sessionid")
    theirs = Stage(stage.browser, stage.server, session)
    theirs.contexts, theirs.problems = stage.contexts, stage.problems
    theirs.network_may_fail = stage.network_may_fail
    return theirs


def share_a_rulebook(theirs, administrator):
    designer = theirs.facilitator("/games/bank/rules/")
    rules = file_of(SET, CROWN, title="Crowns")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": rules}
    designer.get_by_label("Import a colleague’s rulebook").set_input_files(file)
    with designer.expect_response("**/share/"):
        designer.get_by_label("Let the team use and copy it").click()
    expect(designer.get_by_label("Let the team use and copy it")).to_be_checked()
    administrator.goto("/games/bank/rules/")
    administrator.get_by_label("Start from").select_option(label=f"Crowns (from {LEAVER})")
    expect(administrator.get_by_label("Title")).to_have_value("Crowns (my copy)")
    administrator.goto("/games/bank/")
    administrator.get_by_label("Puzzle").select_option(label=f"Crowns (from {LEAVER})")
    shows(administrator, "Read its rules")


def with_an_unsent_entry(theirs):
    """A second room, with real chips, whose banker is out of reach."""
    dashboard = theirs.new_room("Next door")
    dashboard.get_by_label("Play with real chips").check()
    dashboard.get_by_label("Players", exact=True).fill("12")
    button(dashboard, "Make the banker’s link").click()
    bank = banker(theirs, dashboard)
    button(dashboard, "Start the round").click()
    shows(bank, "Trade the pieces")
    lose_connection(bank)
    first_rule(bank, "red")
    return dashboard.code, bank


def test_a_deactivated_colleagues_dashboard_closes_and_their_room_plays_on(browser, launch):
    server, audit = launch(), Audit()
    stage = Stage(browser, server, facilitator_cookie(server), server.site())
    stage.network_may_fail = True
    heir = stage.facilitator()
    theirs = invited(stage, heir)
    share_a_rulebook(theirs, heir)
    dashboard = theirs.new_room()
    ana, _ = (stage.phone(dashboard.code, name) for name in ("Ana", "Ben"))
    shows(dashboard, "2 of 2 connected")
    wall = stage.projector(dashboard)
    deal(dashboard, 4, 0, 0)
    next_door, bank = with_an_unsent_entry(theirs)

    heir.set_viewport_size(SMALL_PHONE)
    heir.goto("/account/")
    heir.get_by_role("link", name="Manage the accounts").click()
    audit("The team", heir)
    heir.get_by_role("link", name=f"Manage {LEAVER}").click()
    shows(heir, "A round is being played in a room that they lead.")
    audit("An account", heir)
    heir.once("dialog", lambda question: question.accept())
    button(heir, "Deactivate and hand over").click()
    shows(heir, "All that they owned now belongs to rehearsal.")

    shows(dashboard, re.compile("(Sign in as|You are not) a facilitator of this room"))
    expect(button(dashboard, "Pause")).to_have_count(0)
    shows(wall, "This link has been revoked.")
    dashboard.reload()
    expect(dashboard).to_have_url(re.compile("/sign-in/"))
    give(ana, "red", "Ben")

    heir.set_viewport_size(LAPTOP)
    heir.goto("/rooms/")
    heir.locator(".notice", has_text="Away day").get_by_role("link", name="Carry on").click()
    notice = heir.get_by_role("region", name="This room’s links")
    button(notice, "Make new links").wait_for()
    button(notice, "Make new links").click()
    wall.goto(notice.get_by_role("link", name="Open the projector").get_attribute("href"))
    expect(wall.get_by_role("timer")).to_be_visible()
    audit("New links", heir)
    button(notice, "Done").press("Enter")
    expect(notice).to_have_count(0)
    call_time(heir)
    assert len(logged(stage, dashboard.code, "bank.exchanged")) == 1
    assert logged(stage, dashboard.code, "round.paused") == []

    heir.goto(f"/rooms/{next_door}/")
    button(notice, "Make new links").click()
    shows(notice, "Each banker scans this")
    bank.unroute_all()
    bank.goto(heir.locator("a[href^='/banker/']").get_attribute("href"))
    wait_for(lambda: logged(stage, next_door, "bank.recorded"))

    heir.set_viewport_size(SMALL_PHONE)
    heir.goto("/team/")
    heir.get_by_role("link", name=f"Manage {LEAVER}").click()
    button(heir, "Bring this account back").click()
    shows(heir, "can sign in again")
    heir.goto(f"/rooms/{next_door}/keep/")
    heir.get_by_text("Hand this room to a colleague").press("Enter")
    heir.get_by_label("New owner").select_option(label=LEAVER)
    audit("Handing over", heir)
    heir.once("dialog", lambda question: question.accept())
    button(heir, "Hand over the room").click()
    shows(heir, f"The room now belongs to {LEAVER}.")
    assert (audit.found, stage.problems) == ({}, [])
    stage.close()
