"""Rooms and practice links keep a copy of a list. Each app says where its own are."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Protocol

from django.contrib.auth.models import User

from survival.engine import figures
from survival.people.lists.listed import Listed
from survival.people.lists.models import PeopleList

# Their numbers travel in an address, for which a proxy has only so much room.
_MOST_PLACES = 200


class Holders(Protocol):
    """The rooms, or the practice links, that one facilitator can change."""

    # Its name in a page's address.
    name: ClassVar[str]
    # It is given `uses` and `remaining`, from the methods of those names.
    template: ClassVar[str]

    def uses(self, user: User, saved: PeopleList) -> Sequence[object]:
        """Those that were last given this list."""

    def rows_of(self, user: User, person: Listed) -> Iterable[int]:
        """The ids of the rows in which their copies, of any list, have this person."""

    def remaining(self, user: User, rows: Sequence[int]) -> Sequence[object]:
        """Those rows that are still there."""


KINDS: list[Holders] = []


def having(user: User, person: Listed) -> dict[str, str]:
    """As a query, with only numbers, because a session or a cookie is not sealed."""
    found = {kind.name: [*kind.rows_of(user, person)][:_MOST_PLACES] for kind in KINDS}
    return {name: "-".join(map(str, rows)) for name, rows in found.items() if rows}


def shown(user: User, saved: PeopleList, query: dict[str, str]) -> list[dict[str, object]]:
    """For a list's page, whose query may be from `having`."""

    def rows(kind: Holders) -> list[int]:
        typed = query.get(kind.name, "").split("-")[:_MOST_PLACES]
        return [row for each in typed if (row := figures.whole_in(each))]

    return [
        {
            "template": kind.template,
            "uses": kind.uses(user, saved),
            "remaining": kind.remaining(user, rows(kind)),
        }
        for kind in KINDS
    ]
