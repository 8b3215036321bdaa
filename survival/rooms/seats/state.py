"""What a room remembers of its seats besides who sits there."""

from collections.abc import Mapping

from survival.engine import limits
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Refusal


class Renaming(Part, frozen=True):
    # Whether people may change their own names.
    allowed: bool = True
    # How often each seat has.
    own: Mapping[int, int] = {}
    by_facilitator: frozenset[int] = frozenset()


class Practice(Part, frozen=True):
    # By seat, the games whose practice it has done in the lobby.
    done: Mapping[int, tuple[str, ...]] = {}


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
