"""Taking an agenda and moving through it. A move comes down to other features' commands."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from survival.engine.feature import CompoundCommand, Decided, RoomCommand, Storage
from survival.engine.log import Headcount, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.agenda import events
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.checking import clean_agenda
from survival.workshops.agenda.route import Route, Stop
from survival.workshops.agenda.state import require_place
from survival.workshops.chat.moderating import ChatSet


class UseAgenda(RoomCommand, frozen=True):
    """From a page. The room keeps a copy, so that a later edit does not change it."""

    agenda: Agenda

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.AgendaSet(), ChatSet(True)] if self.agenda.chat else [events.AgendaSet()]

    def wording(self) -> Agenda:
        return clean_agenda(self.agenda)


class DropAgenda(RoomCommand, frozen=True):
    kind = "agenda.drop"

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.AgendaDropped()]


class CountHeads(RoomCommand, frozen=True):
    kind = "room.count_heads"
    people: Headcount

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.HeadsCounted(self.people)]


class Reach(RoomCommand, frozen=True):
    stop: Stop

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.StepReached(*self.stop)]


class Move(CompoundCommand, frozen=True, kw_only=True):
    # The `agenda_at` that the sender saw. With it, two people who press at once move one step.
    at: int | None = None
    # The facilitator has seen the game's warning about the round that this would start.
    confirmed: bool = False
    # That round's clock waits for a 3-2-1 on the screens.
    count_in: bool = False

    @abstractmethod
    def destination(self, route: Route) -> Stop: ...

    def parts(self, room: RoomState, request: Request, storage: Storage) -> Sequence[RoomCommand]:
        place = require_place(room)
        if (agenda := storage.wording(place.agenda, Agenda)) is None:
            raise Refusal("This room follows no agenda.")
        if self.at not in (None, place.at):
            raise Refusal("The agenda had just moved on, so this press was not counted.")
        room.require_no_open_round()
        route = Route(room, place, agenda, bool(request.scores), self.confirmed, self.count_in)
        stop = self.destination(route)
        *preparing, showing = route.commands(stop)
        return [*preparing, Reach(stop), showing]


class Next(Move, frozen=True):
    kind = "agenda.next"

    def destination(self, route: Route) -> Stop:
        if (stop := next(route.ahead(), None)) is None:
            raise Refusal("This is the end of the agenda.")
        return stop


class Back(Move, frozen=True):
    """It never starts a round."""

    kind = "agenda.back"

    def destination(self, route: Route) -> Stop:
        if (stop := next(route.behind(), None)) is None:
            raise Refusal("This is the start of the agenda.")
        return stop


class Jump(Move, frozen=True, kw_only=True):
    """To a step, counted from 0. One more than the last is the end."""

    kind = "agenda.jump"
    step: events.StepNumber

    def destination(self, route: Route) -> Stop:
        if self.step > len(route.agenda.steps):
            raise Refusal("The agenda has no step {number}.", number=self.step + 1)
        if not (stops := route.stops(self.step)):
            raise Refusal("That debrief has nothing to show until its round has been played.")
        here = Stop(self.step, route.place.topic)
        return here if self.step == route.place.step and here in stops else stops[0]
