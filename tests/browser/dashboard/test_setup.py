"""What the facilitator sees is what they get."""

import re

import pytest
from playwright.sync_api import expect

from bank.deals import parse_chips
from knockmdown.commands import ClosePlacing
from survival.engine.rounds import commands
from survival.rooms.seats.commands import AddBots, AddSeat, Lock, Remove
from tests.browser import placing
from tests.browser.rounds import (
    call_time,
    commanded,
    gather,
    hint,
    lacks,
    logged,
    open_person,
    shows,
    with_hands,
)
from tests.browser.stage import PASSWORD, button

POCKET = {"width": 390, "height": 800}


def with_bots(stage, count):
    dashboard = stage.new_room()
    commanded(stage, dashboard.code, AddBots(count, "selfish"))
    shows(dashboard, f"{count} players take part.")
    return dashboard


def pictured(dashboard):
    expect(dashboard.locator("[aria-busy=false] .deal-picture")).to_be_visible()
    return [
        int(n)
        for n in dashboard.locator(".deal-picture .bars").first.locator("strong").all_inner_texts()
    ]


def dealt(stage, dashboard):
    button(dashboard, "Pause").wait_for()
    return logged(stage, dashboard.code, "round.started")[-1]["settings"]["chips"]


def test_the_deal_that_is_pictured_is_dealt_and_dealt_again_and_outlasts_a_reload(stage):
    dashboard = with_bots(stage, 12)
    button(dashboard, "Brutal").click()
    dashboard.get_by_label("Minutes").fill("7 minutes")
    chips = pictured(dashboard)
    dashboard.reload()
    expect(dashboard.get_by_label("Minutes")).to_have_value("7 minutes")
    assert (pictured(dashboard), sorted(chips)) == (chips, [1, 3, 20])
    for start in ("Start the round", "Play again"):
        button(dashboard, start).click()
        assert dealt(stage, dashboard) == chips
        call_time(dashboard)
    assert logged(stage, dashboard.code, "round.started")[-1]["seconds"] == 420


def test_after_a_co_facilitators_round_the_form_still_shows_what_start_deals(stage):
    dashboard = with_bots(stage, 12)
    button(dashboard, "My own counts").click()
    dashboard.get_by_label("Red, blue, yellow").fill("8 8 8")
    theirs = commands.StartRound("bank", None, {"deal": {"level": "custom", "chips": [20, 3, 1]}})
    commanded(stage, dashboard.code, theirs, commands.CallTime())
    expect(dashboard.get_by_label("Red, blue, yellow")).to_have_value("20 3 1")
    button(dashboard, "Start the round").click()
    assert dealt(stage, dashboard) == [20, 3, 1]


def test_typed_values_are_understood_or_refused_in_plain_words(stage):
    dashboard = with_bots(stage, 12)
    button(dashboard, "My own counts").click()
    for typed in ("20/3/1", "3, 20, 1,", "１　３　２０"):
        dashboard.get_by_label("Red, blue, yellow").fill(typed)
        assert tuple(pictured(dashboard)) == parse_chips(typed)
    dashboard.get_by_label("How fast does this group trade?").fill("5s")
    for typed, shown in {
        "15 minutes": "15:00",
        "1,5": "1:30",
        "1h 5": "1:05:00",
        "45 s": "0:45",
    }.items():
        dashboard.get_by_label("Minutes").fill(typed)
        expect(dashboard.locator(".deal-picture li", has_text="Time allowed")).to_contain_text(
            shown
        )
    dashboard.get_by_label("How fast does this group trade?").fill("0")
    shows(dashboard, "It must be more than 0")
    expect(dashboard.locator(".deal-picture")).to_have_count(0)

    button(dashboard, placing.TITLE).click()
    for typed in ("2.5", "-5"):
        dashboard.get_by_label("Tokens", exact=True).fill(typed)
        button(dashboard, "Start the round").click()
        expect(dashboard.locator(".toast")).to_contain_text("Type a whole number of tokens")
    assert logged(stage, dashboard.code, "round.started") == []
    dashboard.get_by_label("Tokens", exact=True).fill("5")
    button(dashboard, "Spinner").click()
    dashboard.get_by_label("Weights, such as").fill("10% 20% 30%")
    shows(dashboard, "add up to 60%")


