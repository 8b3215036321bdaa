"""What each role is shown of a room. Every view is an allow-list."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from survival.rooms.clock import Clock
from survival.rooms.game import KeepsHistory
from survival.rooms.log import Role
from survival.rooms.play import names
from survival.rooms.play.directory import Link
from survival.rooms.play.snapshot import Snapshot
from survival.rooms.play.state import EVERYONE
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase, Who

PROJECTED_NAMES = 60
FOUND_SEATS = 60


class RoundView(Struct):
    number: int
    take: int
    game: str
    phase: Literal["running", "paused", "ended"]
    outage: bool
    clock: Clock
    break_until: int | None
    players: int
    view: object


class NoteView(Struct):
    seq: int
    text: str


class RoomView(Struct):
    code: str
    title: str
    seats: int
    locked: bool
    briefing: str | None
    variant: Mapping[str, Any] | None
    round: RoundView | None
    note: NoteView | None


class Arrival(Struct):
    who: Who
    connected: bool


class ProjectorView(RoomView):
    slide: int | None
    arrivals: list[Arrival]


class RosterRow(Struct, omit_defaults=True):
    seat: int
    name: str
    connected: bool
    playing: bool = False
    bot: str | None = None
    hosted: bool = False
    sitting_out: bool = False
    removed: bool = False
    moves: int = 0


class RoundRecap(Struct):
    number: int
    game: str
    seconds: int | None
    setup: Mapping[str, Any]
    break_seconds: int
    elapsed: int
    recap: object


class FacilitatorView(RoomView):
    slide: int | None
    roster: list[RosterRow]
    recaps: list[RoundRecap]
    links: Sequence[Link]
    cohosts: Mapping[int, str]


class SeatView(Struct):
    who: Who
    sitting_out: bool
    round: int
    # The game's view, or None for a seat that is only watching.
    view: object
    note: NoteView | None


class Found(Struct):
    who: Who
    listing: object


def room_view(snapshot: Snapshot, role: Role, connected: Collection[int] = ()) -> RoomView:
    state, directory = snapshot.state, snapshot.directory
    common = (
        directory.code,
        directory.title,
        state.present,
        state.locked,
        state.briefing.game if state.briefing else None,
        state.briefing.variant if state.briefing else None,
        round_view(state.round, role) if state.round else None,
        _note(snapshot, EVERYONE),
    )
    if role is Role.PLAYER:
        return RoomView(*common)
    if role is Role.PROJECTOR:
        here = [number for number, seat in state.seats.items() if not seat.removed]
        latest = [] if state.open_round else here[-PROJECTED_NAMES:]
        arrivals = [Arrival(Who(n), n in connected or state.seats[n].hosted) for n in latest]
        return ProjectorView(*common, state.slide, arrivals)
    return FacilitatorView(
        *common,
        state.slide,
        roster(snapshot, connected),
        [recap(round) for round in state.rounds if round.ended],
        [replace(k, expires=k.expires and k.expires + snapshot.ahead) for k in directory.links],
        directory.cohosts,
    )


def round_view(round: Round, role: Role) -> RoundView:
    return RoundView(
        round.number,
        round.take,
        round.started.game,
        "ended" if round.ended else "running" if round.clock.running else "paused",
        round.outage,
        round.clock,
        round.break_until,
        len(round.players),
        round.game.room_view(round.state, role),
    )


def recap(round: Round) -> RoundRecap:
    started = round.started
    figures = round.game.recap(round.state)
    return RoundRecap(
        round.number,
        started.game,
        started.seconds,
        started.setup,
        started.break_seconds,
        round.clock.spent,
        figures,
    )


def roster(snapshot: Snapshot, connected: Collection[int] = ()) -> list[RosterRow]:
    state = snapshot.state
    players = state.round.players if state.round else ()
    return [
        RosterRow(
            number,
            snapshot.directory.name(number),
            number in connected or (seat.hosted and seat.bot is not None),
            number in players,
            seat.bot,
            seat.hosted,
            seat.sitting_out,
            seat.removed,
            seat.moves,
        )
        for number, seat in state.seats.items()
    ]


def seat_view(snapshot: Snapshot, seat: int) -> SeatView:
    round = snapshot.state.round
    view = round.game.seat_view(round.state, seat) if round and seat in round.players else None
    sitting_out = snapshot.state.seats[seat].sitting_out
    return SeatView(
        Who(seat), sitting_out, round.number if round else 0, view, _note(snapshot, seat)
    )


def seat_history(snapshot: Snapshot, seat: int) -> object:
    round = snapshot.state.round
    if round and seat in round.players and isinstance(round.game, KeepsHistory):
        return round.game.seat_history(round.state, seat)
    return []


def find(snapshot: Snapshot, asker: int | None, text: str) -> list[Found]:
    """The round's other players, by the start of a seat number or by parts of a name."""
    round = snapshot.state.round
    if round is None:
        return []
    wanted = names.likeness(names.tidy(text)).lstrip("#")
    seats = [
        number
        for number, person in snapshot.directory.people.items()
        if number in round.players
        and number != asker
        and (
            all(word in person.likeness for word in wanted.split())
            or str(number).startswith(wanted)
        )
    ]
    seats.sort(key=lambda number: str(number) != wanted)
    return [Found(Who(n), round.game.listing(round.state, n)) for n in seats[:FOUND_SEATS]]


def encode(view: object, snapshot: Snapshot) -> bytes:
    """A view as JSON, with names filled in and sentences left for the screen to translate."""

    def spell(value: object) -> object:
        if isinstance(value, Who):
            seat = snapshot.state.seats.get(value.seat)
            who = {"seat": value.seat, "name": snapshot.directory.name(value.seat)}
            return {**who, "bot": True} if seat and seat.bot else who
        if isinstance(value, Phrase):
            return {"text": value.text, "values": value.values}
        raise NotImplementedError(type(value))

    return msgspec.json.encode(view, enc_hook=spell)


def _note(snapshot: Snapshot, seat: int) -> NoteView | None:
    seq = snapshot.state.notes.get(seat, 0)
    text = snapshot.directory.notes.get(seq)
    return NoteView(seq, text) if text else None
