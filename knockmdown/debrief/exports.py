"""Knock 'm Down's columns in the exports."""

from typing import cast

from knockmdown.debrief.report import Report
from survival.engine.game import Debrief, Figure
from survival.engine.rounds.history import History
from survival.engine.wording import Phrase

RESULT_COLUMNS = {
    "allocation": Phrase("Board"),
    "place": Phrase("Place"),
    "rolls": Phrase("Cleared on roll"),
    "tokens_left": Phrase("Tokens left"),
    "expected_rolls": Phrase("Rolls needed on average"),
    "percent_above_optimum": Phrase("How many percent more than the best board"),
}


def seat_results(history: History, debrief: Debrief) -> dict[int, dict[str, Figure]]:
    """Someone who placed no board, or who left, has no figures."""
    seats = sorted(history.round.players | history.round.departed)
    rows: dict[int, dict[str, Figure]] = {seat: dict.fromkeys(RESULT_COLUMNS) for seat in seats}
    for entrant in cast(Report, debrief.full).gallery:
        if entrant.who:
            rows[entrant.who.seat] = {
                "allocation": list(entrant.board),
                "place": entrant.place if history.round.state.rolls else None,
                "rolls": entrant.roll,
                "tokens_left": entrant.left,
                "expected_rolls": float(entrant.expected_rolls),
                "percent_above_optimum": float(entrant.percent_above),
            }
    return rows
