"""What a room's rows say of its people, for the commands that cannot be decided without it."""

from collections.abc import Mapping

from msgspec import Struct

from survival.people.lists.listed import Listed


class Records(Struct, frozen=True):
    # By their number on the list, as it last gave them.
    guests: Mapping[int, Listed] = {}
    # The rest are names, by number.
    seats: Mapping[int, str] = {}
    groups: Mapping[int, str] = {}
    tables: Mapping[int, str] = {}


class Placed(Struct):
    """Someone on a new list, with the numbers that this room has for them."""

    person: Listed
    listed: int
    # As the list before this one had them, if it did.
    before: Listed | None = None
    seat: int | None = None
    group: int | None = None
    table: int | None = None
