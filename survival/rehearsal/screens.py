"""What the facilitator is told of a room that bots play in."""

from typing import Self

from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.views import ForFacilitator, Onlooker
from survival.engine.wording import Phrase
from survival.workshops.questions.state import is_a_try_out, open_question


class BotsForFacilitator(ForFacilitator):
    rehearsal: bool
    # Why there are bots that do not answer the open question.
    silent_bots: Phrase | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(rehearsal=snapshot.state.rehearsal, silent_bots=why_silent(snapshot.state))


def why_silent(room: RoomState) -> Phrase | None:
    if (asked := open_question(room)) is None:
        return None
    bots = {n for n, seat in room.seats.items() if seat.bot and seat.hosted and not seat.removed}
    if bots and not is_a_try_out(room):
        return Phrase("Bots answer no questions once two people have joined on their phones.")
    if bots - asked.bots:
        return Phrase(
            "The only bots that answer are those that play as people might, and that were here "
            "when you asked."
        )
    return None
