"""Moving through an agenda. A move comes down to commands that a facilitator could send too."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from survival.engine import limits
from survival.engine.activities import Debriefing, uncovered
from survival.engine.directory import Directory
from survival.engine.game import game_named
from survival.engine.log import Command, Role
from survival.engine.rounds import commands, each_table, standings
from survival.engine.rounds.room_round import RoomRound
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal
from survival.workshops.agenda import agenda as plans
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.questions import events
from survival.workshops.questions.state import Place
from survival.workshops.slides import events as slides

# Fewer people than this stay together, because two tables would each be too small to win.
FEWEST_TO_SPLIT = 8
USUAL_TABLE = 6


class Stop(NamedTuple):
    """What one press of Next shows: a step, or one slide of a debrief."""

    step: int
    topic: str | None = None


class Reach(Command, frozen=True):
    stop: Stop


class Route(Struct, frozen=True):
    """An agenda as it lies before this room, with whatever does not apply left out."""

    state: RoomState
    place: Place
    agenda: Agenda
    has_earlier_groups: bool

    def ahead(self) -> Iterator[Stop]:
        here = self._order(self.place.step, self.place.topic)
        for step in range(self.place.step or 0, len(self.agenda.steps) + 1):
            yield from (stop for stop in self.stops(step) if self._order(*stop) > here)

    def behind(self) -> Iterator[Stop]:
        here = self._order(self.place.step, self.place.topic)
        for step in range(self.place.step or 0, -1, -1):
            for stop in reversed(self.stops(step)):
                lasting = self.starts_round(stop) or self.reveals(step)
                if self._order(*stop) < here and not lasting:
                    yield stop

    def starts_round(self, stop: Stop) -> bool:
        return self._is_round(stop.step) and stop.step not in self.place.made

    def reveals(self, index: int) -> str | None:
        """The game whose held answer this step would give."""
        step = self.agenda.steps[index] if index < len(self.agenda.steps) else None
        before = self.agenda.round_before(index) if getattr(step, "reveal", False) else None
        return before[1].game if before and before[1].game in self.state.held_games() else None

    def next_round(self) -> plans.RoundStep | None:
        steps = enumerate(self.agenda.steps)
        ahead = (s for n, s in steps if n >= (self.place.step or 0) and self.starts_round(Stop(n)))
        return next((s for s in ahead if isinstance(s, plans.RoundStep)), None)

    def stops(self, index: int) -> list[Stop]:
        if game := self.reveals(index):
            return replace(self, state=self.state.revealed(game)).stops(index)
        step = self.agenda.steps[index] if index < len(self.agenda.steps) else None
        if not isinstance(step, plans.DebriefStep):
            return [Stop(index)]
        if (round := self._debriefed(index)) is None:
            return []
        own = self._topics(round) if round is self.state.round else []
        found = [
            Stop(index, topic)
            for topic in step.slides
            if topic in own
            or (topic == plans.FORECAST and self._forecast(round))
            or (topic == plans.EARLIER_GROUPS and own and self.has_earlier_groups)
        ]
        # Only the latest round has its slides at hand, so an earlier one is recalled in a sentence.
        return found if found or round is self.state.round else [Stop(index)]

    def commands(self, stop: Stop, move: plans.Move) -> Sequence[Command]:
        if stop.step == len(self.agenda.steps):
            return [Reach(stop), slides.WriteSlide(purpose="farewell")]
        if game := self.reveals(stop.step):
            revealed = replace(self, state=self.state.revealed(game))
            return [commands.Reveal(game), *revealed.commands(stop, move)]
        step = self.agenda.steps[stop.step]
        split = self._split(step) if isinstance(step, plans.RulesStep) else self._silos(stop)
        return [*split, Reach(stop), self._showing(stop, step, move)]

    def warning(self) -> Phrase | None:
        """Where the room is no longer what the agenda's author had in mind."""
        here, steps = self.place.step or 0, self.agenda.steps
        if self.state.tables == 1 and not self.state.open_round:
            seats_them = any(
                self._split(s) for s in steps[here + 1 :] if isinstance(s, plans.RulesStep)
            )
            to_play = (steps[n] for n in range(here, len(steps)) if self.starts_round(Stop(n)))
            if not seats_them and any(getattr(step, "silos", False) for step in to_play):
                return Phrase(
                    "A round in this agenda needs at least two tables. Use “Split into tables” "
                    "beforehand, or people will be given their tables only as it starts."
                )
        before = self.agenda.round_before(here)
        if (
            before
            and self.starts_round(Stop(before[0]))
            and here < len(steps)
            and not self._is_round(here)
        ):
            return Phrase("You skipped the round before this step, so its words may not fit.")
        return None

    def _showing(self, stop: Stop, step: plans.AgendaStep, move: plans.Move) -> Command:
        made = self.place.made.get(stop.step)
        match step:
            case plans.WelcomeStep():
                return slides.WriteSlide(step.title, step.text, "welcome")
            case plans.SlideStep():
                return slides.WriteSlide(step.title, step.text)
            case plans.BreakStep():
                return slides.WriteSlide(step.title, step.text, "break", 60 * step.minutes)
            case plans.QuestionStep():
                return events.Show(made) if made else events.Ask(*astuple(step.question))
            case plans.RulesStep():
                round = self.agenda.round_after(stop.step)
                assert round is not None
                return briefing(round)
            case plans.RoundStep() if made:
                latest = made == len(self.state.rounds)
                return commands.ShowSlide(None) if latest else slides.Recall(made)
            case plans.RoundStep():
                return start_of(self.state, step, move)
        return self._slide(stop)

    def _slide(self, stop: Stop) -> Command:
        round = self._debriefed(stop.step)
        assert round is not None
        if stop.topic is None:
            return slides.Recall(round.number)
        if stop.topic == plans.FORECAST:
            return events.Show(self._forecast(round))
        if stop.topic == plans.EARLIER_GROUPS:
            return slides.Compare()
        table = self._table(round) if round.is_split else None
        return commands.ShowSlide(self._topics(round).index(stop.topic), table, stop.topic)

    def _debriefed(self, index: int) -> RoomRound | None:
        """The round of the step before, or the same game if the facilitator has played it again."""
        latest, before = self.state.round, self.agenda.round_before(index)
        if latest is None or before is None:
            return None
        own = self.place.made.get(before[0])
        rounds = {n for at, n in self.place.made.items() if self._is_round(at)}
        if latest.started.game == before[1].game and not (own and latest.number in rounds - {own}):
            return latest
        return self.state.rounds[own - 1] if own else None

    def _is_round(self, index: int) -> bool:
        return index < len(self.agenda.steps) and isinstance(
            self.agenda.steps[index], plans.RoundStep
        )

    def _topics(self, round: RoomRound) -> Sequence[str]:
        table = round.tables[self._table(round)]
        return round.game.topics(table, each_table.same_group(round, table, self.state.earlier))

    def _table(self, round: RoomRound) -> int:
        """Whose debrief: the table that the facilitator picked, or else the one that led."""
        step = uncovered(self.state.step)
        if isinstance(step, Debriefing) and step.table:
            return step.table
        if not (round.is_split and round.ended and self.state.standings):
            return min(round.tables)
        rows = standings.of(round, Role.PROJECTOR, True, Directory()).rows
        return min(rows, key=lambda row: row.place or 0).number

    def _forecast(self, round: RoomRound) -> int:
        polls = self.state.workshop.polls
        return max((p.id for p in polls if p.round == round.number and p.seats), default=0)

    def _split(self, step: plans.RulesStep) -> list[Command]:
        people = len(self.state.ready_seats())
        if step.table_size is None or self.state.tables > 1 or people < FEWEST_TO_SPLIT:
            return []
        return [_split_into(people, step.table_size)]

    def _silos(self, stop: Stop) -> list[Command]:
        """Silos need tables, even in a room that no rules step has seated."""
        step = self.agenda.rounds.get(stop.step)
        if not (step and step.silos and self.starts_round(stop)) or self.state.tables > 1:
            return []
        return [_split_into(len(self.state.ready_seats()), USUAL_TABLE)]

    def _order(self, step: int | None, topic: str | None) -> tuple[int, int]:
        if step is None:
            return -1, 0
        listed = getattr(self.agenda.steps[step], "slides", ()) if topic else ()
        return step, listed.index(topic) if topic in listed else 0


