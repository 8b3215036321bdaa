"""What the tables beside the log say about a room: names, notes, links and who may come in."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.rooms import events, models
from survival.rooms.log import Entry


class Person(Struct, frozen=True):
    name: str
    likeness: str = ""
    device: str = ""


class Link(Struct, frozen=True):
    kind: str
    token: str
    seat: int | None
    show_names: bool
    expires: int | None
    exposed: bool = False


class Directory(Struct, frozen=True):
    code: str = ""
    title: str = ""
    closed: bool = False
    owner: int | None = None
    cohosts: Mapping[int, str] = {}
    people: Mapping[int, Person] = {}
    notes: Mapping[int, str] = {}
    links: Sequence[Link] = ()

    def name(self, seat: int) -> str:
        return self.people[seat].name if seat in self.people else f"Seat {seat}"

    def seat_of(self, device: str) -> int | None:
        return next((n for n, person in self.people.items() if person.device == device), None)


def load(room_id: int) -> Directory:
    room = models.Room.objects.get(pk=room_id)
    return Directory(
        room.code,
        room.title,
        room.closed,
        room.owner_id,
        dict(room.cohosts.values_list("pk", "username")),
        _people(room_id),
        dict(room.notes.values_list("seq", "text")),
        [_link(link) for link in room.links.valid()],
    )


def after(directory: Directory, room_id: int, entries: Sequence[Entry]) -> Directory:
    """Read again whatever these entries say has changed. Most change nothing here."""
    happened = [entry.event for entry in entries]
    wide = (events.DirectoryEvent, events.NoteSent, events.Moved)
    if not directory.code or any(isinstance(event, wide) for event in happened):
        return load(room_id)
    if seats := [e.seat for e in happened if isinstance(e, events.Joined | events.Renamed)]:
        return replace(directory, people={**directory.people, **_people(room_id, min(seats))})
    return directory


def _people(room_id: int, first: int = 1) -> dict[int, Person]:
    rows = models.Seat.objects.filter(room_id=room_id, number__gte=first).order_by("number")
    return {
        number: Person(name, likeness, device)
        for number, name, likeness, device in rows.values_list(
            "number", "name", "likeness", "device"
        )
    }


def _link(link: models.Link) -> Link:
    expires = int(link.expires.timestamp() * 1000) if link.expires else None
    return Link(link.kind, link.token, link.seat, link.show_names, expires, link.exposed)
