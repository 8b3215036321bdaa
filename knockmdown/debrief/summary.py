"""Knock 'm Down for those who look back: sentences for the log, and figures for the tables."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from knockmdown import events
from knockmdown.debrief.held import HeldStory
from knockmdown.debrief.report import Report
from knockmdown.debrief.stories import LookBack, Story
from survival.engine import figures
from survival.engine.game import Debrief, Figure, LogFilters
from survival.engine.log import Event
from survival.engine.rounds.history import History
from survival.engine.wording import Phrase, Plural

_PLACING = (events.PlacingClosed, events.PlacingReopened)
_ROLLING = (events.Rolled, events.ThrowUndone, events.Paced, events.OddsShown)

LOG_FILTERS: LogFilters = {
    "boards": (Phrase("Placing tokens"), (events.Allocated, *_PLACING)),
    "rolls": (Phrase("Rolls and odds"), _ROLLING),
}
PUBLIC = (*_PLACING, *_ROLLING)
RESULT_COLUMNS = {
    "allocation": Phrase("Board"),
    "place": Phrase("Place"),
    "rolls": Phrase("Cleared on roll"),
    "tokens_left": Phrase("Tokens left"),
    "expected_rolls": Phrase("Rolls needed on average"),
    "percent_above_optimum": Phrase("How many percent more than the best board"),
}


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


def involved(event: Event) -> Iterable[int]:
    return [event.seat] if isinstance(event, events.Allocated) else []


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


def results(history: History, debrief: Debrief) -> dict[int, dict[str, Figure]]:
    """Someone who placed no board, or who left, has no figures."""
    seats = sorted(history.round.players | history.round.departed)
    rows: dict[int, dict[str, Figure]] = {seat: dict.fromkeys(RESULT_COLUMNS) for seat in seats}
    for entrant in cast(Report, debrief.full).gallery:
        if entrant.who:
            rows[entrant.who.seat] = {
                "allocation": list(entrant.board),
                "place": entrant.place if history.round.state.rolls else None,
                "rolls": entrant.roll,
                "tokens_left": entrant.left,
                "expected_rolls": float(entrant.expected_rolls),
                "percent_above_optimum": float(entrant.percent_above),
            }
    return rows
