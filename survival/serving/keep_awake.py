"""Keeps the computer and its screen from sleeping while a room is in use, if the system allows."""

import logging
import platform
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from survival.engine.snapshot import Snapshot
from survival.rooms.live.hub import Hub
from survival.workshops.slides.state import ShowingWords

logger = logging.getLogger(__name__)

# A screen on which nothing has happened for this long has been forgotten.
QUIET_SECONDS = 2 * 60 * 60
# People who are saving their own pages have left the room's screens.
LINGER_SECONDS = 10 * 60


class _Use(NamedTuple):
    seq: int
    # When something last happened in the room, and when a screen last had it open.
    active: float
    open: float


class KeepAwake:
    """A chore for the hub's tick."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._uses: dict[int, _Use] = {}
        self._release: threading.Event | None = None
        self._reported = ""
        # wakepy needs this, and Python remembers it. On Windows it is a WMI query, which can crash
        # some versions of Python if the computer is busy, as it is when a hall joins.
        platform.uname()

    async def __call__(self, hub: Hub) -> None:
        wanted = self._in_use(hub, self._clock())
        if wanted and not self._release:
            self._release = threading.Event()
            # Asking the system can block, and the thread that asked must be the one to let go.
            threading.Thread(target=self._hold, args=[self._release], daemon=True).start()
        elif self._release and not wanted:
            self._release.set()
            self._release = None

    def _in_use(self, hub: Hub, now: float) -> bool:
        """The hub holds a room while its round runs, or a screen has it open or polls it."""
        for id, room in hub.rooms.items():
            snapshot, before = room.snapshot, self._uses.get(id)
            if not snapshot.directory.closed:
                quiet = before and before.seq == snapshot.state.seq and not _counts_down(snapshot)
                active = before.active if before and quiet else now
                self._uses[id] = _Use(snapshot.state.seq, active, now)
        self._uses = {id: use for id, use in self._uses.items() if now - use.open < LINGER_SECONDS}
        return any(now - use.active < QUIET_SECONDS for use in self._uses.values())

    def _hold(self, release: threading.Event) -> None:
        try:
            from wakepy import keep

            with keep.presenting(on_fail="pass") as mode:
                self._report("is kept" if mode.active else "cannot be kept")
                release.wait()
        except Exception as error:
            logger.warning("Keeping this computer awake failed: %s", error)

    def _report(self, outcome: str) -> None:
        if outcome != self._reported:
            self._reported = outcome
            logger.info("This computer %s awake while a room is in use", outcome)


def _counts_down(snapshot: Snapshot) -> bool:
    """A timed round or a break goes on, however long nothing happens in it."""
    state = snapshot.state
    if isinstance(state.activity, ShowingWords):
        return (state.activity.until or 0) > snapshot.now()
    return bool(state.running and state.open_round and state.open_round.next_due)
