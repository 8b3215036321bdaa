"""What to talk about after a round. Only questions that fit it are asked."""

from knockmdown.debrief import headlines
from knockmdown.debrief.account import Account, Facts
from survival.engine.wording import Phrase

MOST_BINS_NAMED = 6
_SKILL_OR_LUCK = Phrase("How many games would it take to tell skill from luck?")


def while_held(facts: Facts) -> list[Phrase]:
    asked = []
    if facts.this.boards and facts.this.rolls:
        asked.append(Phrase("Which of your tokens waited longest? Why that one?"))
    if facts.this.boards:
        asked.append(
            Phrase(
                "What will you change on your board, and what makes you think that it will help?"
            )
        )
    return [*asked, _SKILL_OR_LUCK]


def after_the_reveal(account: Account) -> list[Phrase]:
    asked = []
    if account.scores or account.earlier:
        asked.append(
            Phrase("How did you choose your board? What did you expect the best one to look like?")
        )
    bins = [account.this.dice.labels[bin] for bin in headlines.shunned_bins(account)]
    if 0 < len(bins) <= MOST_BINS_NAMED:
        asked.append(
            Phrase(
                "Some of you put tokens on {bins}. Why does the best board put none there?",
                bins=bins,
            )
        )
    return [
        *asked,
        Phrase("A board that was not the best came first. When does a good result mislead?")
        if account.upset
        else _SKILL_OR_LUCK,
        Phrase(
            "A board waits for its slowest pile. "
            "Where in your work does the slowest part set the pace?"
        ),
    ]