def commands_for(route: Route, move: plans.Move) -> Sequence[Command]:
    if move.at not in (None, route.place.at):
        raise Refusal("The agenda had just moved on, so this press was not counted.")
    if route.state.open_round:
        raise Refusal("A round is still being played.")
    if isinstance(move, plans.Jump):
        return route.commands(_jumped_to(route, move.step), move)
    if isinstance(move, plans.Back):
        stop, none_left = next(route.behind(), None), Refusal("This is the start of the agenda.")
    else:
        stop, none_left = next(route.ahead(), None), Refusal("This is the end of the agenda.")
    if stop is None:
        raise none_left
    return route.commands(stop, move)


def _jumped_to(route: Route, step: int) -> Stop:
    if step > len(route.agenda.steps):
        raise Refusal("The agenda has no step {number}.", number=step + 1)
    if not (stops := route.stops(step)):
        raise Refusal("That debrief has nothing to show until its round has been played.")
    here = Stop(step, route.place.topic)
    return here if step == route.place.step and here in stops else stops[0]


def _split_into(people: int, table_size: int) -> commands.Split:
    return commands.Split(min(limits.TABLES, max(2, people // table_size)))


def start_of(state: RoomState, step: plans.RoundStep, move: plans.Move) -> commands.StartRound:
    setup = for_the_day(state, step).setup
    return commands.StartRound(
        step.game,
        step.seconds,
        setup,
        move.confirmed,
        step.break_seconds,
        step.silos,
        move.count_in,
    )


def for_the_day(state: RoomState, step: plans.RoundStep) -> plans.RoundStep:
    """An agenda's author could not know how many would come. Tables get their own set-ups later."""
    game = game_named(step.game)
    if game.uses_real_chips(step.setup):
        people = _headcount(state)
    else:
        people = len(state.ready_seats()) if state.tables == 1 else None
    return replace(step, setup=dict(game.setup_for(step.setup, people))) if people else step


def _headcount(state: RoomState) -> int | None:
    """As the facilitator last gave it, on the dashboard or by correcting a round's record."""
    for round in reversed(state.rounds[state.workshop.rounds_before_headcount :]):
        game = round.game
        if not round.seatless:
            continue
        if round.size != game.headcount(round.game.opening(round.started.settings, ())):
            return round.size
    return state.headcount


def briefing(round: plans.RoundStep) -> commands.Brief:
    game = game_named(round.game)
    variant = game.variant_for(round.setup)
    return commands.Brief(round.game, dict(variant) if variant else None)
