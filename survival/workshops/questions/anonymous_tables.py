"""Which tables' anonymous answers can be shown as theirs without giving anyone away.

The answers that get no table are a group too, because subtraction finds them. No group may be
small, or all alike. And holding a table back must not itself say that it was all alike, so others
are held back with it, picked at random, until it could have been either of two.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from survival.engine.limits import FEWEST_ANONYMOUS_ANSWERS as FEWEST
from survival.workshops.questions.question import Answer

# Each table's values, and under None those of the tables that are too small to stand alone.
Groups: TypeAlias = dict[int | None, list[float | None]]

# So that the number of tables held back proves nothing either.
_CHANCE_OF_ONE_MORE = 0.2


def unknown(given: Sequence[Answer]) -> Sequence[Answer]:
    """Those that the facilitator did not type for someone, or all if nobody used a phone."""
    return [answer for answer in given if answer.author] or given


def nameable(given: Sequence[Answer], settled: bool = False) -> set[int]:
    groups = _groups(given)
    alike = [table for table, values in groups.items() if len(set(values)) == 1]
    # If only one group could be all alike, holding it back would say whether it is. Settled
    # answers passed that test before their tables were put together.
    if _could_be_alike(groups) == 1 and not settled:
        return set()
    named = sorted(table for table in groups if table and table not in alike)
    if alike:
        # The ids are random and never shown, so the choice is secret and always the same.
        rng = Random(min(answer.id for answer in given))
        rng.shuffle(named)
        while named and (rng.random() < _CHANCE_OF_ONE_MORE or not _hides(groups, named)):
            named.pop()
    return set(named)


def _groups(given: Sequence[Answer]) -> Groups:
    seated: Groups = defaultdict(list)
    for answer in unknown(given):
        seated[answer.table].append(answer.value)
    groups: Groups = {n: values for n, values in seated.items() if n and len(values) >= FEWEST}
    if all(answer.table in groups for answer in given):
        return groups
    rest = [value for table, values in seated.items() if table not in groups for value in values]
    if len(rest) < FEWEST and groups:
        rest += groups.pop(min(groups, key=lambda table: (len(groups[table]), table or 0)))
    return {**groups, None: rest}


def _hides(groups: Groups, named: Sequence[int]) -> bool:
    held = {table: values for table, values in groups.items() if table not in named}
    varied = len({value for values in held.values() for value in values}) > 1
    return varied and _could_be_alike(held) > 1


def _could_be_alike(groups: Groups) -> int:
    """How many of these groups, to someone who knows only their sizes and their joint result."""
    together = Counter(value for values in groups.values() for value in values)
    commonest = max(together.values(), default=0)
    return sum(len(values) <= commonest for values in groups.values())
