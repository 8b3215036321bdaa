"""What a player is told of their own boards, in a room or practising alone."""

from collections.abc import Sequence

from knockmdown.debrief.account import Account
from survival.engine.figures import rounded
from survival.engine.wording import Phrase, Plural

# A spinner with many equal parts has more optima than a screen can write exactly.
MOST_COUNTED = 1_000_000


def best_needs(rolls: float) -> Phrase:
    return Plural("The best needs {count} roll.", "The best needs {count} rolls.", count=rolls)


def beside_the_best(own: float, fewest: float, optimal: bool) -> list[Phrase]:
    # Whole rolls, unless they would hide the difference.
    digits = 1 if own - fewest < 2 else 0
    shown, best = rounded(own, digits), rounded(fewest, digits)
    yours = Plural(
        "Your board needs about {count} roll.", "Your board needs about {count} rolls.", count=shown
    )
    if optimal:
        return [yours, Phrase("No board needs fewer on average.")]
    if shown == best:
        return [yours, Phrase("The best needs only slightly fewer.")]
    return [yours, best_needs(best)]


def improvement(rolls: Sequence[float], fewest: float) -> list[Phrase]:
    """The latest of a player's boards against their first, from what each needs on average."""
    if len(rolls) < 2:
        return []
    best = Phrase("The best board, in outline, needs {best}.", best=rounded(fewest, 1))
    # Between the figures as they are listed, so that the words agree with them.
    if not (saved := rounded(rounded(rolls[0], 1) - rounded(rolls[-1], 1), 1)):
        return [Phrase("Your last board is about as good as your first."), best]
    if saved > 0:
        change = Plural(
            "Your last board needs {count} roll fewer than your first.",
            "Your last board needs {count} fewer rolls than your first.",
            count=saved,
        )
    else:
        change = Plural(
            "Your last board needs {count} roll more than your first.",
            "Your last board needs {count} more rolls than your first.",
            count=-saved,
        )
    return [change, best]


def best_on_these_rolls(account: Account) -> list[Phrase]:
    """The wall and every phone say this, whichever of the best boards each of them draws."""
    best, rolled = account.best, bool(account.this.rolls)
    roll, later = best.ghost_roll, best.other_roll
    if best.count == 1:
        if roll:
            return [
                Phrase("In this game, the best board would have cleared on roll {roll}.", roll=roll)
            ]
        return [Phrase("On the same rolls, the best board had not cleared yet.")] * rolled
    how_many = Plural(
        "There is {count} best board.",
        "There are {count} best boards, and they are equally good.",
        count=best.count,
    )
    if best.count > MOST_COUNTED:
        how_many = Phrase("There are very many best boards, and they are equally good.")
    if not roll:
        return [how_many, *[Phrase("In this game, none of them would have cleared yet.")] * rolled]
    if later == roll:
        how = Phrase("In this game, both would have cleared on roll {roll}.", roll=roll)
    elif later:
        how = Phrase(
            "In this game, one would have cleared on roll {roll}, and the other on roll {later}.",
            roll=roll,
            later=later,
        )
    else:
        how = Phrase(
            "In this game, the first of them would have cleared on roll {roll}.", roll=roll
        )
    return [how_many, how]
