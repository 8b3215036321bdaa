"""The names, IDs and addresses on a room's list, and the names of its groups."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from survival.engine import limits
from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore, RoomCommand
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.guests.commands import Placed, UseList
from survival.people.guests.events import PeopleListed
from survival.people.lists.listed import Listed, matches
from survival.people.models import GroupName, Guest
from survival.people.names import name_key
from survival.rooms.sealing import keys, sealed
from survival.rooms.seats.events import Joined
from survival.rooms.seats.names import likeness


class GuestStore(FeatureStore):
    changed_by = (PeopleListed,)

    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        return _placed(room_id, command) if isinstance(command, UseList) else command

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        if isinstance(request.command, UseList):
            _keep_list(room_id, request.command)
        for event in (entry.event for entry in entries):
            if isinstance(event, Joined) and event.listed:
                Guest.objects.filter(room_id=room_id, listed=event.listed).update(seat=event.seat)

    def erase(self, room_id: int) -> None:
        Guest.objects.filter(room_id=room_id).delete()
        groups = GroupName.objects.filter(room_id=room_id).values_list("pk", "number")
        numbered = [(id, f"Group {number}") for id, number in groups]
        sealed.rewrite(GroupName, sealed.fields_of(GroupName), numbered, keys.of_room(room_id))

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        Guest.objects.filter(room_id=room_id, seat=seat).delete()

    def load(self, room_id: int, directory: Directory) -> Directory:
        return replace(directory, groups=_groups(room_id))


def _groups(room_id: int) -> dict[int, str]:
    return dict(GroupName.objects.filter(room_id=room_id).values_list("number", "name"))


def _placed(room_id: int, command: UseList) -> UseList:
    groups = _groups(room_id)
    numbers = {likeness(name): number for number, name in groups.items()}
    for name in (person.group for person in command.people if person.group):
        if likeness(name) not in numbers:
            numbers[likeness(name)] = number = len(groups) + 1
            groups[number] = name
    if len(groups) > limits.GROUPS:
        raise Refusal("A room can have up to {limit} groups.", limit=limits.GROUPS)
    guests = list(Guest.objects.filter(room_id=room_id).exclude(listed=None).order_by("listed"))
    found = matches([Listed(g.name, g.external_id, g.email) for g in guests], command.people)
    unused = count(max((guest.listed or 0 for guest in guests), default=0) + 1)

    def placed(place: int, person: Listed) -> Placed:
        guest = guests[found[place]] if place in found else Guest(listed=next(unused))
        return Placed(person, guest.listed or 0, guest.seat, numbers.get(likeness(person.group)))

    return replace(
        command, placed=[placed(*each) for each in enumerate(command.people)], groups=groups
    )


def _keep_list(room_id: int, command: UseList) -> None:
    own = Guest.objects.filter(room_id=room_id).exclude(listed=None)
    codes = dict(own.values_list("listed", "code"))
    (own.filter(seat=None) | own.filter(listed__in=[e.listed for e in command.placed])).delete()
    Guest.objects.bulk_create(
        Guest(
            room_id=room_id,
            listed=each.listed,
            seat=each.seat,
            name=each.person.name,
            likeness=name_key(each.person.name),
            external_id=each.person.id,
            email=each.person.email,
            code=codes.get(each.listed, ""),
        )
        for each in command.placed
    )
    known = _groups(room_id)
    GroupName.objects.bulk_create(
        GroupName(room_id=room_id, number=number, name=name)
        for number, name in command.groups.items()
        if number not in known
    )
