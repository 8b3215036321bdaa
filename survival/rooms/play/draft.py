"""The next entries of a room's log, worked out but not yet saved."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

import msgspec

from survival.rooms import events, malformed
from survival.rooms.log import Actor, Entry, Event, GameEvent, Millis, Request
from survival.rooms.play.decide import decide
from survival.rooms.play.state import RoomState, apply

_SEEN_BY_GAME = (GameEvent, events.Entered, events.Left)


class Draft:
    """Builds on an immutable state, so dropping a draft is all that a rollback takes."""

    def __init__(self, state: RoomState, rng: Random) -> None:
        self.state = state
        self.rng = rng
        self.entries: list[Entry] = []
        # The seats whose own view has changed, or None for all of them.
        self.concerned: set[int] | None = set()

    def add(self, entry: Entry) -> None:
        before, self.state = self.state, apply(self.state, entry)
        self.entries.append(entry)
        if self.concerned is not None:
            seats = _concerns(before, self.state, entry.event)
            if seats is None:
                self.concerned = None
            else:
                self.concerned.update(seats)

    def perform(
        self,
        request: Request,
        now: Millis,
        file: Callable[[Sequence[Entry]], None] = lambda entries: None,
    ) -> None:
        """Carry out a command whole, or raise its `Refusal` and leave the draft as it was.

        `file` keeps what belongs beside the log, such as a name, and may refuse too.
        """
        state, length = self.state, len(self.entries)
        now = max(now, state.at)
        try:
            self._write(decide(state, request, now, self.rng), request.actor, now, request.key)
            file(self.entries[length:])
        except Exception:
            self.state = state
            del self.entries[length:]
            raise

    def advance(self, now: Millis) -> None:
        """Let time pass. What falls due is dated when it fell due, however late this runs."""
        while (round := self.state.open_round) and (due := round.next_due) and due <= now:
            at = max(due, self.state.at)
            if round.clock.reaches(round.game.due(round.state)) == due:
                self._write(round.game.on_due(round.state, self.rng), "server", at)
            else:
                self._write([events.RoundEnded(round.results(), "deadline")], "server", at)

    def interrupt(self, last_heartbeat: Millis, resume_at: Millis | None = None) -> None:
        """Take an outage out of the play time."""
        self.advance(last_heartbeat)
        if self.state.running:
            self._write([events.Paused(outage=True)], "server", max(last_heartbeat, self.state.at))
            if resume_at is not None:
                self._write([events.Resumed()], "server", max(resume_at, self.state.at))

    def _write(self, new: Iterable[Event], actor: Actor, at: Millis, key: str = "") -> None:
        for event in new:
            if not isinstance(event, events.Left):
                self._write_with_consequences(event, actor, at, key)
            elif self.state.open_round:
                # Of several who leave together, any one may be the one that ends the round.
                self._write_with_consequences(event, actor, at, key)
                self._end_if_over(at)
            if isinstance(event, GameEvent) and event.reopens_round:
                self._end_if_over(at)
            key = ""
        self._end_if_over(at)

    def _end_if_over(self, at: Millis) -> None:
        round = self.state.open_round
        if round and (not round.players or round.game.is_over(round.state)):
            self._append(events.RoundEnded(round.results(), "finished"), "server", at)

    def _append(self, event: Event, actor: Actor, at: Millis, key: str = "") -> None:
        try:
            # A struct checks its limits only when it is read, so nothing is written unread.
            msgspec.json.decode(msgspec.json.encode(event), type=type(event))
        except msgspec.ValidationError as error:
            raise malformed.explain(error) from None
        self.add(Entry(self.state.seq + 1, at, actor, event, key))

    def _write_with_consequences(self, event: Event, actor: Actor, at: Millis, key: str) -> None:
        self._append(event, actor, at, key)
        if isinstance(event, _SEEN_BY_GAME) and (round := self.state.open_round):
            for consequence in round.game.consequences(round.state, event):
                self._append(consequence, "server", at)


def _concerns(before: RoomState, after: RoomState, event: Event) -> Iterable[int] | None:
    if isinstance(event, GameEvent) and (round := before.open_round) and after.round:
        return round.game.concerns(round.state, after.round.state, event)
    match event:
        case events.Joined() | events.SatOut() | events.SatIn() | events.Moved():
            return (event.seat,)
        case events.NoteSent(seat) if seat is not None:
            return (seat,)
        case events.SlideShown() | events.Briefed() | events.LinkCreated() | events.LinkRevoked():
            return ()
    return None
