"""What each role is shown of a room. Every view is an allow-list."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from survival.engine import figures, limits
from survival.engine.activities import Asking, Briefing, Debriefing, uncovered
from survival.engine.clock import Clock
from survival.engine.directory import Link
from survival.engine.log import Role
from survival.engine.rounds import standings
from survival.engine.rounds.each_table import as_played
from survival.engine.rounds.room_round import RoomRound
from survival.engine.rounds.standings import Standings
from survival.engine.snapshot import Snapshot
from survival.engine.state import EVERYONE
from survival.engine.wording import Phrase, Who
from survival.rooms.play import workshop_screens as workshop
from survival.rooms.seats import names
from survival.workshops.questions import results
from survival.workshops.questions.results import QuestionView, Results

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
    # It is played with real pieces, and `players` is a head count.
    seatless: bool = False
    # Its answer is held back until the facilitator reveals it.
    held: bool = False


class BankerView(Struct):
    """It has no code, with which to join, and no names."""

    # The latest round, if that is played with real pieces.
    round: RoundView | None


class TableView(Struct):
    number: int
    # Empty unless it has been given one.
    name: str


class TableSize(TableView):
    # Those who would be dealt in.
    size: int


class NoteView(Struct):
    seq: int
    text: str


class RoomView(Struct):
    code: str
    title: str
    seats: int
    locked: bool
    tables: int
    choosing: bool
    briefing: str | None
    variant: Mapping[str, Any] | None
    round: RoundView | None
    note: NoteView | None
    # The question that can be answered now.
    question: QuestionView | None
    words: workshop.WordsView | None
    # Each participant's page is ready to keep.
    wrapped_up: bool
    # Whether the facilitator lets people change their own names.
    renaming: bool


class Arrival(Struct):
    who: Who
    connected: bool
    table: int


class LargeView(RoomView):
    slide: int | None
    slide_table: int | None
    # Empty in a room without tables.
    seating: list[TableSize]
    slide_topic: str | None
    # At most one of these three, or `words`, covers the game.
    results: Results | None
    recalled: workshop.RecallView | None
    comparison: workshop.ComparisonView | None
    brand: workshop.Brand | None
    # The seq of the latest move in the agenda, if there is one.
    agenda_at: int | None
    # The room plays with real pieces, so nobody has to join.
    phoneless: bool


class ProjectorView(LargeView):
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
    table: int | None = None
    # The games whose practice they have done in the lobby.
    practised: list[str] = []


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


class Bankers(Struct, frozen=True):
    """How many bankers' screens are connected, and how many have gone that may hold entries."""

    online: int = 0
    offline: int = 0


class Live(Struct, frozen=True, kw_only=True):
    """What only a running server knows of a room."""

    connected: Collection[int] = ()
    bankers: Bankers = Bankers()
    typing: int = 0
    earlier_groups: int = 0


NOT_LIVE = Live()


class FacilitatorView(LargeView):
    standings: bool
    roster: list[RosterRow]
    recaps: list[RoundRecap]
    links: Sequence[Link]
    cohosts: Mapping[int, str]
    agenda: workshop.AgendaView | None
    asked: list[workshop.AskedView]
    inbox: workshop.Inbox | None
    # How many earlier groups the latest round can fairly be set against.
    earlier_groups: int
    # The games that have a round whose answer is held back.
    held: list[str]
    bankers: Bankers
    # How many people have words for the open question that they have not sent.
    typing: int


class SeatView(Struct):
    who: Who
    sitting_out: bool
    round: int
    # The game's view, or None for a seat that is only watching.
    view: object
    note: NoteView | None
    table: TableView | None
    answer: workshop.OwnAnswer | None
    # The games whose practice they have done in the lobby.
    practised: list[str]
    may_rename: bool


class Found(Struct):
    who: Who
    listing: object


def room_view(
    snapshot: Snapshot,
    role: Role,
    live: Live = NOT_LIVE,
    table: int | None = None,
    with_slides: bool = False,
) -> RoomView:
    """`table` is the one that these players sit at, or that this facilitator has opened."""
    state, directory, step = snapshot.state, snapshot.directory, uncovered(snapshot.state.step)
    briefing = step if isinstance(step, Briefing) else Briefing()
    common = (
        directory.code,
        directory.title,
        state.present,
        state.locked,
        state.tables,
        state.choosing,
        briefing.game,
        briefing.variant,
        round_view(snapshot, state.round, role, table) if state.round else None,
        _note(snapshot, state.notes.get(EVERYONE, 0)),
        workshop.open_question(snapshot),
        workshop.words(snapshot),
        state.workshop.wrapped_up,
        state.renaming,
    )
    if role is Role.PLAYER and not with_slides:
        return RoomView(*common)
    debriefing = step if isinstance(step, Debriefing) else Debriefing()
    large = (
        *common,
        debriefing.slide,
        debriefing.table,
        seating(snapshot),
        debriefing.topic,
        results.on_the_wall(snapshot, state.step) if isinstance(state.step, Asking) else None,
        workshop.recalled(snapshot),
        workshop.comparison(snapshot),
        workshop.brand(snapshot),
        state.workshop.place.at if state.workshop.place else None,
        workshop.is_phoneless(snapshot),
    )
    if role is Role.PLAYER:
        return LargeView(*large)
    if role is Role.PROJECTOR:
        here = [] if state.open_round else [s for s in state.seats.items() if not s[1].removed]
        arrivals = [
            Arrival(Who(n), n in live.connected or s.hosted, s.table)
            for n, s in here[-PROJECTED_NAMES:]
        ]
        return ProjectorView(*large, arrivals)
    return FacilitatorView(
        *large,
        state.standings,
        roster(snapshot, live.connected),
        [recap(round) for round in state.rounds[-limits.ROUNDS_AT_HAND :] if round.ended],
        [replace(k, expires=k.expires and k.expires + snapshot.ahead) for k in directory.links],
        directory.cohosts,
        workshop.agenda(snapshot, live.earlier_groups > 0),
        workshop.asked(snapshot),
        workshop.inbox(snapshot),
        live.earlier_groups,
        state.held_games(),
        live.bankers,
        live.typing,
    )


