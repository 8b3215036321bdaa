"""What each of a room's screens on this worker is told, and when."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial

from msgspec import Raw

from survival.accounts.identity import Credential
from survival.engine import limits, screens, searches
from survival.engine.activities import Debriefing, uncovered
from survival.engine.game import Debrief
from survival.engine.log import Role
from survival.engine.malformed import Malformed
from survival.engine.room_round import DebriefKey, RoomRound
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.engine.views import NOT_LIVE, Latest, Live
from survival.engine.wording import Phrase
from survival.rooms.live import running_figures
from survival.rooms.live.frames import Frame, Reason, Reply, farewell
from survival.rooms.live.presence import Presence
from survival.rooms.live.searching import search
from survival.rooms.live.tasks import spawn
from survival.rooms.live.turns import Turns
from survival.rooms.live.viewers import Dismissal, SignedOut, Viewer
from survival.rooms.live.watchers import Group, Watcher, Watchers

logger = logging.getLogger(__name__)

SUMMARY_SECONDS = 0.25
# In all, so that in a very large room the summaries leave time for the trades.
SUMMARIES_A_SECOND = 4000
GLANCE_SECONDS = 0.08
_FIRST_TO_LAST = (Role.PLAYER, Role.BANKER, Role.PROJECTOR, Role.FACILITATOR)


class Audience:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.presence = Presence(self.refresh)
        # Each table's latest debrief, under its round's `debrief_key`. None if that failed.
        self._debriefs: dict[DebriefKey | None, Mapping[int, Debrief] | None] = {}
        # When those were ready. A film that was shown earlier runs from then.
        self._debriefed_at = 0
        # That round's score and then those of earlier groups, under the same key.
        self._scores: dict[DebriefKey | None, tuple[float, ...]] = {}
        self._watchers = Watchers(snapshot)
        self._summaries: dict[Group, tuple[int, bytes]] = {}
        self._latest = Latest()
        self._searching: asyncio.Task[None] | None = None
        self._stale = asyncio.Event()
        self._everything_stale = asyncio.Event()

    def __len__(self) -> int:
        return len(self._watchers)

    @property
    def scores(self) -> tuple[float, ...]:
        round = self.snapshot.state.round
        return self._scores.get(round.debrief_key, ()) if round else ()

    def includes(self, watcher: Watcher) -> bool:
        return watcher in self._watchers

    async def admit(self, watcher: Watcher) -> None:
        frame = await self.whole_frame(watcher.viewer)
        watcher.viewer.check(self.snapshot)
        self._watchers.add(watcher)
        self.refresh()  # The room may have moved on while the frame was being made.
        if seat := watcher.viewer.seat:
            self.presence.connect(seat)
        await watcher.send(self.text(frame))
        self.mark_shown(watcher, frame)
        if seat and len(tabs := self._watchers.at(seat)) > limits.SOCKETS_PER_SEAT:
            await self.dismiss(
                tabs[0], Dismissal("You have this game open in too many other tabs.")
            )

    def release(self, watcher: Watcher) -> None:
        if watcher in self._watchers:
            self._watchers.remove(watcher)
            if seat := watcher.viewer.seat:
                self.presence.disconnect(seat)

    async def dismiss(self, watcher: Watcher, dismissal: Dismissal) -> None:
        self.release(watcher)
        await watcher.send(farewell(dismissal))
        await watcher.close(dismissal.close_code)

    async def dismiss_all(self, dismissal: Dismissal) -> None:
        for watcher in self._watchers:
            await self.dismiss(watcher, dismissal)

    def credentials(self) -> set[Credential]:
        return {w.viewer.credential for w in self._watchers if w.viewer.credential}

    async def sign_out(self, lapsed: Collection[Credential]) -> None:
        for watcher in [w for w in self._watchers if w.viewer.credential in lapsed]:
            await self.dismiss(watcher, SignedOut())

    def show_debrief(self, round: RoomRound, debriefs: Mapping[int, Debrief] | None) -> None:
        self._debriefs, self._debriefed_at = {round.debrief_key: debriefs}, self.snapshot.now()
        self.refresh(everything=True)

    def offer_comparison(self, round: RoomRound, scores: tuple[float, ...]) -> None:
        self._scores, self._summaries = {round.debrief_key: scores}, {}
        self.refresh()

    async def update(self, snapshot: Snapshot, concerned: Collection[int] | None) -> None:
        """Tell the players concerned at once. The shared summaries follow, coalesced."""
        before, self.snapshot, self._summaries = self.snapshot, snapshot, {}
        self._watchers.follow(snapshot)
        if len(snapshot.state.rounds) != len(before.state.rounds):
            self.presence.forget_absent_bankers()
        if concerned is None or snapshot.directory.links is not before.directory.links:
            await self._dismiss_the_revoked()
        self.refresh(everything=concerned is None)
        for seat in concerned or ():
            for watcher in self._watchers.at(seat):
                if not watcher.awaiting_reply:
                    await watcher.send(self.text(self.own_frame(watcher.viewer)))

    def refresh(self, everything: bool = False) -> None:
        self._stale.set()
        if everything:
            self._everything_stale.set()

    async def broadcast_forever(self) -> None:
        while True:
            await self._stale.wait()
            self._stale.clear()
            everything, began = self._everything_stale.is_set(), time.monotonic()
            self._everything_stale.clear()
            try:
                await self._broadcast(everything)
            except Exception:
                logger.exception("Could not show room %s", self.snapshot.directory.code)
            apart = max(SUMMARY_SECONDS, len(self) / SUMMARIES_A_SECOND)
            with suppress(TimeoutError):
                async with asyncio.timeout(max(0.05, apart - (time.monotonic() - began))):
                    await self._everything_stale.wait()

    def own_frame(self, viewer: Viewer, reply: Reply | None = None) -> Frame:
        frame = Frame(self.snapshot.now(), self.snapshot.state.seq)
        if viewer.seat:
            frame.seat = screens.seat_view(self.snapshot, viewer.seat, viewer.device_key)
        if reply:
            frame.reply = reply
        return frame

    async def whole_frame(self, viewer: Viewer, reply: Reply | None = None) -> Frame:
        """Everything that a screen shows. Nothing else is needed to catch up."""
        seq, summary = await self._summary(self._watchers.group_of(viewer))
        return self._with_summary(self.own_frame(viewer, reply), viewer, seq, summary)

    def mark_shown(self, watcher: Watcher, frame: Frame) -> None:
        if isinstance(frame.room, Raw):
            watcher.shown, watcher.shown_seq = bytes(frame.room), frame.seq

    def text(self, frame: Frame) -> str:
        return screens.encode(frame, self.snapshot).decode()

    def reason(self, phrase: Phrase) -> Reason:
        place = f" (at {phrase.path})" if isinstance(phrase, Malformed) and phrase.path else ""
        return Reason(phrase.render(name=self.snapshot.directory.name) + place, phrase)

    async def _broadcast(self, everything: bool) -> None:
        groups, turns = self._watchers.groups(), Turns()
        for group in sorted(groups, key=lambda group: _FIRST_TO_LAST.index(group.role)):
            seq, summary = await self._summary(group)
            shared = self.text(Frame(self.snapshot.now(), seq, Raw(summary)))
            for watcher in groups[group] if everything else self._due(groups[group], summary):
                if watcher.shown_seq > seq or (watcher.shown == summary and not everything):
                    continue
                # It may have left, or moved to another table, since the groups were made.
                if (
                    watcher not in self._watchers
                    or self._watchers.group_of(watcher.viewer) != group
                ):
                    continue
                if everything:
                    frame = self.own_frame(watcher.viewer)
                    await watcher.send(
                        self.text(self._with_summary(frame, watcher.viewer, seq, summary))
                    )
                else:
                    await watcher.send(shared)
                watcher.shown, watcher.shown_seq = summary, seq
                await turns.count_one()
            await turns.count_one()  # Making a summary takes about as long as sending one.

    def _due(self, group: list[Watcher], summary: bytes) -> list[Watcher]:
        """All but those who can wait for a later broadcast. The longest untold go first."""
        round, at_once = self.snapshot.state.open_round, running_figures.PHONES_AT_ONCE
        if len(group) <= at_once or round is None:
            return group
        can_wait = running_figures.only_news_in(summary, round.game.running_figures)
        behind = sorted((w for w in group if w.shown != summary), key=lambda w: w.shown_seq)
        due = [w for place, w in enumerate(behind) if place < at_once or not can_wait(w.shown)]
        if len(due) < len(behind):
            self.refresh()
        return due

    def _with_summary(self, frame: Frame, viewer: Viewer, seq: int, summary: bytes) -> Frame:
        frame.seq, frame.room, frame.debrief = seq, Raw(summary), None
        round = self.snapshot.state.round
        if round is None or round.debrief_key not in self._debriefs or viewer.role is Role.BANKER:
            return frame
        if (debriefs := self._debriefs[round.debrief_key]) is None:
            frame.debrief = {"round": round.number, "view": None, "failed": True}
            return frame
        activity = uncovered(self.snapshot.state.activity)
        debriefing = activity if isinstance(activity, Debriefing) else Debriefing()
        on_wall = debriefing.table or round.last_playing

        def of_table(table: int, view: object) -> dict[str, object]:
            whose = {"table": table} if round.is_split else {}
            return {"round": round.number, "view": view, **whose}

        # A dashboard may be mirrored, so it gets only what may go on the wall.
        frame.debrief = wall = of_table(on_wall, debriefs[on_wall].public) | {
            "at": self._debriefed_at
        }
        if viewer.seat:
            own = round.seating.get(viewer.seat, round.last_playing)
            story = of_table(own, debriefs[own].stories.get(viewer.seat))
            # Not before a slide is shown, because the debrief holds the game's answers.
            follows = viewer.with_slides and debriefing.slide is not None
            frame.debrief = {**story, "wall": wall} if follows else story
        return frame

    async def _summary(self, group: Group) -> tuple[int, bytes]:
        """A group's shared view, serialised once however many screens want it."""
        snapshot, summaries = self.snapshot, self._summaries
        version = 0 if group.role is Role.PLAYER else self.presence.version
        cached = summaries.get(group)
        if cached is None or cached[0] != version:
            if group.role is Role.PLAYER and not group.with_slides:
                summary = _summarise(snapshot, group)
            else:  # These grow with the room and may ask a solver.
                summary = await self._large_summary(snapshot, group)
            cached = summaries[group] = (version, summary)
        return snapshot.state.seq, cached[1]

    async def _large_summary(self, snapshot: Snapshot, group: Group) -> bytes:
        """It waits a moment for a solver, and otherwise goes out again when that has answered."""
        present = self.presence
        live = Live(
            connected=present.seats(),
            bankers=present.bankers(),
            typing=present.typing(),
            earlier_groups=len(self.scores[1:]),
            latest=self._latest,
        )
        make = partial(_summarise, snapshot, group, live)
        with searches.limited() as put_off:
            summary = await asyncio.to_thread(make)
        if put_off and self._searching is None:
            self._searching = spawn(self._search(put_off))
            if (await asyncio.wait([self._searching], timeout=GLANCE_SECONDS))[0]:
                with searches.limited():
                    summary = await asyncio.to_thread(make)
        return summary

    async def _search(self, put_off: list[searches.Work]) -> None:
        try:
            await search(put_off)
        finally:
            self._searching = None
        self._summaries = {}
        self.refresh()

    async def _dismiss_the_revoked(self) -> None:
        for watcher in self._watchers:
            try:
                watcher.viewer.check(self.snapshot)
            except Dismissal as dismissal:
                await self.dismiss(watcher, dismissal)


def _summarise(snapshot: Snapshot, group: Group, live: Live = NOT_LIVE) -> bytes:
    role, table, with_slides, seated = group
    if role is Role.BANKER:
        return screens.encode(round_screens.banker_view(snapshot), snapshot)
    view = screens.room_view(snapshot, role, live, table, with_slides, seated)
    return screens.encode(view, snapshot)
