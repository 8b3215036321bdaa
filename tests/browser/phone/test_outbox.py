"""The network goes away at each stage of an action, which ends as done, refused or waiting."""

import re

import pytest
from playwright.sync_api import expect

from survival.workshops.questions.commands import Ask
from tests.browser import placing, trading
from tests.browser.rounds import commanded, lacks, logged, shows, with_hands
from tests.browser.stage import PHONE, button
from tests.browser.tabs import another_tab

# `line.up` and `line.down` lose what passes that way, on sockets and over HTTP, until set right.
# They are kept across a reload. `line.skip` moves the phone's clock on.
FAULTY_LINE = """
  const kept = JSON.parse(sessionStorage.getItem("line") ?? "{}");
  window.line = new Proxy(kept, {
    set(_, name, value) {
      kept[name] = value;
      sessionStorage.setItem("line", JSON.stringify(kept));
      return true;
    },
  });
  const now = Date.now, realFetch = fetch;
  Date.now = () => now() + (line.skip ?? 0);
  window.fetch = (...asked) =>
    line.up || line.down ? Promise.reject(new Error()) : realFetch(...asked);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => {
        this.broken ||= line.down;
        if (this.broken) event.stopImmediatePropagation();
      });
    }
    send(text) {
      if (line.up) this.broken = true;
      else super.send(text);
    }
  };
"""
MEND = "line.up = line.down = false; dispatchEvent(new Event('online'))"


@pytest.fixture
def cast(stage):
    stage.network_may_fail = True
    dashboard, page = stage.new_room(), stage.page(PHONE, has_touch=True, is_mobile=True)
    page.add_init_script(FAULTY_LINE)
    ana, ben = stage.phone(dashboard.code, "Ana", page=page), stage.phone(dashboard.code, "Ben")
    return dashboard, ana, ben


@pytest.mark.parametrize("reload", [False, True], ids=["stays", "reloads"])
@pytest.mark.parametrize("lost", ["up", "down"], ids=["before it arrives", "before the answer"])
def test_a_gift_waits_in_sight_and_is_then_made_once(stage, cast, lost, reload):
    dashboard, ana, ben = cast
    with_hands(stage, dashboard, "", "b")
    trading.give(ben, "blue", "Ana")
    shows(ana, "You got a blue chip from Ben.")
    give = trading.compose(ana, "Give", "red", None, "Ben")
    ana.evaluate(f"line.{lost} = true")
    give.tap()
    button(ana, "Close").tap()
    shows(ana, "Give a red chip to Ben.")
    lacks(ana, "Done:")
    ana.evaluate("line.up = line.down = false" if reload else MEND)
    if reload:
        ana.reload()
    expect(ana.locator(".news .gave")).to_be_visible()
    lacks(ana, "Give a red chip to Ben.")
    assert len(logged(stage, dashboard.code, "bank.exchanged")) == 2


def test_a_gift_that_waited_too_long_is_refused_in_words_that_outlast_a_reload(stage, cast):
    dashboard, ana, _ = cast
    with_hands(stage, dashboard, "", "")
    give = trading.compose(ana, "Give", "red", None, "Ben")
    ana.evaluate("line.up = true")
    give.tap()
    button(ana, "Close").tap()
    ana.evaluate(f"line.skip = 25000; {MEND}")
    for _ in range(2):
        shows(ana, re.compile("Not done: Give a red chip to Ben."))
        shows(ana, "took too long")
        ana.reload()
    button(ana, "OK").tap()
    lacks(ana, "Not done")
    assert logged(stage, dashboard.code, "bank.exchanged") == []


def test_an_offer_accepted_offline_says_so_and_cannot_also_be_declined(stage, cast):
    dashboard, ana, ben = cast
    with_hands(stage, dashboard, "", "b")
    trading.offer(ben, "Swap", "blue", "red", "Ana")
    button(ana, "Accept").wait_for()
    ana.evaluate("line.up = true")
    button(ana, "Accept").tap()
    expect(button(ana, "Sending your yes…")).to_be_disabled()
    expect(button(ana, "Decline")).to_have_count(0)
    ana.evaluate(MEND)
    shows(ana, "You got a blue chip from Ben.")


def test_a_hand_is_marked_out_of_date_at_once_and_above_an_open_sheet(stage, cast):
    dashboard, ana, _ = cast
    with_hands(stage, dashboard, "", "")
    button(ana, "Give").tap()
    marked_at_once = """async () => {
      line.down = true;
      dispatchEvent(new Event("offline"));
      await null;
      return document.querySelector("dialog .trouble").textContent;
    }"""
    assert "may be out of date" in ana.evaluate(marked_at_once)
    ana.evaluate(MEND)
    lacks(ana, "may be out of date")
    ana.evaluate("line.down = true")  # This time the browser does not know.
    shows(ana, "may be out of date")


def test_a_board_locked_in_just_before_a_reload_is_locked_in(stage, cast):
    dashboard, ana, _ = cast
    placing.start(dashboard, tokens=2)
    placing.put(ana, {7: 2})
    ana.evaluate("line.down = true")
    button(ana, "Lock in").tap()
    expect(button(ana, "Sending…")).to_be_disabled()
    ana.evaluate("line.down = false")
    ana.reload()
    expect(ana.get_by_role("heading", name="Locked in")).to_be_visible()


def test_a_waiting_answer_is_kept_only_while_it_can_count_and_only_for_its_own_seat(stage):
    def kept(page):
        return page.evaluate(f"JSON.stringify(Object.entries(localStorage).filter({waiting}))")

    def left_waiting(words):
        page = another_tab(keeper, f"/join/{code}/")
        page.locator(".answering textarea").fill(words)
        page.evaluate("WebSocket.prototype.send = () => {}")
        button(page, re.compile("^(Send|Change my answer)$")).press("Enter")
        assert words in kept(page)
        page.close()

    stage.network_may_fail = True
    waiting = "([name]) => name.includes(' outbox ')"
    code = stage.new_room().code
    keeper = stage.phone(code, "Ana")
    keeper.goto("/")
    commanded(stage, code, Ask("text", "What went wrong?"))
    left_waiting("Too late")
    later = keeper.context.new_page()
    later.add_init_script("const now = Date.now(); Date.now = () => now + 21000;")
    later.goto("/")
    assert kept(later) == "[]"

    left_waiting("Somebody else’s")
    keeper.context.clear_cookies()
    ben = stage.phone(code, "Ben", page=keeper.context.new_page())
    assert kept(ben) == "[]"
    ben.close()

    left_waiting("In time")
    shows(another_tab(keeper, f"/join/{code}/"), "Your answer is in.")
    assert len(logged(stage, code, "question.answered")) == 1
