"""Which phone the rehearsal shows beside the dashboard and the projector."""

from django.urls import reverse
from msgspec import Struct

from survival.engine.clock import wall_time
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Phrase, Who
from survival.rehearsal.guided.state import Guidance


class Phone(Struct, frozen=True):
    label: Phrase
    # None while it is switched off.
    address: str | None = None
    # What a spare phone would open by scanning the code on the dashboard.
    to_scan: str | None = None


def shown(snapshot: Snapshot, devices: set[str]) -> Phone:
    """`devices` are this browser's, to which the spare phone's seat has moved."""
    room, listed = snapshot.state, snapshot.directory
    bots = (number for number, seat in room.seats.items() if seat.bot and not seat.removed)
    if (number := Guidance.of(room).seat or next(bots, None)) is None:
        return Phone(Phrase("A phone"))
    seat, label = room.seats[number], Phrase("The phone of {name}", name=Who(number))
    if listed.people[number].device in devices:
        spare = Phrase("The spare phone, as {name}", name=Who(number))
        return Phone(spare, reverse("join", args=[listed.code]))
    if seat.hosted or not seat.bot:
        return Phone(label, reverse("act_for", args=[listed.code, number]))
    for link in listed.links:
        if link.seat == number and (link.expires or 0) > wall_time() and not seat.removed:
            return Phone(label, to_scan=reverse("move_seat", args=[link.token]))
    return Phone(label)
