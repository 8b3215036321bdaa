"""From the names of groups, on a list or typed on the dashboard, to the room's numbers for them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from survival.engine import limits, typed_text
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.guests.records import Placed
from survival.rooms.seats.names import likeness
from survival.rooms.seats.state import Groups, all_groups, groups_in_use


def regroup(room: RoomState, known: Mapping[int, str], placed: Sequence[Placed]) -> dict[int, str]:
    """Puts people in the list's groups, and returns the names that the room must now keep.

    A cell that is as it was changes nothing, so what was done on the dashboard stands.
    """
    moving, staying = list[Placed](), list[Placed]()
    for each in placed:
        was = each.before.group if each.before else ""
        same = was == each.person.group or likeness(was) == likeness(each.person.group)
        (staying if same else moving).append(each)
    # A group that has been renamed since the last list is known by who is in it.
    numbers = usual((each.person.group, each.group) for each in staying) | by_likeness(known)
    wanted = distinct(each.person.group for each in moving)
    on_the_list = {each.seat for each in moving}
    kept = {
        *Groups.of(room).named,
        *(each.group for each in staying),
        *(seat.group for number, seat in room.seats.items() if number not in on_the_list),
        *(numbers.get(key) for key in wanted),
    }
    names = _still_needed(room, known, kept)
    numbers |= _add(names, [name for key, name in wanted.items() if key not in numbers], kept)
    for each in moving:
        each.group = numbers.get(likeness(each.person.group))
    return names


def retyped(
    room: RoomState, known: Mapping[int, str], typed: Sequence[str]
) -> tuple[tuple[int, ...], dict[int, str]]:
    """The groups in the order typed, and the names that the room must now keep."""
    wanted, numbers = distinct(map(_clean, typed)), by_likeness(known)
    shown, in_use = in_order(room), groups_in_use(room)
    gone = set(shown) - {numbers.get(key) for key in wanted}
    if len(wanted) == len(shown):  # A new name in the place of one that has gone renames it.
        for key, number in zip(wanted, shown, strict=True):
            if key not in numbers and number in gone:
                numbers[key] = number
                gone.remove(number)
    if peopled := gone & in_use:
        raise Refusal(
            "There are people in “{group}”. Put them in another group before you take it away.",
            group=known.get(min(peopled), ""),
        )
    kept = {*(numbers.get(key) for key in wanted), *(seat.group for seat in room.seats.values())}
    names = _still_needed(room, known, kept)
    numbers |= _add(names, [name for key, name in wanted.items() if key not in numbers], kept)
    names |= {numbers[key]: name for key, name in wanted.items()}
    return tuple(numbers[key] for key in wanted), names


def in_order(room: RoomState) -> list[int]:
    """As the dashboard lists the groups."""
    return list(dict.fromkeys([*Groups.of(room).named, *all_groups(room)]))


def distinct(names: Iterable[str]) -> dict[str, str]:
    """The first spelling of each, by its likeness."""
    found: dict[str, str] = {}
    for name in dict.fromkeys(names):
        if key := likeness(name):
            found.setdefault(key, name)
    return found


def by_likeness(names: Mapping[int, str]) -> dict[str, int]:
    return {likeness(name): number for number, name in names.items()}


def usual(cells: Iterable[tuple[str, int | None]]) -> dict[str, int]:
    """For the likeness of each cell, the number that most people with that cell have."""
    counts = defaultdict[str, Counter[int]](Counter)
    for (cell, number), people in Counter(cells).items():
        if number and (key := likeness(cell)):
            counts[key][number] += people
    return {key: each.most_common(1)[0][0] for key, each in counts.items()}


def _clean(typed: str) -> str:
    if len(name := typed_text.tidy(typed)) > limits.TITLE_LENGTH:
        raise Refusal(
            "A group’s name can have up to {limit} characters.", limit=limits.TITLE_LENGTH
        )
    return name


def _still_needed(
    room: RoomState, known: Mapping[int, str], kept: Collection[int | None]
) -> dict[int, str]:
    """Once people have played or answered, a group that is empty now may be in a debrief."""
    return {n: name for n, name in known.items() if n in kept or room.used or room.round}


def _add(
    names: dict[int, str], new: Sequence[str], taken: Collection[int | None]
) -> dict[str, int]:
    free = [n for n in range(1, limits.GROUPS + 1) if n not in names and n not in taken]
    if len(new) > len(free):
        raise Refusal("A room can have up to {limit} groups.", limit=limits.GROUPS)
    names.update(added := dict(zip(free, new, strict=False)))
    return by_likeness(added)
