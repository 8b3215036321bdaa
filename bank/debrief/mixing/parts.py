"""The parts into which a picture divides the players. None is so small as to point at anyone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bank.shared.state import Bank
from survival.engine.table_round import Round

FEWEST_PEOPLE = 3
# More cannot be read from the back of a room.
MOST_ROWS = 12


class Part(NamedTuple):
    # Its group or table. None if it has only those who were left over.
    number: int | None
    seats: Sequence[int]
    with_others: bool = False


def by_group(tables: Mapping[int, Round]) -> list[Part]:
    return _merged({s: t.groups[s] for t in tables.values() for s in _played(t) if s in t.groups})


def by_table(silos: Round) -> list[Part]:
    return _merged({seat: silos.silos.get(seat) for seat in _played(silos)})


def rows(parts: Sequence[Part]) -> list[Part]:
    """The largest parts keep a row each, and the others share the last."""
    if len(parts) <= MOST_ROWS:
        return list(parts)
    whole = [part for part in parts if not part.with_others]
    kept = {part.number for part in sorted(whole, key=lambda p: -len(p.seats))[: MOST_ROWS - 1]}
    rest = [seat for part in parts if part.number not in kept for seat in part.seats]
    return [*(part for part in whole if part.number in kept), Part(None, rest, with_others=True)]


def places(parts: Sequence[Part]) -> dict[int, int]:
    """Each seat's place in the list."""
    return {seat: place for place, part in enumerate(parts) for seat in part.seats}


def groups_beside_tables(silos: Round) -> bool:
    """Whether the same trades can be shown by group as well as by table.

    They are not if the two pictures would be the same, or if some groups and some tables hold the
    same people but for one or two, whose trades a subtraction would then give.
    """
    groups = rows(by_group({1: silos})) if silos.silos and silos.groups else []
    if len(groups) < 2 or len(tables := rows(by_table(silos))) < 2:
        return False
    shared, table_of = np.zeros((len(groups), len(tables)), int), places(tables)
    for seat, group in places(groups).items():
        shared[group, table_of[seat]] += 1
    if all(np.count_nonzero(shared, axis=axis).max() == 1 for axis in (0, 1)):
        return False
    every_choice = np.arange(2 ** len(groups))[:, None] >> np.arange(len(groups)) & 1
    inside = every_choice @ shared
    differ = np.minimum(inside, shared.sum(axis=0) - inside).sum(axis=1)
    return not np.any((differ > 0) & (differ < FEWEST_PEOPLE))


def _played(table: Round) -> list[int]:
    """Someone who was removed without having traded may be a stranger, and does not count."""
    bank: Bank = table.state
    return sorted(table.players.union(filter(bank.has_traded, table.departed)))


def _merged(belongs: Mapping[int, int | None]) -> list[Part]:
    """Those who are left over make one part. If they are too few, they join the smallest."""
    members: defaultdict[int | None, list[int]] = defaultdict(list)
    for seat, number in belongs.items():
        members[number].append(seat)
    own = {n: seats for n, seats in members.items() if n and len(seats) >= FEWEST_PEOPLE}
    rest = [seat for seat, number in belongs.items() if number not in own]
    host = None
    if own and 0 < len(rest) < FEWEST_PEOPLE:
        host = min(own, key=lambda number: (len(own[number]), -number))
        rest += own.pop(host)
    whole = [Part(number, own[number]) for number in sorted(own)]
    return [*whole, Part(host, rest, with_others=True)] if rest else whole
