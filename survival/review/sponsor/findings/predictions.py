"""What a room predicted, against what then happened."""

from collections.abc import Sequence

from survival.engine import figures
from survival.engine.findings import Chart, Finding, Series
from survival.engine.game import GAMES
from survival.engine.rounds.scores import Attempt
from survival.engine.wording import Phrase, Plural
from survival.review.folding import Folded
from survival.review.sponsor.findings import cautions
from survival.workshops.questions.events import Answered
from survival.workshops.questions.results import Results
from survival.workshops.questions.state import asked_question

# As a share of the larger of the two figures.
CLOSE = 0.1


def of(folded: Folded, questions: Sequence[Results], attempts: Sequence[Attempt]) -> list[Finding]:
    """A later prediction is made with a result in mind, so it weighs less than the first."""
    tried, found = {attempt.round.number for attempt in attempts}, list[Finding]()
    last_answers = {
        event.question: placed.entry.seq
        for placed in folded.log
        if isinstance(event := placed.entry.event, Answered)
    }
    for results in (each for each in questions if each.outcome):
        round = folded.state.rounds[
            (asked_question(folded.state, results.question.id).round or 1) - 1
        ]
        if round.number in tried or round.held:
            late = last_answers.get(results.question.id, 0) > round.first_seq
            found += _against(folded, results, round.number, late, weight=38 if found else 62)
    return found


def _against(
    folded: Folded, results: Results, round: int, late: bool, weight: float
) -> list[Finding]:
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
    caution = cautions.of_answers(folded.state, results, results.overall.count)
    if late:
        caution.append(Phrase("Some answered after the round had begun."))
    predicted = Plural(
        "{count} person answered “{question}” for round {round}.",
        "{count} people answered “{question}” for round {round}.",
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
        weight=weight + (15 * gap if gap > CLOSE else -15) - 20 * late,
        headline=headline,
        evidence=[predicted, told] if question.text else [told],
        caution=caution,
        chart=Chart(
            "bars",
            Phrase("Prediction and result"),
            [Phrase("The middle prediction"), Phrase("What happened")],
            [Series(scoring.forecast, [median, result])],
        ),
        rounds=[round],
    )
    return [finding]
