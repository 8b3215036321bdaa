"""The wall's big moments, and what they sound like."""

import pytest
from playwright.sync_api import expect

from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from tests.browser import trading
from tests.browser.audit import faults
from tests.browser.rounds import commanded, gather, shows, with_hands
from tests.browser.stage import button, facilitator_cookie
from tests.faults.clock import MovableClock

LISTEN = """
  window.notes = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    notes.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
"""
MOVING = "() => document.getAnimations().filter((each) => each.playState === 'running').length"


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return MovableClock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module")
def server(serving, clock):
    with serving(clock.environment) as running:
        yield running


@pytest.fixture(scope="module")
def site(server):
    return server.site()


@pytest.fixture(scope="module")
def session(server):
    return facilitator_cookie(server)


def listening(page):
    page.add_init_script(LISTEN)
    page.reload()
    return page


def heard(page):
    return page.evaluate("notes.splice(0)")


def test_the_wall_asks_once_about_sound_and_a_win_sounds_unlike_a_loss(stage):
    dashboard, phones = gather(stage, 1)
    ana, wall = listening(phones["Ana"]), listening(stage.projector(dashboard, moving=True))
    shows(wall, "A storm is coming")
    assert wall.evaluate(MOVING) > 0
    wall.emulate_media(reduced_motion="reduce")
    button(wall, "Yes").click()
    wall.reload()
    button(wall, "Sound").or_(button(wall, "Click here to hear the sound again")).hover()
    expect(wall.get_by_text("Should this screen play sounds?")).to_have_count(0)
    wall.locator("h1").click()

    with_hands(stage, dashboard, "by")
    shows(wall, "are safe")
    heard(wall)
    commanded(stage, dashboard.code, CallTime())
    shows(wall, "0 of 1 survived. That result belongs to the whole group.")
    defeat = heard(wall)

    with_hands(stage, dashboard, "by")
    shows(wall, "are safe")
    heard(wall)
    trading.rule1(ana, [], "red")
    shows(wall, "Everyone survived!")
    victory = heard(wall)
    assert defeat[0] > defeat[1] > defeat[2]
    assert victory[0] < victory[1] < victory[2]
    assert (wall.evaluate(MOVING), heard(ana)) == (0, [])


def test_a_count_in_a_sacrifice_and_the_last_ten_seconds_each_have_their_moment(stage, clock):
    dashboard, phones = gather(stage, 1)
    ana, wall = (
        phones["Ana"],
        stage.projector(dashboard, {"width": 1024, "height": 768}, moving=True),
    )
    stage.site.new_seat(dashboard.code, "Ben")
    rules = {
        "colours": ["red", "blue"],
        "rules": [
            {"pays": {"any": 2}, "gets": {"domino": 1}},
            {"pays": {"domino": 1}, "gets": {"red": 3}},
        ],
    }
    setup = {"rules": rules, "deal": {"level": "custom", "chips": [4, 0]}}
    start = StartRound("bank", 30, setup, confirmed=True, count_in=True)
    wall.evaluate("""() => {
      window.counted = new Set();
      new MutationObserver(() => {
        const [count, clock] = [".get-ready b", ".clock"].map((s) => document.querySelector(s));
        if (count) counted.add(clock.textContent);
      }).observe(document.body, { childList: true, subtree: true, characterData: true });
    }""")
    started = commanded(stage, dashboard.code, start)["round"]["clock"]["running_since"]
    trading.rule1(ana, [], None)
    assert wall.evaluate("[...counted]") == ["0:30"]
    trading.rule2(ana, [], Pieces())
    expect(wall.locator(".moment")).to_have_text("1 person gave up a domino for the group.")
    expect(wall.locator(".stepped-out")).to_have_text("1 person has stepped out for the others.")
    clock.run_to(started + 18_000, stage.server)
    expect(wall.locator(".last-seconds")).to_contain_text("2 people still need a domino.")
    assert faults(wall) == []
    clock.run_to(started + 30_000, stage.server)
    shows(wall, "There was a way to save everyone.")
    expect(wall.locator(".last-seconds")).to_have_count(0)
