"""All that a room could lead its report with, the weightiest first."""

from collections import defaultdict

from survival.engine.findings import Finding
from survival.engine.game import GAMES, Explained
from survival.review.folding import Folded


def of_games(folded: Folded) -> list[Finding]:
    played = defaultdict(list)
    for round in folded.state.rounds:
        if round.ended and not round.held and (debriefs := folded.debriefs(round)):
            reports = {number: debrief.public for number, debrief in debriefs.items()}
            played[round.started.game].append(Explained(round.number, round.tables, reports))
    return [finding for game, rounds in played.items() for finding in GAMES[game].findings(rounds)]
