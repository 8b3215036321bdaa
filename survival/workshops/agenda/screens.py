"""What the large screens and the facilitator are shown of the agenda."""

from typing import Literal, Self

from msgspec import Struct, field

from survival.engine.activities import Briefing, uncovered
from survival.engine.game import uses_real_chips
from survival.engine.log import Millis
from survival.engine.snapshot import Snapshot
from survival.engine.views import ForFacilitator, ForLargeScreens, Onlooker
from survival.engine.wording import Phrase
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.route import Route, Stop
from survival.workshops.agenda.state import Following, Place
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.questions.state import open_question


class StepView(Struct):
    kind: str
    # The facilitator's own words are a string.
    title: str | Phrase
    minutes: int
    # Whether it can be jumped to, and if so, whether that would start a round or end a hold.
    jump: Literal["shows", "starts", "reveals", "nothing"]


class StopView(Struct):
    step: int
    slide: Phrase | None
    notes: str
    starts_round: bool


class AgendaView(Struct):
    title: str
    remote: bool
    # The last is the end of the workshop.
    steps: list[StepView]
    now: StopView | None
    next: StopView | None
    can_go_back: bool
    # The step that Back leads to.
    back: int | None
    improvising: bool
    warning: Phrase | None
    # When the room reached this step, and when the plan has it begin.
    since: Millis
    planned: Millis | None
    # The next round, if it is played with real chips, which have to be counted out beforehand.
    real_chips_round: RoundStep | None = field(name="seatless_round")


class AgendaForLargeScreens(ForLargeScreens):
    # The seq of the latest move in the agenda, if there is one.
    agenda_at: int | None
    # The room plays with real chips, so the screens should ask nobody to join.
    real_chips: bool = field(name="phoneless")

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        place = Following.of(snapshot.state).place
        return cls(
            agenda_at=place.at if place else None, real_chips=_plays_with_real_chips(snapshot)
        )


class AgendaForFacilitator(ForFacilitator):
    agenda: AgendaView | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        route = _route(snapshot, onlooker.live.earlier_groups > 0)
        return cls(agenda=_agenda_view(route) if route else None)


def _route(snapshot: Snapshot, has_earlier_groups: bool = False) -> Route | None:
    place = Following.of(snapshot.state).place
    agenda = snapshot.directory.wording(place.agenda, Agenda) if place else None
    return Route(snapshot.state, place, agenda, has_earlier_groups) if place and agenda else None


def _agenda_view(route: Route) -> AgendaView:
    agenda, place = route.agenda, route.place
    following, back = next(route.ahead(), None), next(route.behind(), None)
    round = next(route.rounds_to_play(), None)
    return AgendaView(
        title=agenda.title,
        remote=agenda.remote,
        steps=[_step_view(route, index) for index in range(len(agenda.steps) + 1)],
        now=None if place.step is None else _stop_view(route, Stop(place.step, place.topic)),
        next=_stop_view(route, following) if following else None,
        can_go_back=back is not None,
        back=back.step if back else None,
        improvising=place.improvising,
        warning=route.warning(),
        since=place.since,
        planned=_planned(agenda, place),
        real_chips_round=round.for_the_day(route.room) if round and round.real_chips else None,
    )


def _plays_with_real_chips(snapshot: Snapshot) -> bool:
    room, activity = snapshot.state, uncovered(snapshot.state.activity)
    asked = open_question(room)
    if room.open_round or (asked and not asked.on_paper):
        return bool(room.open_round and room.open_round.real_chips)
    if route := _route(snapshot):
        rounds = route.agenda.rounds.values()
        if any(step.needs_phones() for step in route.agenda.steps):
            return False
        if not route.place.improvising:
            return bool(rounds) and all(round.real_chips for round in rounds)
    if isinstance(activity, Briefing):
        return bool(activity.game and uses_real_chips(activity.game, activity.variant or {}))
    return bool(room.round and room.round.real_chips)


def _step_view(route: Route, index: int) -> StepView:
    step = route.step(index)
    view = StepView(kind=step.kind, title=_title(route, index), minutes=step.minutes, jump="shows")
    if route.starts_round(index):
        view.jump = "starts"
    elif not route.stops(index):
        view.jump = "nothing"
    elif route.reveals(index):
        view.jump = "reveals"
    return view


def _title(route: Route, index: int) -> str | Phrase:
    """Only someone with a seat gets a page at the end."""
    if index == len(route.agenda.steps) and (
        route.room.people() or not any(round.real_chips for round in route.agenda.rounds.values())
    ):
        return Phrase("Thanks, and a page for everyone to keep")
    return route.step(index).heading(route.agenda.spot(index))


def _stop_view(route: Route, stop: Stop) -> StopView:
    step, spot = route.step(stop.step), route.agenda.spot(stop.step)
    return StopView(
        step=stop.step,
        slide=step.slide_title(spot, stop.topic) if stop.topic else None,
        notes=step.notes,
        starts_round=route.starts_round(stop.step),
    )


def _planned(agenda: Agenda, place: Place) -> Millis | None:
    if place.timed_from is None or place.step is None:
        return None
    first, at = place.timed_from
    return at + 60_000 * (agenda.minutes_before(place.step) - agenda.minutes_before(first))
