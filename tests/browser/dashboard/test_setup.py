"""The round that the set-up form shows is the round that starts."""

from playwright.sync_api import expect

from survival.engine.rounds import commands
from tests.browser import placing
from tests.browser.rounds import call_time, commanded, gather, logged, shows, with_bots
from tests.browser.stage import button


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
    counts = {"20/3/1": [20, 3, 1], "3, 20, 1,": [3, 20, 1], "１　３　２０": [1, 3, 20]}
    for typed, chips in counts.items():
        dashboard.get_by_label("Red, blue, yellow").fill(typed)
        assert pictured(dashboard) == chips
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


def test_a_retyped_spinner_is_no_new_game_and_its_bots_are_not_called_optimal(stage):
    dashboard, _ = gather(stage, 1)
    placing.start(dashboard, weights="1;2;3", tokens=6)
    call_time(dashboard)
    dashboard.get_by_label("Weights, such as").fill("2 4 6")
    dashboard.get_by_label("Tokens", exact=True).fill("6")
    shows(dashboard, "This room has seen the best board")
    dashboard.get_by_text("Add bots, or someone").click()
    shows(dashboard, "behaviour is designed, and not measured from people.")
    expect(dashboard.get_by_label("How they play")).to_have_count(0)
