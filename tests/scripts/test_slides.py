"""The slides that each game's script makes of a real debrief."""

import pytest

from bank.commands import CountSurvivors, Rewind
from knockmdown.commands import Allocate
from survival.engine.game import GAMES
from survival.engine.rounds.commands import CallTime
from tests import node
from tests.bank.table import Table, killed, play_best, three_safe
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
from tests.review.workshop import page_data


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


@pytest.mark.parametrize(
    ("game", "rounds"), [("bank", rounds_of_survival), ("knockmdown", rounds_of_knock_m_down)]
)
def test_a_headline_is_true_however_the_round_went(game, rounds):
    cases = [(play.as_json(ended(play).debrief().public), wanted) for play, wanted in rounds()]
    drawn = node.call(f"{game}/debrief.js", [("game.slides", debrief) for debrief, _ in cases])
    for slides, (_, wanted) in zip(drawn, cases, strict=True):
        said = {slide["topic"]: slide["headline"] for slide in slides}
        assert all(said.values())
        assert {topic: said[topic] for topic in wanted} == wanted


@pytest.mark.parametrize("game", GAMES)
def test_every_slide_that_an_agenda_can_choose_is_one_that_the_scripts_draw(fran_client, game):
    chapters = page_data(fran_client.post("/rehearsal/sample/", follow=True))["chapters"]
    debriefs = [each["debrief"] for each in chapters if each["game"] == game and each["debrief"]]
    assert debriefs
    offered = list(GAMES[game].slide_titles)
    for slides in node.call(f"{game}/debrief.js", [("game.slides", each) for each in debriefs]):
        topics = [slide["topic"] for slide in slides]
        assert topics == [topic for topic in offered if topic in topics]
        assert set(offered) - set(topics) <= {"silos", "groups", "rounds"}
