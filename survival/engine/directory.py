"""What is known of a room besides its log: all that was typed, its links and who may come in."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from survival.engine.parts import HasParts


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


class Wording(Struct, frozen=True):
    """Typed text, such as a question's, that is kept under the seq of the event that brought it."""

    @abstractmethod
    def in_a_line(self) -> str:
        """As the log quotes it."""


W = TypeVar("W", bound=Wording)


class Directory(HasParts, frozen=True):
    code: str = ""
    title: str = ""
    closed: bool = False
    owner: int | None = None
    cohosts: Mapping[int, str] = {}
    people: Mapping[int, Person] = {}
    links: Sequence[Link] = ()
    # The names of the tables that have been given one.
    tables: Mapping[int, str] = {}
    groups: Mapping[int, str] = {}
    wordings: Mapping[int, Wording] = {}
    # What players typed to each other, by the seq of the event that it came with.
    said: Mapping[int, str] = {}
    # How much of an archive all typed text but names takes. Pages do not count it.
    typed_bytes: int = 0

    def wording(self, seq: int, kind: type[W]) -> W | None:
        """None in a room that has been anonymised."""
        found = self.wordings.get(seq)
        return found if isinstance(found, kind) else None

    def name(self, seat: int) -> str:
        return self.people[seat].name if seat in self.people else f"Seat {seat}"

    def seat_of(self, device: str) -> int | None:
        return next((n for n, person in self.people.items() if person.device == device), None)
