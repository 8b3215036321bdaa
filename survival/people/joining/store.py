"""Who someone is, decided in the commit, so that two phones cannot both become one person."""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.engine.feature import FeatureStore, RoomCommand
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people import names
from survival.people.joining.commands import Arrive, ComeBack, Namesakes, Recognise
from survival.people.models import Guest
from survival.people.personal_codes import rows
from survival.rooms.sealing import keys
from survival.rooms.seats.commands import AddSeat
from survival.rooms.seats.state import Awaited
from survival.rooms.seats.store import NameTaken


class WrongCode(Refusal):
    def __init__(self) -> None:
        super().__init__("That personal code does not work here. Check it, or ask the facilitator.")


class ArrivalStore(FeatureStore):
    def complete(self, room_id: int, command: RoomCommand, room: RoomState) -> RoomCommand:
        match command:
            case ComeBack(seat, code):
                if _holder(room_id, code).seat != seat:
                    raise WrongCode
            case Arrive(listed=int()) | Recognise():
                if _holder(room_id, command.code).listed != command.listed:
                    raise WrongCode
            case Arrive() if Awaited in room.parts:
                return _arriving(command, _called(room_id, command.name))
            case AddSeat(listed=int()):
                return replace(command, name=names.for_a_seat(command.name))
            case AddSeat() if Awaited in room.parts:
                return _added(command, _called(room_id, command.name))
        return command


def _holder(room_id: int, code: str) -> Guest:
    if (guest := rows.holder(room_id, code)) is None:
        raise WrongCode
    return guest


def _called(room_id: int, name: str) -> list[Guest]:
    """Thomas Martin is also "Martin Thomas", unless that is someone else on the list."""
    if not (key := names.name_key(name)):
        return []
    found = Guest.objects.filter(room_id=room_id, likeness=keys.of_room(room_id).seal(key))
    alike = list(found.exclude(listed=None).only("listed", "seat", "name"))
    return [guest for guest in alike if names.words(guest.name) == names.words(name)] or alike


def _arriving(arrive: Arrive, called: Sequence[Guest]) -> Arrive:
    """Whoever could be one of several gets a seat as a walk-in, and all of them stay awaited."""
    if not called:
        return arrive
    awaited = [guest.listed for guest in called if guest.seat is None]
    if arrive.unless_taken and len(awaited) < len(called):
        return replace(arrive, doubt=NameTaken())
    if arrive.unless_taken and len(called) > 1:
        return replace(arrive, doubt=Namesakes())
    sure = len(awaited) == 1 and (len(called) == 1 or arrive.somebody_else)
    return replace(arrive, name=names.for_a_seat(arrive.name), listed=awaited[0] if sure else None)


def _added(add: AddSeat, called: Sequence[Guest]) -> AddSeat:
    if not called:
        return add
    listed = called[0].listed if len(called) == 1 and called[0].seat is None else None
    return replace(add, name=names.for_a_seat(add.name), listed=listed)
