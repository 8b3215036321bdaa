"""Someone who knows the rule and who answered at which table tries every way it could be."""

from collections import defaultdict
from itertools import product

import pytest

from survival.workshops.questions.breakdown import nameable
from survival.workshops.questions.question import Answer


def answers(tables, values, luck):
    return [
        Answer(f"{luck}", 0, None, table, "", value, author="a phone")
        for table, value in zip(tables, values, strict=True)
    ]


@pytest.mark.parametrize(
    ("sizes", "options"),
    [((3, 4), 3), ((3, 3), 3), ((3, 3, 3), 2), ((3, 4, 3), 2), ((4, 3, 2, 1), 2), ((3, 5, 1), 2)],
)
def test_whatever_is_shown_or_withheld_everyone_could_have_answered_otherwise(sizes, options):
    tables = [table for table, size in enumerate(sizes, 1) for _ in range(size)]
    could_be, named_some = defaultdict(set), False
    for values, luck in product(product(range(options), repeat=len(tables)), range(12)):
        named = nameable(answers(tables, values, luck))
        seen = sorted((t if t in named else 0, v) for t, v in zip(tables, values, strict=True))
        could_be[tuple(seen)].add(values)
        named_some |= bool(named)
    assert named_some
    for seen, worlds in could_be.items():
        unanimous = len({value for _, value in seen}) == 1
        assert unanimous or all(len(set(own)) > 1 for own in zip(*worlds, strict=True)), seen


def test_one_table_that_is_all_alike_leaves_most_of_a_large_room_shown():
    tables = [table for table in range(1, 9) for _ in range(6)]
    values = [1] * 6 + [1, 2, 3, 4, 5, 3] * 7
    shown = [nameable(answers(tables, values, luck)) for luck in range(50)]
    assert all(1 not in named and len(named) <= 6 for named in shown)
    assert sum(map(len, shown)) > 5 * 50
