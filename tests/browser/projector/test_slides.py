"""A slide says its finding, and can be read from the back of the room."""

import re

from playwright.sync_api import expect

from bank.commands import Grant
from knockmdown.commands import Allocate, ClosePlacing, Roll
from survival.engine.rounds.commands import CallTime, StartRound
from tests.bank.table import pieces, trade
from tests.browser.rounds import NAMES
from tests.browser.stage import WALL, aside, button
from tests.knockmdown.table import ALL_ON_SEVEN, OPTIMUM

# Each projector, with the smallest text in pixels that a slide may have on it.
SMALLEST_TEXT = [({"width": 1024, "height": 768}, 18), (WALL, 30)]
# Who does what in a short round of each game. Seat 0 is the facilitator.
MOVES = {
    "bank": [
        (0, Grant(1, pieces("rby"))),
        (1, trade({1: "rby"}, {1: "Dr"}, 1)),
        (1, trade({1: "r"}, {2: "r"})),
    ],
    "knockmdown": [
        (1, Allocate(OPTIMUM)),
        (2, Allocate(ALL_ON_SEVEN)),
        (3, Allocate((1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1))),
        (0, ClosePlacing()),
        (0, Roll()),
    ],
}
_HARD_TO_READ = """(slide, least) => {
  const probe = document.body.appendChild(document.createElement("p"));
  probe.className = "quiet";
  const grey = getComputedStyle(probe).color;
  probe.remove();
  return [...slide.querySelectorAll(":not(.piece, .piece *, .unseen, title)")]
    .filter((box) => [...box.childNodes].some((node) => node.data?.trim()) && box.checkVisibility())
    .filter((box) => {
      const { fontSize, color, fill } = getComputedStyle(box);
      const size = parseFloat(fontSize) * (box.getScreenCTM?.().a ?? 1);
      return size < least || [color, fill].includes(grey);
    })
    .map((box) => box.textContent);
}"""


def test_every_slide_has_a_headline_and_no_small_or_grey_text(stage):
    dashboard = stage.new_room()
    seats = [stage.site.new_seat(dashboard.code, name) for name in NAMES]
    walls = [(stage.projector(dashboard, size), least) for size, least in SMALLEST_TEXT]
    for game, moves in MOVES.items():
        aside(play_round(stage.site, dashboard.code, seats, game, moves))
        button(dashboard, "Show on the projector").click()
        count = int(walls[0][0].locator(".slide-count").inner_text().split("/")[1])
        assert count >= 7
        for index in range(count):
            if index:
                expect(dashboard.get_by_text(f"{index} / {count}", exact=True)).to_be_visible()
                button(dashboard, "Next").click()
            for wall, least in walls:
                expect(wall.locator(".slide-count")).to_have_text(f"{index + 1} / {count}")
                expect(wall.locator(".slide-headline")).to_have_text(re.compile(r"\w.*[.?]$"))
                assert wall.locator(".slide").evaluate(_HARD_TO_READ, least) == []


async def play_round(site, code, seats, game, moves):
    screens = [await site.lead(code)]
    screens += [await site.open(f"/live/{code}/", seat["token"]) for seat in seats]
    for seat, command in [(0, StartRound(game, confirmed=True)), *moves, (0, CallTime())]:
        await screens[seat].ask("look")
        reply = await screens[seat].perform(command)
        assert reply["ok"], reply
    for screen in screens:
        await screen.close()
