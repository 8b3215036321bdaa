"""The list and the groups in an archive's header, under the same rules as in a live room."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits, slow_work
from survival.engine.log import GroupNumber
from survival.engine.state import RoomState
from survival.engine.typed_text import tidy
from survival.engine.wording import Refusal
from survival.people.lists.layout import check
from survival.people.lists.listed import Listed
from survival.review.people import OnList, seats_by_number
from survival.rooms.seats.names import likeness


class NamedGroup(Struct):
    group: GroupNumber
    name: str


def people(rows: Sequence[OnList], state: RoomState) -> list[OnList]:
    """Someone may be left out, as they are if they were erased during the export."""
    seats, found = seats_by_number(state), dict[int, OnList]()
    for row in slow_work.paced(rows):
        try:
            if row.listed in found:
                raise Refusal("The header has them twice.")
            if row.listed not in seats:
                raise Refusal("The events do not put them on the list.")
            if row.seat != seats[row.listed]:
                raise Refusal("Their seat is not the one that the events give them.")
            found[row.listed] = _cleaned(row)
        except Refusal as reason:
            raise Refusal(
                "Person {number} on the list: {reason}", number=row.listed, reason=reason
            ) from None
    return list(found.values())


def groups(rows: Sequence[NamedGroup]) -> dict[int, str]:
    named, taken = dict[int, str](), set[str]()
    for row in rows:
        if not 0 < len(name := tidy(row.name)) <= limits.LISTED_LENGTH:
            raise Refusal(
                "Group {number} needs a name in the header, of up to {limit} characters.",
                number=row.group,
                limit=limits.LISTED_LENGTH,
            )
        if row.group in named or likeness(name) in taken:
            raise Refusal("The header has group {number} twice.", number=row.group)
        named[row.group] = name
        taken.add(likeness(name))
    return named


def _cleaned(row: OnList) -> OnList:
    check(person := Listed(tidy(row.name), tidy(row.id), tidy(row.email)))
    return replace(row, name=person.name, id=person.id, email=person.email)
