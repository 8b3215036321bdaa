"""One table's round: its players, its clock and its game's state, folded from the log.

A room without tables is one table. A game never sees more than this.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits, round_events
from survival.engine.amending import amended
from survival.engine.clock import COUNT_IN, Clock
from survival.engine.game import GAMES, Game, Moment, game_for
from survival.engine.log import Entry, GameEvent, Millis, plain
from survival.engine.wording import Refusal, Who

_FOR_THE_GAME = (GameEvent, round_events.Entered, round_events.Left, round_events.TableFinished)


class Timed(Struct, frozen=True, kw_only=True):
    """What a table's round has in common with the whole room's."""

    number: int
    started: round_events.RoundStarted
    first_seq: int
    players: frozenset[int]
    clock: Clock
    outage: bool = False
    ended: round_events.RoundEnded | None = None
    last_seq: int | None = None
    break_until: Millis | None = None
    # Nothing that a participant or a shared screen is sent may depend on the game's answer.
    held: bool = False

    @property
    def real_chips(self) -> bool:
        """It is played with real chips, by people whom the room does not know."""
        return not self.started.seats

    @property
    def game(self) -> Game[Any]:
        """As `game_for`, but in one call, since every trade asks several times."""
        game = GAMES[self.started.game]
        return game if self.started.seats else game.with_real_chips or game

    @property
    def deadline(self) -> Millis | None:
        return self.clock.reaches(self.clock.limit)


AnyRound = TypeVar("AnyRound", bound=Timed)


class Finish(Struct, frozen=True):
    seq: int
    elapsed: Millis
    reason: round_events.Ending


class Round(Timed, frozen=True, kw_only=True):
    state: Any
    # Counts the rewinds, from 1.
    take: int = 1
    # Those who played and were removed. They return to the round if they are readmitted.
    departed: frozenset[int] = frozenset()
    # The seq of each seat's first move of its own, whether it is still here or not.
    acted: Mapping[int, int] = {}
    # Set when this table finishes beside others. Its clock keeps running with theirs.
    finish: Finish | None = None

    @property
    def stopped(self) -> bool:
        """Whether this table's game was cut short, by calling time or by everyone leaving."""
        return self.finish is not None and (self.finish.reason == "called" or not self.players)

    # The play time at which anything last happened here that the facilitator did not do.
    active_at: Millis = 0
    # In a round of silos, where each player sits.
    silos: Mapping[int, int] = {}
    # Each player's group or None, as the round ended, so that a later change leaves it alone. It
    # omits a bot that has no group, and is empty in a room without groups.
    groups: Mapping[int, int | None] = {}

    @property
    def is_over(self) -> bool:
        return not (self.players or self.real_chips) or self.game.is_over(self.state)

    @property
    def size(self) -> int:
        return self.game.headcount(self.state) if self.real_chips else len(self.players)

    def results(self) -> dict[str, Any]:
        return plain(self.game.results(self.state))


def begin(number: int, entry: Entry, started: round_events.RoundStarted) -> Round:
    return Round(
        number=number,
        started=started,
        first_seq=entry.seq,
        players=frozenset(started.seats),
        clock=starting_clock(started, entry.at),
        state=game_for(started.game, not started.seats).opening(started.settings, started.seats),
        silos=started.silos or {},
        held=bool(started.held),
    )


def starting_clock(started: round_events.RoundStarted, at: Millis) -> Clock:
    limit = None if started.seconds is None else started.seconds * 1000
    return Clock(limit).started(at + COUNT_IN if started.count_in else at)


