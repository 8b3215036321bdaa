"""Questions and slides in a room with no agenda, off the expected path and from afar."""

import re

from playwright.sync_api import expect

from survival.engine.rounds import commands
from survival.rooms.seats.commands import AddSeat
from survival.rooms.tables.commands import Split
from survival.workshops.agenda.commands import Jump, Next
from survival.workshops.questions.commands import Ask, Close, Moderate, ShowQuestion
from survival.workshops.slides.commands import PutAway, WriteSlide
from tests.browser.agendas import answer, with_agenda
from tests.browser.audit import Audit, is_whole_at_full_size
from tests.browser.rounds import commanded, gather, lacks, logged, shows
from tests.browser.stage import LAPTOP, button

SMALL = {"width": 320, "height": 640}
A_ROUND = (commands.StartRound("bank", confirmed=True), commands.CallTime())

SMALL_PHONE = {"width": 320, "height": 568}
SMALL_WALL = {"width": 1280, "height": 800}
LIST = "Listen first\nShare early\nAsk for help"
ARABIC = "Slack هو المكان الذي نتحدث فيه"
LOSE_REPLIES = """() => {
  const send = fetch;
  window.fetch = (...request) => send(...request).then(() => new Promise(() => {}));
}"""
CHINESE = "我们应该更早分享信息" * 50


def test_a_discussion_question_goes_to_the_phones_in_one_tap_and_the_debrief_comes_back(stage):
    dashboard, phones = gather(stage, 3)
    wall = stage.projector(dashboard)
    commanded(stage, dashboard.code, *A_ROUND, commands.ShowSlide(0, topic="questions"))
    button(dashboard, "Send to the phones").last.dblclick()
    shows(phones["Ana"], "Your answer is anonymous.")
    answer(phones["Ana"], "In budget season")
    answer(phones["Ben"], "Something rude")
    answer(phones["Chloé"], "Never")
    button(dashboard, "Close the question and read the answers").click()
    shows(dashboard, "Something rude")
    dashboard.get_by_label("Hide hands and answers").check()
    lacks(dashboard, "Something rude")
    dashboard.get_by_label("Hide hands and answers").uncheck()
    button(dashboard.locator(".inbox li", has_text="budget"), "Show").click()
    shows(wall, "In budget season")
    lacks(wall, "Something rude")
    dashboard.get_by_text("Type in answers from paper").click()
    dashboard.get_by_label("What people wrote").fill("At year end\nat year end.\nOn Fridays")
    dashboard.evaluate(LOSE_REPLIES)
    button(dashboard, "Add 3 answers").dblclick()
    shows(wall, "3 answers typed in")
    commanded(stage, dashboard.code, PutAway())
    with dashboard.expect_response("**/change/"):
        dashboard.reload()
    commanded(stage, dashboard.code, ShowQuestion(1))
    expect(dashboard.get_by_label("What people wrote")).to_have_value("")
    dashboard.get_by_text("Group the answers into themes").click()
    dashboard.get_by_label("In budget season").focus()
    for key in ("Space", "ArrowDown", "Space", "Enter", *"Money", "Enter"):
        dashboard.keyboard.press(key)
    expect(dashboard.get_by_label("On Fridays")).to_be_focused()
    for key in ("Space", "Enter", *"Days", "Enter"):
        dashboard.keyboard.press(key)
    days = dashboard.locator(".theme-list > li").nth(1)
    days.locator("summary").click()
    days.get_by_role("textbox").fill("Time")
    button(days, "Rename").click()
    expect(wall.locator(".theme-bars > li")).to_contain_text(["Money3 answers", "Time1 answer"])
    button(dashboard, "Vote on the themes").click()
    for phone in phones.values():
        button(phone, "Time").tap()
    shows(dashboard, "3 of 3 have answered")
    button(dashboard, "Close the question and show the results").click()
    button(dashboard, "Back to the answers").click()
    shows(wall, "3 votes · 1 answer")
    button(dashboard, "Back to the game").click()
    shows(wall, "To talk about")
    wall_slides = len(logged(stage, dashboard.code, "slide.shown"))
    dashboard.keyboard.press("ArrowLeft")
    shows(wall, "Why Rule 2 is needed")
    assert len(logged(stage, dashboard.code, "slide.shown")) == wall_slides + 1
    assert len(logged(stage, dashboard.code, "question.asked")) == 2


