"""A slide says its finding, and can be read from the back of the room."""

import re

from playwright.sync_api import expect

from bank.commands import CountSurvivors, Grant, Rewind
from knockmdown.commands import Allocate, ClosePlacing, Roll
from survival.engine.rounds.commands import CallTime, StartRound
from tests.bank.table import Table, killed, pieces, play_best, three_safe, trade
from tests.browser.rounds import NAMES
from tests.browser.stage import WALL, aside, button
from tests.knockmdown.table import (
    ALL_ON_SEVEN,
    MIRROR,
    OPTIMUM,
    TWO_BINS,
    lucky_win,
    place,
    placing,
    racing,
    roll_to_the_end,
    throw,
)
from tests.play import Play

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
_HEADLINES = """async ([game, debrief]) => {
  const folder = document.querySelector("script[src$='watchdog.js']").src;
  const { slides } = (await import(new URL(`../${game}/debrief.js`, folder))).game;
  return Object.fromEntries(slides(debrief).map(({ topic, headline }) => [topic, headline]));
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


def ended(play):
    if not play.round.ended:
        play.lead(CallTime())
    return play


def rounds_of_survival():
    yield (
        Table("rb"),
        {
            "outcome": "Nobody survived.",
            "time": "The group ended with no dominoes.",
            "turning_points": "This round had no turning points.",
            "grades": "Nobody traded at the bank.",
            "network": "Nobody traded with another person.",
        },
    )
    yield (
        three_safe(),
        {
            "outcome": "3 people out of 5 survived.",
            "time": "The group ended with 3 dominoes, and needed 5.",
            "grades": "Every bank trade was a best move.",
        },
    )
    won = three_safe()
    won.lead(CallTime())
    won.start("bank").wait(370)
    play_best(won)
    yield (
        won,
        {
            "time": "Nobody handed a domino back to the bank until 6:10.",
            "turning_points": "After 6:10, everyone was safe.",
            "rounds": "2 more people survived than in round 1.",
        },
    )
    yield (
        killed(),
        {
            "grades": "1 bank trade made it impossible to save everyone.",
            "network": "2 people traded with nobody else.",
        },
    )
    rewound = killed()
    rewound.lead(Rewind())
    yield rewound, {"grades": "A rewind undid every bank trade."}
    yield (
        Table("rr rr rr rr", rules="locksmith"),
        {"lesson": "With this deal, not everyone could have survived."},
    )
    real = Play(0).start("bank", real_chips=True, players=8)
    yield (
        real,
        {
            "outcome": "The survivors have not been counted.",
            "grades": "No bank trade was recorded.",
        },
    )
    real.lead(CountSurvivors(3))
    yield real, {"time": "The record shows only some of the group’s dominoes."}


def rounds_of_knock_m_down():
    lucky = lucky_win()
    yield (
        lucky,
        {
            "rolls": "Number 1 came up most often: 9 times.",
            "optimum": "The best board needs about 11 rolls.",
            "boards": "1 player out of 3 found the best board.",
            "spread": "A typical board here is less than one roll behind the best.",
            "luck": "Luck decided this game: the strongest board here did not win.",
        },
    )
    roll_to_the_end(place(lucky.start("knockmdown", **TWO_BINS), *[(9, 0)] * 3))
    yield (
        lucky,
        {
            "spread": "A typical board here needs about 27 rolls. The best needs 11 rolls.",
            "winners": "No board would win more than 33.3% of the games.",
        },
    )
    roll_to_the_end(place(lucky.start("knockmdown", **TWO_BINS), *[(2, 7)] * 3))
    yield lucky, {"rounds": "A typical board needs 15.7 fewer rolls in round 3 than in round 2."}
    yield (
        throw(racing(OPTIMUM, MIRROR, ALL_ON_SEVEN, dice="2d6"), 6, 8),
        {
            "rolls": "No number came up more than 1 time.",
            "spread": "Most boards here are as good as the best board.",
            "luck": "The game ended before any board was cleared.",
            "odds": "Number 7 is 6 times as likely as number 2.",
        },
    )
    for reveal, average in (
        (None, "On average, people put 2 tokens on numbers that the best board leaves empty."),
        ("held", "The group put the most tokens on number 2."),
    ):
        alone = placing(1, dice="2d6", tokens=2, reveal=reveal)
        alone.do(1, Allocate((2, *[0] * 10)))
        yield alone, {"average": average}


def test_a_headline_is_true_however_the_round_went(stage):
    page = stage.new_room()
    for game, rounds in ("bank", rounds_of_survival), ("knockmdown", rounds_of_knock_m_down):
        for play, expected in rounds():
            debrief = play.as_json(ended(play).debrief().public)
            said = page.evaluate(_HEADLINES, [game, debrief])
            assert all(said.values())
            assert {topic: said[topic] for topic in expected} == expected
