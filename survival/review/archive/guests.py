"""The list and the groups in an archive's header, under the same rules as in a live room."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import slow_work, typed_text
from survival.engine.log import GroupNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.review.people import OnList
from survival.rooms.seats.names import likeness
from survival.rooms.seats.state import Awaited


class NamedGroup(Struct):
    group: GroupNumber
    name: str


def people(rows: Sequence[OnList], state: RoomState) -> list[OnList]:
    """Someone who is awaited may be left out, as they are if they were erased during the export."""
    awaited, free_seats, found = Awaited.of(state).people, set(state.seats), dict[int, OnList]()
    for row in slow_work.paced(rows):
        number = row.listed
        if number in found:
            raise Refusal("The header has person {number} of the list twice.", number=number)
        if row.seat not in ((None,) if number in awaited else free_seats):
            raise Refusal(
                "Person {number} of the list does not have the seat that the events give them.",
                number=number,
            )
        free_seats -= {row.seat}
        try:
            found[number] = _cleaned(row)
        except Refusal as reason:
            raise Refusal(
                "Person {number} of the list: {reason}", number=number, reason=reason
            ) from None
    return list(found.values())


def groups(rows: Sequence[NamedGroup], state: RoomState) -> dict[int, str]:
    named, taken = dict[int, str](), set[str]()
    for row in rows:
        name = typed_text.clean_title(row.name)
        if row.group in named or likeness(name) in taken:
            raise Refusal("The header has group {number} twice.", number=row.group)
        named[row.group] = name
        taken.add(likeness(name))
    return named


def _cleaned(row: OnList) -> OnList:
    return replace(row, name=typed_text.clean_title(row.name))
