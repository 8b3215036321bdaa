"""What is known of a room besides its log: all that was typed, its links and who may come in."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from survival.review.sponsor.choices import ReportChoices
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.questions.events import Answer, Question
from survival.workshops.slides.events import Words

T = TypeVar("T")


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
    # Each under the seq of the event that introduced it.
    wordings: Mapping[int, Question | Words | Agenda] = {}
    report: ReportChoices = ReportChoices()
    # A digest of the logo, or empty if there is none.
    logo: str = ""
    # The answers, by question and then by ballot. Only `anonymity` may look inside.
    ballot_box: Mapping[int, Mapping[str, Answer]] = {}
    ballot_key: str = ""
    # How much of an archive the notes, the wordings and the answers take. Pages do not count it.
    typed_bytes: int = 0

    def wording(self, seq: int, kind: type[T]) -> T | None:
        """None in a room that has been anonymised."""
        found = self.wordings.get(seq)
        return found if isinstance(found, kind) else None

    def name(self, seat: int) -> str:
        return self.people[seat].name if seat in self.people else f"Seat {seat}"

    def seat_of(self, device: str) -> int | None:
        return next((n for n, person in self.people.items() if person.device == device), None)
