"""What is known of a room besides its log: names, notes, links and who may come in."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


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
    # The names of the tables that have been given one.
    tables: Mapping[int, str] = {}

    def name(self, seat: int) -> str:
        return self.people[seat].name if seat in self.people else f"Seat {seat}"

    def seat_of(self, device: str) -> int | None:
        return next((n for n, person in self.people.items() if person.device == device), None)
