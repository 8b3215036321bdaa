"""A room's state. It has what rounds depend on, and each feature keeps the rest in a `Part`."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.activities import Activity, Briefing, Playing
from survival.engine.log import BotKind, Event, GameCommand, Millis
from survival.engine.parts import HasParts
from survival.engine.room_round import RoomRound
from survival.engine.wording import Refusal, Who


class Seat(Struct, frozen=True):
    bot: BotKind | None = None
    hosted: bool = False
    sitting_out: bool = False
    removed: bool = False
    # How often it has moved to another phone.
    moves: int = 0
    table: int = 1
    group: int | None = None
    # Who they are on the room's list. A walk-in is nobody on it.
    listed: int | None = None


class RoomState(HasParts, frozen=True):
    seq: int = 0
    at: Millis = 0
    seats: Mapping[int, Seat] = {}
    # How many of those have not been removed. It is kept up so that no join has to count them.
    present: int = 0
    locked: bool = False
    anonymised: bool = False
    # With 1, the room is not split.
    tables: int = 1
    # Whether shared screens rank the tables.
    standings: bool = True
    activity: Activity = Briefing()
    round: RoomRound | None = None
    earlier: tuple[RoomRound, ...] = ()
    # People have played or answered here. A facilitator's try-out with bots does not count.
    used: bool = False
    # Only a rehearsal can skip ahead. Its time is then this far ahead of the server's.
    rehearsal: bool = False
    skipped: Millis = 0

    @property
    def rounds(self) -> tuple[RoomRound, ...]:
        return (*self.earlier, self.round) if self.round else ()

    @property
    def open_round(self) -> RoomRound | None:
        return self.round if isinstance(self.activity, Playing) else None

    @property
    def running(self) -> bool:
        return self.round is not None and self.round.clock.running

    @property
    def locks_at(self) -> Millis | None:
        """When the room locks itself, if nothing happens until then."""
        return self.at + limits.IDLE_HOURS * 3_600_000 if self.used and not self.locked else None

    @property
    def next_due(self) -> Millis | None:
        """When the room next changes by itself."""
        return (self.open_round and self.open_round.next_due) or self.locks_at

    def held_games(self) -> list[str]:
        return list(dict.fromkeys(round.started.game for round in self.rounds if round.held))

    def revealed(self, game: str) -> "RoomState":
        rounds = [r.revealed() if r.held and r.started.game == game else r for r in self.rounds]
        return replace(self, earlier=tuple(rounds[:-1]), round=rounds[-1]) if rounds else self

    def people(self) -> int:
        return sum(not (seat.removed or seat.bot) for seat in self.seats.values())

    def ready_seats(self) -> list[int]:
        """Those who would be dealt in, connected or not."""
        return [n for n, seat in self.seats.items() if not (seat.sitting_out or seat.removed)]

    def ready_by_table(self) -> dict[int, list[int]]:
        """A table with none of them does not play."""
        groups: dict[int, list[int]] = {}
        for seat in self.ready_seats():
            groups.setdefault(self.seats[seat].table, []).append(seat)
        return dict(sorted(groups.items()))

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise Refusal("There is no seat {number}.", number=number)
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "RoomState":
        was_present = number in self.seats and not self.seats[number].removed
        if (present := self.present - was_present + (not seat.removed)) > limits.SEATS:
            raise Refusal("This room is full: it has {limit} seats.", limit=limits.SEATS)
        return replace(self, seats={**self.seats, number: seat}, present=present)

    def require_present(self, number: int) -> Seat:
        if (seat := self.seat(number)).removed:
            raise Refusal("{name} has been removed from the room.", name=Who(number))
        return seat

    def require_table(self, number: int) -> int:
        if self.tables == 1:
            raise Refusal("This room is not split into tables.")
        if number > self.tables:
            raise Refusal("There is no table {number}.", number=number)
        return number

    def require_no_open_round(self) -> None:
        if self.open_round:
            raise Refusal("A round is still being played.")

    def require_open_round(self, or_finished: bool = False) -> RoomRound:
        """`or_finished` also allows a round that was played to its end, and not stopped."""
        if self.round is None:
            raise Refusal("No round has started yet.")
        if self.round.ended and not (or_finished and self.round.ended.reason == "finished"):
            raise Refusal("The round is over.")
        return self.round

    def round_for(self, addition: Event | GameCommand) -> RoomRound:
        """The latest round, if it can still take this."""
        if addition.may_follow_round and self.round:
            return self.round
        return self.require_open_round(addition.reopens_round)
