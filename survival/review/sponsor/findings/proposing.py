"""All that a room could lead its report with, the weightiest first."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from survival.engine.findings import Finding
from survival.engine.game import GAMES, Explained
from survival.engine.rounds import scores
from survival.review.folding import Folded
from survival.review.sponsor.findings import cautions, predictions, shifts, tries
from survival.workshops.questions.results import Results

FEWEST, MOST = 3, 5
# What weighs less is proposed only to make up the fewest.
WORTH_SAYING = 40


class Candidate(NamedTuple):
    finding: Finding
    # The section of the report whose figures it tells.
    section: Literal["rounds", "questions"]
    proposed: bool


def candidates(folded: Folded, questions: Sequence[Results]) -> list[Candidate]:
    """`questions` are those whose results may be shown."""
    attempts = scores.attempts(folded.state)
    of_rounds = [*_of_games(folded), *tries.of(attempts)]
    asked = [
        *predictions.of(folded.state, questions, attempts),
        *shifts.of(folded.state, questions),
    ]
    ranked = sorted([*of_rounds, *asked], key=lambda finding: -finding.weight)
    of_questions = {finding.key for finding in asked}
    return [
        Candidate(
            replace(
                finding,
                caution=[*finding.caution, *cautions.of_rounds(folded, finding.rounds, attempts)],
            ),
            "questions" if finding.key in of_questions else "rounds",
            place < FEWEST or (place < MOST and finding.weight >= WORTH_SAYING),
        )
        for place, finding in enumerate(ranked)
    ]


def _of_games(folded: Folded) -> list[Finding]:
    played = defaultdict(list)
    for round in folded.state.rounds:
        if round.ended and not round.held and (debriefs := folded.debriefs(round)):
            reports = {number: debrief.public for number, debrief in debriefs.items()}
            played[round.started.game].append(Explained(round.number, round.tables, reports))
    return [finding for game, rounds in played.items() for finding in GAMES[game].findings(rounds)]
