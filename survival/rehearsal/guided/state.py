"""Where a rehearsal is in its script."""

from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Refusal


class Guidance(Part, frozen=True):
    # The seq of the guide's latest move. A press names it, so that two tabs move only once.
    at: int = 0
    # None before the first drill, and after the last.
    drill: str | None = None
    # The seqs at which its set-up began, at which it was handed over, and at which it was ended.
    begun: int = 0
    cued: int | None = None
    reviewed: int | None = None
    # Whom the drill is about.
    seat: int | None = None
    done: frozenset[str] = frozenset()
    finished: bool = False
    # The bots whose phone has ever been switched off. One that was then moved is no stranger's.
    switched_off: frozenset[int] = frozenset()


def require_rehearsal(room: RoomState) -> Guidance:
    if not room.rehearsal:
        raise Refusal("This room is not a rehearsal.")
    return Guidance.of(room)


def real_people(room: RoomState) -> list[int]:
    """The seats that the guide did not fill, removed or not."""
    staged = Guidance.of(room).switched_off
    return [number for number, seat in room.seats.items() if not (seat.bot or number in staged)]
