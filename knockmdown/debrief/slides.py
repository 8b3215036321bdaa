"""The debrief's slides by topic, for agendas. static/knockmdown/debrief.js draws them."""

from collections.abc import Sequence

from knockmdown.debrief import progress
from knockmdown.play.screens import leaders
from knockmdown.play.state import Race
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase

TITLES = {
    "rolls": Phrase("This game’s rolls"),
    "optimum": Phrase("The best board"),
    "average": Phrase("The group’s average board"),
    "boards": Phrase("Every board beside the best"),
    "spread": Phrase("How many rolls the boards need"),
    "luck": Phrase("Luck and skill"),
    "winners": Phrase("Who would win most often"),
    "rounds": Phrase("Round by round"),
    "odds": Phrase("Count the ways"),
    "long_run": Phrase("The long run"),
    "questions": Phrase("To talk about"),
}
WHILE_HELD = ("rolls", "average", "odds", "long_run", "questions")


def topics(table: Round, earlier: Sequence[Round]) -> list[str]:
    race: Race = table.state
    played = [r for r in (*earlier, table) if r.game is table.game and progress.counts(r.state)]
    has = {
        **dict.fromkeys(("average", "boards", "spread", "winners"), bool(race.boards)),
        "rolls": bool(race.rolls),
        "luck": bool(race.rolls and leaders(race.standings())),
        "rounds": len(played) > 1 and progress.counts(race),
        "odds": race.dice.ways is not None,
    }
    return [topic for topic in (WHILE_HELD if table.held else TITLES) if has.get(topic, True)]
