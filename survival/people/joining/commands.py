"""What the join page, a name card and a personal code ask of a room."""

from random import Random

from survival.engine.feature import Decided
from survival.engine.log import Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.guests.commands import Identify
from survival.people.privacy.agreeing import agreement, was_never_asked
from survival.rooms.seats.commands import Join, MoveSeat


class Namesakes(Refusal):
    def __init__(self) -> None:
        super().__init__("More than one person with this name is expected.")


class Arrive(Join, frozen=True):
    """Someone takes a new seat by themselves. With no `listed`, the list is searched by name."""

    agreed: bool = False
    # The personal code that proves who they are on the list.
    code: str = ""
    # They have said that they are not the one who came under this name.
    somebody_else: bool = False
    # Why the name does not say who they are. It is looked up in the commit.
    doubt: Refusal | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        # In this order, so that a locked room tells nobody which names it has.
        joined = super().decide(room, request, rng)
        agreed = agreement(room, len(room.seats) + 1, self.agreed)
        if self.doubt:
            raise self.doubt
        return [*joined, *agreed]


class TakeOver(MoveSeat, frozen=True):
    """Someone for whom the facilitator has acted so far is asked what a newcomer is."""

    agreed: bool = False

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        moved = super().decide(room, request, rng)
        is_new = was_never_asked(room, self.seat)
        return [*moved, *agreement(room, self.seat, self.agreed)] if is_new else moved


class ComeBack(TakeOver, frozen=True):
    """Its token is the seat's personal code."""

    by_link = False


class Recognise(Identify, frozen=True):
    """Someone joined under a name that is not on the list, and has now scanned their card."""

    code: str
