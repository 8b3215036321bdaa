"""Which tables' or groups' anonymous answers can be shown as theirs without giving anyone away.

A question is broken down in one way only, so a *part* is a table or a group, and never both: the
people in one and not in the other could be found by subtraction.

The answers that get no part are one too, because subtraction finds them. No part may be small, or
all alike. And holding a part back must not itself say that it was all alike, so others are held
back with it, picked at random, until it could have been either of two.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from survival.engine.limits import FEWEST_ANONYMOUS_ANSWERS as FEWEST
from survival.workshops.questions.question import Answer

# Each part's values, and under None those of the parts that are too small to stand alone.
Parts: TypeAlias = dict[int | None, list[float | None]]

# So that the number of parts withheld proves nothing either.
_CHANCE_OF_ONE_MORE = 0.2


def part_of(answer: Answer) -> int | None:
    return answer.group or answer.table


def unknown(given: Sequence[Answer]) -> Sequence[Answer]:
    """Those that the facilitator did not type for someone, or all if nobody used a phone."""
    return [answer for answer in given if answer.author] or given


def nameable(given: Sequence[Answer], settled: bool = False) -> set[int]:
    parts = _parts(given)
    alike = [part for part, values in parts.items() if len(set(values)) == 1]
    # If only one part could be all alike, holding it back would say whether it is. Settled
    # answers passed that test before their parts were put together.
    if _could_be_alike(parts) == 1 and not settled:
        return set()
    named = sorted(part for part in parts if part and part not in alike)
    if alike:
        # The ids are random and never shown, so the choice is secret and always the same.
        rng = Random(min(answer.id for answer in given))
        rng.shuffle(named)
        while named and (rng.random() < _CHANCE_OF_ONE_MORE or not _hides(parts, named)):
            named.pop()
    return set(named)


def _parts(given: Sequence[Answer]) -> Parts:
    placed: Parts = defaultdict(list)
    for answer in unknown(given):
        placed[part_of(answer)].append(answer.value)
    parts: Parts = {n: values for n, values in placed.items() if n and len(values) >= FEWEST}
    if all(part_of(answer) in parts for answer in given):
        return parts
    rest = [value for part, values in placed.items() if part not in parts for value in values]
    if len(rest) < FEWEST and parts:
        rest += parts.pop(min(parts, key=lambda part: (len(parts[part]), part or 0)))
    return {**parts, None: rest}


def _hides(parts: Parts, named: Sequence[int]) -> bool:
    held = {part: values for part, values in parts.items() if part not in named}
    varied = len({value for values in held.values() for value in values}) > 1
    return varied and _could_be_alike(held) > 1


def _could_be_alike(parts: Parts) -> int:
    """How many of these parts, to someone who knows only their sizes and their joint result."""
    together = Counter(value for values in parts.values() for value in values)
    commonest = max(together.values(), default=0)
    return sum(len(values) <= commonest for values in parts.values())
