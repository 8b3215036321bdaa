"""What a question's answers come to, in a sentence."""

from collections.abc import Sequence

from survival.engine import figures
from survival.engine.scoring import Outcome
from survival.engine.wording import Phrase, Plural


def of_choices(choices: Sequence[str], counts: Sequence[int]) -> Phrase:
    most = max(counts)
    if counts.count(most) > 1:
        return Phrase("No single choice came first.")
    return Plural(
        "{count} person out of {all} chose “{choice}”.",
        "{count} people out of {all} chose “{choice}”.",
        count=most,
        all=sum(counts),
        choice=choices[counts.index(most)],
    )


def of_numbers(median: float, outcome: Outcome | None) -> Phrase:
    median = figures.rounded(median, figures.decimals(median))
    if outcome is None:
        return Phrase("The middle answer is {median}.", median=median)
    return Phrase(
        "The middle prediction was {median}. What happened: {outcome}",
        median=median,
        outcome=outcome.words,
    )


def of_a_scale(mean: float, before: float | None) -> Phrase:
    """The averages are compared as they are shown, so that the words agree with the figures."""
    mean = figures.rounded(mean, 1)
    if before is None:
        return Phrase("The average is {mean}, on a scale of 1 to 5.", mean=mean)
    shift = {"from": figures.rounded(before, 1), "mean": mean}
    if mean > shift["from"]:
        return Phrase("The average rose from {from} to {mean}, on a scale of 1 to 5.", **shift)
    if mean < shift["from"]:
        return Phrase("The average fell from {from} to {mean}, on a scale of 1 to 5.", **shift)
    return Phrase("The average stayed at {mean}, on a scale of 1 to 5.", mean=mean)
