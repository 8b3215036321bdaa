"""The next entries of a room's log, worked out but not yet saved."""

from collections.abc import Iterable, Sequence
from random import Random

import msgspec
from msgspec.structs import astuple, replace

from survival.engine import limits, malformed
from survival.engine.activities import Covering
from survival.engine.log import (
    Actor,
    Command,
    Entry,
    Event,
    GameCommand,
    GameEvent,
    Millis,
    Request,
)
from survival.engine.rounds import commands, events
from survival.engine.rounds.starting import AtTable
from survival.engine.searches import NotReady
from survival.engine.state import RoomState, apply
from survival.engine.wording import Refusal
from survival.rooms.play import decide
from survival.workshops.agenda import route as moving
from survival.workshops.agenda.agenda import Agenda, Move, StepReached
from survival.workshops.questions import events as questions
from survival.workshops.questions.state import Poll

_SEEN_BY_GAME = (GameEvent, events.Entered, events.Left)
# What an archive's line holds besides an event's type and data, at the most.
_BYTES_AROUND_AN_EVENT = 100


class Beside:
    """What is kept beside the log, such as names. A room with no database keeps nothing."""

    def file(self, request: Request, entries: Sequence[Entry], state: RoomState) -> None:
        """Keep the typed part of a command, or refuse it."""

    def agenda(self, seq: int) -> Agenda | None:
        return None

    def has_final_answers(self, poll: Poll) -> bool:
        """Of an anonymous question that has left the screens."""
        return False

    def seat_on(self, device: str) -> int | None:
        return None


_NOTHING = Beside()


class Draft:
    """Builds on an immutable state, so dropping a draft is all that a rollback takes."""

    def __init__(self, state: RoomState, rng: Random, archive_bytes: int = 0) -> None:
        self.state = state
        self.rng = rng
        # How large the room's archive is. It follows the entries, and not the text beside them.
        self.archive_bytes = archive_bytes
        self.entries: list[Entry] = []
        # The seats whose own view has changed, or None for all of them.
        self.concerned: set[int] | None = set()

    def add(self, entry: Entry) -> None:
        before, self.state = self.state, apply(self.state, entry)
        self.entries.append(entry)
        self.archive_bytes += _bytes(entry)
        if self.concerned is not None:
            seats = _concerns(before, self.state, entry)
            if seats is None:
                self.concerned = None
            else:
                self.concerned.update(seats)

    def perform(self, request: Request, now: Millis, beside: Beside = _NOTHING) -> None:
        """Carry out a command whole, or raise its `Refusal` and leave the draft as it was."""
        state, length = self.state, len(self.entries)
        now = max(now, state.at)
        try:
            decide.require_timely(state, request, now)
            decide.require_space(request.command, self.archive_bytes)
            if isinstance(request.command, GameCommand):
                self._play(request, request.command, now)
                return
            for part in self._parts(request, beside):
                decide.require_space(part.command, self.archive_bytes)
                first = len(self.entries)
                decided = decide.for_the_room(self.state, part, self.rng)
                self._write(decided, request.actor, now, request.key if first == length else "")
                beside.file(part, self.entries[first:], self.state)
        except Exception:
            self._go_back(state, length)
            raise

    def advance(self, now: Millis) -> None:
        """Let time pass. What falls due is dated when it fell due, however late this runs."""
        self._advance_round(now)
        if (idle := self.state.locks_at) and idle <= now:
            poll = self.state.open_poll
            closing = [questions.Closed(poll.id)] if poll and not poll.asked.named else []
            self._write([*closing, events.Locked()], "server", idle)

    def _advance_round(self, now: Millis) -> None:
        while (round := self.state.open_round) and (due := round.next_due) and due <= now:
            at, game = max(due, self.state.at), round.game
            if self.archive_bytes > limits.ARCHIVE_BYTES_TO_GO_ON:
                self._write([events.RoundEnded(round.results(), "called")], "server", at)
                return
            ready = [
                number
                for number in round.open_tables
                if round.clock.reaches(game.due(round.tables[number].state)) == due
            ]
            for number, rng in zip(ready, self._same_randomness(len(ready)), strict=True):
                happening = game.on_due(round.tables[number].state, rng)
                self._write([AtTable(number, event) for event in happening], "server", at)
            if not ready:
                self._write([events.RoundEnded(round.results(), "deadline")], "server", at)

    def interrupt(self, last_heartbeat: Millis, resume_at: Millis | None = None) -> None:
        """Take an outage out of the play time."""
        self.advance(last_heartbeat)
        if self.state.running:
            self._write([events.Paused(outage=True)], "server", max(last_heartbeat, self.state.at))
            if resume_at is not None:
                self._write([events.Resumed()], "server", max(resume_at, self.state.at))

    def _parts(self, request: Request, beside: Beside) -> Sequence[Request]:
        """Of a move's parts only the last has anything to file, so a refusal leaves nothing."""
        parts: Sequence[Command] = [request.command]
        if isinstance(request.command, Move):
            place = self.state.workshop.place
            if place is None or (agenda := beside.agenda(place.agenda)) is None:
                raise Refusal("This room follows no agenda.")
            route = moving.Route(self.state, place, agenda, bool(request.scores))
            parts = moving.commands_for(route, request.command)
        return [replace(request, command=self._completed(part, beside)) for part in parts]

    def _completed(self, command: Command, beside: Beside) -> Command:
        """With what only the tables beside the log know."""
        if isinstance(command, commands.MoveSeat):
            own = beside.seat_on(command.device)
            leaves = own and own != command.seat and not self.state.seat(own).removed
            return replace(command, given_up=own if leaves else None)
        if not isinstance(command, questions.Show):
            return command
        poll = self.state.workshop.poll(command.question)
        could_reopen = not (poll.asked.named or poll.closed or poll is self.state.open_poll)
        if could_reopen and beside.has_final_answers(poll):
            return questions.ShowForGood(*astuple(command))
        return command

    def _play(self, request: Request, command: GameCommand, now: Millis) -> None:
        """A command for several tables is carried out at each that can take it."""
        command, tables = decide.addressed(self.state, request, command)
        if not tables:
            raise Refusal("The round is over.")
        first, refusals = len(self.entries), []
        for number, rng in zip(tables, self._same_randomness(len(tables)), strict=True):
            state, length = self.state, len(self.entries)
            try:
                decided = decide.at_table(state, request, command, number, now, rng)
                self._write(decided, request.actor, now, request.key if length == first else "")
            except NotReady:
                raise
            except Refusal as refusal:
                self._go_back(state, length)
                refusals.append(refusal)
        if len(refusals) == len(tables):
            raise refusals[0]

    def _same_randomness(self, tables: int) -> list[Random]:
        if tables < 2:
            return [self.rng] * tables
        seed = self.rng.getrandbits(128)
        return [Random(seed) for _ in range(tables)]

    def _go_back(self, state: RoomState, length: int) -> None:
        self.state = state
        self.archive_bytes -= sum(map(_bytes, self.entries[length:]))
        del self.entries[length:]

    def _write(
        self, new: Iterable[Event | AtTable], actor: Actor, at: Millis, key: str = ""
    ) -> None:
        touched: dict[int, None] = {}
        for each in new:
            table, event = (each.table, each.event) if isinstance(each, AtTable) else (1, each)
            leaving = isinstance(event, events.Left)
            if leaving and not self._is_playing(table):
                continue  # Their table has finished, and its result stands.
            self._append(event, table if isinstance(each, AtTable) else None, actor, at, key)
            key, touched[table] = "", None
            if isinstance(event, _SEEN_BY_GAME) and (round := self.state.open_round):
                for consequence in round.game.consequences(round.table(table).state, event):
                    self._append(consequence, table, "server", at)
            if leaving or event.reopens_round:
                self._end_if_over([table], at)
        self._end_if_over(touched, at)

    def _is_playing(self, table: int) -> bool:
        round = self.state.open_round
        return round is not None and table in round.tables and not round.tables[table].finish

    def _end_if_over(self, tables: Iterable[int], at: Millis) -> None:
        if (round := self.state.open_round) and round.is_split:
            for table in tables:
                if self._is_playing(table) and round.tables[table].is_over:
                    self._append(events.TableFinished("finished"), table, "server", at)
        if (round := self.state.open_round) and round.is_over:
            self._append(events.RoundEnded(round.results(), "finished"), None, "server", at)

    def _append(
        self, event: Event, table: int | None, actor: Actor, at: Millis, key: str = ""
    ) -> None:
        try:
            # A struct checks its limits only when it is read, so nothing is written unread.
            msgspec.json.decode(msgspec.json.encode(event), type=type(event))
        except msgspec.ValidationError as error:
            raise malformed.explain(error) from None
        if isinstance(event, questions.Answered):
            actor = event.seat or "server"
        split = self.state.round and self.state.round.is_split
        self.add(Entry(self.state.seq + 1, at, actor, event, key, table if split else None))


