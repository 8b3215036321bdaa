"""The dashboard shows a new facilitator little, and points to what comes next."""

import re

from playwright.sync_api import expect

from survival.engine.rounds import commands
from survival.rooms.seats.commands import AddBots, Practise
from survival.workshops.agenda.commands import Jump
from tests.browser import placing
from tests.browser.agendas import a_second_later, is_at, next_button, with_agenda
from tests.browser.rounds import call_time, commanded, gather, hint, lacks, logged, shows
from tests.browser.stage import aside, button

UNCOUNTED = "The survivors of the last round have not been counted."
_BIGGEST = """() => {
  const area = (each) => each.offsetWidth * each.offsetHeight;
  return [...document.querySelectorAll("main :is(button, .button):not(li *)")]
    .filter((each) => each.checkVisibility())
    .sort((a, b) => area(b) - area(a))[0].textContent;
}"""
_UNDER_THE_START_BAR = """() => {
  const bar = document.querySelector(".start"), box = bar.getBoundingClientRect();
  return [...document.querySelectorAll(".set-up :is(button, label, p, li, summary)")]
    .filter((each) => each.checkVisibility() && !bar.contains(each))
    .filter((each) => {
      const { top, bottom } = each.getBoundingClientRect();
      return top < box.bottom && bottom > box.top;
    })
    .map((each) => each.textContent);
}"""

_CONTROLS = """() => [...document.querySelectorAll("a,button,input,select,textarea,summary")]
  .filter((each) => each.checkVisibility())
  .map((each) => (each.labels?.[0] ?? each).textContent.trim())"""
# Half of the 25 and the 30 that release 59214a0 had.
MOST_IN_AN_EMPTY_ROOM, MOST_AFTER_A_ROUND = 12, 15


def has_at_most(most, dashboard, once_showing):
    shows(dashboard, once_showing)
    controls = dashboard.evaluate(_CONTROLS)
    assert len(controls) <= most, controls


def leads_to(dashboard, words):
    big = dashboard.locator("main .primary.large")
    expect(big).to_contain_text(words)
    assert words in dashboard.evaluate(_BIGGEST)
    return big


def test_a_new_user_has_few_controls_before_a_round_and_after_it_with_an_agenda_or_without(stage):
    stage.preferences.clear()
    dashboard = with_agenda(stage, "45-minutes")
    has_at_most(MOST_IN_AN_EMPTY_ROOM, dashboard, "This room follows the agenda “A team workshop”")
    commanded(stage, dashboard.code, AddBots(13, "selfish"), Jump(step=4), commands.CallTime())
    has_at_most(MOST_AFTER_A_ROUND, dashboard, "Round 1 is over")

    dashboard = with_agenda(stage, "45-minutes")
    button(dashboard, "Change or drop it…").click()
    button(dashboard, "Go on without an agenda").click()
    expect(dashboard.locator(".agenda, .on-show")).to_have_count(0)
    leads_to(dashboard, "Open the projector")
    has_at_most(MOST_IN_AN_EMPTY_ROOM, dashboard, "Round 1: Survival")
    commanded(stage, dashboard.code, AddBots(13, "selfish"))
    button(dashboard, "Start the round").click()
    shows(dashboard, "Find by name or seat")
    call_time(dashboard)
    has_at_most(MOST_AFTER_A_ROUND, dashboard, "Show on the projector")
    commanded(stage, dashboard.code, commands.ShowSlide(20))
    leads_to(dashboard, "Play again")
    dashboard.get_by_text("Set up the next round").click()
    leads_to(dashboard, "Start the round")


def test_a_new_user_sees_three_choices_and_a_forecast_and_no_change_is_folded_out_of_sight(stage):
    stage.preferences.clear()
    dashboard = stage.new_room()
    commanded(stage, dashboard.code, AddBots(12, "selfish"))
    expect(dashboard.locator(".set-up .choice button:visible")).to_have_text(
        ["Easy", "Medium", "Hard"]
    )
    expect(dashboard.locator(".set-up :is(input, select):visible")).to_have_count(0)
    more = dashboard.get_by_text("More", exact=True)
    for control in (button(dashboard, "Start the round"), more):
        expect(control).to_be_in_viewport(ratio=1)
    assert dashboard.evaluate(_UNDER_THE_START_BAR) == []
    lacks(dashboard, "Changed under More")

    more.click()
    button(dashboard, "Brutal").click()
    expect(dashboard.locator(".forecast")).to_contain_text("must give up 9 dominoes")
    dashboard.get_by_label("The bank pays jokers").check()
    dashboard.reload()
    shows(dashboard, "The shortest way to save everyone takes 24 bank trades.")
    assert dashboard.evaluate(_UNDER_THE_START_BAR) == []
    more.click()
    shows(dashboard, "Changed under More: Brutal · The bank pays jokers")
    button(dashboard, "Start the round").click()
    button(dashboard, "Pause").wait_for()
    assert logged(stage, dashboard.code, "round.started")[0]["count_in"]


