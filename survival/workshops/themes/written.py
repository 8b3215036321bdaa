"""One question's written answers, as the sponsor's report and its deck show them."""

from collections.abc import Sequence

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.workshops.questions import gathering, results, votes
from survival.workshops.questions.gathering import Card, Theme
from survival.workshops.questions.question import Answer
from survival.workshops.questions.results import QuestionView
from survival.workshops.questions.state import AskedQuestion


class Quote(Struct):
    card: Card
    # In the report as it was last saved.
    quoted: bool = False
    # A commitment that the room was shown starts out ticked, and goes in with the next save.
    suggested: bool = False


class Written(Struct):
    """static/workshops/themes/report.js draws it as one page."""

    question: QuestionView
    # How many there are, and how many of those the facilitator typed in.
    answers: int
    typed_in: int
    # Both have what matters most first. A quote's card has its count, and its theme's number.
    themes: list[Theme]
    quotes: list[Quote]
    # How many people voted for a theme or an answer, or 0.
    voters: int


def of(snapshot: Snapshot, asked: AskedQuestion, answers: Sequence[Answer]) -> Written:
    """From the `anonymity.disclosed` answers. It quotes only those that were ticked and saved."""
    result, fit = votes.result(snapshot, asked), quotable(answers)
    answers = counted(answers)
    ticked = gathering.identical(answer for answer in fit if answer.quoted)
    return Written(
        question=results.question_view(snapshot, asked),
        answers=len(answers),
        typed_in=sum(answer.typed_in for answer in answers),
        themes=gathering.themes(snapshot.directory, asked, fit, result),
        quotes=[Quote(gathering.card(s, result), True) for s in gathering.ranked(ticked, result)],
        voters=result.voters,
    )


def quotable(answers: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in answers if answer.verdict != "held"]


def counted(answers: Sequence[Answer]) -> list[Answer]:
    """What was typed in and then hidden was a slip, and nobody's answer."""
    return [answer for answer in answers if not (answer.typed_in and answer.verdict == "held")]
