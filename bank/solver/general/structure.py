"""What can be said of a rulebook with no deal in mind: where value comes from, and idle rules."""

from typing import Literal, NamedTuple

import numpy as np

from bank.pieces import NOTHING, Pieces
from bank.rulebook import Rule, Rulebook
from bank.solver.general.positions import usable_rules

# Cycles are tried with so many combinations of uses, which is up to 6 each for six rules.
_COMBINATIONS = 7**6
_MOST_USES = 24


class Cycle(NamedTuple):
    # How often each rule is used.
    uses: tuple[int, ...]
    # What the group then has more of. Chips of any colour are counted as jokers.
    gain: Pieces


class Idle(NamedTuple):
    rule: int
    why: Literal["unreachable", "no gain", "outdone"]
    # The rule that outdoes it.
    other: int | None = None


def most_uses(rulebook: Rulebook) -> int:
    """Of one rule, in the cycles that are looked for."""
    return min(_MOST_USES, int(_COMBINATIONS ** (1 / len(rulebook.rules)) + 1e-9) - 1)


def cycle(rulebook: Rulebook) -> Cycle | None:
    """The shortest set of exchanges that leaves a group with all that it had, and more."""
    rules, usable = rulebook.rules, usable_rules(rulebook, NOTHING)
    ranges = [most_uses(rulebook) + 1 if n in usable else 1 for n in range(1, len(rules) + 1)]
    uses = np.indices(ranges).reshape(len(rules), -1).T
    named = [rule.gets.named - rule.pays.named for rule in rules]
    colours = uses @ np.array([net.in_colours(rulebook.colours) for net in named])
    higher = uses @ np.array([net.higher for net in named])
    chips = uses @ np.array([rule.gets.chips - rule.pays.chips for rule in rules])
    chosen = uses @ np.array([rule.gets.choice for rule in rules])
    loses_nothing = (np.maximum(-colours, 0).sum(axis=1) <= chosen) & (higher >= 0).all(axis=1)
    gains = loses_nothing & (chips >= 0) & (chips + higher.sum(axis=1) > 0)
    if not gains.any():
        return None
    best = gains.nonzero()[0][uses[gains].sum(axis=1).argmin()]
    domino, key, crown = higher[best].tolist()
    gain = Pieces(joker=int(chips[best]), domino=domino, key=key, crown=crown)
    return Cycle(tuple(uses[best].tolist()), gain)


def idle_rules(rulebook: Rulebook) -> list[Idle]:
    """Rules that no group ever needs, whatever its deal."""
    usable, found = usable_rules(rulebook, NOTHING), []
    numbered = list(enumerate(rulebook.rules, 1))
    for number, rule in numbered:
        # Of two equal rules, the later one is the idle one.
        better = (
            n
            for n, other in numbered
            if n != number and _as_good(other, rule) and (n < number or not _as_good(rule, other))
        )
        if number not in usable:
            found.append(Idle(number, "unreachable"))
        elif not rule.gets.choice and not rule.pays.named.lacks(rule.gets.named):
            found.append(Idle(number, "no gain"))
        elif other_rule := next(better, None):
            found.append(Idle(number, "outdone", other_rule))
    return found


def _as_good(rule: Rule, other: Rule) -> bool:
    """It asks for no more and gives no less."""
    asks = rule.pays.any <= other.pays.any and rule.pays.same <= other.pays.same
    gives = rule.gets.choice >= other.gets.choice and not rule.gets.named.lacks(other.gets.named)
    return asks and gives and not other.pays.named.lacks(rule.pays.named)
