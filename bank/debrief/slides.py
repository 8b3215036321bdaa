"""The debrief's slides by topic, and which of them a round has. The scripts only draw them."""

from collections.abc import Sequence

from msgspec import Struct

from bank.debrief.mixing.parts import groups_beside_tables
from survival.engine.table_round import Round
from survival.engine.wording import Phrase

TITLES = {
    "film": Phrase("The story of the round"),
    "outcome": Phrase("Who survived"),
    "silos": Phrase("Across the tables"),
    "time": Phrase("The round over time"),
    "turning_points": Phrase("Turning points"),
    "grades": Phrase("Each bank trade, graded"),
    "network": Phrase("Who traded with whom"),
    "groups": Phrase("Who traded with whom in silos, by group"),
    "lesson": Phrase("How it can be won"),
    "rounds": Phrase("Round by round"),
    "questions": Phrase("To talk about"),
    # A log may store a slide by its number, so a new one goes after those of any stored round.
    "trust": Phrase("Trust"),
}
# Each of these can say that the group needed Rule 2, or show best play giving dominoes up.
SPOILERS = ("outcome", "time", "turning_points", "grades", "lesson", "rounds", "questions", "trust")
# The film has only what its group did, which another table may not have found yet.
SPOILERS_AT_TABLES = ("film",)


class Slide(Struct):
    topic: str
    title: Phrase
    # Set if it does not depend on the round, so that a report has it once.
    same_every_round: bool = False


def topics(table: Round, earlier: Sequence[Round]) -> list[str]:
    has = {
        "silos": bool(table.silos),
        "groups": groups_beside_tables(table),
        "rounds": any(round.started.game == table.started.game for round in earlier),
    }
    return [topic for topic in TITLES if has.get(topic, True)]


def listed(shown: Sequence[str], classic: bool, solved: bool) -> list[Slide]:
    """`solved` says whether a way to win is known, under other rules than the classic ones."""

    def slide(topic: str) -> Slide:
        if topic == "lesson" and classic:
            return Slide(topic, Phrase("Why Rule 2 is needed"), same_every_round=True)
        if topic == "lesson" and not solved:
            return Slide(topic, Phrase("About these rules"))
        return Slide(topic, TITLES[topic])

    return [slide(topic) for topic in shown]
