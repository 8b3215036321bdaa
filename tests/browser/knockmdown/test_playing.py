from playwright.sync_api import expect

from tests.browser.placing import OPTIMUM, close_placing, place, put, roll_to_the_end, start, throw
from tests.browser.stage import button

SMALL_PHONE = {"width": 320, "height": 568}
SMALL_WALL = {"width": 1024, "height": 768}


def says(page, words):
    expect(page.locator("main")).to_contain_text(words)


def test_a_round_goes_from_placing_to_the_reveal_by_tapping_alone(stage, moving):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard, SMALL_WALL)
    ana, ben = (stage.phone(dashboard.code, name) for name in ("Ana", "Ben"))
    start(dashboard)
    place(ana, OPTIMUM)
    place(ben, {7: 10, 12: 2})
    says(wall, "2 of 2")
    close_placing(dashboard)
    button(dashboard, "Roll once").click()
    expect(wall.locator(".throw .die")).to_have_count(2)

    expect(dashboard.locator(".miniature")).to_have_count(0)
    dashboard.get_by_label("Show me their boards and the best board").check()
    expect(dashboard.locator(".miniature")).to_have_count(2)
    says(dashboard, "31.92")
    dashboard.get_by_label("Hide hands and answers").check()
    expect(dashboard.locator(".miniature, .board-picture")).to_have_count(0)

    roll_to_the_end(dashboard)
    says(ana, "You found the best board!")
    says(ben, "Move one token from number 12 to")
    says(wall, "The first board was cleared in")
    button(dashboard, "Show on the projector").click()
    for slide in range(1, 10):
        says(wall, f"{slide} / 9")
        if slide < 9:
            says(dashboard, f"{slide} / 9")
            button(dashboard, "Next").click()
    says(dashboard, "This is a new game")
    button(dashboard, "Play again, as set up below").click()
    says(ana, "the smaller is taken from the larger.")


def test_a_roll_plainly_takes_one_token_and_the_race_goes_on_without_someone_who_never_places(
    stage,
):
    dashboard = stage.new_room()
    ana, idle = (stage.phone(dashboard.code, name) for name in ("Ana", "Ivo"))
    start(dashboard, tokens=3)
    place(ana, {7: 3})
    says(ana, "Each roll takes one token off")
    expect(dashboard.locator(".unready bdi")).to_have_text(["Ivo"])
    close_placing(dashboard, "Go on without them")
    says(idle, "You have no board in this round.")

    throw(dashboard, "3 4")
    expect(ana.locator(".bin.hit .token:not(.taken)")).to_have_count(2)
    expect(ana.locator(".token.taken")).to_have_count(1)
    expect(ana.get_by_role("log")).to_contain_text(
        "Rolled: 7 One token came off number 7. You have 2 tokens left."
    )
    throw(dashboard, 8)
    says(ana, "You have no token on number 8.")
    throw(dashboard, 7, 7)
    says(ana, "Your board cleared on roll 4.")


def test_a_half_placed_board_survives_a_reload_and_can_be_finished_by_keyboard(stage):
    dashboard = stage.new_room()
    ana = stage.phone(dashboard.code, "Ana", SMALL_PHONE)
    start(dashboard, weights="1/3, 2/3", tokens=2000)
    button(ana, "×100").tap()
    put(ana, {1: 7})
    ana.reload()
    says(ana, "1,300 tokens to place")
    expect(button(ana, "Lock in")).to_be_disabled()
    assert ana.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    for name in ("×100", *["Add to 2"] * 13, "Lock in"):
        expect(button(ana, name)).to_be_enabled()
        button(ana, name).press("Enter")
    expect(ana.get_by_role("img", name="Your tokens: 1: 700; 2: 1,300")).to_be_visible()
    button(ana, "Change my board").tap()
    button(ana, "Take from 1").tap()
    says(ana, "100 tokens to place")
    says(ana, "Your last board counts until you lock in again.")


def test_one_room_plays_both_games_in_turn_without_anyone_rejoining(stage):
    dashboard = stage.new_room()
    ana = stage.phone(dashboard.code, "Ana")
    start(dashboard, dice="d2", tokens=1)
    place(ana, {1: 1})
    close_placing(dashboard)
    throw(dashboard, 1)
    says(ana, "First place!")

    button(dashboard, "Survival").click()
    button(dashboard, "Start the round").click()
    button(dashboard, "Start all the same").click()
    says(ana, "Not safe")
    button(dashboard, "Call time").click()
    button(dashboard, "End the round").click()

    start(dashboard)
    says(ana, "2 tokens to place")
    expect(dashboard.locator(".roster li")).to_have_count(1)


def test_the_preparing_page_solves_scores_and_explains_a_decimal_comma(stage):
    page = stage.facilitator("/games/knockmdown/")
    says(page, "31.92")
    page.get_by_label("Dice or spinner").select_option(label="A spinner with two numbers")
    says(page, "11.26")
    page.get_by_label("Tokens on each number").fill("9 0")
    says(page, "Number 1 comes up half as often as number 2, but you gave it more tokens.")
    expect(page.get_by_role("rowheader", name="2,000")).to_be_visible()
    page.get_by_label("Weights, such as").fill("0,5,0,5")
    expect(page.get_by_role("alert").first).to_contain_text("decimal comma")
