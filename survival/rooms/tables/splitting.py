"""Seating everyone who is here or awaited: at random, with the groups mixed, or by group."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.seats.placing import Newcomers
from survival.rooms.seats.state import Arrangement, Awaited, all_groups
from survival.rooms.tables import by_group, mixing
from survival.rooms.tables.events import TablesSet

By: TypeAlias = Literal["random", "mixed", "group"]

# The order in which people are spread, so that the tables are even among those who will play.
_READY, _AWAITED, _SITTING_OUT, _REMOVED = range(4)


class _Person(NamedTuple):
    turn: int
    # Their seat's, or for someone awaited their number on the list.
    number: int
    group: int | None


def split(room: RoomState, tables: int | None, by: By, rng: Random) -> TablesSet:
    queue, formerly = _queue(room, rng), Arrangement.of(room).homes
    if tables == 1:
        return TablesSet(1, {}, renamed=tuple(formerly))
    homes: dict[int, tuple[int, ...]] = {}
    if by == "group":
        tables, homes = _homes(room, queue, tables)
        seating = _by_group(queue, tables, homes)
    elif tables is None:
        raise Refusal("Say how many tables there are.")
    elif by == "mixed":
        groups = list(dict.fromkeys(person.group for person in queue))
        places = {group: place for place, group in enumerate(groups)}
        queue.sort(key=lambda person: (person.turn, places[person.group]))
        seating = dict(zip(queue, mixing.mixed([p.group for p in queue], tables), strict=True))
    else:
        seating = {person: 1 + place % tables for place, person in enumerate(queue)}
    ordered = sorted(seating, key=lambda person: person.number)
    return TablesSet(
        tables,
        {person.number: seating[person] for person in ordered if person.turn != _AWAITED},
        by,
        {person.number: seating[person] for person in ordered if person.turn == _AWAITED},
        homes,
        tuple(sorted({*formerly, *homes})),
    )


def _queue(room: RoomState, rng: Random) -> list[_Person]:
    people = [
        _Person(_REMOVED if s.removed else _SITTING_OUT if s.sitting_out else _READY, n, s.group)
        for n, s in room.seats.items()
    ]
    people += [_Person(_AWAITED, n, plan.group) for n, plan in Awaited.of(room).people.items()]
    return sorted(rng.sample(people, len(people)), key=lambda person: person.turn)


def _homes(
    room: RoomState, queue: list[_Person], tables: int | None
) -> tuple[int, dict[int, tuple[int, ...]]]:
    groups = all_groups(room)
    if not groups or (tables or len(groups)) == 1:
        raise Refusal("Seating by group needs groups. Give the room a list, or name them.")
    sizes = Counter(person.group for person in queue if person.turn <= _AWAITED)
    tables = tables or len(groups)
    return tables, by_group.homes({group: sizes[group] for group in groups}, sizes[None], tables)


def _by_group(
    queue: list[_Person], tables: int, homes: Mapping[int, tuple[int, ...]]
) -> dict[_Person, int]:
    """Those with no group come after the others who will play, and fill the smallest tables."""
    newcomers = Newcomers(Arrangement("group", homes), range(1, tables + 1), ())
    ordered = sorted(queue, key=lambda person: (person.turn > _AWAITED, person.group is None))
    return {person: newcomers.place(person.group) for person in ordered}
