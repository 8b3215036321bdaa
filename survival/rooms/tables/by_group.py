"""Which tables each group gets, and what they are called."""

from collections import Counter
from collections.abc import Mapping, Sequence

from survival.engine import limits
from survival.rooms.seats.names import fitted


def homes(sizes: Mapping[int, int], ungrouped: int, tables: int) -> dict[int, tuple[int, ...]]:
    """The groups at each table. A table that is left out is for those with no group."""
    # A group that nobody has joined yet is still expected to come.
    weights = {group: max(1, size) for group, size in sorted(sizes.items())}
    if tables < len(weights):
        return _sharing(weights, tables)
    if ungrouped and tables > len(weights):
        weights[0] = ungrouped
    shares = dict.fromkeys(weights, 1)
    for _ in range(tables - len(weights)):
        shares[max(shares, key=lambda group: weights[group] / shares[group])] += 1
    owners = (group for group, share in shares.items() for _ in range(share))
    return {table: (group,) for table, group in enumerate(owners, 1) if group}


def names(homes: Mapping[int, Sequence[int]], groups: Mapping[int, str]) -> dict[int, str]:
    """Such as "Sales", or "Sales 2" for one of several, or "Legal + HR" for one that is shared."""
    whole = {
        table: " + ".join(groups[group] for group in own if group in groups)
        for table, own in sorted(homes.items())
    }
    uses, so_far, found = Counter(whole.values()), Counter[str](), {}
    for table, name in whole.items():
        so_far[name] += 1
        ending = f" {so_far[name]}" if uses[name] > 1 else ""
        found[table] = name and fitted(fitted(name, limits.NAME_LENGTH - len(ending)) + ending)
    return found


def _sharing(sizes: Mapping[int, int], tables: int) -> dict[int, tuple[int, ...]]:
    """No group is divided. From the largest down, each takes the table with the fewest people."""
    shared: list[list[int]] = [[] for _ in range(tables)]
    people = [0] * tables
    for group in sorted(sizes, key=lambda group: -sizes[group]):
        smallest = people.index(min(people))
        shared[smallest].append(group)
        people[smallest] += sizes[group]
    return dict(enumerate(sorted(map(tuple, shared), key=min), 1))
