import re

from playwright.sync_api import expect

from survival.rooms.links.commands import CreateLink, RevokeLink
from tests.browser.agendas import is_at, next_button
from tests.browser.audit import Audit
from tests.browser.rounds import call_time, commanded, lacks, logged, shows
from tests.browser.stage import PHONE, button

SMALL_PHONE = {"width": 320, "height": 568}
COLOURS = ("red", "blue", "yellow")


def with_real_chips(stage, players, puzzle=None, jokers=False):
    dashboard = stage.new_room()
    # The server would refuse a round with real chips that still asked for this preset's queue.
    button(dashboard, "The original workshop").click()
    dashboard.get_by_label("Play with real chips").check()
    dashboard.get_by_label("Players", exact=True).fill(str(players))
    if puzzle:
        dashboard.get_by_label("Puzzle").select_option(label=puzzle)
    if jokers:
        dashboard.get_by_label("The bank pays jokers").check()
    button(dashboard, "Make the banker’s link").click()
    return dashboard


def banker(stage, dashboard, viewport=PHONE):
    page = stage.page(viewport, has_touch=True, is_mobile=True)
    page.goto(dashboard.locator("a[href^='/banker/']").get_attribute("href"))
    page.locator(".phone-bar").wait_for()
    return page


def press(page, name):
    """By keyboard, which unlike a finger need not wait for the guard against double taps."""
    button(page, re.compile(f"^{name}")).press("Enter")


def first_rule(page, colour):
    press(page, "Rule 1")
    press(page, f"1 × {colour} chip")


def lose_connection(page):
    """The socket stays open at the server, as when a phone leaves the Wi-Fi."""
    page.route(re.compile("/live/"), lambda route: route.abort())
    page.evaluate("""() => {
      WebSocket.prototype.send = WebSocket.prototype.close = () => {};
      Object.defineProperty(WebSocket.prototype, "onmessage", { set() {} });
    }""")


def test_a_whole_game_of_48_is_banked_with_a_slip_and_an_undo_and_debriefed(stage):
    audit, dashboard = Audit(), with_real_chips(stage, 48)
    wall, bank = stage.projector(dashboard), banker(stage, dashboard, SMALL_PHONE)
    shows(wall, "One chip of each colour")
    expect(wall.locator(".qr")).to_have_count(0)
    assert dashboard.code not in bank.content()
    assert "Away day" not in bank.content()
    button(dashboard, "Start the round").click()

    bank.get_by_role("button", name="Rule 1").tap()
    button(bank, "1 × red chip").dblclick()
    for turn in range(1, 46):
        first_rule(bank, COLOURS[turn % 3])
    # The group now holds two red chips, a blue and a yellow. Asking for red would be its last move.
    first_rule(bank, "blue")
    shows(dashboard, "47")
    button(bank, "Undo my last entry").tap()
    expect(wall.locator(".safe-count")).to_contain_text("46 of 48")
    first_rule(bank, "yellow")
    bank.get_by_role("button", name="Rule 2").tap()
    audit("Rule 2", bank, dashboard, wall)
    for count in ("2 × red chip", "3 × blue chip"):
        button(bank, count).tap()
    for colour in ("red", "yellow", "blue", "red"):
        first_rule(bank, colour)
    shows(wall, "There are enough. Does everyone have one?")
    lacks(wall, "safe")

    call_time(dashboard)
    shows(wall, "If you have a domino, hold it up.")
    dashboard.get_by_label("People with a domino").fill(" 48 ")
    button(dashboard, "Save the count").click()
    shows(wall, "Everyone survived!")
    shows(dashboard, "48 of 48 survived. They made 52 bank trades.")
    assert len(logged(stage, dashboard.code, "bank.recorded")) == 53

    report = stage.facilitator(f"/rooms/{dashboard.code}/review/")
    shows(report, "52 were best moves.")
    shows(report, "The first dominoes were handed back to the bank.")
    lacks(report, re.compile("Who traded with whom|People who were safe|gift"))
    assert audit.found == {}


def test_two_bankers_work_at_once_and_one_keeps_entries_through_an_outage(stage):
    stage.network_may_fail = True
    dashboard = with_real_chips(stage, 12)
    cut_off, other = banker(stage, dashboard), banker(stage, dashboard)
    button(dashboard, "Start the round").click()
    shows(cut_off, "Trade the pieces")
    cut_off.context.set_offline(True)
    lose_connection(cut_off)
    for colour in ("red", "red", "blue"):
        first_rule(cut_off, colour)
    press(cut_off, "Undo my last entry")
    first_rule(other, "yellow")
    shows(cut_off, "4 entries are kept here until the connection is back.")
    # Far longer than a player's tap stays fresh.
    cut_off.evaluate("""() => {
      for (const name of Object.keys(localStorage).filter((key) => key.includes(" outbox "))) {
        const kept = JSON.parse(localStorage[name]);
        kept.value.written -= 120000;
        localStorage[name] = JSON.stringify(kept);
      }
    }""")
    call_time(dashboard)
    cut_off.context.set_offline(False)
    cut_off.unroute_all()
    cut_off.reload()
    for page in (cut_off, other):
        expect(page.locator(".tally strong")).to_have_text(["7", "5", "6", "3"])
    expect(cut_off.locator(".record li")).to_have_count(3)
    lacks(cut_off, "not sent yet")


