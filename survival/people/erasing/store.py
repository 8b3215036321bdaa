"""Each feature deletes its own share of a person, and a new key takes that off the disk."""

from collections.abc import Sequence

from survival.engine.feature import FEATURES, FeatureStore, RoomCommand
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.erasing.commands import EraseListed, EraseSeat
from survival.people.models import Guest
from survival.rooms.models import Room
from survival.rooms.store import erasing


class ErasingStore(FeatureStore):
    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        if not isinstance(command, EraseListed):
            return command
        if (guest := Guest.objects.filter(room_id=room_id, listed=command.listed).first()) is None:
            raise Refusal("That person is no longer on this room’s list.")
        return EraseSeat(guest.seat) if guest.seat else command

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match request.command:
            case EraseSeat(seat):
                for feature in FEATURES:
                    feature.store.erase_seat(room_id, seat, room)
            case EraseListed(listed):
                Guest.objects.filter(room_id=room_id, listed=listed).delete()
            case _:
                return
        erasing.renew_key(Room, room_id)
