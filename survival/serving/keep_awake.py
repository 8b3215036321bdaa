"""Keeps the computer and its screen from sleeping while a round runs, where the system allows."""

import logging
import platform
import threading

from survival.rooms.live.hub import Hub

logger = logging.getLogger(__name__)


class KeepAwake:
    """A chore for the hub's tick."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None
        self._reported = ""
        # wakepy needs this, and Python remembers it. On Windows it is a WMI query, which can crash
        # some versions of Python if the computer is busy, as it is when a round starts.
        platform.uname()

    async def __call__(self, hub: Hub) -> None:
        snapshots = (room.snapshot for room in hub.rooms.values())
        running = any(each.state.running and not each.directory.closed for each in snapshots)
        if running and not self._release:
            self._release = threading.Event()
            # Asking the system can block, and the thread that asked must be the one to let go.
            threading.Thread(target=self._hold, args=[self._release], daemon=True).start()
        elif self._release and not running:
            self._release.set()
            self._release = None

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
            logger.info("This computer %s awake while a round runs", outcome)