def test_the_planner_and_the_coach_count_the_queue(stage):
    dashboard = with_bots(stage, 12)
    dashboard.get_by_label("Minutes").fill("2")
    dashboard.get_by_label("Queue at the bank").select_option(
        label="One bank trade every 10 seconds"
    )
    expect(dashboard.locator(".deal-picture li", has_text="Perfect play")).to_contain_text("2:40")
    button(dashboard, "Start the round").click()
    shows(dashboard, "But the bank’s queue needs")


def test_the_rules_on_show_are_those_of_the_round_to_come(stage):
    dashboard, phones = gather(stage, 1)
    wall = stage.projector(dashboard)
    dashboard.get_by_label("The bank pays jokers").check()
    for page in (wall, phones["Ana"]):
        shows(page, "Three dominoes buy seven jokers.")
    button(dashboard, placing.TITLE).click()
    dashboard.get_by_label("Dice, such as").fill("d6-d6")
    shows(wall, "the smaller is taken from the larger.")
    expect(wall.locator(".one-token .thrown")).to_have_text("3 →")


def test_remove_passes_the_pieces_to_the_heir_that_is_chosen(stage):
    dashboard, phones = gather(stage, 3)
    with_hands(stage, dashboard, "b", "", "")
    button(sheet := open_person(dashboard, "Ana"), "Remove…").click()
    sheet.get_by_label("Pass their pieces to").select_option(label="3 Chloé")
    button(sheet, "Remove").click()
    shows(phones["Chloé"], "The facilitator passed Ana’s pieces on to you.")
    shows(phones["Ana"], "has removed you")


def test_a_wrong_throw_is_taken_back_even_after_it_ended_the_round(stage):
    dashboard, phones = gather(stage, 1)
    placing.start(dashboard, tokens=2)
    placing.place(phones["Ana"], {5: 2})
    placing.close_placing(dashboard)
    dashboard.get_by_label("Real dice").press_sequentially("1\n")
    shows(dashboard, "Not done: Count the throw “1”.")
    dashboard.get_by_label("Real dice").press_sequentially("2\n")
    expect(dashboard.locator(".throws li")).to_have_text(["2"])
    placing.throw(dashboard, 5, 5)
    shows(phones["Ana"], "First place!")
    button(dashboard, "Take back the 5").click()
    shows(phones["Ana"], "You have 1 token left.")
    placing.throw(dashboard, 9, 5)
    shows(phones["Ana"], "Your board cleared on roll 4.")
    shows(phones["Ana"], "Your board beside the best")


