"""A room's log, folded once and kept ready for the report, the replay, the log and the sheets."""

import threading
from collections.abc import Hashable, Iterable, Iterator, Sequence
from copy import copy
from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from survival.engine import slow_work
from survival.engine.fold import apply, fold
from survival.engine.game import Debrief
from survival.engine.log import Entry, Millis
from survival.engine.room_round import DebriefKey, RoomRound
from survival.engine.round_events import RoundStarted
from survival.engine.rounds import each_table
from survival.engine.rounds.history import History
from survival.engine.state import RoomState
from survival.rooms.models import Room
from survival.rooms.store import event_rows, explained
from survival.rooms.store.damage import reading_log

CHECKPOINT_EVERY = 100
KEPT_ROOMS = 4


class Placed(Struct, frozen=True, gc=False):
    """An entry with the round that it falls in, if any, and that round's play time."""

    entry: Entry
    round: int | None = None
    started: RoundStarted | None = None
    elapsed: Millis | None = None


class Folded:
    """It holds no names and no typed text, so renaming and anonymising never make it stale."""

    def __init__(self, entries: Iterable[Entry] = (), room: Hashable = None) -> None:
        # With no `room`, its debriefs are shared with nobody.
        self._room = room
        self.state = RoomState()
        self.log: list[Placed] = []
        self._checkpoints = [self.state]
        self._debriefs: dict[DebriefKey | None, dict[int, Debrief]] = {}
        self._add(entries)

    def extended(self, entries: Sequence[Entry]) -> "Folded":
        """A copy, because another request may be reading this one."""
        if not entries:
            return self
        longer = copy(self)
        longer.log, longer._checkpoints = [*self.log], [*self._checkpoints]
        longer._add(entries)
        return longer

    def until(self, seq: int) -> "Folded":
        """The room as it was just after this event."""
        shorter = copy(self)
        shorter.state, shorter.log = next(self.states([seq])), self.log[:seq]
        shorter._checkpoints = self._checkpoints[: seq // CHECKPOINT_EVERY + 1]
        return shorter

    def span(self, round: RoomRound) -> Sequence[Placed]:
        return self.log[round.first_seq - 1 : round.last_seq]

    def histories(self, round: RoomRound) -> dict[int, History]:
        entries = [placed.entry for placed in self.span(round)]
        return each_table.of(round, entries, self.state.rounds[: round.number - 1])

    def debriefs(self, round: RoomRound) -> dict[int, Debrief]:
        """By table. Empty while the round is open, or if this fails. The next call tries again."""
        if (key := round.debrief_key) and not self._debriefs.get(key):
            played = partial(self.histories, round)
            self._debriefs[key] = explained.if_possible(self._room, round, played)
        return self._debriefs.get(key, {})

    def states(self, seqs: Iterable[int]) -> Iterator[RoomState]:
        """The room just after each of these events, in order."""
        state = self._checkpoints[0]
        for seq in slow_work.paced(sorted(seqs)):
            checkpoint = self._checkpoints[seq // CHECKPOINT_EVERY]
            state = checkpoint if checkpoint.seq > state.seq else state
            state = fold((placed.entry for placed in self.log[state.seq : seq]), state)
            yield state

    def _add(self, entries: Iterable[Entry]) -> None:
        for entry in slow_work.paced(entries):
            before, self.state = self.state.round, apply(self.state, entry)
            round = self.state.round
            if entry.event.reopens_round and before and (end := before.last_seq):
                # What came after the end turns out to lie within the round.
                then = (before.number, before.started, before.clock.spent)
                self.log[end:] = [Placed(placed.entry, *then) for placed in self.log[end:]]
            if round and (round.last_seq in (None, entry.seq) or entry.event.may_follow_round):
                elapsed = round.clock.elapsed(entry.at)
                started = round.table(entry.table).started if entry.table else round.started
                self.log.append(Placed(entry, round.number, started, elapsed))
            else:
                self.log.append(Placed(entry))
            if entry.seq % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self.state)


_kept = LRUCache[Hashable, Folded](KEPT_ROOMS)
_keeping = threading.Lock()


def of(room: Room) -> Folded:
    """A log only ever grows, so a room that was read lately needs only its newest events."""
    key = (room.pk, room.code)
    with slow_work.alone((Folded, key)):
        with _keeping:
            folded = _kept.get(key) or Folded(room=key)
        with reading_log(room.pk):
            folded = folded.extended(list(event_rows.entries(room.pk, after=folded.state.seq)))
        with _keeping:
            _kept[key] = folded
    return folded
