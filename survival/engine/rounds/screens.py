"""What each role is shown of a room's rounds."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from msgspec import Struct, field

from survival.engine import limits
from survival.engine.activities import Briefing, Debriefing, uncovered
from survival.engine.clock import Clock
from survival.engine.log import Millis, Role
from survival.engine.room_round import RoomRound
from survival.engine.rounds import standings
from survival.engine.rounds.each_table import as_played
from survival.engine.rounds.standings import Standings
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import as_at, name_at
from survival.engine.views import (
    Bankers,
    ForEveryone,
    ForFacilitator,
    ForLargeScreens,
    ForSeat,
    Onlooker,
)


class RoundView(Struct):
    number: int
    take: int
    game: str
    phase: Literal["running", "paused", "ended"]
    outage: bool
    clock: Clock
    break_until: int | None
    # These two and `take` are one table's, in a round at several: the one that `table` names.
    players: int
    view: object
    table: int | None = None
    # The play time at which that table finished.
    finished: int | None = None
    # That table's game was cut short.
    stopped: bool = False
    # All the tables. Phones are not sent this.
    standings: Standings | None = None
    # It is played with real chips, and `players` is a head count.
    real_chips: bool = field(default=False, name="seatless")
    # Its answer is held back until the facilitator reveals it.
    held: bool = False


class BankerView(Struct):
    """It has no code, with which to join, and no names."""

    # The latest round, if that is played with real chips.
    round: RoundView | None


class RoundRecap(Struct):
    number: int
    game: str
    seconds: int | None
    setup: Mapping[str, Any]
    break_seconds: int
    silos: bool
    # After a round at tables, these two are those of the table that played longest.
    elapsed: int
    recap: object
    held: bool


class RoundsForEveryone(ForEveryone):
    briefing: str | None
    variant: Mapping[str, Any] | None
    round: RoundView | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        round, activity = snapshot.state.round, uncovered(snapshot.state.activity)
        briefing = activity if isinstance(activity, Briefing) else Briefing()
        return cls(
            briefing=briefing.game,
            variant=briefing.variant,
            round=round_view(snapshot, round, onlooker.role, onlooker.table) if round else None,
        )


class RoundsForLargeScreens(ForLargeScreens):
    slide: int | None
    slide_table: int | None
    # As it was called when it played, and empty if it had no name.
    slide_table_name: str
    slide_topic: str | None
    slide_seq: int
    slide_at: Millis

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        activity = uncovered(snapshot.state.activity)
        showing = activity if isinstance(activity, Debriefing) else Debriefing()
        played_at = snapshot.state.round.first_seq if snapshot.state.round else 0
        name = name_at(snapshot.state, snapshot.directory, showing.table, played_at)
        return cls(
            slide=showing.slide,
            slide_table=showing.table,
            slide_table_name=name or "",
            slide_topic=showing.topic,
            slide_seq=showing.seq,
            slide_at=showing.at,
        )


class RoundsForFacilitator(ForFacilitator):
    recaps: list[RoundRecap]
    # How many earlier groups the latest round can fairly be set against.
    earlier_groups: int
    # The games that have a round whose answer is held back.
    held: list[str]
    # The topics of the latest round's slides that would spoil another round.
    spoilers: list[str]
    bankers: Bankers

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        state = snapshot.state
        return cls(
            recaps=[recap(each) for each in state.rounds[-limits.ROUNDS_AT_HAND :] if each.ended],
            earlier_groups=onlooker.live.earlier_groups,
            held=state.held_games(),
            spoilers=_spoilers(state.round) if state.round else [],
            bankers=onlooker.live.bankers,
        )


class RoundsForSeat(ForSeat):
    round: int
    # The game's view, or None for a seat that is only watching.
    view: object

    @classmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self:
        round = snapshot.state.round
        table = round.table_of(seat) if round else None
        return cls(
            round=round.number if round else 0,
            view=table.game.seat_view(table.state, seat) if table else None,
        )


def banker_view(snapshot: Snapshot) -> BankerView:
    round = snapshot.state.round
    return BankerView(table_view(round, Role.BANKER, 1) if round and round.real_chips else None)


def table_shown(snapshot: Snapshot, seat: int) -> int | None:
    """The table whose summary a player gets: where they play, or else where they sit."""
    round = snapshot.state.round
    if round is None or not round.is_split:
        return None
    return round.seating.get(seat) or snapshot.state.seats[seat].table


def round_view(
    snapshot: Snapshot, round: RoomRound, role: Role, table: int | None = None
) -> RoundView:
    if not round.is_split or (role is Role.FACILITATOR and table not in round.tables):
        table = round.last_playing
    elif role is Role.PROJECTOR:
        table = None  # One table's game on the wall would show the others how to win.
    view = table_view(round, role, table)
    if round.is_split and role is not Role.PLAYER:
        names = as_at(snapshot.state, snapshot.directory, round.first_seq)
        view.standings = standings.of(round, role, snapshot.state.standings, names)
    return view


def table_view(round: RoomRound, role: Role, table: int | None) -> RoundView:
    """The clock, and one table's game if that table plays."""
    shown = round.tables.get(table or 0)
    view = RoundView(
        number=round.number,
        take=shown.take if shown else 1,
        game=round.started.game,
        phase="ended" if round.ended else "running" if round.clock.running else "paused",
        outage=round.outage,
        clock=round.clock,
        break_until=round.break_until,
        players=(shown or round).size,
        view=round.game.room_view(shown.state, role) if shown else None,
        real_chips=round.real_chips,
        held=round.held,
    )
    if round.is_split and shown:
        view.table, view.stopped = table, shown.stopped
        view.finished = shown.finish.elapsed if shown.finish else None
    return view


def recap(round: RoomRound) -> RoundRecap:
    started, table = round.started, as_played(round.tables[round.last_playing])
    return RoundRecap(
        number=round.number,
        game=started.game,
        seconds=started.seconds,
        setup=started.setup,
        break_seconds=started.break_seconds,
        silos=bool(started.silos),
        elapsed=table.clock.spent,
        recap=round.game.recap(table.state),
        held=round.held,
    )


def seat_history(snapshot: Snapshot, seat: int) -> object:
    round = snapshot.state.round.table_of(seat) if snapshot.state.round else None
    return round.game.seat_history(round.state, seat) if round else []


def whom_to_help(snapshot: Snapshot, seat: int, chosen: int | None) -> object:
    round = snapshot.state.open_round.table_of(seat) if snapshot.state.open_round else None
    return round.game.whom_to_help(round.state, seat, chosen) if round else []


def _spoilers(round: RoomRound) -> list[str]:
    return [*round.game.spoilers, *(round.game.spoilers_at_tables if round.is_split else ())]