def test_what_is_typed_outlives_a_reload_an_outage_and_the_questions_absence(stage):
    stage.network_may_fail = True
    dashboard, phones = gather(stage, 1)
    ana, box = phones["Ana"], phones["Ana"].get_by_role("textbox")
    dashboard.get_by_text("Questions, slides and breaks").click()
    button(dashboard, "Ask a question…").click()
    dashboard.get_by_label("Question", exact=True).fill("What did you notice?")
    dashboard.get_by_label("Show names with the answers").check()
    button(dashboard, "Send to the phones").click()
    shows(ana, "Your name is shown with your answer.")
    box.fill("x" * 501)
    button(ana, "Send").tap()
    shows(ana, "An answer can have up to 500 characters.")
    box.fill("Half a thought")
    ana.reload()
    commanded(stage, dashboard.code, PutAway())
    expect(box).to_have_count(0)
    commanded(stage, dashboard.code, ShowQuestion(1))
    expect(box).to_have_value("Half a thought")
    ana.context.set_offline(True)
    button(ana, "Send").tap()
    ana.context.set_offline(False)
    shows(ana, "Your answer is in.")
    shows(dashboard, "Ana: Half a thought")
    assert len(logged(stage, dashboard.code, "question.answered")) == 1


def test_a_remote_players_own_device_shows_the_current_slide(stage):
    dashboard = with_agenda(stage, "remote")
    ana, ben = (stage.phone(dashboard.code, name, viewport=LAPTOP) for name in ("Ana", "Ben"))
    ben.get_by_role("link", name="Stop showing the slides here").tap()
    commanded(stage, dashboard.code, Jump(step=1))
    button(ana, "4").tap()
    shows(ana, "Your answer is in.")
    commanded(stage, dashboard.code, Close())
    shows(ana, "Too few people answered")
    commanded(stage, dashboard.code, Jump(step=4, confirmed=True), commands.CallTime())
    shows(ana, "Not everyone survived")
    commanded(stage, dashboard.code, Jump(step=5), Next())
    shows(ana, "Who traded with whom")
    lacks(ben, "Who traded with whom")
    ben.get_by_role("link", name="Show the slides on this device").tap()
    shows(ben, "Who traded with whom")


def test_every_screen_of_a_workshop_is_accessible_and_fits_with_the_longest_texts(stage):
    audit, free = Audit(), {"bypass_csp": True}
    dashboard = with_agenda(stage, "45-minutes", "W" * 80, viewport=SMALL, **free)
    wall = stage.projector(dashboard, {"width": 1024, "height": 768}, **free)
    phone = stage.phone(dashboard.code, "W" * 30, SMALL, **free)
    phone.get_by_role("link", name="Show the slides").tap()
    screens, long = (dashboard, wall, phone), "Wordy words " * 16

    def show(*wanted, seen):
        commanded(stage, dashboard.code, *wanted)
        shows(wall, seen)

    dashboard.get_by_text("Skip or jump").click()
    show(AddSeat("Ben"), Split(2), seen="Welcome")
    audit("welcome", dashboard, wall)
    show(
        Ask("choice", long, tuple(f"{n} {long[:76]}" for n in range(8)), named=True),
        seen="have answered",
    )
    button(phone, re.compile("^3 ")).tap()
    shows(wall, "1 person out of 1 chose")
    audit("a choice", *screens)
    show(ShowQuestion(1, by_table=True), seen="Answer")
    audit("by table", wall, phone)
    for value in ("2", "5"):
        show(
            Ask("scale", long, low=long[:80], high=long[:80], named=True),
            seen="Answer on your phone.",
        )
        button(phone, value).tap()
        shows(wall, "The average")
    audit("a shift", wall, phone)
    show(Ask("text", long, named=True, commitment=True), seen="Answer on your phone.")
    answer(phone, "W" * 500)
    audit("free text", dashboard, phone)
    show(Moderate(4), seen="WWWW")
    audit("a card", wall)
    words = WriteSlide(long[:80], "\n".join([long[:48]] * 12), "break", 600)
    show(*A_ROUND, words, seen=re.compile(r"9:5\d"))
    audit("a break", wall, phone)
    assert wall.locator(".countdown").bounding_box()["height"] > 100
    show(Jump(step=12), seen="Thank you")
    phone.get_by_role("link", name="Open your page to keep").tap()
    audit("a participant's page", phone)
    room = f"/rooms/{dashboard.code}"
    for path in (
        f"{room}/sponsor/",
        "/agendas/",
        f"/rooms/compare/?room={dashboard.code}",
        "/agendas/remote/",
    ):
        dashboard.goto(path)
        audit(path, dashboard)
    for step in (1, 4, 5):
        dashboard.locator(".step-title").nth(step).click()
        # Anywhere but at the end of the page, the save bar may lie over half a button.
        dashboard.evaluate("scrollTo({top: document.body.scrollHeight, behavior: 'instant'})")
        audit(f"step {step}", dashboard)
    assert audit.found == {}


