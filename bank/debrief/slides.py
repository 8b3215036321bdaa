"""The debrief's slides by topic, for agendas. static/bank/debrief.js draws them."""

from collections.abc import Sequence

from survival.engine.table_round import Round
from survival.engine.wording import Phrase

TITLES = {
    "outcome": Phrase("Who survived"),
    "silos": Phrase("Across the tables"),
    "time": Phrase("The round over time"),
    "turning_points": Phrase("Turning points"),
    "grades": Phrase("Each bank trade, graded"),
    "network": Phrase("Who traded with whom"),
    "lesson": Phrase("How it can be won"),
    "rounds": Phrase("Round by round"),
    "questions": Phrase("To talk about"),
}
# Each of these can say that the group needed Rule 2, or show best play giving dominoes up.
SPOILERS = ("outcome", "time", "turning_points", "grades", "lesson", "rounds", "questions")


def topics(table: Round, earlier: Sequence[Round]) -> list[str]:
    has = {
        "silos": bool(table.silos),
        "rounds": any(round.started.game == table.started.game for round in earlier),
    }
    return [topic for topic in TITLES if has.get(topic, True)]
