"""What is said of a picture. A difference is a finding only if chance does not explain it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from bank.debrief.mixing.chance import Figure, Measured
from bank.debrief.mixing.parts import Part
from survival.engine import figures
from survival.engine.wording import Phrase, Plural, WhichGroup

By: TypeAlias = Literal["group", "table"]

NO_TRADES = Phrase("No two people traded with each other.")
NO_CHOICE = Phrase("Each table held only one group, so no trade could cross between groups.")
SAT_BY_GROUP = Phrase("Each table held only one group, so this may be the seating’s doing.")
QUESTION = Phrase("We turned to our own group more than to others. Where do we do that at work?")
_HEADLINES = {
    ("group", -1): Phrase("The groups mixed less than chance explains."),
    ("group", 0): Phrase("Chance could explain how much the groups mixed."),
    ("group", 1): Phrase("The groups mixed more than chance explains."),
    ("table", -1): Phrase("The tables mixed less than chance explains."),
    ("table", 0): Phrase("Chance could explain how much the tables mixed."),
    ("table", 1): Phrase("The tables mixed more than chance explains."),
}
_COUNTING = Phrase(
    "A figure counts the trades with someone from its row and someone from its column, and on "
    "the diagonal those with nobody else. A trade of three can count in several. One that a "
    "rewind undid still counts, because its people met."
)
_TESTING = Phrase(
    "A difference is pointed out only if it is rare in 999 shuffles, so that chance alone would "
    "do this in at most one picture in twenty."
)


def sign(figure: Figure) -> Literal[-1, 0, 1]:
    return 1 if figure.beyond > 0 else -1 if figure.beyond < 0 else 0


def headline(by: By, crossings: Figure) -> Phrase:
    return _HEADLINES[by, sign(crossings)]


def crossed(by: By, crossings: Figure, trades: int) -> list[Phrase]:
    count, average = crossings.trades, crossings.expected
    said = {
        "group": Plural(
            "{count} trade out of {trades} crossed between groups.",
            "{count} trades out of {trades} crossed between groups.",
            count=count,
            trades=trades,
        ),
        "table": Plural(
            "{count} trade out of {trades} crossed between tables.",
            "{count} trades out of {trades} crossed between tables.",
            count=count,
            trades=trades,
        ),
    }
    about = figures.rounded(average) if average >= 10 else figures.rounded(average, 1)
    return [said[by], Phrase("Chance alone would give about {expected}.", expected=about)]


def standing_out(measured: Measured, groups: Sequence[Part]) -> list[Phrase]:
    """The two groups that are furthest beyond chance, if any two are."""
    whole = {n: part.number for n, part in enumerate(groups) if not part.with_others}
    pairs = [
        (figure, one, other)
        for (a, b), figure in measured.cells.items()
        if figure.beyond and a != b and (one := whole.get(a)) and (other := whole.get(b))
    ]
    if not pairs:
        return []
    figure, *numbers = max(pairs, key=lambda pair: abs(pair[0].beyond))
    names = dict(zip(("one", "other"), map(WhichGroup, numbers), strict=True))
    if figure.beyond > 0:
        return [Phrase("{one} and {other} traded more than chance explains.", **names)]
    return [Phrase("{one} and {other} traded less than chance explains.", **names)]


def chance(by: By, at_each_table: bool) -> Phrase:
    if by == "table":
        return Phrase("Chance means the same trades, with everyone’s table drawn by lot.")
    if at_each_table:
        return Phrase("Chance means the same trades, with the groups shuffled at each table.")
    return Phrase("Chance means the same trades, with everyone’s group drawn by lot.")


def small_print(by: By, parts: Sequence[Part], shared_row: bool, bots: bool) -> list[Phrase]:
    merged = {
        "group": Phrase(
            "Groups of fewer than three, and people with no group, are counted together in the "
            "last row."
        ),
        "table": Phrase("Tables of fewer than three are counted together in the last row."),
    }
    said = [
        (parts[-1].with_others, merged[by]),
        (shared_row, Phrase("Only the eleven largest have a row of their own.")),
        (bots, Phrase("Bots are left out.")),
    ]
    return [sentence for applies, sentence in said if applies]


def method(tested: bool) -> list[Phrase]:
    return [_COUNTING, _TESTING] if tested else [_COUNTING]