def apply(round: Round, entry: Entry) -> Round:
    """The round after a round event or a game event."""
    event = entry.event
    if round.ended and event.may_follow_round:
        return _with_late_entry(round, round.ended, entry)
    if isinstance(event, round_events.RoundEnded) and event.results != round.results():
        raise Refusal("The results do not match the play.")
    round = keep_time(round, entry)
    if not isinstance(event, _FOR_THE_GAME):
        return round
    require_unfinished(round, event.reopens_round)
    moment = Moment(entry.seq, round.clock.elapsed(entry.at), entry.actor, silos=round.silos)
    acted = round.acted
    match event:
        case GameEvent():
            require_own(round, event.kind)
            if isinstance(entry.actor, int):
                require_player(round, entry.actor)
                require_running(round)
                if entry.actor not in acted:
                    acted = amended(acted, {entry.actor: entry.seq})
        case round_events.TableFinished(reason):
            return replace(round, finish=Finish(entry.seq, moment.elapsed, reason))
        case round_events.Entered(seat, silo):
            if round.real_chips:
                raise Refusal("This round is played with real chips, so no phone takes part.")
            if seat in round.players:
                raise Refusal("{name} is already in this round.", name=Who(seat))
            round = replace(round, players=round.players | {seat}, departed=round.departed - {seat})
            if silo:
                round = replace(round, silos={**round.silos, seat: silo})
                moment = replace(moment, silos=round.silos)
        case round_events.Left(seat):
            require_player(round, seat)
            round = replace(round, players=round.players - {seat}, departed=round.departed | {seat})
    return replace(
        round,
        state=round.game.apply(round.state, event, moment),
        take=round.take + event.starts_new_take,
        acted=acted,
        finish=None,
        active_at=round.active_at if entry.actor == "facilitator" else moment.elapsed,
    )


def keep_time(round: AnyRound, entry: Entry) -> AnyRound:
    """What an entry does to the clock. A round that has ended is only given one that reopens it."""
    if round.ended:
        running = round.clock.started(entry.at)
        round = replace(round, clock=running, ended=None, last_seq=None, break_until=None)
    clock = round.clock
    if (deadline := round.deadline) is not None and entry.at > deadline:
        raise Refusal("Time is up.")
    match entry.event:
        case GameEvent():
            pass  # Nearly every entry is one, so it is tried first.
        case round_events.Paused(outage):
            if not clock.running:
                raise Refusal("The round is already paused.")
            return replace(round, clock=clock.stopped(entry.at), outage=outage)
        case round_events.Resumed():
            if clock.running:
                raise Refusal("The round is not paused.")
            return replace(round, clock=clock.started(entry.at), outage=False)
        case round_events.TimeAdded(seconds):
            return replace(round, clock=_extended(clock, seconds))
        case round_events.RoundEnded() as ended:
            pause = round.started.break_seconds * 1000
            round = replace(round, clock=clock.stopped(entry.at), ended=ended, last_seq=entry.seq)
            return replace(round, break_until=entry.at + pause) if pause else round
    return round


def require_unfinished(round: Round, reopening: bool = False) -> None:
    if round.finish and not (reopening and round.finish.reason == "finished"):
        raise Refusal("This table has finished.")


def require_player(round: Timed, seat: int) -> None:
    if seat not in round.players:
        raise Refusal("{name} is not playing in this round.", name=Who(seat))


def require_running(round: Timed) -> None:
    if not round.clock.running:
        raise Refusal("The round is paused.")


def require_own(round: Timed, kind: str) -> None:
    if not kind.startswith(f"{round.started.game}."):
        raise Refusal("That belongs to another game.")


def _with_late_entry(round: Round, ended: round_events.RoundEnded, entry: Entry) -> Round:
    require_own(round, entry.event.kind)
    moment = Moment(entry.seq, round.clock.spent, entry.actor, after_the_end=True)
    round = replace(round, state=round.game.apply(round.state, entry.event, moment))
    return replace(round, ended=replace(ended, results=round.results()))


def _extended(clock: Clock, seconds: int) -> Clock:
    if clock.limit is None:
        raise Refusal("This round has no time limit.")
    if clock.limit + seconds * 1000 > limits.LONGEST_ROUND * 1000:
        raise Refusal("A round lasts from 30 seconds to 2 hours, or is untimed.")
    return replace(clock, limit=clock.limit + seconds * 1000)
