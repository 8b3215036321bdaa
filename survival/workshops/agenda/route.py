"""An agenda as it lies before one room, with whatever does not apply left out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from survival.engine.feature import RoomCommand
from survival.engine.rounds.commands import Reveal
from survival.engine.state import RoomState
from survival.engine.wording import Phrase
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.state import Place
from survival.workshops.agenda.steps.base import Spot, Step, Visit
from survival.workshops.agenda.steps.round import RoundStep, round_before
from survival.workshops.slides.commands import WriteSlide


class Stop(NamedTuple):
    """What one press of Next shows: a step, or one slide of a debrief."""

    step: int
    topic: str | None = None


class _End(Step, frozen=True, tag="end"):
    """It follows the last step of every agenda."""

    def heading(self, spot: Spot) -> str | Phrase:
        return Phrase("Thanks")

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return WriteSlide(purpose="farewell")


_END = _End(minutes=0)


class Route(Struct, frozen=True):
    room: RoomState
    place: Place
    agenda: Agenda
    has_earlier_groups: bool
    confirmed: bool = False
    count_in: bool = False

    def step(self, index: int) -> Step:
        return self.agenda.steps[index] if index < len(self.agenda.steps) else _END

    def visit(self, index: int) -> Visit:
        """A step that reveals an answer sees the room as that leaves it."""
        game = self.reveals(index)
        return Visit(
            steps=self.agenda.steps,
            index=index,
            remote=self.agenda.remote,
            room=self.room.revealed(game) if game else self.room,
            place=self.place,
            has_earlier_groups=self.has_earlier_groups,
            confirmed=self.confirmed,
            count_in=self.count_in,
        )

    def stops(self, index: int) -> list[Stop]:
        return [Stop(index, topic) for topic in self.step(index).topics(self.visit(index))]

    def ahead(self) -> Iterator[Stop]:
        here = self._order(self.place.step, self.place.topic)
        for index in range(self.place.step or 0, len(self.agenda.steps) + 1):
            yield from (stop for stop in self.stops(index) if self._order(*stop) > here)

    def behind(self) -> Iterator[Stop]:
        here = self._order(self.place.step, self.place.topic)
        for index in range(self.place.step or 0, -1, -1):
            if not (self.starts_round(index) or self.reveals(index)):
                yield from (s for s in reversed(self.stops(index)) if self._order(*s) < here)

    def starts_round(self, index: int) -> bool:
        return self.step(index).starts_round(self.visit(index))

    def reveals(self, index: int) -> str | None:
        """The game whose held answer this step would give."""
        before = round_before(self.agenda.spot(index)) if self.step(index).ends_hold() else None
        return before[1].game if before and before[1].game in self.room.held_games() else None

    def rounds_to_play(self) -> Iterator[RoundStep]:
        for index, round in self.agenda.rounds.items():
            if index >= (self.place.step or 0) and self.starts_round(index):
                yield round

    def commands(self, stop: Stop) -> Sequence[RoomCommand]:
        """The last puts the stop on the screens."""
        step, visit, game = self.step(stop.step), self.visit(stop.step), self.reveals(stop.step)
        revealing = [Reveal(game)] if game else []
        return [*revealing, *step.prepare(visit), step.show(visit, stop.topic)]

    def warning(self) -> Phrase | None:
        """Where the room is no longer what the agenda's author had in mind."""
        here, steps = self.place.step or 0, self.agenda.steps
        if self.room.tables == 1 and not self.room.open_round:
            seats_them = any(
                steps[n].seats_at_tables_of() and steps[n].prepare(self.visit(n))
                for n in range(here + 1, len(steps))
            )
            if not seats_them and any(round.silos for round in self.rounds_to_play()):
                return Phrase(
                    "A round in this agenda needs at least two tables. Use “Split into tables” "
                    "beforehand, or people will be given their tables only as it starts."
                )
        before = round_before(self.agenda.spot(here))
        after_a_round = here < len(steps) and here not in self.agenda.rounds
        if before and after_a_round and self.starts_round(before[0]):
            return Phrase("You skipped the round before this step, so its words may not fit.")
        return None

    def _order(self, index: int | None, topic: str | None) -> tuple[int, int]:
        return (-1, 0) if index is None else (index, self.step(index).order_of(topic))
