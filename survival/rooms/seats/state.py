"""What a room remembers of its seats besides who sits there."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from survival.engine import limits
from survival.engine.log import GroupNumber, TableNumber
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Refusal

SeatedBy: TypeAlias = Literal["random", "mixed", "group", "list"]


class Renaming(Part, frozen=True):
    # Whether people may change their own names.
    allowed: bool = True
    # How often each seat has.
    own: Mapping[int, int] = {}
    by_facilitator: frozenset[int] = frozenset()


class Practice(Part, frozen=True):
    # By seat, the games whose practice it has done in the lobby.
    done: Mapping[int, tuple[str, ...]] = {}


class Plan(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where someone on the list belongs when they come."""

    group: GroupNumber | None = None
    table: TableNumber | None = None


class Awaited(Part, frozen=True):
    """Those on the room's list who have not come, by their number on it. They have no seat."""

    people: Mapping[int, Plan] = {}


class Groups(Part, frozen=True):
    # Those that the facilitator has named, which need have nobody in them.
    named: tuple[int, ...] = ()
    # Whether the join page asks for one of them.
    asked: bool = False


class Arrangement(Part, frozen=True):
    """How the tables were made, which newcomers keep to."""

    by: SeatedBy = "random"
    # In a room that is split by group, the groups that each table is for.
    homes: Mapping[int, tuple[int, ...]] = {}


def groups_in_use(room: RoomState) -> set[int]:
    """Those with someone in them who is here or awaited."""
    seated = {seat.group for seat in room.seats.values() if not seat.removed}
    return set(filter(None, seated | {plan.group for plan in Awaited.of(room).people.values()}))


def all_groups(room: RoomState) -> list[int]:
    return sorted(groups_in_use(room).union(Groups.of(room).named))


def practised(room: RoomState, seat: int) -> tuple[str, ...]:
    return Practice.of(room).done.get(seat, ())


def bar_to_renaming(room: RoomState, seat: int) -> Refusal | None:
    """Why this seat may not change its own name, if it may not."""
    renaming = Renaming.of(room)
    if room.anonymised:
        return Refusal("The names in this room have been erased, so you cannot change yours.")
    if not renaming.allowed:
        return Refusal("In this room, only the facilitator can change a name.")
    if seat in renaming.by_facilitator:
        return Refusal("The facilitator chose this name, so only they can change it.")
    if renaming.own.get(seat, 0) >= limits.OWN_RENAMES:
        return Refusal("You cannot change your name again. Ask the facilitator to do it.")
    return None


def plan_for(room: RoomState, listed: int) -> Plan:
    if (plan := Awaited.of(room).people.get(listed)) is None:
        raise Refusal("That person on the list has already come.")
    return plan


def without_awaited(room: RoomState, listed: int) -> RoomState:
    plan_for(room, listed)
    others = dict(Awaited.of(room).people)
    del others[listed]
    return room.with_part(Awaited(others))
