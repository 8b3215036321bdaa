"""Each seat's name and device."""

from collections.abc import Sequence

from django.db.models import QuerySet
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore, RoomCommand, erased_seats
from survival.engine.log import Entry, Event, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.models import Seat
from survival.rooms.sealing import keys, sealed
from survival.rooms.seats import commands, events, names, rows


class AlreadySeated(Refusal):
    """This device has a seat in the room, as it does after a second tap on Join."""


class NameTaken(Refusal):
    def __init__(self) -> None:
        super().__init__("Someone with this name is already in the room.")


class SeatStore(FeatureStore):
    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        if not isinstance(command, commands.MoveSeat):
            return command
        on_device = Seat.objects.filter(room_id=room_id, device=command.device)
        return command.from_seat(on_device.values_list("number", flat=True).first(), room)

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match request.command:
            case commands.Join() as join:
                _join(room_id, _joined(entries)[0], join)
            case commands.AddSeat(name):
                _add_seat(room_id, _joined(entries)[0], name)
            case commands.AddBots():
                Seat.objects.bulk_create(
                    Seat(room_id=room_id, number=n, name=f"Bot {n}", likeness=f"bot {n}")
                    for n in _joined(entries)
                )
            case commands.Rename(seat, name):
                _name_seat(room_id, seat, name)
            case commands.RenameSelf(name):
                _name_seat(room_id, request.seat, name)

    def load(self, room_id: int, directory: Directory) -> Directory:
        return replace(directory, people=rows.people(room_id))

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        happened = [entry.event for entry in entries]
        kinds = (events.Joined, events.Moved, *events.RENAMES)
        if not (
            changed := {e.seat for e in happened if isinstance(e, kinds)} | erased_seats(entries)
        ):
            return directory
        if any(map(_may_displace, happened)):
            # A seat that loses its device has been removed, by this or before it.
            changed.update(e.seat for e in happened if isinstance(e, events.Removed))
            changed.update(
                n for n, seat in before.seats.items() if seat.removed and not seat.hosted
            )
        read = rows.people(room_id, min(changed), max(changed))
        return replace(directory, people={**directory.people, **read})

    def erase(self, room_id: int) -> None:
        _make_nameless(room_id, Seat.objects.filter(room_id=room_id))

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        _make_nameless(room_id, Seat.objects.filter(room_id=room_id, number=seat))


def _make_nameless(room_id: int, seats: QuerySet[Seat]) -> None:
    numbered = [(id, f"Player {n}", f"player {n}") for id, n in seats.values_list("pk", "number")]
    sealed.rewrite(Seat, sealed.fields_of(Seat), numbered, keys.of_room(room_id))
    seats.update(device="")


def _joined(entries: Sequence[Entry]) -> list[int]:
    return [entry.event.seat for entry in entries if isinstance(entry.event, events.Joined)]


def _may_displace(event: Event) -> bool:
    return isinstance(event, events.Moved) or bool(
        isinstance(event, events.Joined) and event.listed
    )


def _join(room_id: int, number: int, join: commands.Join) -> None:
    if join.given_up:
        own = Seat.objects.filter(room_id=room_id, number=join.given_up, device=join.device)
        if not own.update(device=""):
            raise Refusal("Your seat is no longer on this phone.")
    elif rows.seated(room_id, [join.device]):
        raise AlreadySeated("You already have a seat in this room.")
    _add_seat(room_id, number, join.name, join.device, join.unless_taken)


def _add_seat(
    room_id: int, number: int, typed: str, device: str = "", unless_taken: bool = False
) -> None:
    key = keys.of_room(room_id)
    name = _distinct_name(room_id, key, number, typed)
    if unless_taken and name != names.clean_name(typed):
        raise NameTaken
    rows.add_seat(room_id, key, number, name, names.likeness(name), device)


def _name_seat(room_id: int, number: int, typed: str) -> None:
    name = _distinct_name(room_id, keys.of_room(room_id), number, typed)
    values = {"name": name, "likeness": names.likeness(name)}
    Seat.objects.update_or_create(room_id=room_id, number=number, defaults=values)


def _distinct_name(room_id: int, key: keys.Key, number: int, typed: str) -> str:
    name = names.clean_name(typed)
    while rows.has_twin(room_id, key, number, names.likeness(name)):
        name = f"{name} ({number})"
    return name