def test_numbers_are_read_by_region_and_answers_keep_their_lines_and_direction(stage):
    dashboard = stage.new_room()
    code, wall = dashboard.code, stage.projector(dashboard, SMALL_WALL)
    ana = stage.phone(code, "Ana", SMALL_PHONE, locale="it-IT")
    ben = stage.phone(code, "Ben", SMALL_PHONE, locale="en-IN")
    cai = stage.phone(code, "Cai", SMALL_PHONE, locale="pl-PL")
    commanded(stage, code, Ask("number", "How many?", named=True))
    answer(ana, "1.500")
    answer(ben, "1,00,000")
    cai.get_by_role("textbox").fill("2.500")
    cai.keyboard.press("Enter")
    expect(cai.locator("form .choice button")).to_have_text(["2500", "2,5"])
    button(cai, "2500").tap()
    expect(wall.locator(".answer-columns strong")).to_have_text(["1,500", "2,500", "100,000"])
    for phone, typed in ((ana, "0,00004"), (ben, "0.0001234"), (cai, "0,0001232")):
        answer(phone, typed)
    labels = ["0.00004", "0.0001232", "0.0001234"]
    expect(wall.locator(".answer-columns strong")).to_have_text(labels)
    shows(wall, "The middle answer is 0.00012.")

    commanded(stage, code, Ask("text", "What will you do?", named=True, commitment=True))
    for phone, words in ((ana, LIST), (ben, ARABIC), (cai, CHINESE)):
        answer(phone, words)
    expect(ana.get_by_role("textbox")).to_have_value(LIST)
    expect(ben.get_by_role("textbox")).to_have_css("direction", "rtl")
    assert LIST in dashboard.locator(".inbox p", has_text="Listen").inner_text()
    commanded(stage, code, Moderate(2))
    card = wall.locator(".answer-cards .passage")
    expect(card).to_have_text([CHINESE])
    is_whole_at_full_size(wall)
    for lines in ("\n".join("x" * 250), "\n".join(["Ask for help"] * 30)):
        answer(cai, lines)
        expect(dashboard.locator(".inbox", has_text=lines[:3]).first).to_be_attached()
        commanded(stage, code, Moderate(2))
        expect(card).to_have_text([lines])
        is_whole_at_full_size(wall)
    commanded(stage, code, ShowQuestion(2, page=1))
    expect(card.filter(has_text="Slack")).to_have_css("direction", "rtl")
    assert card.filter(has_text="Listen").inner_text() == LIST

    commanded(stage, code, Close())
    for phone in (ana, ben):
        phone.goto(f"/join/{code}/page/")
    assert ana.locator(".promise p").inner_text() == LIST
    expect(ben.locator(".promise p")).to_have_css("direction", "rtl")
