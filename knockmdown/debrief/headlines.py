"""What the slides and the sponsor's report say once the optimum may be told."""

from knockmdown.debrief import held_headlines, talking
from knockmdown.debrief.account import Account
from knockmdown.debrief.held_headlines import Said
from survival.engine.figures import rounded
from survival.engine.wording import Phrase, Plural


def optimum(account: Account) -> Said:
    best = account.best
    fewest, copied = rounded(best.rolls, 1), rounded(best.proportional_rolls, 1)
    headline = Plural(
        "The best board needs about {count} roll.",
        "The best board needs about {count} rolls.",
        count=rounded(best.rolls),
    )
    notes = [
        Plural(
            "Over many games it needs {count} roll on average, and no board needs fewer.",
            "Over many games it needs {count} rolls on average, and no board needs fewer.",
            count=fewest,
        ),
        Phrase("A board that copies the odds needs about as many.")
        if copied == fewest
        else Plural(
            "A board that copies the odds needs {count} roll.",
            "A board that copies the odds needs {count} rolls.",
            count=copied,
        ),
    ]
    return [headline], [*notes, *talking.best_on_these_rolls(account)]


def shunned_bins(account: Account) -> list[int]:
    """Those that the group used, and every best board leaves empty."""
    average = account.average
    return [bin for bin in account.best.unused if average[bin]]


def average(account: Account) -> Said:
    piles = account.average
    if not (count := rounded(sum(piles[bin] for bin in shunned_bins(account)), 1)):
        return held_headlines.favourite(account)
    headline = Plural(
        "On average, people put {count} token on numbers that the best board leaves empty.",
        "On average, people put {count} tokens on numbers that the best board leaves empty.",
        count=count,
    )
    return [headline], []


def boards(account: Account) -> Said:
    if not (found := _optimal(account)):
        return [Phrase("Nobody found the best board.")], []
    if found == len(account.scores):
        return [Phrase("Everyone who placed a board found the best one.")], []
    headline = Plural(
        "{count} player out of {boards} found the best board.",
        "{count} players out of {boards} found the best board.",
        count=found,
        boards=len(account.scores),
    )
    return [headline], []


def spread(account: Account) -> Said:
    if 2 * _optimal(account) > len(account.scores):
        return [Phrase("Most boards here are as good as the best board.")], []
    typical, best = rounded(typical_rolls(account)), rounded(account.best.rolls)
    if typical == best:
        return [Phrase("A typical board here is less than one roll behind the best.")], []
    needs = Plural(
        "A typical board here needs about {count} roll.",
        "A typical board here needs about {count} rolls.",
        count=typical,
    )
    return [needs, talking.best_needs(best)], []


def luck(account: Account) -> Said:
    if account.upset:
        headline = Phrase("Luck decided this game: the strongest board here did not win.")
    elif account.winners:
        headline = Phrase("This time, one of the strongest boards here came first.")
    elif account.set_aside:
        headline = Phrase("No board that stayed in the race was cleared.")
    else:
        headline = Phrase("The game ended before any board was cleared.")
    return [headline], held_headlines.left_out(account)


def winners(account: Account) -> Said:
    if len(account.scores) == 1:
        return [Phrase("There is only one board, so it would win every game.")], []
    most = max(score.win_share for score in account.scores.values())
    share = held_headlines.percent(most)
    if most > 0.5:
        return [Phrase("One board would win {share} of the games.", share=share)], []
    return [Phrase("No board would win more than {share} of the games.", share=share)], []


def rounds(account: Account) -> Said:
    if len({each.played.recap.puzzle for each in account.rounds}) == 1:
        return [_since_last_round(account)], []
    warning = Phrase(
        "These rounds were different games, so a smaller figure need not mean better play."
    )
    return [_since_last_round(account)], [warning]


def summary(account: Account) -> list[Phrase]:
    """The round in sentences, for the sponsor."""
    said = [
        *held_headlines.left_out(account),
        Plural(
            "The best possible board needs about {count} roll on average.",
            "The best possible board needs about {count} rolls on average.",
            count=rounded(account.best.rolls),
        ),
    ]
    if account.scores:
        said.append(
            Plural(
                "A typical board in this group needs about {count} roll.",
                "A typical board in this group needs about {count} rolls.",
                count=rounded(typical_rolls(account)),
            )
        )
    if account.upset:
        said.append(Phrase("The winner did not have the best board in the room, but the luckiest."))
    return said


def typical_rolls(account: Account) -> float:
    measured = account.measured
    return measured.rolls_at(measured.typical_above)


def _optimal(account: Account) -> int:
    return sum(score.optimal for score in account.scores.values())


def _since_last_round(account: Account) -> Phrase:
    before, after = account.rounds[-2:]
    numbers = {"earlier": before.played.number, "later": after.played.number}
    closer = before.typical_above - after.typical_above
    if not (saved := rounded(after.fewest_rolls * closer / 100, 1)):
        return Phrase(
            "A typical board was about as close to the best in round {later} "
            "as in round {earlier}.",
            **numbers,
        )
    if before.played.recap.puzzle != after.played.recap.puzzle:
        if closer > 0:
            return Phrase(
                "A typical board was closer to the best in round {later} than in round {earlier}.",
                **numbers,
            )
        return Phrase(
            "A typical board was further from the best in round {later} than in round {earlier}.",
            **numbers,
        )
    if saved > 0:
        return Plural(
            "A typical board needs {count} roll fewer in round {later} than in round {earlier}.",
            "A typical board needs {count} fewer rolls in round {later} than in round {earlier}.",
            count=saved,
            **numbers,
        )
    return Plural(
        "A typical board needs {count} more roll in round {later} than in round {earlier}.",
        "A typical board needs {count} more rolls in round {later} than in round {earlier}.",
        count=-saved,
        **numbers,
    )
