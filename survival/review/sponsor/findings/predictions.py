"""What a room predicted, against what then happened."""

from collections.abc import Sequence

from survival.engine import figures
from survival.engine.findings import Chart, Finding, Series
from survival.engine.game import GAMES
from survival.engine.rounds.scores import Attempt
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.review.sponsor.findings import cautions
from survival.workshops.questions.results import Results
from survival.workshops.questions.state import asked_question

# As a share of the larger of the two figures.
CLOSE = 0.1


def of(
    state: RoomState, questions: Sequence[Results], attempts: Sequence[Attempt]
) -> list[Finding]:
    """A later prediction is made with a result in mind, so it weighs less than the first."""
    tried, found = {attempt.round.number for attempt in attempts}, list[Finding]()
    for results in (each for each in questions if each.outcome):
        round = state.rounds[(asked_question(state, results.question.id).round or 1) - 1]
        if round.number in tried or round.held:
            found += _against(state, results, round.number, weight=38 if found else 62)
    return found


def _against(state: RoomState, results: Results, round: int, weight: float) -> list[Finding]:
    question, outcome, median = results.question, results.outcome, results.overall.median
    scoring = GAMES[question.predicts].scoring if question.predicts else None
    if not (scoring and outcome) or outcome.figure is None or median is None:
        return []
    median, result = figures.rounded(median, 1), outcome.figure
    gap = abs(median - result) / (max(median, result) or 1)
    headline = Phrase("The room got a better result than it expected.")
    if gap <= CLOSE:
        headline = Phrase("The room’s prediction was close to its result.")
    elif (median > result) == scoring.higher_is_better:
        headline = Phrase("The room expected a better result than it got.")
    predicted = Plural(
        "Before round {round}, {count} person answered “{question}”",
        "Before round {round}, {count} people answered “{question}”",
        count=results.overall.count,
        question=question.text,
        round=round,
    )
    told = Phrase(
        "The middle prediction was {median}. What happened: {outcome}",
        median=median,
        outcome=outcome.words,
    )
    finding = Finding(
        key=f"prediction.{question.id}",
        weight=weight + (15 * gap if gap > CLOSE else -15),
        headline=headline,
        evidence=[predicted, told] if question.text else [told],
        caution=cautions.of_answers(state, results, results.overall.count),
        chart=Chart(
            "bars",
            Phrase("Prediction and result"),
            [Phrase("The middle prediction"), Phrase("What happened")],
            [Series(scoring.forecast, [median, result])],
        ),
        rounds=[round],
    )
    return [finding]
