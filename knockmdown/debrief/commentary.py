"""For the replay: the turning points, and the solver's word on each board and each roll."""

from knockmdown import events
from knockmdown.debrief.account import Account
from knockmdown.solver.scoring import percents_above
from survival.engine import figures
from survival.engine.game import Mark
from survival.engine.wording import Phrase, Plural


def marks(account: Account) -> list[Mark]:
    this, best = account.this, account.best
    finishes, rolls = sorted(this.cleared.values()), [each.seq for each in account.rolled]
    found = [
        Mark(each.seq, Phrase("The boards are locked"))
        for each in account.happenings
        if isinstance(each.event, events.PlacingClosed)
    ]
    if finishes:
        found.append(Mark(rolls[finishes[0] - 1], Phrase("The first board clears")))
    if best.ghost_roll:
        found.append(Mark(rolls[best.ghost_roll - 1], Phrase("The best board would clear")))
    if len(finishes) == len(this.boards) and len(set(finishes)) > 1:
        found.append(Mark(rolls[finishes[-1] - 1], Phrase("The last board clears")))
    found.sort(key=lambda mark: mark.seq)
    return [*found, *(Mark(each.seq, each.label) for each in account.interventions)]


def verdicts(account: Account) -> dict[int, Phrase]:
    taken_back = {
        each.seq: Phrase("This throw was taken back, so it does not count.")
        for each in account.happenings
        if isinstance(each.event, events.Rolled) and each.undone
    }
    return {**_on_boards(account), **_on_rolls(account), **taken_back}


def _on_boards(account: Account) -> dict[int, Phrase]:
    boards = {
        each.seq: each.event.allocation
        for each in account.happenings
        if isinstance(each.event, events.Allocated)
    }
    percents = percents_above(list(boards.values()), account.this.dice, account.this.tokens)
    fewest = account.best.rolls
    return {seq: _on_board(above, fewest) for seq, above in zip(boards, percents, strict=True)}


def _on_board(percent: float, fewest_rolls: float) -> Phrase:
    if not percent:
        return Phrase("This is a best board: none needs fewer rolls on average.")
    own, best = figures.rounded(fewest_rolls * (1 + percent / 100)), figures.rounded(fewest_rolls)
    if own == best:
        return Phrase("On average this board is less than one roll behind the best.")
    return Plural(
        "This board needs about {count} roll. The best needs {best}.",
        "This board needs about {count} rolls. The best needs {best}.",
        count=own,
        best=best,
    )


def _on_rolls(account: Account) -> dict[int, Phrase]:
    """Of several best boards, this follows the one that would have cleared first."""
    ghost, said = list(account.best.ghost), {}
    for roll, bin in zip(account.rolled, account.this.rolls, strict=True):
        if not any(ghost):
            said[roll.seq] = Phrase("The best board would already have cleared.")
        elif ghost[bin]:
            ghost[bin] -= 1
            said[roll.seq] = Plural(
                "This roll takes a token off the best board, which has {count} token left.",
                "This roll takes a token off the best board, which has {count} tokens left.",
                count=sum(ghost),
            )
        else:
            said[roll.seq] = Plural(
                "This roll takes nothing off the best board, which has {count} token left.",
                "This roll takes nothing off the best board, which has {count} tokens left.",
                count=sum(ghost),
            )
    return said
