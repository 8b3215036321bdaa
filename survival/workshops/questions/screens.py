"""What each role is shown of questions and their answers."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForEveryone, ForFacilitator, ForLargeScreens, ForSeat, Onlooker
from survival.workshops.questions import anonymity, gathering, results
from survival.workshops.questions.gathering import Card
from survival.workshops.questions.question import Answer, Verdict
from survival.workshops.questions.results import QuestionView, Results
from survival.workshops.questions.state import Asking, all_asked, has_groups, on_show, open_question

# The dashboard is sent this many answers of each verdict, however many there are.
ANSWERS_TO_READ = 60


class OwnAnswer(Struct):
    """Both are empty if an anonymous answer was given on another device, or by the facilitator."""

    question: int
    text: str
    value: float | None


class Pile(Struct):
    count: int
    # The first few of them. Identical ones have one card.
    cards: list[Card]

    @classmethod
    def of(cls, answers: Sequence[Answer], most: int) -> Self:
        first = gathering.identical(answers)[:most]
        return cls(count=len(answers), cards=[gathering.card(same) for same in first])


class Inbox(Struct):
    """The free text of the question on show, before any of it reaches a shared screen."""

    waiting: Pile
    shown: Pile
    held: Pile


class AskedView(Struct):
    question: QuestionView
    answers: int
    round: int | None
    has_removed: bool
    # The question whose themes or answers it is a vote on.
    about: int | None


class QuestionForEveryone(ForEveryone):
    # The question that can be answered now.
    question: QuestionView | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        asked = open_question(snapshot.state)
        return cls(question=results.as_put_to_the_room(snapshot, asked) if asked else None)


class ResultsForLargeScreens(ForLargeScreens):
    results: Results | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        if not isinstance(showing := snapshot.state.activity, Asking):
            return cls(results=None)
        return cls(results=results.on_the_wall(snapshot, showing))


class QuestionsForFacilitator(ForFacilitator):
    asked: list[AskedView]
    inbox: Inbox | None
    # How many people have words for the open question that they have not sent.
    typing: int
    # Whether the room has groups by which to show answers.
    answers_by_group: bool

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        asked = open_question(snapshot.state)
        return cls(
            asked=_asked(snapshot),
            inbox=_inbox(snapshot),
            typing=onlooker.live.typing.get(asked.id, 0) if asked else 0,
            answers_by_group=has_groups(snapshot.state),
        )


class AnswerForSeat(ForSeat):
    answer: OwnAnswer | None

    @classmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self:
        asked = open_question(snapshot.state)
        if asked and (given := anonymity.own(snapshot, asked, seat, device_key)):
            return cls(answer=OwnAnswer(question=asked.id, text=given.text, value=given.value))
        return cls(answer=None)


def _inbox(snapshot: Snapshot) -> Inbox | None:
    asked = on_show(snapshot.state)
    if asked is None or asked.form != "text":
        return None
    if (known := anonymity.disclosed(snapshot, asked)).withheld:
        return None
    newest_first = results.in_reading_order(snapshot, asked, known)

    def pile(verdict: Verdict, answers: Sequence[Answer]) -> Pile:
        return Pile.of([answer for answer in answers if answer.verdict == verdict], ANSWERS_TO_READ)

    return Inbox(
        # Those that wait have the oldest first, so that a new answer moves no button.
        waiting=pile("waiting", newest_first[::-1]),
        shown=pile("shown", newest_first),
        held=pile("held", newest_first),
    )


def _asked(snapshot: Snapshot) -> list[AskedView]:
    return [
        AskedView(
            question=results.question_view(snapshot, asked),
            answers=anonymity.count(snapshot, asked) + asked.typed_in,
            round=asked.round,
            has_removed=results.has_removed(snapshot, asked),
            about=asked.slate.question if asked.slate else None,
        )
        for asked in all_asked(snapshot.state)
        if asked.seq in snapshot.directory.wordings
    ]