def test_an_exchange_that_the_record_refuses_is_kept_until_the_counts_are_corrected(stage):
    audit, dashboard = Audit(), with_real_chips(stage, 8, jokers=True)
    bank = banker(stage, dashboard, SMALL_PHONE)
    button(dashboard, "Start the round").click()
    press(bank, "Rule 2")
    press(bank, "Yes, record it")
    shows(bank, "By the record, the players do not have 3 dominoes.")
    press(bank, "Correct the counts")
    bank.get_by_role("textbox", name="domino").fill("3")
    audit("correcting", bank)
    press(bank, "Save the correction")
    press(bank, "Try again")
    press(bank, "Rule 1")
    press(bank, "1 × red chip, 2 × joker")
    expect(dashboard.locator(".tally strong")).to_have_text(["5", "5", "5", "6", "1"])
    dashboard.get_by_text("Open it on a phone or a tablet").click()
    button(dashboard, "Revoke").first.click()
    shows(bank, "This link has been revoked.")
    kit = stage.facilitator("/games/bank/sheet/?players=48&level=brutal&real_chips=true")
    for words in (
        "What to pack",
        "One careless colour",
        "other colours",
        "Questions for the debrief",
    ):
        shows(kit, words)
    expect(kit.locator(".solution tbody tr")).to_have_count(25)
    audit("the kit", kit)
    assert audit.found == {}


def test_entries_outlive_two_tabs_and_their_link_and_a_recount_meanwhile_counts_them_once(stage):
    stage.network_may_fail = True
    dashboard = with_real_chips(stage, 12)
    first, other = banker(stage, dashboard, SMALL_PHONE), banker(stage, dashboard)
    second = first.context.new_page()
    second.goto(first.url)
    shows(dashboard, "2 bankers are connected.")
    button(dashboard, "Start the round").click()
    for tab in (first, second):
        shows(tab, "Trade the pieces")
    for tab in (first, second):
        lose_connection(tab)
    for tab in (first, second):
        first_rule(tab, "red")
    expect(first.get_by_text("not sent yet")).to_have_count(2)
    device = first.context
    for tab in (first, second):
        tab.close()
    shows(dashboard, "A banker’s screen is offline or closed.")

    press(dashboard, "Correct the counts")
    dominoes = dashboard.get_by_role("textbox", name="domino")
    dominoes.fill("9")
    dashboard.reload()
    expect(dominoes).to_have_value("9")
    press(dashboard, "Close")
    press(dashboard, "Correct the counts")
    for _ in range(3):
        press(dashboard, "One more: domino")
    first_rule(other, "blue")
    expect(dashboard.get_by_role("textbox", name="red chip")).to_have_value("7")
    expect(dominoes).to_have_value("3")
    press(dashboard, "Save the correction")
    expect(dashboard.locator(".tally strong")).to_have_text(["7", "8", "7", "3"])

    call_time(dashboard)
    dashboard.get_by_label("People with a domino").fill("3")
    button(dashboard, re.compile("^Play again")).click()
    shows(dashboard, "A banker is offline, and may have trades that are not in the record yet.")
    assert logged(stage, dashboard.code, "bank.survivors_counted") == [{"survivors": 3}]
    press(dashboard, "Close")
    # Left alone a changed count is saved, for a clicker in the projector's window.
    dashboard.get_by_text("Correct the banker’s record, or the number of survivors").click()
    dashboard.get_by_label("People with a domino").fill("5")
    shows(dashboard, "5 of 12 survived.")

    commanded(stage, dashboard.code, RevokeLink("banker"), CreateLink("banker"))
    shows(other, "This link has been revoked.")
    dashboard.reload()
    back = device.new_page()
    back.goto(dashboard.locator("a[href^='/banker/']").get_attribute("href"))
    shows(
        back, "while 2 of your entries were waiting. They are in the record, and count only once."
    )
    expect(back.locator(".tally strong")).to_have_text(["7", "6", "5", "3"])
    assert len(logged(stage, dashboard.code, "bank.recorded")) == 3
    assert " outbox " not in back.evaluate("JSON.stringify(localStorage)")


def test_play_again_is_for_those_who_ended_the_round(stage):
    dashboard = with_real_chips(stage, 12)
    button(dashboard, "Start the round").click()
    press(dashboard, "Correct the counts")
    for more in ("people playing", "red chip", "blue chip"):
        press(dashboard, f"One more: {more}")
    press(dashboard, "Save the correction")
    call_time(dashboard)
    dashboard.get_by_label("People with a domino").fill("3")
    button(dashboard, re.compile("^Play again")).click()
    shows(dashboard, "0 / 13")


def test_the_head_count_that_is_shown_is_printed_and_dealt_and_a_skip_says_that_it_starts(stage):
    dashboard = stage.facilitator()
    dashboard.locator("select[name=agenda]").select_option("real-chips")
    button(dashboard, "Start with this agenda").click()
    box = dashboard.get_by_label("How many people are playing?")
    box.fill("twenty")
    expect(dashboard.get_by_role("link", name="Print the kit")).to_have_count(0)
    next_button(dashboard).press("Enter")
    expect(dashboard.locator(".toast")).to_contain_text("Type a whole number of players")
    # Left alone it is saved, for a clicker in the projector's window.
    box.fill("30")
    shows(dashboard, "The head count was saved.")
    code = re.search(r"/rooms/(\w+)/", dashboard.url)[1]
    assert logged(stage, code, "room.heads_counted") == [{"people": 30}]

    dashboard.get_by_text("Skip or jump").click()
    skip = button(dashboard, re.compile("^Skip “"))
    expect(skip).to_contain_text("The clock starts.")
    dashboard.evaluate("setTimeout = () => 0")
    box.fill("20")
    kit = dashboard.get_by_role("link", name="Print the kit")
    expect(kit).to_have_attribute("href", re.compile("players=20&"))
    skip.press("Enter")
    is_at(dashboard, "A round of Survival")
    shows(dashboard, "0 / 20")
