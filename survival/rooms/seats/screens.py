"""What each role is shown of the people in a room."""

from collections.abc import Collection, Mapping
from typing import Self

from msgspec import Struct

from survival.engine import figures, typed_text
from survival.engine.directory import Directory
from survival.engine.rounds.screens import table_shown
from survival.engine.snapshot import Snapshot
from survival.engine.state import Seat
from survival.engine.views import (
    NOT_LIVE,
    ForEveryone,
    ForFacilitator,
    ForProjector,
    ForSeat,
    Latest,
    Live,
    Onlooker,
)
from survival.engine.wording import Who
from survival.rooms.seats import names
from survival.rooms.seats.state import Practice, Renaming, bar_to_renaming, practised

PROJECTED_NAMES = 60
FOUND_SEATS = 60


class Arrival(Struct):
    who: Who
    connected: bool
    table: int


class RosterRow(Struct, omit_defaults=True, gc=False):
    seat: int
    name: str
    connected: bool
    playing: bool = False
    bot: str | None = None
    hosted: bool = False
    sitting_out: bool = False
    removed: bool = False
    moves: int = 0
    table: int | None = None
    group: int | None = None
    # Their number on the room's list.
    listed: int | None = None
    # The games whose practice they have done in the lobby.
    practised: list[str] = []


class Found(Struct):
    who: Who
    listing: object


class SeatsForEveryone(ForEveryone):
    seats: int
    locked: bool
    # Whether the facilitator lets people change their own names.
    renaming: bool

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        room = snapshot.state
        return cls(seats=room.present, locked=room.locked, renaming=Renaming.of(room).allowed)


class SeatsForProjector(ForProjector):
    arrivals: list[Arrival]

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        room, connected = snapshot.state, onlooker.live.connected
        here = [] if room.open_round else [s for s in room.seats.items() if not s[1].removed]
        return cls(
            arrivals=[
                Arrival(who=Who(n), connected=n in connected or seat.hosted, table=seat.table)
                for n, seat in here[-PROJECTED_NAMES:]
            ]
        )


class SeatsForFacilitator(ForFacilitator):
    roster: list[RosterRow]

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(roster=roster(snapshot, onlooker.live))


class OwnSeat(ForSeat):
    who: Who
    sitting_out: bool
    # The games whose practice they have done in the lobby.
    practised: list[str]
    may_rename: bool

    @classmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self:
        room = snapshot.state
        return cls(
            who=Who(seat),
            sitting_out=room.seats[seat].sitting_out,
            practised=list(practised(room, seat)),
            may_rename=bar_to_renaming(room, seat) is None,
        )


def roster(snapshot: Snapshot, live: Live = NOT_LIVE) -> list[RosterRow]:
    room, named = snapshot.state, Directory(people=snapshot.directory.people)
    players, done = room.round.players if room.round else frozenset(), Practice.of(room).done
    latest = live.latest or Latest()
    return latest(_rows, room.seats, named, live.connected, players, done, room.tables > 1)


def _rows(
    seats: Mapping[int, Seat],
    named: Directory,
    connected: Collection[int],
    players: Collection[int],
    done: Mapping[int, tuple[str, ...]],
    at_tables: bool,
) -> list[RosterRow]:
    return [
        RosterRow(
            seat=number,
            name=named.name(number),
            connected=number in connected or (seat.hosted and seat.bot is not None),
            playing=number in players,
            bot=seat.bot,
            hosted=seat.hosted,
            sitting_out=seat.sitting_out,
            removed=seat.removed,
            moves=seat.moves,
            table=seat.table if at_tables else None,
            group=seat.group,
            listed=seat.listed,
            practised=list(done.get(number, ())),
        )
        for number, seat in seats.items()
    ]


def find(snapshot: Snapshot, asker: int, text: str) -> list[Found]:
    """The others in the asker's game, by the start of a seat number or by parts of a name."""
    whole = snapshot.state.round
    round = whole.tables.get(table_shown(snapshot, asker) or 1) if whole else None
    if round is None:
        return []
    wanted, people = names.likeness(typed_text.tidy(text)).lstrip("#"), snapshot.directory.people
    digits = figures.plain_digits(wanted)

    def matches(seat: int) -> bool:
        if not wanted:  # In silos the list shows one's own table, and only a search finds others.
            return round.silos.get(seat) == round.silos.get(asker)
        in_name = all(word in people[seat].likeness for word in wanted.split())
        return in_name or str(seat).startswith(digits)

    seats = [seat for seat in sorted(round.players - {asker}) if seat in people and matches(seat)]
    seats.sort(key=lambda number: str(number) != digits)
    return [Found(Who(n), round.game.listing(round.state, n)) for n in seats[:FOUND_SEATS]]
