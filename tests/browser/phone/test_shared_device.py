import re

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.placing import TITLE, close_placing, place, put, roll_to_the_end, throw
from tests.browser.rounds import call_time, lacks, open_person, shows, with_hands
from tests.browser.stage import PHONE, button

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
    wall = stage.projector(dashboard, TABLET, reduced_motion="reduce")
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
    shows(ben, "You did not survive")


def test_a_pupil_practises_alone_and_the_teacher_sees_it_and_shows_the_optimum(stage):
    audit, teacher = Audit(), stage.facilitator("/games/knockmdown/practice/")
    shows(teacher, "A link from this computer will not work at home.")
    teacher.get_by_label("Tokens", exact=True).fill("3")
    teacher.get_by_label("Tries for each pupil").fill("2")
    teacher.get_by_label("Due date (optional)").fill("2999-01-01")
    button(teacher, "Make the link").dblclick()
    pupil = stage.page(PHONE, has_touch=True, is_mobile=True)
    pupil.goto(teacher.get_by_label("Address").input_value())
    pupil.get_by_label("Your name").fill("Ana")
    pupil.get_by_label("secret word").fill("owl")
    button(pupil, "Start").tap()
    put(pupil, TRIES[1])
    button(pupil, "Try this board").tap()
    button(pupil, "Play it once").tap()
    button(pupil, "Skip to the end").press("Enter")
    shows(pupil, "Your board cleared on roll")
    button(pupil, "Play it 1,000 times").tap()
    average = pupil.get_by_role("heading", name="On average it took").inner_text()
    # The true average is 18, and that of 1,000 games has a standard error of 0.3.
    assert 16 < float(re.search(r"[\d.]+", average)[0]) < 20
    assert sum(map(int, pupil.locator(".bars strong").all_inner_texts())) == 1000
    audit("tried", pupil)

    button(pupil, "Change it and try again").tap()
    button(pupil, "Take from 7").tap()
    pupil.reload()
    put(pupil, {6: 1})
    button(pupil, "Try this board").tap()
    shows(pupil, "You have used all your tries.")
    lacks(pupil, "This board needs")

    teacher.reload()
    teacher.get_by_label("Show me the boards").check()
    expect(teacher.locator("tbody tr")).to_contain_text(["18 rolls"])
    teacher.get_by_label("When do pupils see").select_option(label="Now")
    button(teacher, "Save").click()
    button(teacher, "Saved").wait_for()
    audit("results", teacher)
    pupil.reload()
    shows(pupil, "fewer rolls than your first")
    assert audit.found == {}


def test_a_held_lesson_whose_last_round_is_called_off_still_ends_on_each_phone_and_page(stage):
    dashboard = stage.new_room()
    # At any moment, at least one of these two zones is on another day than UTC.
    zones = {"Ana": "Pacific/Kiritimati", "Ben": "Pacific/Pago_Pago"}
    ana, ben = (stage.phone(dashboard.code, name, timezone_id=zones[name]) for name in zones)
    button(dashboard, TITLE).click()
    dashboard.get_by_label("Tokens", exact=True).fill("3")
    dashboard.get_by_label("Hold the best board back").check()
    button(dashboard, "Start the round").click()
    place(ana, {7: 3})
    place(ben, {2: 3})
    close_placing(dashboard)
    throw(dashboard, "7", "7", "7")
    shows(ana, "Your board is empty. Watch the rest of the race!")
    lacks(ana, "you will see how good")
    roll_to_the_end(dashboard)
    button(open_person(dashboard, "Ben"), re.compile("^Sit")).click()
    dashboard.keyboard.press("Escape")
    button(dashboard, "Play again").click()
    shows(ana, "Place your tokens")
    call_time(dashboard)
    button(dashboard, "Reveal the best board…").click()
    button(dashboard, "Reveal it").click()
    for phone, rolls in ((ana, 18), (ben, 108)):
        shows(phone, "Your latest board is from round 1.")
        shows(phone, f"Your board needs about {rolls} rolls.")
        phone.goto(f"{phone.url.partition('?')[0]}page/")
        day = phone.evaluate(
            """() => new Date(document.querySelector("time").dateTime)
                 .toLocaleDateString("en", { dateStyle: "long" })"""
        )
        shows(phone, day)
        with phone.expect_download() as saved:
            phone.get_by_role("link", name="Save to this device").tap()
        assert day.partition(" ")[2] in saved.value.path().read_text("utf-8")