def test_placing_reopens_for_the_slow_and_the_late_until_the_first_roll(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    placing.start(dashboard, tokens=2)
    placing.place(ana, {7: 2})
    placing.put(ben, {6: 2})
    placing.close_placing(dashboard, "Go on without them")
    shows(ben, "The boards were fixed before you locked in yours.")
    commanded(stage, dashboard.code, AddSeat("Late"))
    expect(button(dashboard, "Too late to deal in")).to_be_disabled()
    button(dashboard, "Reopen placing").click()
    button(ben, "Lock in").tap()
    button(dashboard, "Deal in").click()
    shows(dashboard, "2 / 3")
    commanded(stage, dashboard.code, ClosePlacing())
    placing.throw(dashboard, 2)
    expect(button(dashboard, "Too late to reopen placing")).to_be_disabled()


def test_on_a_phone_a_latecomer_is_at_the_top_and_any_seat_can_be_acted_for(stage):
    dashboard, _ = gather(stage, 2)
    with_hands(stage, dashboard, "", "")
    commanded(stage, dashboard.code, AddSeat("Late"))
    pocket = stage.facilitator(dashboard.url, POCKET)
    expect(button(pocket, "Deal in")).to_be_in_viewport()
    with pocket.expect_popup() as opened:
        open_person(pocket, "Ana").get_by_role("link", name="Act for them").click()
    shows(opened.value, "Not safe")


def test_a_retyped_spinner_is_no_new_game_and_its_bots_are_not_called_optimal(stage):
    dashboard, _ = gather(stage, 1)
    placing.start(dashboard, weights="1;2;3", tokens=6)
    call_time(dashboard)
    dashboard.get_by_label("Weights, such as").fill("2 4 6")
    dashboard.get_by_label("Tokens", exact=True).fill("6")
    shows(dashboard, "This room has seen the best board")
    dashboard.get_by_text("Add bots, or someone").click()
    shows(dashboard, "bots play as people tend to")
    expect(dashboard.get_by_label("How they play")).to_have_count(0)


def test_the_keyboard_keeps_its_place_when_a_row_moves_and_many_can_be_removed_at_once(stage):
    dashboard = with_bots(stage, 5)
    row = dashboard.locator(".roster").get_by_role("button", name="Bot 3")
    row.focus()
    commanded(stage, dashboard.code, Remove(1))
    expect(dashboard.locator(".roster li").last).to_contain_text("Bot 1")
    expect(row).to_be_focused()
    for name in ("Remove several…", "Tick all", "Remove 4 people"):
        button(dashboard, name).click()
    shows(dashboard, "0 of 0 connected")


def test_hiding_hides_the_answers_here_and_in_the_log_and_leaves_the_hints(stage):
    dashboard = with_bots(stage, 4)
    dashboard.get_by_label("Hide hands and answers").check()
    lacks(dashboard, "Impossible")
    with_hands(stage, dashboard, "y", "", "", "")
    expect(hint(dashboard, 0)).to_be_visible()
    expect(button(dashboard, "Send this hint")).to_have_count(2)
    dashboard.get_by_text("Read the hint").first.click()
    expect(button(dashboard, "Send this hint")).to_have_count(3)
    lacks(dashboard, "Dead end")
    dashboard.goto(f"/rooms/{dashboard.code}/log/")
    expect(dashboard.get_by_text("handed out extra chips")).to_be_hidden()
    dashboard.get_by_label("Hide hands and answers").uncheck()
    shows(dashboard, "handed out extra chips")


def test_a_grant_a_move_and_a_lock_each_say_what_happened(stage):
    dashboard, _ = gather(stage, 2)
    with_hands(stage, dashboard, "", "")
    button(dashboard, re.compile("^Give these to Ana")).click()
    shows(dashboard, "Ana was given:")
    button(sheet := open_person(dashboard, "Ben"), "Move to a new phone").click()
    spare = stage.page(POCKET)
    spare.goto(sheet.get_by_label("Or open this address").input_value())
    button(spare, "Play on this phone").click()
    shows(dashboard, "The seat has moved to the new phone.")
    commanded(stage, dashboard.code, Lock())
    expect(dashboard.locator(".heading")).to_contain_text("The room is locked")


def test_signing_out_in_another_tab_closes_the_dashboard_and_signing_in_opens_it(stage):
    code, dashboard = stage.new_room().code, stage.page(POCKET)
    other_tab = dashboard.context.new_page()

    def sign_in():
        other_tab.get_by_label("Username").fill("rehearsal")
        other_tab.get_by_label("Password", exact=False).first.fill(PASSWORD)
        button(other_tab, "Sign in").click()
        other_tab.wait_for_url("**/rooms/")

    other_tab.goto("/sign-in/")
    sign_in()
    dashboard.goto(f"/rooms/{code}/")
    shows(dashboard, "Start the round")
    other_tab.goto("/account/")
    button(other_tab, "Sign out").click()
    shows(dashboard, "Sign in as a facilitator of this room.")
    sign_in()
    shows(dashboard, "Start the round")


@pytest.fixture
def report(stage):
    page = stage.facilitator("/rooms/import/")
    page.locator("[type=file]").set_input_files("tests/fixtures/bank-v1.jsonl")
    button(page, "Import").click()
    button(page, "Print or save as PDF").wait_for()
    return page


def test_a_printed_report_has_names_only_when_asked_and_never_the_code(report):
    code = re.search(r"/rooms/(\w+)/", report.url)[1]

    def printed():
        report.emulate_media(media="print")
        text = report.evaluate("""() => {
          dispatchEvent(new Event("beforeprint"));
          const text = [document.title, location.href, document.body.innerText].join();
          dispatchEvent(new Event("afterprint"));
          return text;
        }""")
        report.emulate_media(media="screen")
        return "Zoë" in text, code in text

    assert printed() == (False, False)
    report.get_by_label("Show names").check()
    assert printed() == (True, False)


def test_a_moment_of_the_replay_is_copied_on_plain_http_and_kept_in_another_language(report):
    report.goto(report.url.replace("review/", "replay/1/?at=20"))
    button(report, "Next").click()
    shows(report, "Event 21,")
    report.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value; })")
    button(report, "Link to this moment").click()
    shows(report, "The link is copied.")
    assert report.evaluate("copied").endswith("/replay/1/?at=21")
    report.get_by_label("Language").select_option("de")
    shows(report, "Ereignis 21")
