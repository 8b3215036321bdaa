"""A round of a game, and how other steps find the rounds around them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from survival.engine import limits, searches
from survival.engine.feature import RoomCommand
from survival.engine.game import game_for, game_named, uses_real_chips
from survival.engine.guide import Scene
from survival.engine.round_events import BreakSeconds, RoundStarted
from survival.engine.rounds import starting
from survival.engine.rounds.commands import Brief, ShowSlide, StartRound
from survival.engine.state import RoomState, Seat
from survival.engine.timing import Experience
from survival.engine.wording import Phrase, Refusal
from survival.rooms.seats.state import groups_in_use
from survival.rooms.tables.commands import Split
from survival.rooms.tables.splitting import By
from survival.workshops.agenda.state import HeadsGiven
from survival.workshops.agenda.steps.base import Spot, Step, Visit
from survival.workshops.slides.commands import Recall

USUAL_TABLE = 6
_EXAMPLE_GROUP = 12


class StartSavedRound(StartRound, frozen=True):
    was_saved = True


class RoundStep(Step, frozen=True, kw_only=True, tag="round"):
    game: str
    seconds: Annotated[int, Meta(ge=limits.SHORTEST_ROUND, le=limits.LONGEST_ROUND)] | None = None
    setup: dict[str, Any] = {}
    break_seconds: BreakSeconds = 0
    silos: bool = False

    @property
    def real_chips(self) -> bool:
        return uses_real_chips(self.game, self.setup)

    def heading(self, spot: Spot) -> str | Phrase:
        return Phrase("A round of {game}", game=game_named(self.game).title)

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        if followed:
            self.briefing()  # The set-up must still be one that its game can read.
        else:
            self.try_out(spot)
        return self

    def warnings(self, spot: Spot) -> Iterator[Phrase]:
        if self.silos and not any(step.seats_at_tables_of() for step in spot.earlier):
            yield Phrase(
                "A round in which no table can win alone needs tables. Seat people at tables in "
                "the rules step before it."
            )
        if (self.seconds or 0) > 60 * self.minutes:
            yield Phrase(
                "The round’s clock runs for longer than the minutes that the agenda gives it."
            )
        if (before := round_before(spot)) and not (
            self.scene(spot, spot.index).again
            or any(step.shows_rules for step in spot.earlier[before[0] :])
        ):
            yield Phrase(
                "This round has other rules than the one before. Put a rules step in front of it."
            )
        if not is_played_after(spot, self.game) and is_held(spot.at(len(spot.steps)), self.game):
            yield Phrase("This round’s answer is held back, and no debrief after it reveals it.")

    def too_short(self, spot: Spot, known: Experience) -> Phrase | None:
        """Unlike the other warnings, it depends on how long the author's own groups have taken."""
        if self.seconds is None:
            return None
        sizes = filter(None, (step.seats_at_tables_of() for step in spot.earlier))
        players = _EXAMPLE_GROUP if self.silos else next(sizes, _EXAMPLE_GROUP)
        with searches.limited(0), suppress(searches.NotReady, Refusal):
            return game_named(self.game).too_short(self.setup, self.seconds, players, known)
        return None

    def starts_round(self, visit: Visit) -> bool:
        return visit.made is None

    def prepare(self, visit: Visit) -> Sequence[RoomCommand]:
        """Silos need tables, even in a room that no rules step has seated."""
        unseated = self.silos and self.starts_round(visit) and visit.room.tables == 1
        return [split_into(visit.room, USUAL_TABLE)] if unseated else []

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        if visit.made is None:
            return self._start(visit.room, visit.confirmed, visit.count_in)
        return ShowSlide(None) if visit.made == len(visit.room.rounds) else Recall(visit.made)

    def briefing(self) -> Brief:
        variant = game_named(self.game).variant_for(self.setup)
        return Brief(self.game, dict(variant) if variant else None)

    def scene(self, spot: Spot, seen_from: int) -> Scene:
        """`spot` is this round's own, and `seen_from` the place of another step."""
        before = round_before(spot)
        return Scene(
            game=self.game,
            setup=self.setup,
            silos=self.silos,
            remote=spot.remote,
            again=before is not None and before[1].briefing() == self.briefing(),
            held=is_held(spot.at(max(spot.index, seen_from)), self.game),
        )

    def for_the_day(self, room: RoomState) -> Self:
        """Its author could not know how many would come. Tables get their own set-ups later."""
        if self.real_chips:
            people = _headcount(room)
        else:
            people = len(room.ready_seats()) if room.tables == 1 else None
        if not people:
            return self
        game = game_for(self.game, self.real_chips)
        return replace(self, setup=dict(game.setup_for(self.setup, people)))

    def try_out(self, spot: Spot, solver_seconds: float = 0) -> RoundStarted | None:
        """Starts it in an example room, just as Next will on the day, or raises the refusal.

        None if the solver had no time. A game checks all else in a set-up before it asks that.
        """
        room = self._example_room(spot)
        with searches.limited(solver_seconds), suppress(searches.NotReady):
            started = starting.start(room, self._start(room, True, False), Random(0))[0]
            assert isinstance(started, RoundStarted)
            return started
        return None

    def _start(self, room: RoomState, confirmed: bool, count_in: bool) -> StartSavedRound:
        return StartSavedRound(
            game=self.game,
            seconds=self.seconds,
            setup=self.for_the_day(room).setup,
            confirmed=confirmed,
            break_seconds=self.break_seconds,
            silos=self.silos,
            count_in=count_in,
        )

    def _example_room(self, spot: Spot) -> RoomState:
        """Some rules allow silos only at small tables."""
        people, tables = _EXAMPLE_GROUP, 1
        if self.silos:
            sizes = filter(None, (step.seats_at_tables_of() for step in spot.earlier))
            people, tables = 2 * min(next(sizes, USUAL_TABLE), people), 2
        seats = {n: Seat(table=1 + n % tables) for n in range(1, people + 1)}
        return RoomState(seats=seats, tables=tables)


