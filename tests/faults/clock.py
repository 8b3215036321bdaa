"""A real server's time, moved on by a test that would otherwise have to wait for it."""

from pathlib import Path

from survival.engine.clock import wall_time
from tests.faults.fixtures import status_of, wait_for
from tests.faults.hall import query


class MovableClock:
    """It is the clock of any server that is started with its `environment`."""

    def __init__(self, folder, start=None):
        self._late = wall_time() - start if start else 0
        self._skipped = folder / "skipped"
        self._skipped.touch()
        movable = Path(__file__).with_name("movable")
        self.environment = {"PYTHONPATH": str(movable), "SKIPPED": str(self._skipped)}
        self.environment["LATE"] = str(self._late)

    def now(self):
        return wall_time() - self._late + 1000 * self._skipped.stat().st_size

    def jump(self, seconds):
        """All at once, as for a laptop that slept."""
        with self._skipped.open("ab") as file:
            file.write(bytes(seconds))

    def run_to(self, moment, server):
        """A heartbeat at a time, since a server takes a longer gap for an outage."""
        while self.now() < moment:
            self.jump(1)
            _await_heartbeat(server, self.now() - 500)


def _await_heartbeat(server, since):
    def has_beaten():
        status_of(f"{server.url}/health/")  # This wakes its loop, which finds its timers due.
        return not query(server, f"SELECT 1 FROM rooms_room WHERE heartbeat < {since}")

    wait_for(has_beaten)
