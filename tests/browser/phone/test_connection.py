"""What goes wrong with real phones on real networks."""

import json

from playwright.sync_api import expect

from bank.pieces import Pieces
from tests.browser import trading
from tests.browser.rounds import open_person, two_with_reds
from tests.browser.stage import Stage, button, facilitator_cookie

# Lets a test cut the line as a screen lock does: the socket stays "open" and nothing passes.
FAULTY_SOCKETS = """
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
      this.addEventListener("message", (event) => {
        this.deaf ||= window.deaf;
        if (this.deaf) event.stopImmediatePropagation();
      });
    }
    send(text) { if (!this.mute) super.send(text); }
  };
"""


def holds(phone, reds):
    expect(phone.locator(".hand .pile")).to_have_attribute("aria-label", f"{reds} × red chip")


def test_a_phone_reloaded_three_times_or_closed_keeps_its_seat_and_its_pieces(stage):
    dashboard, ana, ben = two_with_reds(stage)
    trading.give(ben, "red", "Ana")
    for _ in range(3):
        ana.reload()
        holds(ana, 3)
    again = ana.context.new_page()
    ana.close()
    again.goto("/")
    again.get_by_label("The code").fill(f"{dashboard.code[:3]}-{dashboard.code[3:]}".lower())
    button(again, "Continue").tap()
    holds(again, 3)
    expect(dashboard.locator(".roster li")).to_have_count(2)


def test_a_button_tapped_twice_applies_once_and_the_next_tap_works(stage):
    dashboard, ana, ben = two_with_reds(stage)
    button(ana, "Give").tap()
    button(ana, "Add: red chip").tap()
    trading.Thumb(ana).choose("Ben")
    ana.locator("dialog .primary").evaluate("give => { give.click(); give.click(); }")
    holds(ana, 1)
    # No finger could make the same gift again so soon that the outbox takes it for a double tap.
    ana.evaluate("new Promise((resume) => setTimeout(resume, 500))")
    trading.give(ana, "red", "Ben")
    holds(ben, 4)
    expect(dashboard.locator(".feed li")).to_have_count(2)


def test_a_locked_phone_wakes_with_a_dead_socket_and_catches_up(stage):
    _, ana, ben = two_with_reds(stage, lambda page: page.add_init_script(FAULTY_SOCKETS))
    holds(ana, 2)
    ana.evaluate("sockets.forEach((socket) => { socket.deaf = socket.mute = true; })")
    trading.give(ben, "red", "Ana")
    ana.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    holds(ana, 3)


def test_a_gift_whose_answer_is_lost_is_resent_and_tapped_again_and_applied_once(stage):
    _, ana, ben = two_with_reds(stage, lambda page: page.add_init_script(FAULTY_SOCKETS))
    for first in (True, False):
        button(ana, "Give").tap()
        button(ana, "Add: red chip").tap()
        trading.Thumb(ana).choose("Ben")
        if first:
            ana.evaluate("window.deaf = true")
        ana.locator("dialog .primary").tap()
        button(ana, "Close").tap()
    ana.evaluate("window.deaf = false")
    expect(ana.locator(".trouble p")).to_be_hidden()
    assert trading.settled({"Ana": ana, "Ben": ben}, Pieces(red=4))["Ana"] == Pieces(red=1)


def test_when_websockets_are_blocked_play_goes_on_over_http(stage):
    def block(page):
        page.route_web_socket("**/live/**", lambda socket: socket.close())

    stage.network_may_fail = True
    dashboard, ana, ben = two_with_reds(stage, block)
    trading.give(ana, "red", "Ben")
    holds(ben, 3)
    trading.give(ben, "red", "Ana")
    holds(ana, 2)
    expect(ana.get_by_text("Reconnecting")).to_be_hidden()

    sheet = open_person(dashboard, "Ana")
    for label in ("Remove…", "Remove"):
        button(sheet, label).click()
    expect(ana.get_by_text("has removed you")).to_be_visible()
    button(open_person(dashboard, "Ana"), "Let them back in").click()
    holds(ana, 2)


def test_a_phone_that_loses_the_network_says_so_and_comes_back(stage):
    stage.network_may_fail = True
    _, ana, ben = two_with_reds(stage, lambda page: page.add_init_script(FAULTY_SOCKETS))
    holds(ana, 2)
    ana.context.set_offline(True)
    ana.evaluate("sockets.forEach((socket) => socket.close())")
    expect(ana.get_by_text("Reconnecting…")).to_be_visible()
    trading.give(ben, "red", "Ana")
    ana.context.set_offline(False)
    holds(ana, 3)
    expect(ana.get_by_text("Reconnecting…")).to_be_hidden()


def test_after_the_server_is_killed_the_screens_return_unaided_to_a_paused_round(browser, serving):
    with serving() as server:
        stage = Stage(browser, server, facilitator_cookie(server))
        dashboard, ana, ben = two_with_reds(stage)
        trading.give(ana, "red", "Ben")
        server.process.kill()
        server.process.wait()
        expect(ana.get_by_text("Reconnecting…")).to_be_visible()
        server.start()
        expect(ben.get_by_text("Paused, because the server was interrupted")).to_be_visible()
        button(dashboard, "Resume").click()
        trading.give(ana, "red", "Ben")
        holds(ben, 4)
        stage.close()


def test_a_command_that_was_not_saved_says_so_and_is_sent_again(stage):
    def refuse_the_first_proposal(socket):
        server, refused = socket.connect_to_server(), []

        def relay(text):
            message = json.loads(text)
            if message["type"] != "bank.propose" or refused:
                return server.send(text)
            refused.append(message)
            reason = {"phrase": {"text": "Not saved. Try again.", "values": {}}}
            reply = {"id": message["id"], "ok": False, "retry": True, "reason": reason}
            return socket.send(json.dumps({"now": 1, "seq": 1, "reply": reply}))

        socket.on_message(relay)

    _, ana, ben = two_with_reds(
        stage, lambda p: p.route_web_socket("**/live/**", refuse_the_first_proposal)
    )
    ana.evaluate(
        "const trouble = document.querySelector('.trouble');"
        "new MutationObserver(() => { window.seen ||= trouble.innerText; })"
        ".observe(document.body, { childList: true, subtree: true })"
    )
    trading.give(ana, "red", "Ben")
    holds(ben, 3)
    assert ana.evaluate("seen") == "Not saved. Try again."


def test_a_phone_whose_clock_is_five_minutes_fast_counts_with_the_projector(stage):
    fast = "const real = Date.now; Date.now = () => real() + 300000;"
    dashboard, ana, _ = two_with_reds(stage, lambda page: page.add_init_script(fast))
    wall = stage.projector(dashboard)

    def seconds(screen):
        minutes, rest = screen.get_by_role("timer").inner_text().split(":")
        return 60 * int(minutes) + int(rest)

    # Read either side of the phone, so that a slow test machine cannot look like a wrong clock.
    before, on_phone, after = seconds(wall), seconds(ana), seconds(wall)
    assert after - 1 <= on_phone <= before + 1
