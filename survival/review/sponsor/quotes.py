"""The free text in the sponsor's report: what is quoted, and what its editor offers."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import astuple

from survival.engine import limits
from survival.engine.snapshot import Snapshot
from survival.workshops.questions import gathering, votes
from survival.workshops.questions.gathering import Votes
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import AskedQuestion
from survival.workshops.themes import written
from survival.workshops.themes.written import Quote as Quote
from survival.workshops.themes.written import Written

A_PAGE = 100
# The editor comes with the first page of each question, until it has about this many answers.
_AT_FIRST = 1_000


class Voices(Written):
    """For the editor, its `quotes` include those that are suggested."""

    # For the editor: how many are hidden, and of the rest, the pages and perhaps the first.
    hidden: int = 0
    pages: int = 0
    first_page: list[Quote] | None = None


class Picker:
    """Goes through a room's questions in order, and keeps the page small however many answered."""

    def __init__(self, editing: bool) -> None:
        self._editing, self._ticked, self._offered = editing, 0, 0

    def voices(self, snapshot: Snapshot, asked: AskedQuestion, answers: Sequence[Answer]) -> Voices:
        voices = Voices(*astuple(written.of(snapshot, asked, answers)))
        if not self._editing:
            return voices
        result = votes.result(snapshot, asked)
        offered, voices.quotes = _offered(answers, result), []
        for same in offered:
            first = same[0]
            undecided = asked.commitment and first.verdict == "shown" and first.quoted is None
            suggested = undecided and self._ticked + len(same) <= limits.QUOTES
            if first.quoted or suggested:
                card = gathering.card(same, result)
                voices.quotes.append(Quote(card, bool(first.quoted), suggested))
                self._ticked += len(same)
        if self._offered < _AT_FIRST:
            voices.first_page = _page(offered, result, 0)
            self._offered += len(voices.first_page)
        voices.hidden = len(answers) - sum(map(len, offered))
        voices.pages = ceil(len(offered) / A_PAGE)
        return voices


def page(answers: Sequence[Answer], result: Votes, number: int) -> list[Quote]:
    return _page(_offered(answers, result), result, number)


def _page(offered: Sequence[list[Answer]], result: Votes, number: int) -> list[Quote]:
    some = offered[number * A_PAGE :][:A_PAGE]
    return [Quote(gathering.card(same, result), bool(same[0].quoted)) for same in some]


def _offered(answers: Sequence[Answer], result: Votes) -> list[list[Answer]]:
    """One tick stands for all that are identical, so it is that of one which is quoted."""
    sets = gathering.identical(written.quotable(answers))
    return gathering.ranked((sorted(s, key=lambda a: not a.quoted) for s in sets), result)
