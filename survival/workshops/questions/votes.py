"""A vote is a choice among an earlier question's themes or answers.

It keeps their numbers and no copy of their words, so what is hidden or erased leaves it at once.
"""

from collections import Counter

from msgspec.structs import replace

from survival.engine import limits
from survival.engine.snapshot import Snapshot
from survival.workshops.questions import anonymity, gathering
from survival.workshops.questions.gathering import NO_VOTES, Votes
from survival.workshops.questions.question import Question
from survival.workshops.questions.state import AskedQuestion, all_asked, asked_question


def choices(snapshot: Snapshot, vote: AskedQuestion) -> list[str]:
    """Each is empty once it has left the ballot. They are not for the shared link."""
    if vote.slate is None:
        return []
    asked = asked_question(snapshot.state, vote.slate.question)
    if vote.slate.themes:
        return [gathering.theme_name(snapshot.directory, asked, n) for n in vote.slate.options]
    words = anonymity.on_a_ballot(snapshot, asked)
    return [_shortened(words.get(number, "")) for number in vote.slate.options]


def worded(snapshot: Snapshot, asked: AskedQuestion) -> Question | None:
    """Any question's wording, for a facilitator's own log and files. A vote's has its choices."""
    question = snapshot.directory.wording(asked.seq, Question)
    if question and asked.slate:
        return replace(question, choices=tuple(choices(snapshot, asked)))
    return question


def result(snapshot: Snapshot, asked: AskedQuestion) -> Votes:
    """Of the latest vote on this question that has one."""
    for vote in reversed(all_asked(snapshot.state)):
        if not (vote.slate and vote.slate.question == asked.id):
            continue
        if cast := anonymity.disclosed(snapshot, vote).answers:
            counts = Counter(answer.value for answer in cast)
            tally = {number: counts[place] for place, number in enumerate(vote.slate.options)}
            return Votes(len(cast), *((tally, {}) if vote.slate.themes else ({}, tally)))
    return NO_VOTES


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limits.OPTION_LENGTH else line[: limits.OPTION_LENGTH - 1] + "…"
