"""A scale that was asked twice. Asked once, like any poll, it is no finding."""

from collections.abc import Sequence
from math import sqrt
from statistics import variance

from survival.engine import figures
from survival.engine.findings import Chart, Finding, Series
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.review.sponsor.findings import cautions
from survival.workshops.questions import findings
from survival.workshops.questions.question import SCALE
from survival.workshops.questions.results import Results, Tally
from survival.workshops.questions.state import asked_question

# In tenths of a point. Less than this is not called a rise or a fall.
SMALLEST_SHIFT = 2
_ABOUT_A_FALL = Phrase(
    "A fall need not mean that things got worse: people can rate themselves more strictly once an "
    "exercise has shown them what is possible. The answers do not say why it fell."
)
_ABOUT_A_RISE = Phrase("These are opinions on the day, and do not show that anything has changed.")


def of(state: RoomState, questions: Sequence[Results]) -> list[Finding]:
    """From the first time that each scale was asked to the last."""
    alike: dict[tuple[object, ...], list[Results]] = {}
    for results in questions:
        # In an anonymised room, scales can no longer be told apart.
        if (asked := results.question).kind == "scale" and asked.text:
            words = (each.casefold() for each in (asked.text, asked.low, asked.high))
            with_bots = bool(asked_question(state, asked.id).bots)
            alike.setdefault((*words, with_bots), []).append(results)
    return [_shift(state, each[0], each[-1]) for each in alike.values() if len(each) > 1]


def _shift(state: RoomState, first: Results, last: Results) -> Finding:
    before, after = (figures.rounded(each.overall.mean or 0, 1) for each in (first, last))
    tenths, question = figures.rounded(10 * (after - before)), last.question
    moved, clear = abs(tenths) >= SMALLEST_SHIFT, _is_beyond_chance(first.overall, last.overall)
    headline, caution = Phrase("Ratings hardly moved: “{question}”", question=question.text), []
    if moved and tenths > 0:
        headline = Phrase("Ratings rose: “{question}”", question=question.text)
        caution.append(_ABOUT_A_RISE)
    elif moved:
        headline = Phrase("Ratings fell: “{question}”", question=question.text)
        caution.append(_ABOUT_A_FALL)
    if moved and not clear:
        caution.append(Phrase("With this many answers, a change of this size could be chance."))
    if not _same_people(state, first, last):
        caution.append(Phrase("Those who answered may not have been the same people both times."))
    counts = first.overall.count, last.overall.count
    answered = Plural(
        "It was answered by {count} person the first time, and {second} the second.",
        "It was answered by {count} people the first time, and {second} the second.",
        count=counts[0],
        second=counts[1],
    )
    title = Phrase("The average rating")
    if question.low and question.high:
        title = Phrase("From 1 ({low}) to 5 ({high})", low=question.low, high=question.high)
    return Finding(
        key=f"scale.{first.question.id}",
        weight=62 + min(abs(tenths), 15) if moved and clear else 44 if moved else 35,
        headline=headline,
        evidence=[findings.of_a_scale(after, before), answered],
        caution=[*caution, *cautions.of_answers(state, last, min(counts))],
        chart=Chart(
            "columns",
            title,
            [Phrase("Before"), Phrase("After")],
            [Series(Phrase("The average rating"), [before, after])],
            most=max(SCALE),
        ),
    )


def _is_beyond_chance(one: Tally, other: Tally) -> bool:
    """By two standard errors. Anonymous answers cannot be paired, so none are."""
    given = [[bin.least for bin in each.bins for _ in range(bin.count)] for each in (one, other)]
    if min(map(len, given)) < 2:
        return False
    error = sqrt(sum(variance(values) / len(values) for values in given))
    return abs((one.mean or 0) - (other.mean or 0)) > 2 * error


def _same_people(state: RoomState, first: Results, last: Results) -> bool:
    """It is known only if everyone answered both times, and nobody came in between."""
    counts = {first.overall.count, first.people, last.overall.count, last.people}
    seats = {asked_question(state, each.question.id).seats for each in (first, last)}
    return len(counts) == 1 and seats == counts
