"""A room takes an agenda, moves through it, or drops it."""

from collections.abc import Collection
from typing import Annotated, Any, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.feature import DirectoryEvent, RoomEvent, quoting
from survival.engine.log import Entry, Headcount
from survival.engine.rounds.showing import Topic
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.checking import read_agenda
from survival.workshops.agenda.state import Following, HeadsGiven, Place, require_place
from survival.workshops.slides.state import Farewell

StepNumber: TypeAlias = Annotated[int, Meta(ge=0, le=limits.AGENDA_STEPS)]


class AgendaEvent(RoomEvent, frozen=True):
    pass


class AgendaSet(DirectoryEvent, AgendaEvent, frozen=True):
    kind = "agenda.set"
    has_wording = True

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_part(Following(Place(entry.seq, entry.seq, entry.at)))

    def read_wording(self, data: dict[str, Any], after: RoomState) -> Agenda:
        return read_agenda(data, followed=True)

    def sentence(self, text: str | None) -> Phrase:
        return quoting(Phrase("The room was given an agenda."), text)


class AgendaDropped(AgendaEvent, frozen=True):
    kind = "agenda.dropped"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        require_place(room)
        return room.with_part(Following())

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room stopped following its agenda.")


class StepReached(AgendaEvent, frozen=True, omit_defaults=True):
    """The event after this one puts the step on the screens."""

    kind = "agenda.reached"
    step: StepNumber
    # Which slide, in a debrief.
    topic: Topic | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        place = require_place(room)
        place = replace(
            place,
            at=entry.seq,
            since=place.since if self.step == place.step else entry.at,
            step=self.step,
            topic=self.topic,
            timed_from=(place.timed_from or (self.step, entry.at)) if self.step else None,
            improvising=False,
        )
        return room.with_part(Following(place)).with_part(Farewell(said=False))

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The agenda moved to step {number}.", number=self.step + 1)


class HeadsCounted(RoomEvent, frozen=True):
    """How many people an agenda's rounds with real chips are for."""

    kind = "room.heads_counted"
    people: Headcount

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_part(HeadsGiven(self.people, len(room.rounds)))

    def sentence(self, text: str | None) -> Phrase:
        return Plural(
            "The facilitator counted {count} person in the room.",
            "The facilitator counted {count} people in the room.",
            count=self.people,
        )