def banker_view(snapshot: Snapshot) -> BankerView:
    round = snapshot.state.round
    return BankerView(table_view(round, Role.BANKER, 1) if round and round.seatless else None)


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
        view.standings = standings.of(round, role, snapshot.state.standings, snapshot.directory)
    return view


def table_view(round: RoomRound, role: Role, table: int | None) -> RoundView:
    """The clock, and one table's game if that table plays."""
    shown = round.tables.get(table or 0)
    view = RoundView(
        round.number,
        shown.take if shown else 1,
        round.started.game,
        "ended" if round.ended else "running" if round.clock.running else "paused",
        round.outage,
        round.clock,
        round.break_until,
        (shown or round).size,
        round.game.room_view(shown.state, role) if shown else None,
        seatless=round.seatless,
        held=round.held,
    )
    if round.is_split and shown:
        view.table, view.stopped = table, shown.stopped
        view.finished = shown.finish.elapsed if shown.finish else None
    return view


def recap(round: RoomRound) -> RoundRecap:
    started, table = round.started, as_played(round.tables[round.last_playing])
    return RoundRecap(
        round.number,
        started.game,
        started.seconds,
        started.setup,
        started.break_seconds,
        bool(started.silos),
        table.clock.spent,
        round.game.recap(table.state),
        round.held,
    )


def seating(snapshot: Snapshot) -> list[TableSize]:
    state, named = snapshot.state, snapshot.directory.tables
    if state.tables == 1:
        return []
    sizes = Counter(state.seats[seat].table for seat in state.ready_seats())
    return [TableSize(n, named.get(n, ""), sizes[n]) for n in range(1, state.tables + 1)]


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
            seat.table if state.tables > 1 else None,
            list(seat.practised),
        )
        for number, seat in state.seats.items()
    ]


def seat_view(snapshot: Snapshot, number: int, voice: str = "") -> SeatView:
    state, seat = snapshot.state, snapshot.state.seats[number]
    round = state.round.table_of(number) if state.round else None
    return SeatView(
        Who(number),
        seat.sitting_out,
        state.round.number if state.round else 0,
        round.game.seat_view(round.state, number) if round else None,
        _note(snapshot, max(state.notes.get(number, 0), state.table_notes.get(seat.table, 0))),
        TableView(seat.table, snapshot.directory.tables.get(seat.table, ""))
        if state.tables > 1
        else None,
        workshop.own_answer(snapshot, number, voice),
        list(seat.practised),
        state.bar_to_renaming(number) is None,
    )


def seat_history(snapshot: Snapshot, seat: int) -> object:
    round = snapshot.state.round.table_of(seat) if snapshot.state.round else None
    return round.game.seat_history(round.state, seat) if round else []


def find(snapshot: Snapshot, asker: int, text: str) -> list[Found]:
    """The others in the asker's game, by the start of a seat number or by parts of a name."""
    whole = snapshot.state.round
    round = whole.tables.get(table_shown(snapshot, asker) or 1) if whole else None
    if round is None:
        return []
    wanted, people = names.likeness(names.tidy(text)).lstrip("#"), snapshot.directory.people
    digits = figures.plain_digits(wanted)

    def matches(seat: int) -> bool:
        if not wanted:  # In silos the list shows one's own table, and only a search finds others.
            return round.silos.get(seat) == round.silos.get(asker)
        in_name = all(word in people[seat].likeness for word in wanted.split())
        return in_name or str(seat).startswith(digits)

    seats = [seat for seat in sorted(round.players - {asker}) if seat in people and matches(seat)]
    seats.sort(key=lambda number: str(number) != digits)
    return [Found(Who(n), round.game.listing(round.state, n)) for n in seats[:FOUND_SEATS]]


def encode(view: object, snapshot: Snapshot) -> bytes:
    """A view as JSON, with names filled in and sentences left for the screen to translate."""

    def spell(value: object) -> object:
        if isinstance(value, Who):
            seat = snapshot.state.seats.get(value.seat)
            who = {"seat": value.seat, "name": snapshot.directory.name(value.seat)}
            return {**who, "bot": True} if seat and seat.bot else who
        if isinstance(value, Phrase):
            return value.as_sent()
        raise NotImplementedError(type(value))

    return msgspec.json.encode(view, enc_hook=spell)


def _note(snapshot: Snapshot, seq: int) -> NoteView | None:
    text = snapshot.directory.notes.get(seq)
    return NoteView(seq, text) if text else None
