"""The one write path. In one transaction: lock the room, read what is new, decide, append."""

import logging
from collections.abc import Callable, Sequence
from random import SystemRandom

from django.db import Error as DatabaseError
from django.db import transaction
from msgspec import Struct

from survival.engine import round_events
from survival.engine.clock import wall_time
from survival.engine.directory import Directory
from survival.engine.draft import Draft
from survival.engine.feature import AdminCommand
from survival.engine.log import Millis, Request
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.store import directory, event_rows
from survival.rooms.store.damage import reading_log
from survival.rooms.store.storage import RoomStorage

logger = logging.getLogger(__name__)

# A running round that no worker has looked after for this long has been through an outage.
OUTAGE: Millis = 5_000
_WORTH_LOGGING = (
    round_events.RoundStarted,
    round_events.Paused,
    round_events.Resumed,
    round_events.RoundEnded,
)


class News(Struct, frozen=True):
    """What a commit or a catch-up found."""

    snapshot: Snapshot
    # The seats whose own view has changed, or None for all of them.
    concerned: set[int] | None
    # For each request, the seq that it reached or why it was refused.
    outcomes: Sequence[int | Refusal] = ()
    wrote: bool = False


class Ledger:
    """One room's folded log. It moves on only after a commit, and serves one thread at a time."""

    def __init__(self, room_id: int) -> None:
        self.room_id, self._storage = room_id, RoomStorage(room_id)
        self._forget()

    def _forget(self) -> None:
        self.snapshot = Snapshot()
        self._applied: dict[str, int] = {}
        # How much of an archive the events take.
        self._log_bytes = 0

    def catch_up(self) -> News:
        draft = self._draft()
        ahead = max(self.snapshot.ahead, _lead(draft.state, wall_time()))
        return self._adopt(draft, self._directory_after(draft), ahead)

    def commit(
        self,
        requests: Sequence[Request],
        awake_since: Callable[[], Millis] = wall_time,
        gap: Millis = OUTAGE,
    ) -> News:
        """Save what is due and then the requests, all together. Raises if nothing was saved."""
        with transaction.atomic():
            seq, heartbeat, closed = event_rows.lock(self.room_id)
            if seq < self.snapshot.state.seq:  # A dump was restored under a running server.
                self._forget()
            draft, wall = self._draft(behind=seq > self.snapshot.state.seq), wall_time()
            ahead = max(self.snapshot.ahead, _lead(draft.state, wall), (heartbeat or 0) - wall)
            now, before, stored = wall + ahead, draft.state, len(draft.entries)
            if heartbeat is not None and (lost := abs(wall - heartbeat)) > gap:
                # A worker that was awake all along lost only its database, so play goes on.
                # It is asked only now, because it may have slept since this commit was queued.
                was_awake = awake_since() < heartbeat < wall
                logger.warning("Room %s lost %d s to an outage", self.room_id, lost / 1e3)
                draft.interrupt(min(now, heartbeat + ahead), resume_at=now if was_awake else None)
            if not closed:
                draft.advance(now)
            applied = _keys(draft)
            outcomes = [self._perform(draft, r, now, closed, applied) for r in requests]
            ahead = max(ahead, _lead(draft.state, wall))  # A rehearsal may have skipped ahead.

            if new := draft.entries[stored:]:
                event_rows.append(self.room_id, new)
                running = draft.state.running and not closed
                event_rows.move_head(self.room_id, draft.state, wall, running)
                self._storage.tidy_up(before, new, draft.state)
            listed = self._directory_after(draft)
        for entry in new:
            if isinstance(entry.event, _WORTH_LOGGING):
                logger.info("Room %s, event %s: %s", self.room_id, entry.seq, entry.event.kind)
        return self._adopt(draft, listed, ahead, outcomes, wrote=bool(new))

    def _perform(
        self, draft: Draft, request: Request, now: Millis, closed: bool, applied: dict[str, int]
    ) -> int | Refusal:
        key = request.key
        if seq := self._applied.get(key) or applied.get(key):
            return seq
        if closed and not isinstance(request.command, AdminCommand):
            return Refusal("This room is closed to play.")
        # A socket outlives its sign-in by up to a second.
        if request.sender_stands and not request.sender_stands():
            return NotSaved("Sign in as a facilitator of this room.")
        first_seq = draft.state.seq + 1
        try:
            draft.perform(request, now, self._storage)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        except DatabaseError:
            raise
        except Exception:
            # A fault in one command must not take the rest of the batch with it.
            logger.exception("Could not decide %s", type(request.command).__name__)
            return Refusal("Something went wrong, and nothing was changed.")
        applied[key] = min(first_seq, draft.state.seq)
        return applied[key]

    def _draft(self, behind: bool = True) -> Draft:
        archived = self._log_bytes + self.snapshot.directory.typed_bytes
        draft = Draft(self.snapshot.state, SystemRandom(), archived)
        if behind:
            with reading_log(self.room_id):
                for entry in event_rows.entries(self.room_id, after=draft.state.seq):
                    draft.add(entry)
        return draft

    def _directory_after(self, draft: Draft) -> Directory:
        return directory.after(self.snapshot, self.room_id, draft.entries)

    def _adopt(
        self,
        draft: Draft,
        listed: Directory,
        ahead: Millis,
        outcomes: Sequence[int | Refusal] = (),
        wrote: bool = False,
    ) -> News:
        self._applied.update(_keys(draft))
        self._log_bytes = draft.archive_bytes - self.snapshot.directory.typed_bytes
        if draft.entries or listed is not self.snapshot.directory or ahead != self.snapshot.ahead:
            self.snapshot = Snapshot(draft.state, listed, ahead)
        return News(self.snapshot, draft.concerned, outcomes, wrote)


def _lead(state: RoomState, wall: Millis) -> Millis:
    """How far ahead of the server's time the log proves the room's own to be."""
    return max(state.at - wall, state.skipped)


def _keys(draft: Draft) -> dict[str, int]:
    return {entry.command_key: entry.seq for entry in draft.entries if entry.command_key}
