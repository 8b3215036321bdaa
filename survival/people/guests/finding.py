"""Finding the people on a new list among those whom the room knows already."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import count

from msgspec.structs import replace

from survival.engine import limits
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.guests.records import Placed, Records
from survival.people.guests.state import GuestList
from survival.people.lists.listed import Listed, matches
from survival.people.names import name_key
from survival.rooms.seats.names import likeness
from survival.rooms.seats.state import Awaited


def found(room: RoomState, records: Records, people: Sequence[Listed]) -> list[Placed]:
    """Each with the seat, the group and the table that they have so far."""
    awaited = Awaited.of(room).people
    seats = {seat.listed: number for number, seat in room.seats.items() if seat.listed}
    numbers = [number for number in records.guests if number in awaited or number in seats]
    known = matches([records.guests[number] for number in numbers], people)
    unused = count(GuestList.of(room).last + 1)
    listed = [numbers[known[at]] if at in known else next(unused) for at in range(len(people))]
    if max(listed, default=0) > limits.SEAT_NUMBERS:
        raise Refusal("This room has been given too many different lists. Open a new room.")
    placed = [
        Placed(person, number, records.guests.get(number), seats.get(number))
        for person, number in zip(people, listed, strict=True)
    ]
    _pick_up_walk_ins(room, records, placed)
    return [_as_they_are(room, each) for each in placed]


def _as_they_are(room: RoomState, placed: Placed) -> Placed:
    if placed.seat:
        seat = room.seats[placed.seat]
        return replace(placed, group=seat.group, table=seat.table if room.tables > 1 else None)
    plan = Awaited.of(room).people.get(placed.listed)
    return replace(placed, group=plan.group, table=plan.table) if plan else placed


def _pick_up_walk_ins(room: RoomState, records: Records, placed: Sequence[Placed]) -> None:
    """Only where there is no doubt: between namesakes, the facilitator decides."""
    taken = {each.seat for each in placed}
    walk_ins = {
        number: (name_key(records.seats[number]), likeness(records.groups.get(seat.group or 0, "")))
        for number, seat in room.seats.items()
        if number in records.seats and not (number in taken or seat.bot or seat.removed)
    }
    if not walk_ins:
        return
    absent = [
        (p, (name_key(p.person.name), likeness(p.person.group))) for p in placed if not p.seat
    ]
    keys: Sequence[Callable[[tuple[str, str]], Hashable]] = (lambda it: it, lambda it: it[0])
    for key in keys:
        seats, people = defaultdict(list), defaultdict(list)
        for number, typed in walk_ins.items():
            seats[key(typed)].append(number)
        for each, given in absent:
            if not each.seat:
                people[key(given)].append(each)
        for same in seats.keys() & people.keys():
            if len(seats[same]) == len(people[same]) == 1:
                people[same][0].seat = seats[same][0]
                del walk_ins[seats[same][0]]
