"""Where a room is in its agenda."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.log import Entry, Millis
from survival.engine.parts import Part
from survival.engine.round_events import RoundStarted
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.admin.events import Anonymised
from survival.workshops.questions.events import Asked, Shown
from survival.workshops.questions.state import all_asked, on_show


class Place(Struct, frozen=True):
    # The agenda is kept under this seq.
    agenda: int
    # The seq and the time of the latest move.
    at: int
    since: Millis
    # None until the first move.
    step: int | None = None
    topic: str | None = None
    # People arrive early, so the plan is timed from the move that left the first step.
    timed_from: tuple[int, Millis] | None = None
    # The number of the round or of the question that each step led to.
    made: Mapping[int, int] = {}
    # The facilitator has put something else on the screens since.
    improvising: bool = False


class Following(Part, frozen=True):
    place: Place | None = None


class HeadsGiven(Part, frozen=True):
    """For an agenda's rounds with real chips, once the facilitator has given it."""

    people: int | None = None
    # How many rounds had been played by then.
    rounds_before: int = 0


def require_place(room: RoomState) -> Place:
    if (place := Following.of(room).place) is None:
        raise Refusal("This room follows no agenda.")
    return place


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    place, event = Following.of(after).place, entry.event
    if place and isinstance(event, Anonymised):
        return after.with_part(Following())
    if place is None or place.step is None or not event.changes_screens:
        return after
    if entry.seq != place.at + 1:
        shown = on_show(before)
        turns_page = isinstance(event, Shown) and shown and event.question == shown.id
        return after if turns_page else after.with_part(Following(replace(place, improvising=True)))
    if isinstance(event, RoundStarted | Asked):
        made = len(all_asked(after) if isinstance(event, Asked) else after.rounds)
        return after.with_part(Following(replace(place, made={**place.made, place.step: made})))
    return after
