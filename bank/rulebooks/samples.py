"""Random rulebooks, for the benchmark and for testing the solver."""

from collections import Counter
from random import Random

from bank.pieces import ALL_COLOURS
from bank.rulebook import Payout, Price, Rule, Rulebook


def random_rulebook(rng: Random, rules: int = 4, pieces: int = 6, colours: int = 5) -> Rulebook:
    """Up to so many of each. Rule 1 sells dominoes for chips, or most would be lost at once."""
    used = ALL_COLOURS[: rng.randint(2, colours)]

    def side(kinds: list[str], most: int) -> Counter[str]:
        return Counter(rng.choices(rng.sample(kinds, rng.randint(1, 3)), k=rng.randint(1, most)))

    chips, higher = [*used, "any", "same"], ["domino", "domino", "key", "crown"]
    payouts = [*used, "choice", "choice", *higher]
    first = Rule(
        Price(**side(chips, pieces)), Payout(**side(payouts, pieces // 2) | Counter(domino=1))
    )
    others = (
        Rule(Price(**side(chips + higher, pieces)), Payout(**side(payouts, pieces)))
        for _ in range(rng.randint(1, rules) - 1)
    )
    return Rulebook(used, (first, *others))
