"""Whose cards there are, and what each says."""

from collections.abc import Callable, Sequence

from django.utils.safestring import SafeString
from msgspec import Struct

from survival.engine import slow_work
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.people.erasing.state import Nameless
from survival.people.models import Guest
from survival.people.personal_codes import card_tokens, rows, secrets
from survival.rooms.seats.names import likeness
from survival.rooms.seats.state import Awaited, Plan
from survival.rooms.views import qr

# So many codes are made in one transaction, for which every room's commits wait.
_AT_A_TIME = 200


class Who(Struct, frozen=True):
    """Someone on the list goes by their number on it, which stays when they come."""

    listed: int | None
    seat: int | None

    def __str__(self) -> str:
        return f"listed-{self.listed}" if self.listed else f"seat-{self.seat}"


class Card(Struct, frozen=True):
    who: Who
    name: str
    group: str
    table: int | None
    table_name: str
    code: str
    address: str

    def qr(self) -> SafeString:
        """The template calls this, and so takes turns with other work."""
        slow_work.checkpoint()
        return SafeString(qr.inline_svg(self.address))


def cards(
    room_id: int, snapshot: Snapshot, origin: str, wanted: Callable[[Who], bool]
) -> list[Card]:
    """In order of name. Whoever has no personal code yet is given one."""
    people = [who for who in _everybody(snapshot.state) if wanted(who)]
    guests = _guests(room_id)
    lacking = [who for who in people if str(who) not in guests or not guests[str(who)].code]
    for start in slow_work.paced(range(0, len(lacking), _AT_A_TIME)):
        some = lacking[start : start + _AT_A_TIME]
        seats = [who.seat for who in some if who.seat and not who.listed]
        rows.make(room_id, seats, [who.listed for who in some if who.listed])
    if lacking:
        guests = _guests(room_id)
    made = [
        _card(snapshot, origin, who, guest)
        for who in slow_work.paced(people)
        if (guest := guests.get(str(who))) and guest.code
    ]
    return sorted(made, key=lambda card: likeness(card.name))


def _everybody(room: RoomState) -> Sequence[Who]:
    nobody = Nameless.of(room).seats
    seated = [
        Who(seat.listed, number)
        for number, seat in room.seats.items()
        if not (seat.removed or seat.bot) and (seat.listed or number not in nobody)
    ]
    return [*seated, *(Who(number, None) for number in Awaited.of(room).people)]


def _guests(room_id: int) -> dict[str, Guest]:
    found = Guest.objects.filter(room_id=room_id).only("listed", "seat", "name", "code")
    # Of a seat's codes, the first is the one that its phone shows.
    return {str(Who(g.listed, g.seat)): g for g in slow_work.paced(found.order_by("-pk"))}


def _card(snapshot: Snapshot, origin: str, who: Who, guest: Guest) -> Card:
    room, directory = snapshot.state, snapshot.directory
    if who.seat:
        plan = Plan(room.seats[who.seat].group, room.seats[who.seat].table)
    else:
        plan = Awaited.of(room).people[who.listed or 0]
    table = plan.table if plan.table and plan.table <= room.tables > 1 else None
    return Card(
        who=who,
        name=guest.name or directory.name(who.seat or 0),
        group=directory.groups.get(plan.group or 0, ""),
        table=table,
        table_name=directory.tables.get(table or 0, ""),
        code=secrets.spaced(guest.code),
        address=origin + card_tokens.path(directory.code, guest.code),
    )
