"""Keeps the personal or secret part of a command beside the log, in the same transaction.

Each case refuses before it writes, so a refusal leaves nothing behind.
"""

from collections.abc import Sequence

from survival.engine import limits
from survival.engine.draft import Beside
from survival.engine.log import Entry, Request
from survival.engine.rounds import commands, events
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.links import store
from survival.rooms.models import Note, Room, Seat, TableName
from survival.rooms.seats import names, rows
from survival.rooms.store import erasing, keys, sealed, workshop_tables
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.questions import answer_rows
from survival.workshops.questions.state import Poll


class AlreadySeated(Refusal):
    """This device has a seat in the room, as it does after a second tap on Join."""


class SideTables(Beside):
    def __init__(self, room_id: int) -> None:
        self._room_id = room_id

    def file(self, request: Request, entries: Sequence[Entry], state: RoomState) -> None:
        _file(self._room_id, request, entries)
        store.file(self._room_id, request)
        workshop_tables.file(self._room_id, request, entries, state)

    def agenda(self, seq: int) -> Agenda | None:
        return workshop_tables.wording(self._room_id, seq, Agenda)

    def has_final_answers(self, poll: Poll) -> bool:
        return answer_rows.are_final(self._room_id, poll)

    def seat_on(self, device: str) -> int | None:
        seats = Seat.objects.filter(room_id=self._room_id, device=device)
        return seats.values_list("number", flat=True).first()


def _file(room_id: int, request: Request, entries: Sequence[Entry]) -> None:
    match request.command:
        case commands.Join(name, device):
            if rows.seated(room_id, [device]):
                raise AlreadySeated("You already have a seat in this room.")
            _add_seat(room_id, _joined(entries)[0], name, device)
        case commands.AddSeat(name):
            _add_seat(room_id, _joined(entries)[0], name)
        case commands.AddBots():
            Seat.objects.bulk_create(
                Seat(room_id=room_id, number=n, name=f"Bot {n}", likeness=f"bot {n}")
                for n in _joined(entries)
            )
        case commands.Rename(seat, name):
            _name_seat(room_id, seat, name)
        case commands.RenameSelf(name) if isinstance(request.actor, int):
            _name_seat(room_id, request.actor, name)
        case commands.SendNote(text):
            if Note.objects.filter(room_id=room_id).count() >= limits.NOTES:
                raise Refusal("A room can send up to {limit} messages.", limit=limits.NOTES)
            Note.objects.create(room_id=room_id, seq=entries[0].seq, text=names.clean_note(text))
        case commands.RenameTable(number, typed):
            name = names.clean_name(typed) if names.tidy(typed) else ""
            TableName.objects.filter(room_id=room_id, number=number).delete()
            if name:
                TableName.objects.create(room_id=room_id, number=number, name=name)
        case commands.Retitle(title):
            Room.objects.filter(pk=room_id).update(title=names.clean_title(title))
        case commands.Anonymise():
            _anonymise(room_id, entries[-1].seq)


def _joined(entries: Sequence[Entry]) -> list[int]:
    return [entry.event.seat for entry in entries if isinstance(entry.event, events.Joined)]


def _add_seat(room_id: int, number: int, typed: str, device: str = "") -> None:
    key = keys.of_room(room_id)
    name = _distinct_name(room_id, key, number, typed)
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


def _anonymise(room_id: int, seq: int) -> None:
    seats = Seat.objects.filter(room_id=room_id)
    numbered = [(id, f"Player {n}", f"player {n}") for id, n in seats.values_list("pk", "number")]
    sealed.rewrite(Seat, sealed.fields_of(Seat), numbered, keys.of_room(room_id))
    seats.update(device="")
    Room.objects.filter(pk=room_id).update(erased_seq=seq)
    TableName.objects.filter(room_id=room_id).delete()
    workshop_tables.erase(room_id)
    erasing.renew_key(Room, room_id)
