"""A room's state, and the fold that live play, recovery, replay and import all share."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import activities, limits
from survival.engine.activities import Briefing, Debriefing, Playing, Step
from survival.engine.game import game_named
from survival.engine.log import Entry, Event, GameCommand, GameEvent, Millis
from survival.engine.rounds import events, room_round
from survival.engine.rounds.room_round import RoomRound
from survival.engine.wording import Refusal, Who
from survival.workshops.questions import events as questions
from survival.workshops.questions import state as workshop
from survival.workshops.questions.state import Poll, Workshop
from survival.workshops.slides import events as slides

EVERYONE = 0
_PLAYING = Playing()


class Seat(Struct, frozen=True):
    bot: events.BotKind | None = None
    hosted: bool = False
    sitting_out: bool = False
    removed: bool = False
    # How often it has moved to another phone.
    moves: int = 0
    table: int = 1
    # The games whose practice it has done in the lobby.
    practised: tuple[str, ...] = ()
    own_renames: int = 0
    renamed_by_facilitator: bool = False


class RoomState(Struct, frozen=True):
    seq: int = 0
    at: Millis = 0
    seats: Mapping[int, Seat] = {}
    # How many of those have not been removed. It is kept up so that no join has to count them.
    present: int = 0
    locked: bool = False
    # Whether people may change their own names.
    renaming: bool = True
    anonymised: bool = False
    # With 1, the room is not split.
    tables: int = 1
    standings: bool = True
    choosing: bool = True
    step: Step = Briefing()
    round: RoomRound | None = None
    earlier: tuple[RoomRound, ...] = ()
    # The seq of the latest note to each seat and to EVERYONE, and of that to each table.
    notes: Mapping[int, int] = {}
    table_notes: Mapping[int, int] = {}
    workshop: Workshop = Workshop()
    # For an agenda's rounds with real pieces, once the facilitator has given it.
    headcount: int | None = None
    # People have played or answered here. A facilitator's try-out with bots does not count.
    used: bool = False

    @property
    def rounds(self) -> tuple[RoomRound, ...]:
        return (*self.earlier, self.round) if self.round else ()

    @property
    def open_round(self) -> RoomRound | None:
        return self.round if isinstance(self.step, Playing) else None

    @property
    def open_poll(self) -> Poll | None:
        return self.workshop.open_poll(self.step)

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

    def seat(self, number: int) -> Seat:
        if number not in self.seats:
            raise Refusal("There is no seat {number}.", number=number)
        return self.seats[number]

    def bar_to_renaming(self, number: int) -> Refusal | None:
        """Why this seat may not change its own name, if it may not."""
        seat = self.seat(number)
        if self.anonymised:
            return Refusal("The names in this room have been erased, so you cannot change yours.")
        if not self.renaming:
            return Refusal("In this room, only the facilitator can change a name.")
        if seat.renamed_by_facilitator:
            return Refusal("The facilitator chose this name, so only they can change it.")
        if seat.own_renames >= limits.OWN_RENAMES:
            return Refusal("You cannot change your name again. Ask the facilitator to do it.")
        return None

    def require_table(self, number: int) -> int:
        if self.tables == 1:
            raise Refusal("This room is not split into tables.")
        if number > self.tables:
            raise Refusal("There is no table {number}.", number=number)
        return number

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


def fold(entries: Iterable[Entry], state: RoomState | None = None) -> RoomState:
    state = state or RoomState()
    for entry in entries:
        state = apply(state, entry)
    return state


def apply(state: RoomState, entry: Entry) -> RoomState:
    """The next state. An entry that could not have happened raises a `Refusal`."""
    if entry.seq != state.seq + 1:
        raise Refusal("Event {seq} should come next.", seq=state.seq + 1)
    if entry.at < state.at:
        raise Refusal("This event is dated before the one above it.")
    if isinstance(entry.actor, int):
        state.seat(entry.actor)
    if entry.table not in (None, 1) and not isinstance(entry.event, room_round.AT_ONE_TABLE):
        raise Refusal("This event belongs to the whole room, and not to one table.")
    after, kept, used = _changed(state, entry), state.workshop, state.used
    if not isinstance(entry.event, GameEvent):
        kept, used = workshop.apply(state, entry), used or _is_use(state, entry.event)
    return replace(after, seq=entry.seq, at=entry.at, workshop=kept, used=used)


def _is_use(state: RoomState, event: Event) -> bool:
    match event:
        case events.RoundStarted(seats=seats):
            return not seats or not all(state.seats[seat].bot for seat in seats)
        case events.Entered(seat):
            return not state.seats[seat].bot
    return isinstance(event, questions.Answered) or event == slides.Written("farewell")


def _changed(state: RoomState, entry: Entry) -> RoomState:
    match entry.event:
        case GameEvent() | events.RoundEvent() as event:
            if isinstance(event, events.Entered):
                _require_present(state, event.seat)
            round = room_round.apply(state.round_for(event), entry)
            if event.may_follow_round:
                return replace(state, round=round)
            return replace(state, round=round, step=Debriefing() if round.ended else _PLAYING)
        case events.RoundStarted() as started:
            return _round_started(state, entry, started)
        case events.SeatEvent() as event:
            return _with_seat(state, event.seat, _seat_after(state, event))
        case events.Locked() | events.Unlocked() as event:
            return replace(state, locked=isinstance(event, events.Locked))
        case events.RenamingSet(allowed):
            return replace(state, renaming=allowed)
        case events.HeadsCounted(people):
            return replace(state, headcount=people)
        case events.Revealed(game):
            if game not in state.held_games():
                raise Refusal("Nothing is being held back.")
            return state.revealed(game)
        case events.Split() as split:
            return _split(state, split)
        case events.TablesConfigured(standings, choosing):
            return replace(state, standings=standings, choosing=choosing)
        case events.TableRenamed(table):
            state.require_table(table)
        case events.NoteSent(None, int(table)):
            notes = {**state.table_notes, state.require_table(table): entry.seq}
            return replace(state, table_notes=notes)
        case events.NoteSent(seat):
            if seat is not None:
                _require_present(state, seat)
            return replace(state, notes={**state.notes, seat or EVERYONE: entry.seq})
        case events.SlideShown(slide, whose, topic):
            if state.round is None or state.open_round:
                raise Refusal("The debrief is ready when a round has ended.")
            if whose:
                state.round.table(whose)
            return replace(state, step=Debriefing(slide, whose or None, topic or None))
        case events.Briefed(game, variant):
            if state.open_round:
                raise Refusal("A round is still being played.")
            return replace(state, step=Briefing(game_named(game).name, variant))
        case questions.Asked() | questions.Shown() | slides.SlideEvent():
            return replace(state, step=_covered(state, entry))
        case events.Anonymised():
            return replace(state, step=activities.uncovered(state.step), anonymised=True)
    return state


def _covered(state: RoomState, entry: Entry) -> Step:
    if isinstance(beneath := activities.uncovered(state.step), Playing):
        raise Refusal("A round is still being played.")
    match entry.event:
        case questions.Asked():
            return activities.Asking(beneath, len(state.workshop.polls) + 1)
        case questions.Shown(question, by_table, page):
            return activities.Asking(beneath, question, by_table, page)
        case slides.Written(purpose, seconds):
            if (purpose == "break") != (seconds is not None):
                raise Refusal("A break needs a length, and no other slide has one.")
            until = entry.at + 1000 * seconds if seconds else None
            return activities.ShowingWords(beneath, entry.seq, purpose, until)
        case slides.Compared() as scores if state.round:
            return activities.Comparing(beneath, scores)
        case slides.Recalled(number) if number <= len(state.rounds):
            return activities.Recalling(beneath, number)
        case slides.Uncovered():
            return beneath
    raise Refusal("The debrief is ready when a round has ended.")


def _round_started(state: RoomState, entry: Entry, started: events.RoundStarted) -> RoomState:
    if state.open_round:
        raise Refusal("A round is still being played.")
    seatless = game_named(started.game).uses_real_chips(started.settings) and not started.tables
    if seatless == bool(started.seats) or len(set(started.seats)) < len(started.seats):
        raise Refusal("A round needs at least one player, and each plays once.")
    for seat in started.seats:
        _require_present(state, seat)
    round = room_round.begin(len(state.rounds) + 1, entry, started)
    return replace(
        state, round=round, earlier=state.rounds, step=_PLAYING, notes={}, table_notes={}
    )


def _split(state: RoomState, split: events.Split) -> RoomState:
    if state.open_round:
        raise Refusal("The tables can be changed when this round is over.")
    if max(split.seating.values(), default=1) > split.tables:
        raise Refusal("There is no table {number}.", number=max(split.seating.values()))
    for number in split.seating:
        state.seat(number)
    seats = {n: replace(seat, table=split.seating.get(n, 1)) for n, seat in state.seats.items()}
    return replace(state, tables=split.tables, seats=seats, table_notes={})


def _with_seat(state: RoomState, number: int, seat: Seat) -> RoomState:
    was_present = number in state.seats and not state.seats[number].removed
    if (present := state.present - was_present + (not seat.removed)) > limits.SEATS:
        raise Refusal("This room is full: it has {limit} seats.", limit=limits.SEATS)
    return replace(state, seats={**state.seats, number: seat}, present=present)


def _seat_after(state: RoomState, event: events.SeatEvent) -> Seat:
    if isinstance(event, events.Joined):
        if event.seat != len(state.seats) + 1:
            raise Refusal("Seat {number} is the next free one.", number=len(state.seats) + 1)
        return Seat(
            event.bot, event.hosted, table=state.require_table(event.table) if event.table else 1
        )
    seat = state.seat(event.seat)
    match event:
        case events.SatOut() | events.SatIn():
            return replace(seat, sitting_out=isinstance(event, events.SatOut))
        case events.TableSet(table=table):
            if state.open_round and event.seat in state.open_round.seating:
                raise Refusal(
                    "{name} can change tables when this round is over.", name=Who(event.seat)
                )
            return replace(seat, table=state.require_table(table))
        case events.RenamedSelf():
            if refusal := state.bar_to_renaming(event.seat):
                raise refusal
            return replace(seat, own_renames=seat.own_renames + 1)
        case events.Renamed():
            return replace(seat, renamed_by_facilitator=True)
        case events.Practised(game=game):
            if game in seat.practised:
                raise Refusal("This event could not have happened.")
            return replace(seat, practised=(*seat.practised, game_named(game).name))
        case events.Moved():
            return replace(seat, bot=None, hosted=False, moves=seat.moves + 1)
        case events.Removed():
            _require_present(state, event.seat)
            return replace(seat, removed=True)
        case events.Readmitted():
            if not seat.removed:
                raise Refusal("{name} has not been removed.", name=Who(event.seat))
            return replace(seat, removed=False)
    return seat


def _require_present(state: RoomState, number: int) -> None:
    if state.seat(number).removed:
        raise Refusal("{name} has been removed from the room.", name=Who(number))
