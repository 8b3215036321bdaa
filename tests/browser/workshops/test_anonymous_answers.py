"""Anonymous questions, as the room and a facilitator meet them."""

import re

from playwright.sync_api import expect

from survival.rooms.seats.commands import Readmit, Remove
from survival.workshops.agenda.commands import Jump
from survival.workshops.questions.commands import Ask
from survival.workshops.slides.commands import PutAway, WriteSlide
from tests.browser.agendas import answer, is_at, next_button, with_agenda
from tests.browser.audit import Audit
from tests.browser.rounds import NAMES, commanded, lacks, logged, shows
from tests.browser.stage import button

SMALL_PHONE = {"width": 320, "height": 568}
SMALL_WALL = {"width": 1280, "height": 800}


def saved_file(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Save to this device").click()
    return download.value.path().read_text("utf-8")


def test_results_wait_for_next_and_whoever_was_still_typing_keeps_their_words(stage):
    audit, free = Audit(), {"bypass_csp": True}
    dashboard = with_agenda(stage, "45-minutes", **free)
    wall = stage.projector(dashboard, SMALL_WALL, **free)
    *phones, slow = (stage.phone(dashboard.code, name, SMALL_PHONE) for name in NAMES[:4])
    next_button(dashboard).click()
    button(phones[0], "2").tap()
    shows(wall, "1 of 4 has answered")
    shows(dashboard, "Results need answers from at least three")
    for phone in phones[1:]:
        button(phone, "5").tap()
    shows(wall, "3 of 4 have answered")
    lacks(wall, "The average")
    audit("a count", wall, dashboard)
    dashboard.keyboard.press("PageDown")
    shows(wall, "The average is 4")
    lacks(slow, "Your answer is anonymous.")
    commanded(stage, dashboard.code, Remove(3))
    shows(dashboard, "Someone was removed after this question.")

    commanded(stage, dashboard.code, Readmit(3), Jump(step=11))
    is_at(dashboard, "On Monday I will…")
    answer(phones[0], "listen")
    slow.get_by_role("textbox").fill("ask <b>first")
    shows(dashboard, "1 person is still typing.")
    next_button(dashboard).click()
    shows(slow, "only you can see it")
    again = slow.context.new_page()
    slow.close()
    again.goto(f"/join/{dashboard.code}/")
    shows(again, "ask <b>first")
    button(again, "Got it").tap()
    again.get_by_role("link", name="Open your page to keep").tap()
    shows(again, "ask <b>first")
    expect(again.locator("a[download][href^=blob]")).to_be_visible()
    assert "ask &lt;b&gt;first" in saved_file(again)
    assert b"first" not in stage.site.archive(dashboard.code).partition(b"question.answered")[2]
    assert audit.found == {}


def test_a_draft_goes_once_its_answer_is_stored_whichever_page_hears_of_it(stage):
    def send_unheard(words, deafen):
        box.fill(words)
        phone.evaluate(deafen)
        button(phone, re.compile("^(Send|Change my answer)$")).press("Enter")

    def promise():
        page = phone.context.new_page()
        page.goto(f"/join/{code}/page/")
        return page.locator(".promise").last.locator("p, h3")

    stage.network_may_fail = True
    unsent = "WebSocket.prototype.send = () => {}"
    code = stage.new_room().code
    phone = stage.phone(code, "Ana", SMALL_PHONE)
    box = phone.get_by_role("textbox")
    commanded(stage, code, Ask("text", "I will…", commitment=True))
    send_unheard(" listen  more ", unsent)
    phone.reload()
    shows(phone, "Your answer is in.")

    other = phone.context.new_page()
    other.goto(phone.url)
    shows(other, "Your answer is in.")
    box.press("End")
    box.press_sequentially(" often")
    for words in ("x", "listen more"):
        other.get_by_role("textbox").fill(words)
    other.close()
    phone.reload()
    expect(box).to_have_value("listen more often")
    commanded(stage, code, WriteSlide(purpose="farewell"))
    expect(promise()).to_have_text(
        ["listen more", "Your rewording, which was not sent", "listen more often"]
    )
    button(phone, "Got it").tap()

    # The answer arrives and its reply does not. The phone is back only after the close.
    commanded(stage, code, Ask("text", "We will…", commitment=True))
    send_unheard("rest ", "Object.defineProperty(MessageEvent.prototype, 'data', {value: '{}'})")
    phone.goto("/")
    commanded(stage, code, WriteSlide(purpose="farewell"))
    assert len(logged(stage, code, "question.answered")) == 2
    expect(promise()).to_have_text(["rest"])
    phone.goto(f"/join/{code}/")
    shows(phone, "Open your page to keep")
    expect(phone.locator(".unsent")).to_have_count(0)

    commanded(stage, code, Ask("text", "What else?"))
    send_unheard("too late", unsent)
    commanded(stage, code, PutAway())
    shows(phone, "it may not have arrived")
    phone.reload()
    shows(phone, "only you can see it")


def test_the_second_player_on_a_tablet_saves_their_own_page(stage):
    dashboard = stage.new_room()
    tablet = stage.phone(dashboard.code, "Ana", {"width": 1024, "height": 768})
    tablet.goto(f"/join/{dashboard.code}/?another")
    tablet.locator("input[name=name]").fill("Ben")
    tablet.locator("button.primary").tap()
    commanded(stage, dashboard.code, Ask("text", "I will…", commitment=True))
    for seat, words in ((1, "Zqrest"), (2, "Zqlisten")):
        answer(tablet.locator(f"#half-{seat}"), words)
    commanded(stage, dashboard.code, WriteSlide(purpose="farewell"))
    tablet.locator("#half-2").get_by_role("link", name="Open your page to keep").tap()
    file = saved_file(tablet)
    assert [word in file for word in ("Ben", "Zqlisten", "Ana", "Zqrest")] == [
        True,
        True,
        False,
        False,
    ]
