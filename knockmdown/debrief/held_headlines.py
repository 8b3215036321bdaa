"""What the slides say that only boards and dice go into. It can be shown before the reveal."""

from collections.abc import Sequence
from itertools import pairwise

from knockmdown.debrief.account import Facts
from survival.engine import figures
from survival.engine.wording import Phrase, Plural

# A slide's finding, and the sentences that go with its picture.
Said = tuple[list[Phrase], list[Phrase]]


def percent(share: float) -> Phrase:
    return Phrase("{percent}%", percent=figures.rounded(100 * share, 1))


def rolls(facts: Facts) -> Said:
    bin, *level = _highest(facts.hits)
    most = facts.hits[bin]
    headline = Plural(
        "No number came up more than {count} time.",
        "No number came up more than {count} times.",
        count=most,
    )
    if not level:
        headline = Plural(
            "Number {bin} came up most often: {count} time.",
            "Number {bin} came up most often: {count} times.",
            count=most,
            bin=facts.this.dice.labels[bin],
        )
    length = len(facts.this.rolls)
    notes = [Plural("This game had {count} roll.", "This game had {count} rolls.", count=length)]
    if facts.throws_undone:
        notes.append(
            Plural(
                "That leaves out {count} throw that was taken back.",
                "That leaves out {count} throws that were taken back.",
                count=facts.throws_undone,
            )
        )
    return [headline], [*notes, Phrase("One game’s rolls seldom match the odds.")]


def favourite(facts: Facts) -> Said:
    bin, *level = _highest(facts.average)
    if level:
        return [Phrase("The group had no single favourite number.")], []
    label = facts.this.dice.labels[bin]
    return [Phrase("The group put the most tokens on number {bin}.", bin=label)], []


def odds(facts: Facts) -> Said:
    ways, labels = facts.this.dice.ways or (), facts.this.dice.labels
    most, fewest = max(ways), min(ways)
    in_all = Plural(
        "The dice can land in {count} way.",
        "The dice can land in {count} equally likely ways.",
        count=sum(ways),
    )
    if facts.this.dice.kind == "spinner":
        in_all = Plural(
            "Think of the spinner as {count} equal part.",
            "Think of the spinner as {count} equal parts.",
            count=sum(ways),
        )
    if most == fewest:
        return [Phrase("Every number is as likely as any other.")], [in_all]
    bins = {"likeliest": labels[ways.index(most)], "rarest": labels[ways.index(fewest)]}
    headline = Plural(
        "Number {likeliest} is {count} time as likely as number {rarest}.",
        "Number {likeliest} is {count} times as likely as number {rarest}.",
        count=most / fewest,
        **bins,
    )
    extremes = Phrase(
        "Number {likeliest} comes up in {most} of them, and number {rarest} in only {fewest}.",
        most=most,
        fewest=fewest,
        **bins,
    )
    return [headline], [in_all, extremes]


def long_run(facts: Facts) -> Said:
    """It has a sentence for each length of the series."""
    dice, gaps, notes = facts.this.dice, [], []
    for length, hits in facts.long_run:
        off = [abs(hit / length - chance) for hit, chance in zip(hits, dice.chances, strict=True)]
        gaps.append(max(off))
        worst = off.index(gaps[-1])
        notes.append(
            Phrase(
                "Number {bin} is furthest off: it got {share} of the rolls, "
                "and its odds are {odds}.",
                bin=dice.labels[worst],
                share=percent(hits[worst] / length),
                odds=percent(dice.chances[worst]),
            )
        )
    if all(later < before for before, later in pairwise(gaps)):
        return [Phrase("The more you roll, the closer the results come to the odds.")], notes
    return [Phrase("After thousands of rolls, the results are close to the odds.")], notes


def left_out(facts: Facts) -> list[Phrase]:
    if not facts.set_aside:
        return []
    return [
        Plural(
            "The results leave out {count} board, because its player left the round.",
            "The results leave out {count} boards, because their players left the round.",
            count=len(facts.set_aside),
        )
    ]


def _highest(values: Sequence[float]) -> list[int]:
    most = max(values)
    return [bin for bin, value in enumerate(values) if value == most]
