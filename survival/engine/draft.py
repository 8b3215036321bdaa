"""The next entries of a room's log, worked out but not yet saved."""

from collections.abc import Iterable, Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from survival.engine import limits, malformed, round_events
from survival.engine.feature import (
    FEATURES,
    CompoundCommand,
    RoomCommand,
    RoomEvent,
    RoundCommand,
    Storage,
)
from survival.engine.fold import apply
from survival.engine.log import (
    Actor,
    AtTable,
    Command,
    Entry,
    Event,
    GameCommand,
    GameEvent,
    Millis,
    Request,
)
from survival.engine.rounds import addressing
from survival.engine.searches import NotReady
from survival.engine.state import RoomState
from survival.engine.wording import Refusal

_SEEN_BY_GAME = (GameEvent, round_events.Entered, round_events.Left)
# What an archive's line holds besides an event's type and data, at the most.
_BYTES_AROUND_AN_EVENT = 100


_NOTHING = Storage()


class Draft:
    """Builds on an immutable state, so dropping a draft is all that a rollback takes."""

    def __init__(self, state: RoomState, rng: Random, archive_bytes: int = 0) -> None:
        self.state = state
        self.rng = rng
        # How large the room's archive is. It follows the entries, and not the typed text.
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

    def perform(self, request: Request, now: Millis, storage: Storage = _NOTHING) -> None:
        """Carry out a command whole, or raise its `Refusal` and leave the draft as it was."""
        state, length = self.state, len(self.entries)
        now = max(now, state.at)
        try:
            if request.later_at > now:
                if not state.rehearsal:
                    raise Refusal("Only a rehearsal can skip ahead.")
                self.advance(now := request.later_at)
            _require_timely(state, request, now)
            _require_space(request.command, self.archive_bytes)
            if said := request.command.said():
                _admit_words(state, request, now)
            if isinstance(request.command, GameCommand):
                self._play(request, request.command, now)
                if said:
                    storage.keep(request, self.entries[length:], self.state)
                return
            for command in self._parts(request, storage):
                _require_space(command, self.archive_bytes)
                first, part = len(self.entries), replace(request, command=command)
                decided = command.decide(self.state, part, self.rng)
                self._write(decided, request.actor, now, request.key if first == length else "")
                storage.keep(part, self.entries[first:], self.state)
        except Exception:
            self._go_back(state, length)
            raise

    def advance(self, now: Millis) -> None:
        """Let time pass. What falls due is dated when it fell due, however late this runs."""
        self._advance_round(now)
        if (idle := self.state.locks_at) and idle <= now:
            for feature in reversed(FEATURES):
                if feature.when_idle:
                    self._write(feature.when_idle(self.state), "server", idle)

    def _advance_round(self, now: Millis) -> None:
        while (round := self.state.open_round) and (due := round.next_due) and due <= now:
            at, game = max(due, self.state.at), round.game
            if self.archive_bytes > limits.ARCHIVE_BYTES_TO_GO_ON:
                self._write([round_events.RoundEnded(round.results(), "called")], "server", at)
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
                self._write([round_events.RoundEnded(round.results(), "deadline")], "server", at)

    def interrupt(self, last_heartbeat: Millis, resume_at: Millis | None = None) -> None:
        """Take an outage out of the play time."""
        self.advance(last_heartbeat)
        if self.state.running:
            self._write(
                [round_events.Paused(outage=True)], "server", max(last_heartbeat, self.state.at)
            )
            if resume_at is not None:
                self._write([round_events.Resumed()], "server", max(resume_at, self.state.at))

    def _parts(self, request: Request, storage: Storage) -> Sequence[RoomCommand]:
        if isinstance(command := request.command, CompoundCommand):
            parts = command.parts(self.state, request, storage)
        else:
            assert isinstance(command, RoomCommand)
            parts = [command]
        return [storage.complete(part, self.state) for part in parts]

    def _play(self, request: Request, command: GameCommand, now: Millis) -> None:
        """A command for several tables is carried out at each that can take it."""
        command, tables = addressing.addressed(self.state, request, command)
        if not tables:
            raise Refusal("The round is over.")
        first, refusals = len(self.entries), []
        for number, rng in zip(tables, self._same_randomness(len(tables)), strict=True):
            state, length = self.state, len(self.entries)
            try:
                decided = addressing.at_table(state, request, command, number, now, rng)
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
            leaving = isinstance(event, round_events.Left)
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
                    self._append(round_events.TableFinished("finished"), table, "server", at)
        if (round := self.state.open_round) and round.is_over:
            self._append(round_events.RoundEnded(round.results(), "finished"), None, "server", at)

    def _append(
        self, event: Event, table: int | None, actor: Actor, at: Millis, key: str = ""
    ) -> None:
        try:
            # A struct checks its limits only when it is read, so nothing is written unread.
            msgspec.json.decode(msgspec.json.encode(event), type=type(event))
        except msgspec.ValidationError as error:
            raise malformed.explain(error) from None
        if isinstance(event, RoomEvent):
            actor = event.actor_for(actor)
        split = self.state.round and self.state.round.is_split
        self.add(Entry(self.state.seq + 1, at, actor, event, key, table if split else None))


def _bytes(entry: Entry) -> int:
    return len(entry.event.kind) + len(msgspec.json.encode(entry.event)) + _BYTES_AROUND_AN_EVENT


def _require_timely(state: RoomState, request: Request, now: Millis) -> None:
    if request.expires is not None and now > request.expires:
        raise Refusal("That took too long to get through, so nothing was changed. Try again.")
    if isinstance(request.actor, int) and state.seat(request.actor).removed:
        raise Refusal("The facilitator has removed you from this room.")
    if isinstance(request.command, (GameCommand, RoundCommand)):
        if request.round is None:
            raise Refusal("This command must name its round.")
        if request.round != (state.round.number if state.round else 0):
            raise Refusal("That was meant for another round.")


def _admit_words(state: RoomState, request: Request, now: Millis) -> None:
    for feature in FEATURES:
        if feature.admit_words:
            feature.admit_words(state, request, now)


def _require_space(command: Command, archive_bytes: int) -> None:
    """A room that is too long to import again can only be wound up."""
    begins = command.begins_something
    most = limits.ARCHIVE_BYTES_TO_BEGIN if begins else limits.ARCHIVE_BYTES_TO_GO_ON
    if archive_bytes > most and not command.winds_up:
        raise Refusal("This room’s record is full. Open a new room to go on.")


def _concerns(before: RoomState, after: RoomState, entry: Entry) -> Iterable[int] | None:
    event = entry.event
    if isinstance(event, GameEvent) and (round := before.open_round) and after.round:
        was, now = round.table(entry.table), after.round.table(entry.table)
        seats = round.game.concerns(was.state, now.state, event)
        # After a rewind a phone needs its table's summary at once, because that holds the take.
        return now.players if seats is None and round.is_split and was.take == now.take else seats
    if isinstance(event, RoomEvent):
        return event.concerns(before, after)
    return () if isinstance(event, round_events.TableFinished) else None
