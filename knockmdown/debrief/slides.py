"""The debrief's slides: which a round has, and what each says. Scripts only draw them."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from knockmdown.debrief import headlines, held_headlines, progress
from knockmdown.debrief.account import Account, Facts
from knockmdown.debrief.held_headlines import Said
from knockmdown.debrief.progress import Played
from knockmdown.play.screens import leaders
from survival.engine.table_round import Round
from survival.engine.wording import Phrase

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
WHILE_HELD: Mapping[str, Callable[[Facts], Said]] = {
    "rolls": held_headlines.rolls,
    "average": held_headlines.favourite,
    "odds": held_headlines.odds,
    "long_run": held_headlines.long_run,
    "questions": lambda facts: ([], []),
}
_REVEALED: Mapping[str, Callable[[Account], Said]] = {
    **WHILE_HELD,
    "optimum": headlines.optimum,
    "average": headlines.average,
    "boards": headlines.boards,
    "spread": headlines.spread,
    "luck": headlines.luck,
    "winners": headlines.winners,
    "rounds": headlines.rounds,
}


class Slide(Struct):
    topic: str
    title: Phrase
    # Its finding, in a sentence or two.
    headline: list[Phrase]
    notes: list[Phrase]


def topics(table: Round, earlier: Sequence[Round]) -> list[str]:
    """Those that can be promised without the solver."""
    named = bool(leaders(table.state.standings()))
    found = _topics(progress.played(table), progress.earlier(table, earlier), named)
    return [topic for topic in found if topic in WHILE_HELD or not table.held]


def while_held(facts: Facts) -> list[Slide]:
    found = (t for t in _topics(facts.this, facts.earlier, False) if t in WHILE_HELD)
    return [Slide(topic, TITLES[topic], *WHILE_HELD[topic](facts)) for topic in found]


def after_the_reveal(account: Account, anyone_named: bool) -> list[Slide]:
    found = _topics(account.this, account.earlier, anyone_named)
    return [Slide(topic, TITLES[topic], *_REVEALED[topic](account)) for topic in found]


def _topics(this: Played, earlier: Sequence[Played], anyone_named: bool) -> list[str]:
    has = {
        **dict.fromkeys(("average", "boards", "spread", "winners"), bool(this.boards)),
        "rolls": bool(this.rolls),
        "luck": bool(this.rolls) and anyone_named,
        "rounds": len(earlier) + this.raced > 1,
        "odds": this.dice.ways is not None,
    }
    return [topic for topic in TITLES if has.get(topic, True)]