def test_the_biggest_button_leads_from_an_empty_room_through_a_debrief_to_the_next_round(stage):
    dashboard = stage.new_room()
    with dashboard.expect_popup():
        leads_to(dashboard, "Open the projector").click()
    ana = stage.phone(dashboard.code, "Ana")
    leads_to(dashboard, "Start the round")
    button(dashboard, placing.TITLE).click()
    expect(dashboard.get_by_role("link", name="Practice links")).to_have_attribute(
        "href", "/games/knockmdown/practice/"
    )
    placing.start(dashboard, tokens=1)
    assert "count_in" not in logged(stage, dashboard.code, "round.started")[0]
    placing.place(ana, {7: 1})
    leads_to(dashboard, "Close placing").click()
    leads_to(dashboard, "Roll once")
    button(dashboard, "Pause").click()
    leads_to(dashboard, "Resume").press("Enter")
    placing.throw(dashboard, 7)
    leads_to(dashboard, "Show on the projector").press("Enter")
    leads_to(dashboard, "Next")
    commanded(stage, dashboard.code, commands.ShowSlide(20))
    leads_to(dashboard, "Start the round")
    commanded(stage, dashboard.code, commands.ShowSlide(None))
    button(dashboard, "Show on the projector").wait_for()
    leads_to(dashboard, "Start the round")

    commanded(stage, dashboard.code, commands.StartRound("knockmdown"), commands.CallTime())
    leads_to(dashboard, "Show on the projector")
    button(dashboard, "Survival").click()
    leads_to(dashboard, "Start the round")


def test_a_hint_is_read_before_it_is_sent_and_the_lobby_counts_who_has_practised(stage):
    dashboard, phones = gather(stage, 1)
    commanded(stage, dashboard.code, AddBots(3, "selfish"))
    shows(dashboard, "Nobody has made a practice trade yet.")

    async def practise(name):
        seat = await stage.site.join(dashboard.code, name)
        await seat.perform(Practise("bank"))
        await seat.close()

    for name in ("Ben", "Cy"):
        aside(practise(name))
    shows(dashboard, "2 of 3 people have made a practice trade.")
    dashboard.get_by_text("Room and links").click()
    dashboard.get_by_label("People can change their own name").click()
    expect(dashboard.get_by_label("People can change their own name")).not_to_be_checked()

    commanded(stage, dashboard.code, commands.StartRound("bank"))
    send, hints = hint(dashboard, 2), dashboard.locator(".hints li")
    warned = ["gives the answer away" in words for words in hints.all_inner_texts()]
    assert warned == [False, False, True, True]
    words = hints.nth(2).locator("p").inner_text()
    assert logged(stage, dashboard.code, "bank.hinted") == []
    send.click()
    shows(phones["Ana"], words)


def test_start_warns_of_uncounted_survivors_and_the_bankers_link_can_always_be_revoked(stage):
    dashboard = stage.new_room()
    dashboard.get_by_label("Play with real chips").check()
    leads_to(dashboard, "Make the banker’s link").click()
    leads_to(dashboard, "Start the round").click()
    call_time(dashboard)
    leads_to(dashboard, "Save the count")
    button(dashboard, "Start the round").click()
    shows(dashboard, UNCOUNTED)
    assert len(logged(stage, dashboard.code, "round.started")) == 1
    button(dashboard, "Start all the same").click()
    call_time(dashboard)

    dashboard.get_by_label("Play with real chips").uncheck()
    dashboard.get_by_text("Room and links").click()
    link = dashboard.get_by_label("For the bankers only")
    button(dashboard.locator(".row", has=link), "Revoke").click()
    expect(link).to_have_count(0)


def test_next_and_both_clickers_warn_of_uncounted_survivors_and_count_the_round_in(stage):
    stage.preferences["count in"] = True
    dashboard = with_agenda(stage, "real-chips")
    dashboard.locator(".toolbox > summary").click()
    expect(dashboard.get_by_label("Lock the room")).to_be_hidden()
    has_at_most(MOST_IN_AN_EMPTY_ROOM, dashboard, "Hand out these chips")
    wall = stage.facilitator(dashboard.locator("a[href^='/tv/']").get_attribute("href"))
    commanded(stage, dashboard.code, Jump(step=1))
    leads_to(dashboard, "Make the banker’s link").click()
    leads_to(dashboard, "The clock starts.").click()
    button(dashboard, "Pause").wait_for()
    commanded(stage, dashboard.code, commands.CallTime(), Jump(step=3))
    is_at(dashboard, "What happened?")
    shows(wall, "What happened?")
    wall.keyboard.press("PageDown")
    expect(next_button(dashboard)).to_contain_text("The clock starts.")
    for press in (next_button(dashboard).click, lambda: dashboard.keyboard.press("PageDown")):
        press()
        shows(dashboard, UNCOUNTED)
        button(dashboard, "Close").press("Enter")
        expect(dashboard.get_by_role("dialog")).to_have_count(0)
    a_second_later(wall)
    wall.keyboard.press("PageDown")
    expect(wall.locator(".toast")).to_contain_text(UNCOUNTED)
    assert len(logged(stage, dashboard.code, "round.started")) == 1

    dashboard.get_by_label("People with a domino").fill("1")
    leads_to(dashboard, "Save the count").click()
    leads_to(dashboard, "The clock starts.")
    shows(wall, re.compile(r"1 of \d+ survived"))
    a_second_later(wall)
    wall.keyboard.press("PageDown")
    button(dashboard, "Pause").wait_for()
    started = logged(stage, dashboard.code, "round.started")
    assert [each["count_in"] for each in started] == [True, True]
