"""The names, IDs and addresses on a room's list, and the names of its groups."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore, RoomCommand
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.guests import commands, events, groups, rows, size
from survival.people.guests.correcting import Correction
from survival.people.guests.records import Records
from survival.people.lists.models import ListUse
from survival.people.models import Guest
from survival.rooms.models import Seat
from survival.rooms.seats.events import Joined
from survival.rooms.seats.state import Arrangement, Groups
from survival.rooms.tables import by_group
from survival.rooms.tables.events import TablesSet
from survival.rooms.tables.store import rename, table_names


class GuestStore(FeatureStore):
    changed_by = (events.PeopleListed, events.GroupsNamed)

    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        match command:
            case commands.UseList(people):
                events.require_short(len(people or ()))
                return replace(command, correction=command.corrected(room, _records(room_id)))
            case commands.SetGroups():
                return command.numbered(room, groups.names(room_id))
            case commands.SetGroup(group=int(group)) | commands.PlanFor(group=int(group)):
                if group not in groups.names(room_id):
                    raise Refusal("There is no group {number}.", number=group)
        return command

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match request.command:
            case commands.UseList(correction=Correction() as correction):
                rows.keep_list(room_id, correction.placed)
                _keep_groups(room_id, correction.groups, room)
                rename(room_id, correction.tables.keys(), correction.tables)
                if not correction.placed:
                    ListUse.objects.filter(room_id=room_id).delete()
            case commands.NameGroups(names=names):
                _rename_with_groups(room_id, names, room)
                _keep_groups(room_id, names, room)
            case _:
                for entry in entries:
                    _follow(room_id, entry)

    def erase(self, room_id: int) -> None:
        Guest.objects.filter(room_id=room_id).delete()
        ListUse.objects.filter(room_id=room_id).delete()
        groups.keep(room_id, {n: f"Group {n}" for n in groups.names(room_id)}, asked=())

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        Guest.objects.filter(room_id=room_id, seat=seat).delete()

    def load(self, room_id: int, directory: Directory) -> Directory:
        return size.counted(room_id, replace(directory, groups=groups.names(room_id)))

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        if any(isinstance(entry.event, events.GroupsNamed) for entry in entries):
            directory = replace(directory, tables=table_names(room_id))
        return super().reload(room_id, directory, before, entries)


def _records(room_id: int) -> Records:
    seats = dict(Seat.objects.filter(room_id=room_id).values_list("number", "name"))
    return Records(rows.guests(room_id), seats, groups.names(room_id), table_names(room_id))


def _follow(room_id: int, entry: Entry) -> None:
    match entry.event:
        case Joined(seat, listed=int(listed)):
            Guest.objects.filter(room_id=room_id, listed=listed).update(seat=seat)
        case events.Identified(seat, listed):
            Guest.objects.filter(room_id=room_id, seat=seat).exclude(listed=None).update(seat=None)
            rows.seat_guests(room_id, {listed: seat} if listed else {})
        case TablesSet(renamed=tables, homes=homes) if tables:
            rename(room_id, tables, by_group.names(homes, groups.names(room_id)))


def _keep_groups(room_id: int, names: Mapping[int, str], room: RoomState) -> None:
    named = Groups.of(room)
    groups.keep(room_id, names, named.named if named.asked else ())


def _rename_with_groups(room_id: int, names: Mapping[int, str], room: RoomState) -> None:
    """A table that is called after its group follows that group's new name."""
    homes, now = Arrangement.of(room).homes, table_names(room_id)
    old = by_group.names(homes, groups.names(room_id))
    rename(room_id, [n for n in homes if now.get(n) == old[n]], by_group.names(homes, names))