def rounds_in(steps: Sequence[Step]) -> dict[int, RoundStep]:
    """By their place among the steps."""
    return {index: step for index, step in enumerate(steps) if isinstance(step, RoundStep)}


def round_before(spot: Spot) -> tuple[int, RoundStep] | None:
    return next(reversed(rounds_in(spot.earlier).items()), None)


def round_after(spot: Spot) -> RoundStep | None:
    return next(iter(rounds_in(spot.steps[spot.index :]).values()), None)


def is_played_after(spot: Spot, game: str) -> bool:
    return any(round.game == game for round in rounds_in(spot.steps[spot.index + 1 :]).values())


def is_held(spot: Spot, game: str) -> bool:
    """Whether a game's answer is held back once the room has reached this step."""
    latest, held = None, False
    for index, step in enumerate(spot.steps[: spot.index + 1]):
        if isinstance(step, RoundStep) and (latest := step.game) == game and not held:
            with suppress(Refusal):
                held = bool((started := step.try_out(spot.at(index))) and started.held)
        elif step.ends_hold() and latest == game:
            held = False
    return held


def split_into(room: RoomState, table_size: int | None, by: By | None = None) -> Split:
    """Groups are mixed unless `by` says otherwise. With no size, each group gets one table."""
    if len(groups_in_use(room)) < 2:
        by = "random"
    if by == "group" and table_size is None:
        return Split(None, by)
    # Whoever has not come by now may never do so, and must not leave the tables half empty.
    tables = len(room.ready_seats()) // (table_size or USUAL_TABLE)
    return Split(min(limits.TABLES, max(2, tables)), by or "mixed")


def _headcount(room: RoomState) -> int | None:
    """As the facilitator last gave it, on the dashboard or by correcting a round's record."""
    given = HeadsGiven.of(room)
    for round in reversed(room.rounds[given.rounds_before :]):
        if round.real_chips and round.size != round.opening_size:
            return round.size
    return given.people