def _bytes(entry: Entry) -> int:
    return len(entry.event.kind) + len(msgspec.json.encode(entry.event)) + _BYTES_AROUND_AN_EVENT


def _concerns(before: RoomState, after: RoomState, entry: Entry) -> Iterable[int] | None:
    event = entry.event
    if isinstance(event, GameEvent) and (round := before.open_round) and after.round:
        was, now = round.table(entry.table), after.round.table(entry.table)
        seats = round.game.concerns(was.state, now.state, event)
        # After a rewind a phone needs its table's summary at once, because that holds the take.
        return now.players if seats is None and round.is_split and was.take == now.take else seats
    match event:
        case events.Joined() | events.SatOut() | events.SatIn() | events.Moved():
            return (event.seat,)
        case events.Practised(seat):
            return (seat,)
        case events.RenamedSelf(seat) if after.round is None:
            return (seat,)  # No other phone shows the name until a round has started.
        case events.NoteSent(seat) if seat is not None:
            return (seat,)
        case events.SlideShown() if after.round and after.round.is_split:
            return None  # The wall needs another table's debrief.
        case questions.Answered(seat=seat):
            return (seat,) if seat else ()  # The reply tells an anonymous sender.
        case questions.Moderated() | StepReached():
            return ()
        case events.SlideShown() | events.Briefed() if isinstance(before.step, Covering):
            return None
        case events.SlideShown() if getattr(before.step, "slide", None) is None:
            return None  # Phones that show the slides need the debrief.
        case events.SlideShown() | events.Briefed() | events.LinkCreated() | events.LinkRevoked():
            return ()
        case events.TableFinished():
            return ()
    return None
