"""Spreading every group over the tables as evenly as possible.

Cut the queue into runs as long as there are tables, and each group's own queue likewise. If the
people of every run sit at different tables, then the tables' sizes and each group's counts differ
by one at most. That also holds for any front part of the queue, such as those who have come.

Each person is in two runs, so this is colouring the edges of a bipartite graph, which König's
theorem says can always be done.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class _Run(NamedTuple):
    number: int
    # 0 for those with no group, and None for a run of the whole queue.
    group: int | None = None


def mixed(queue: Sequence[int | None], tables: int) -> list[int]:
    """For each person's group, their table. It is quickest if colleagues are next to each other."""
    seen, numbers = Counter[int | None](), frozenset(range(1, tables + 1))
    runs: list[tuple[_Run, _Run]] = []
    seating: list[int] = []
    # In each run, who sits at which table.
    taken = defaultdict[_Run, dict[int, int]](dict)

    def swap(run: _Run, one: int, other: int) -> None:
        """Frees `one` in this run, by swapping two tables along the chain that starts there."""
        chain, table = [], one
        while (person := taken[run].get(table)) is not None:
            chain.append(person)
            run = runs[person][run == runs[person][0]]
            table = one + other - table
        for person in chain:
            for each in runs[person]:
                del taken[each][seating[person]]
        for person in chain:
            seating[person] = one + other - seating[person]
            for each in runs[person]:
                taken[each][seating[person]] = person

    for person, group in enumerate(queue):
        own, shared = _Run(seen[group] // tables, group or 0), _Run(person // tables)
        seen[group] += 1
        free, free_for_all = numbers.difference(taken[own]), numbers.difference(taken[shared])
        table = min(free & free_for_all or free)
        if table not in free_for_all:
            swap(shared, table, min(free_for_all))
        runs.append((own, shared))
        seating.append(table)
        taken[own][table] = taken[shared][table] = person
    return seating
