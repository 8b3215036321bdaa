"""What a facilitator groups answers with, on the dashboard and on a page afterwards."""

from collections.abc import Container
from typing import Self

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForFacilitator, Onlooker
from survival.workshops.questions import anonymity, gathering
from survival.workshops.questions.question import Answer, Verdict
from survival.workshops.questions.screens import Pile
from survival.workshops.questions.state import AskedQuestion, on_show

# However many there are. Others take the place of those that are grouped.
_UNGROUPED, _IN_A_THEME = 100, 30


class ThemePile(Struct):
    number: int
    name: str
    answers: Pile
    # The seq at which it was last named or added to.
    changed: int


class Sorting(Struct):
    question: int
    ungrouped: Pile
    # In the order in which they were made, so that grouping moves no button.
    themes: list[ThemePile]


class SortingForFacilitator(ForFacilitator):
    # The shown answers of the question on show, if that is in free text.
    sorting: Sorting | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        if (asked := on_show(snapshot.state)) is None or asked.form != "text":
            return cls(sorting=None)
        return cls(sorting=sorting(snapshot, asked, ("shown",)))


def sorting(snapshot: Snapshot, asked: AskedQuestion, verdicts: Container[Verdict]) -> Sorting:
    answers = anonymity.disclosed(snapshot, asked).answers
    changed = gathering.last_changes(asked, answers)
    by_theme: dict[int | None, list[Answer]] = {theme: [] for theme in (None, *asked.themes)}
    for answer in answers:
        if answer.verdict in verdicts:
            by_theme[answer.theme].append(answer)
    themes = [
        ThemePile(
            number,
            gathering.theme_name(snapshot.directory, asked, number),
            Pile.of(by_theme[number], _IN_A_THEME),
            changed[number],
        )
        for number in asked.themes
    ]
    return Sorting(asked.id, Pile.of(by_theme[None], _UNGROUPED), themes)
