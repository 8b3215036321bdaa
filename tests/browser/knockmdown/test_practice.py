import re
from datetime import date

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.placing import put
from tests.browser.rounds import lacks, shows
from tests.browser.stage import PHONE, button

NEXT_YEAR = date.today().year + 1

SMALL_PHONE = {"width": 320, "height": 568}
LINKS = "/games/knockmdown/practice/"
MAKE = """async (asked) => {
  const { save } = await import(document.querySelector("script[src$='links.js']").src
    .replace("knockmdown/practice/teachers/links", "survival/saving"));
  return (await save("new/", JSON.stringify(asked))).id;
}"""
ALL_THAT_IT_HOLDS = """async () => JSON.stringify([
  document.documentElement.outerHTML, { ...sessionStorage }, { ...localStorage },
  await (await fetch("?json")).text(),
])"""
TRIES = ({2: 3}, {7: 3}, {6: 1, 7: 1, 8: 1})


def new_link(stage, **setup):
    teacher = stage.facilitator(LINKS)
    teacher.goto(f"{teacher.url}{teacher.evaluate(MAKE, {'setup': {'tokens': 3, **setup}})}/")
    return teacher, teacher.get_by_label("Address").input_value()


def start(pupil, name, word):
    pupil.get_by_label("Your name").fill(name)
    pupil.get_by_label("secret word").fill(word)
    button(pupil, "Start").click()


def holds_nothing_of_anastasia(page):
    expect(page.get_by_label("Your name")).to_have_value("")
    held = page.evaluate(ALL_THAT_IT_HOLDS)
    assert [
        part for part in ("Anastasia", "0,0,3,0", "0, 0, 3, 0", "averages") if part in held
    ] == []


def test_the_next_pupil_at_a_school_computer_gets_nothing_and_the_first_gets_all_back(stage):
    stage.network_may_fail = True
    audit, (_, address) = Audit(), new_link(stage)
    first = stage.page(SMALL_PHONE, has_touch=True, is_mobile=True)
    computer = first.context
    first.goto(address)
    audit("naming", first)
    start(first, "Anastasia", "Owl")
    put(first, {7: 3})
    button(first, "Try this board").tap()
    button(first, "Play it 1,000 times").tap()
    shows(first, "In your test games it took")
    first.reload()
    shows(first, "In your test games it took")

    # She walks away, and the tab stays open.
    first.evaluate("() => { const now = Date.now; Date.now = () => now() + 310_000; }")
    shows(first, "Your work is put away.")
    holds_nothing_of_anastasia(first)
    first.reload()
    start(first, "anastasia", "owl ")
    button(first, "Change it and try again").tap()
    button(first, "Take from 7").tap()
    put(first, {6: 1})
    computer.route("**/board/", lambda route: route.abort())
    button(first, "Try this board").tap()
    shows(first, "Your board has not been sent yet.")
    audit("waiting", first)

    # This time Ben opens the link at once, in a tab of his own.
    second = computer.new_page()
    second.goto(address)
    for page in (second, first):
        holds_nothing_of_anastasia(page)
    first.close()
    computer.unroute("**/board/")
    start(second, "Anastasia", "guess")
    shows(second, "Somebody has already started with this name.")
    audit("taken", second)
    button(second, "No, I am someone else").tap()
    shows(second, "Try 1 of 10")
    put(second, {7: 3})
    button(second, "Try this board").tap()
    shows(second, "You have 9 tries left.")
    lacks(second, "In your test games")

    second.goto(address)
    start(second, "Anastasia", "owl")
    shows(second, "You have 8 tries left.")
    shows(second, "In your test games it took")
    assert audit.found == {}


def test_a_pupils_own_device_opens_their_work_and_is_not_told_a_spinners_hidden_odds(stage):
    _, address = new_link(stage, weights="125 875", odds_shown=False)
    phone = stage.page(SMALL_PHONE, has_touch=True, is_mobile=True)
    phone.goto(address)
    phone.get_by_label("Your name").fill("Ana")
    phone.get_by_label("This device is my own").check()
    button(phone, "Start").tap()
    put(phone, {2: 3})
    button(phone, "Try this board").tap()
    shows(phone, "Your board is saved.")
    tomorrow = phone.context.new_page()
    phone.close()
    tomorrow.goto(address)
    button(tomorrow, "Play it once").tap()
    button(tomorrow, "Skip to the end").press("Enter")
    shows(tomorrow, "Your board cleared on roll")
    button(tomorrow, "Play it 1,000 times").tap()
    # Three hits at a chance of 7 in 8 take 3.43 rolls, with a standard error of 0.02.
    expect(tomorrow.get_by_role("heading", name="On average it took 3.")).to_be_visible()
    assert "0.875" not in tomorrow.evaluate(ALL_THAT_IT_HOLDS)


def test_the_form_for_a_new_link_outlives_a_reload_until_the_link_is_made(stage):
    teacher = stage.facilitator(LINKS)
    title, tries = teacher.get_by_label("Title"), teacher.get_by_label("Tries for each pupil")
    title.fill("Year 9")
    tries.fill("4")
    teacher.reload()
    expect(title).to_have_value("Year 9")
    expect(tries).to_have_value("4")
    button(teacher, "Make the link").click()
    teacher.get_by_label("Address").wait_for()
    teacher.goto(LINKS)
    shows(teacher, "Year 9")
    expect(title).to_have_value("")


def test_a_title_changed_from_london_leaves_a_deadline_that_was_set_in_new_york(stage):
    teacher, _ = new_link(stage)

    def saves(page, label, text):
        page.get_by_label(label).fill(text)
        button(page, "Save").click()

    new_york = stage.facilitator(teacher.url, timezone_id="America/New_York")
    saves(new_york, "Due date (optional)", "9999-01-01")
    shows(new_york, "That due date is too far from today.")
    saves(new_york, "Due date (optional)", f"{NEXT_YEAR}-06-01")
    button(new_york, "Saved").wait_for()
    london = stage.facilitator(teacher.url, timezone_id="Europe/London")
    saves(london, "Title", "Homework")
    button(london, "Saved").wait_for()
    saves(new_york, "Title", "Stale")
    shows(new_york, "was also changed elsewhere")
    expect(new_york.get_by_label("Title")).to_have_value("Stale")
    practice = london.evaluate("async () => (await (await fetch('?json')).json()).practice")
    assert (practice["title"], practice["due"]) == ("Homework", f"{NEXT_YEAR}-06-02T03:59:59+00:00")

    # The other tab's settings are told in words, and a day that has passed is asked about first.
    button(new_york, "Take the other").click()
    when = "When do pupils see the best board?"
    new_york.get_by_label(when).select_option(label="Now")
    london.get_by_label(when).select_option(label="After the due date")
    saves(london, "Due date (optional)", "2020-06-01")
    shows(london, "If you save it, pupils see the best board at once")
    assert london.evaluate("async () => (await (await fetch('?json')).json()).practice") == practice
    button(london, "Save it anyway").dblclick()
    button(london, "Saved").wait_for()
    saves(new_york, "Due date (optional)", f"{NEXT_YEAR}-07-01")
    shows(new_york, "The other version: Jun 1, 2020")
    button(new_york, "Take the other").click()
    shows(new_york, "The other version: After the due date")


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
