"""The free text in the sponsor's report: what is quoted, and what its editor offers."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from survival.engine import limits
from survival.workshops.questions import results
from survival.workshops.questions.question import Answer
from survival.workshops.questions.results import Card, QuestionView

A_PAGE = 100
# The editor comes with the first page of each question, until it has about this many answers.
_AT_FIRST = 1_000


class Quote(Struct):
    card: Card
    # In the report as it was last saved.
    quoted: bool = False
    # A commitment that the room was shown starts out ticked, and goes in with the next save.
    suggested: bool = False


class Voices(Struct):
    """The free text that answered one question."""

    question: QuestionView
    answers: int
    # Those that are quoted or suggested.
    quotes: list[Quote]
    # For the editor: how many are hidden, and of the rest, the pages and perhaps the first.
    hidden: int = 0
    pages: int = 0
    first_page: list[Quote] | None = None


class Picker:
    """Goes through a room's questions in order, and keeps the page small however many answered."""

    def __init__(self, editing: bool) -> None:
        self._editing, self._ticked, self._offered = editing, 0, 0

    def voices(self, question: QuestionView, answers: Sequence[Answer]) -> Voices:
        quotable, quotes = _quotable(answers), []
        for answer in quotable:
            undecided = question.commitment and answer.verdict == "shown" and answer.quoted is None
            suggested = undecided and self._editing and self._ticked < limits.QUOTES
            if answer.quoted or suggested:
                quotes.append(Quote(results.card(answer), bool(answer.quoted), suggested))
                self._ticked += 1
        if not self._editing:
            return Voices(question, len(answers), quotes)
        first = page(answers, 0) if self._offered < _AT_FIRST else None
        self._offered += len(first or ())
        hidden, pages = len(answers) - len(quotable), ceil(len(quotable) / A_PAGE)
        return Voices(question, len(answers), quotes, hidden, pages, first)


def page(answers: Sequence[Answer], number: int) -> list[Quote]:
    some = _quotable(answers)[number * A_PAGE :][:A_PAGE]
    return [Quote(results.card(answer), bool(answer.quoted)) for answer in some]


def _quotable(answers: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in answers if answer.verdict != "held"]
