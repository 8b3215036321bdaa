"""Knock 'm Down in a few sentences, for the sponsor's report and the page that a player keeps."""

from collections.abc import Mapping
from typing import Any

from knockmdown.debrief.held import HeldStory
from knockmdown.debrief.stories import LookBack, Story
from survival.engine import figures
from survival.engine.wording import Phrase, Plural

PREMISE = Phrase(
    "In Knock ’m Down, everyone places tokens on the numbers that can come up. Each roll "
    "takes one token off the number that came up, and the first empty board wins. Because the "
    "odds are known, every board can be measured against the best possible one."
)
IDEA = (
    Phrase(
        "A board is finished only when its slowest pile is. So the best board does not always "
        "follow the odds: the rarer a number is, the longer one token there can keep the whole "
        "board waiting."
    ),
    Phrase(
        "Even the best board often loses a single game. A good result does not prove a good "
        "decision, so it is fairer to judge a choice by what could be known when it was made."
    ),
)
CHARTS = ("average",)


def story(told: LookBack | HeldStory) -> list[Phrase]:
    if isinstance(told, HeldStory) and told.place:
        return [Phrase("How good your board was has not been revealed yet.")]
    if not isinstance(told, Story):
        return [Phrase("You had no board in this round.")]
    own, best = figures.rounded(told.score.expected_rolls), figures.rounded(told.fewest_rolls)
    if not told.score.percent_above:
        return [
            Plural(
                "Your board was the best possible. It needs about {count} roll.",
                "Your board was the best possible. It needs about {count} rolls.",
                count=best,
            )
        ]
    if own == best:
        return [
            Plural(
                "Your board was very close to the best. Both need about {count} roll.",
                "Your board was very close to the best. Both need about {count} rolls.",
                count=best,
            )
        ]
    return [
        Plural(
            "Your board needs about {count} roll. The best needs {best}.",
            "Your board needs about {count} rolls. The best needs {best}.",
            count=own,
            best=best,
        )
    ]


def headline(results: Mapping[str, Any], players: int) -> Phrase:
    cleared = [roll for roll in results["rolls"].values() if roll is not None]
    if not cleared:
        return Phrase("No board was cleared.")
    return Plural(
        "The first board cleared on roll {roll}. In all, {count} board out of {boards} cleared.",
        "The first board cleared on roll {roll}. In all, {count} boards out of {boards} cleared.",
        count=len(cleared),
        roll=min(cleared),
        boards=len(results["rolls"]),
    )
