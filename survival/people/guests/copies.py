"""The rooms that have a copy of a saved list, or of someone on it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from django.contrib.auth.models import User
from django.db.models import QuerySet

from survival.engine import slow_work
from survival.people.guests import rows
from survival.people.lists import saved as saved_lists
from survival.people.lists.listed import Listed, matches
from survival.people.models import Guest, ListUse, PeopleList
from survival.rooms.models import Room


class Rooms:
    name: ClassVar[str] = "guests"
    template: ClassVar[str] = "people/lists/rooms.html"

    def uses(self, user: User, saved: PeopleList) -> list[ListUse]:
        return saved_lists.uses(saved, user)

    def rows_of(self, user: User, person: Listed) -> Iterator[int]:
        listed = _listed(user)
        for room in slow_work.paced(listed.values_list("room", flat=True).distinct()):
            guests = rows.guests(room)
            for place in matches([person], [*guests.values()]):
                own = listed.filter(room=room, listed=[*guests][place])
                yield from own.values_list("pk", flat=True)

    def remaining(self, user: User, rows: Sequence[int]) -> list[Guest]:
        return list(_listed(user).filter(pk__in=rows).select_related("room"))


def _listed(user: User) -> QuerySet[Guest]:
    rooms = Room.objects.led_by(user)
    return Guest.objects.filter(room__in=rooms).exclude(listed=None).order_by("-room")
