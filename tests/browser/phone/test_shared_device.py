import re

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.placing import TITLE, close_placing, place, roll_to_the_end
from tests.browser.rounds import call_time, lacks, open_person, shows, with_hands
from tests.browser.stage import button

TABLET = {"width": 1024, "height": 768}
TRIES = ({2: 3}, {7: 3}, {6: 1, 7: 1, 8: 1})


def shared_tablet(stage, dashboard):
    tablet = stage.phone(dashboard.code, "Ana", TABLET)
    tablet.get_by_role("link", name="Add a second player on this device").tap()
    tablet.get_by_label("The second player’s name").fill("Ben")
    button(tablet, "Join").tap()
    shows(dashboard, "2 of 2 connected")
    return (
        tablet,
        tablet.get_by_role("region", name="Ana"),
        tablet.get_by_role("region", name="Ben"),
    )


def tap_together(tablet, *buttons):
    """Two fingers on the glass at once, which a browser turns into no click at all."""
    boxes = [each.bounding_box() for each in buttons]
    points = [{"x": box["x"] + 20, "y": box["y"] + 20, "id": n} for n, box in enumerate(boxes)]
    session = tablet.context.new_cdp_session(tablet)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_two_pupils_on_one_tablet_play_three_held_rounds_and_then_see_the_reveal(stage):
    audit, dashboard = Audit(), stage.new_room()
    wall = stage.projector(dashboard, TABLET)
    tablet, ana, ben = shared_tablet(stage, dashboard)
    button(dashboard, TITLE).click()
    dashboard.get_by_label("Tokens", exact=True).fill("3")
    dashboard.get_by_label("How to write the odds").select_option(
        label="As counts, with a grid of all throws"
    )
    dashboard.get_by_label("Hold the best board back").check()
    button(dashboard, "Start the round").click()
    shows(ana, "6 in 36")
    expect(wall.locator(".odds-grid td").get_by_text("7", exact=True)).to_have_count(6)
    tap_together(tablet, button(ana, "Add to 2"), button(ben, "Add to 4"))
    for half in (ana, ben):
        shows(half, "2 tokens to place")
    audit("placing", tablet, wall)

    for number, board in enumerate(TRIES, 1):
        if number == 1:
            place(ana, {2: 2})
            place(ben, {4: 2})
        else:
            button(dashboard, "Play again").click()
            place(ana, board)
            button(ben, "Use my last board").tap()
            place(ben, {})
        close_placing(dashboard)
        roll_to_the_end(dashboard)
        expect(ana.locator(".tries li")).to_have_count(number)
        for screen in (tablet, wall):
            lacks(screen, re.compile("optim|on average", re.IGNORECASE))
    tablet.reload()
    expect(ben.locator(".tries li")).to_have_count(3)

    button(dashboard, "Reveal the best board…").click()
    button(dashboard, "Reveal it").click()
    # Three tokens on a number that comes up once in 36 rolls, and then once in 6.
    expect(ana.locator(".tries li")).to_contain_text(["108 rolls", "18 rolls", "rolls on average"])
    shows(ana, "fewer rolls than your first")
    shows(ben, "Your last board is about as good as your first.")
    audit("revealed", tablet)
    assert audit.found == {}


def test_each_player_on_a_tablet_has_their_own_hand_and_one_can_be_removed(stage):
    stage.network_may_fail = True
    dashboard = stage.new_room()
    tablet, ana, ben = shared_tablet(stage, dashboard)
    with_hands(stage, dashboard, "by", "")
    ana.locator("button.rule").first.tap()
    button(tablet.get_by_role("dialog"), "blue chip").tap()
    button(tablet, "Trade at the bank").tap()
    expect(ana.locator(".status")).to_have_text("Safe")
    expect(ben.locator(".status")).to_have_text("Not safe")
    call_time(dashboard)
    sheet = open_person(dashboard, "Ana")
    button(sheet, re.compile("^Remove")).click()
    button(sheet, re.compile("^Remove")).click()
    shows(tablet, "The facilitator has removed you")
    shows(ben, "Still outside")
