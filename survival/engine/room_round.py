"""A round as the whole room plays it: one clock, one set-up, and a game at each table."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec import UNSET
from msgspec.structs import replace

from survival.engine import round_events, table_round
from survival.engine.game import uses_real_chips
from survival.engine.log import Entry, GameEvent, Millis
from survival.engine.scoring import Outcome
from survival.engine.table_round import Round, Timed
from survival.engine.wording import Refusal, Who

AT_ONE_TABLE = (
    GameEvent,
    round_events.Entered,
    round_events.Left,
    round_events.TableStarted,
    round_events.TableFinished,
)
DebriefKey: TypeAlias = tuple[int, int, bool]


class RoomRound(Timed, frozen=True, kw_only=True):
    tables: Mapping[int, Round] = {}
    # The table of everyone who plays, or played and was removed.
    seating: Mapping[int, int] = {}
    # The game's events that came after the end.
    late_entries: tuple[Entry, ...] = ()

    @property
    def debrief_key(self) -> DebriefKey | None:
        """It changes whenever the debrief would, and is None while there can be none."""
        return (self.last_seq, len(self.late_entries), self.held) if self.last_seq else None

    @property
    def size(self) -> int:
        return sum(table.size for table in self.tables.values())

    @property
    def opening_size(self) -> int:
        """With real chips, the head count before anyone came or went."""
        return self.game.headcount(self.game.opening(self.started.settings, self.started.seats))

    @property
    def is_split(self) -> bool:
        return self.started.tables is not UNSET

    @property
    def all_started(self) -> bool:
        return len(self.tables) == (self.started.tables or 1)

    @property
    def open_tables(self) -> list[int]:
        return [number for number, table in self.tables.items() if not table.finish]

    @property
    def is_over(self) -> bool:
        if not self.is_split:
            return self.tables[1].is_over
        return self.all_started and all(table.finish for table in self.tables.values())

    @property
    def last_playing(self) -> int:
        """A table that has seen all that the tables share: an open one, or the last to finish."""
        ends = {n: table.finish.seq for n, table in self.tables.items() if table.finish}
        return next(iter(self.open_tables), None) or max(ends, key=ends.__getitem__, default=1)

    @property
    def next_due(self) -> Millis | None:
        """When the round next changes by itself."""
        due = self.game.due
        timers = (due(table.state) for table in self.tables.values() if not table.finish)
        first = min((time for time in timers if time is not None), default=None)
        times = (self.deadline, self.clock.reaches(first))
        return min((time for time in times if time is not None), default=None)

    def table(self, number: int | None) -> Round:
        if (number or 1) not in self.tables:
            raise Refusal("Table {number} is not playing in this round.", number=number)
        return self.tables[number or 1]

    def table_of(self, seat: int) -> Round | None:
        """Where this seat plays now, if it does."""
        return self.tables[self.seating[seat]] if seat in self.players else None

    def outcome(self) -> Outcome | None:
        """Of all the tables together, if the game keeps a score."""
        scoring = self.game.scoring
        return scoring.outcome([table.state for table in self.tables.values()]) if scoring else None

    def revealed(self) -> "RoomRound":
        tables = {number: replace(table, held=False) for number, table in self.tables.items()}
        return replace(self, tables=tables, held=False)

    def with_groups(self, groups: Mapping[int, int | None]) -> "RoomRound":
        tables = {
            n: replace(t, groups={s: groups[s] for s in t.players | t.departed if s in groups})
            for n, t in self.tables.items()
        }
        return replace(self, tables=tables)

    def results(self) -> dict[str, Any]:
        return dict(_together([table.results() for table in self.tables.values()] or [{}]))


def begin(number: int, entry: Entry, started: round_events.RoundStarted) -> RoomRound:
    round = RoomRound(
        number=number,
        started=started,
        first_seq=entry.seq,
        players=frozenset(),
        clock=table_round.starting_clock(started, entry.at),
        held=bool(started.held),
    )
    return round if round.is_split else _seated(round, 1, table_round.begin(number, entry, started))


def apply(round: RoomRound, entry: Entry) -> RoomRound:
    event = entry.event
    if round.ended and event.may_follow_round:
        return _with_late_entry(round, entry)
    if not round.all_started and table_round.starting_clock(round.started, entry.at) != round.clock:
        raise Refusal("All tables start together.")
    if round.ended:  # The event reopens one table, and the clock then runs again at all.
        reopened = {n: table_round.keep_time(table, entry) for n, table in round.tables.items()}
        round = replace(round, tables=reopened)
    round = table_round.keep_time(round, entry)
    if not isinstance(event, AT_ONE_TABLE):
        return _at_every_table(round, entry)
    number = entry.table or 1
    if isinstance(event, round_events.TableStarted):
        return _table_started(round, entry, event)
    if isinstance(event, round_events.TableFinished) and not round.is_split:
        raise Refusal("This round is not played at tables.")
    table = table_round.apply(round.table(number), entry)
    if isinstance(event, round_events.Entered):
        if round.seating.get(event.seat, number) != number:
            raise Refusal("{name} plays at another table.", name=Who(event.seat))
        return _seated(round, number, table)
    players = (
        round.players - {event.seat} if isinstance(event, round_events.Left) else round.players
    )
    return replace(round, tables={**round.tables, number: table}, players=players)


def _with_late_entry(round: RoomRound, entry: Entry) -> RoomRound:
    if round.is_split:
        raise Refusal("The round is over.")
    table = table_round.apply(round.table(entry.table), entry)
    late_entries = (*round.late_entries, replace(entry, command_key=""))
    return replace(round, tables={1: table}, ended=table.ended, late_entries=late_entries)


def _at_every_table(round: RoomRound, entry: Entry) -> RoomRound:
    event = entry.event
    if not round.all_started:
        raise Refusal("All tables start together.")
    if isinstance(event, round_events.RoundEnded) and event.results != round.results():
        raise Refusal("The results do not match the play.")

    def own(table: Round) -> Entry:
        if isinstance(event, round_events.RoundEnded):
            return replace(entry, event=replace(event, results=table.results()))
        return entry

    tables = {n: table_round.keep_time(table, own(table)) for n, table in round.tables.items()}
    return replace(round, tables=tables)


def _table_started(round: RoomRound, entry: Entry, event: round_events.TableStarted) -> RoomRound:
    number, seats = entry.table or 1, set(event.seats)
    if round.all_started or number in round.tables:
        raise Refusal("All tables start together.")
    if not 0 < len(event.seats) == len(seats.intersection(round.started.seats) - round.players):
        raise Refusal("A round needs at least one player, and each plays once.")
    if uses_real_chips(round.started.game, event.settings):
        raise Refusal("This round is played with real chips, so no phone takes part.")
    started = replace(round.started, settings=event.settings, seats=event.seats, tables=UNSET)
    return _seated(round, number, table_round.begin(round.number, entry, started))


def _seated(round: RoomRound, number: int, table: Round) -> RoomRound:
    return replace(
        round,
        tables={**round.tables, number: table},
        players=round.players | table.players,
        seating={**round.seating, **dict.fromkeys(table.players, number)},
    )


def _together(parts: Sequence[Any]) -> Any:
    """Several tables' results in the shape of one. Lists are joined, and dicts are merged."""
    if len(parts) > 1 and all(isinstance(part, dict) for part in parts):
        by_key: dict[str, list[Any]] = {}
        for key, value in (item for part in parts for item in part.items()):
            by_key.setdefault(key, []).append(value)
        return {key: _together(values) for key, values in by_key.items()}
    if len(parts) > 1 and all(isinstance(part, list) for part in parts):
        joined = [item for part in parts for item in part]
        return sorted(joined) if all(isinstance(item, int) for item in joined) else joined
    return parts[0]
