"""One round: its players, its clock and its game's state, folded from the log."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from survival.rooms import events, limits
from survival.rooms.clock import Clock
from survival.rooms.game import Game, Moment, game_named
from survival.rooms.log import Entry, Millis, plain
from survival.rooms.wording import Refusal, Who


class Round(Struct, frozen=True):
    number: int
    started: events.RoundStarted
    first_seq: int
    players: frozenset[int]
    clock: Clock
    state: Any
    # Counts the rewinds, from 1.
    take: int = 1
    # Those who played and were removed. They return to the round if they are readmitted.
    departed: frozenset[int] = frozenset()
    outage: bool = False
    ended: events.RoundEnded | None = None
    last_seq: int | None = None
    break_until: Millis | None = None

    @property
    def game(self) -> Game[Any]:
        return game_named(self.started.game)

    @property
    def deadline(self) -> Millis | None:
        return self.clock.reaches(self.clock.limit)

    @property
    def next_due(self) -> Millis | None:
        """When the round next changes by itself."""
        times = (self.deadline, self.clock.reaches(self.game.due(self.state)))
        return min((time for time in times if time is not None), default=None)

    def results(self) -> dict[str, Any]:
        return plain(self.game.results(self.state))


def begin(number: int, entry: Entry, started: events.RoundStarted) -> Round:
    limit = None if started.seconds is None else started.seconds * 1000
    state = game_named(started.game).opening(started.settings, started.seats)
    return Round(
        number, started, entry.seq, frozenset(started.seats), Clock(limit).started(entry.at), state
    )


def apply(round: Round, entry: Entry) -> Round:
    """The round after a round event or a game event."""
    if round.ended:  # The event is one that reopens it.
        running = round.clock.started(entry.at)
        round = replace(round, clock=running, ended=None, last_seq=None, break_until=None)
    clock = round.clock
    if round.deadline is not None and entry.at > round.deadline:
        raise Refusal("Time is up.")
    match entry.event:
        case events.Paused(outage):
            if not clock.running:
                raise Refusal("The round is already paused.")
            return replace(round, clock=clock.stopped(entry.at), outage=outage)
        case events.Resumed():
            if clock.running:
                raise Refusal("The round is not paused.")
            return replace(round, clock=clock.started(entry.at), outage=False)
        case events.TimeAdded(seconds):
            return replace(round, clock=_extended(clock, seconds))
        case events.RoundEnded() as ended:
            if ended.results != round.results():
                raise Refusal("The results do not match the play.")
            pause = round.started.break_seconds * 1000
            round = replace(round, clock=clock.stopped(entry.at), ended=ended, last_seq=entry.seq)
            return replace(round, break_until=entry.at + pause) if pause else round
        case events.Entered(seat):
            if seat in round.players:
                raise Refusal("{name} is already in this round.", name=Who(seat))
            round = replace(round, players=round.players | {seat}, departed=round.departed - {seat})
        case events.Left(seat):
            require_player(round, seat)
            round = replace(round, players=round.players - {seat}, departed=round.departed | {seat})
        case event:
            require_own(round, event.kind)
            if isinstance(entry.actor, int):
                require_player(round, entry.actor)
                require_running(round)
    moment = Moment(entry.seq, clock.elapsed(entry.at), entry.actor)
    return replace(
        round,
        state=round.game.apply(round.state, entry.event, moment),
        take=round.take + entry.event.starts_new_take,
    )


def require_player(round: Round, seat: int) -> None:
    if seat not in round.players:
        raise Refusal("{name} is not playing in this round.", name=Who(seat))


def require_running(round: Round) -> None:
    if not round.clock.running:
        raise Refusal("The round is paused.")


def require_own(round: Round, kind: str) -> None:
    if not kind.startswith(f"{round.started.game}."):
        raise Refusal("That belongs to another game.")


def _extended(clock: Clock, seconds: int) -> Clock:
    if clock.limit is None:
        raise Refusal("This round has no time limit.")
    if clock.limit + seconds * 1000 > limits.LONGEST_ROUND * 1000:
        raise Refusal("A round lasts from 30 seconds to 2 hours, or is untimed.")
    return replace(clock, limit=clock.limit + seconds * 1000)
