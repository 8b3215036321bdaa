"""Survival in a few sentences, for the sponsor's report and the page that a player keeps."""

from collections.abc import Iterable, Mapping
from typing import Any

from bank.debrief.scores import NOT_COUNTED, survived
from bank.debrief.stories import Story
from bank.rulebook import CLASSIC
from bank.rulebooks import explaining
from bank.shared.recap import was_spared
from bank.shared.state import Bank
from survival.engine.wording import Phrase

PREMISE = Phrase(
    "In Survival, everyone starts with two chips and needs a domino to survive. A bank sells "
    "dominoes for chips, by rules that everyone can read. The group wins only if all its members "
    "hold one when time is called."
)
_SPARED = Phrase(
    "People or chips came or went, so no domino had to go back to the bank. Here is the idea, "
    "for the deal as dealt."
)
CHARTS = ("time",)


def headline(results: Mapping[str, Any], players: int) -> Phrase:
    survivors = results.get("real_chips", {}).get("survivors", len(results["survivors"]))
    if survivors is None:
        return NOT_COUNTED
    return survived(survivors, players)


def ideas(banks: Iterable[Bank]) -> list[Phrase]:
    """Those of each rulebook that was played, once."""
    banks = list(banks)
    latest = {bank.rulebook: bank for bank in banks}
    sacrificed = {bank.rulebook for bank in banks if bank.rule2_uses}
    paragraphs = []
    for rulebook, bank in latest.items():
        if latest.keys() != {CLASSIC}:
            paragraphs += explaining.in_words(rulebook)
        if rulebook not in sacrificed and was_spared(bank):
            paragraphs.append(_SPARED)
        paragraphs += explaining.lesson(bank.dealt_position)
    return paragraphs


def story(told: Story) -> list[Phrase]:
    if told.survived:
        return [Phrase("You survived."), *told.lines]
    ending = Phrase("You ended without a domino.")
    if told.gave_up_their_place:
        ending = Phrase("You gave up your place in the shelter for the others. That took courage.")
    return [
        ending,
        Phrase("The result belongs to the whole group, and not to you alone."),
        *told.lines,
    ]
