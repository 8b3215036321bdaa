"""Who is connected. This is expiring data, outside the log."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from survival.rooms import models
from survival.rooms.clock import wall_time
from survival.rooms.log import Millis

LIFETIME: Millis = 8_000


class Presence:
    """One room's connected seats: by socket here, by HTTP here, or on another worker."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.version = 0
        self._changed = changed
        self._sockets: Counter[int] = Counter()
        self._polling_until: dict[int, Millis] = {}
        self._elsewhere: frozenset[int] = frozenset()

    def here(self) -> frozenset[int]:
        return frozenset(self._sockets).union(self._polling_until)

    def seats(self) -> frozenset[int]:
        return self.here() | self._elsewhere

    def connect(self, seat: int) -> None:
        self._sockets[seat] += 1
        self._change()

    def disconnect(self, seat: int) -> None:
        self._sockets[seat] -= 1
        if not self._sockets[seat]:
            del self._sockets[seat]
        self._change()

    def poll(self, seat: int) -> None:
        if seat not in self._polling_until:
            self._change()
        self._polling_until[seat] = wall_time() + LIFETIME

    def tick(self, now: Millis, elsewhere: frozenset[int]) -> None:
        polling = {seat: until for seat, until in self._polling_until.items() if until > now}
        if elsewhere != self._elsewhere or len(polling) < len(self._polling_until):
            self._elsewhere, self._polling_until = elsewhere, polling
            self._change()

    def _change(self) -> None:
        self.version += 1
        self._changed()


def exchange(worker: str, here: Mapping[int, Collection[int]]) -> dict[int, frozenset[int]]:
    """Store this worker's seats for each room, and read the other workers'."""
    now = wall_time()
    models.Presence.objects.filter(until__lt=now).delete()
    existing = set(models.Room.objects.filter(pk__in=here).values_list("pk", flat=True))
    models.Presence.objects.bulk_create(
        (
            models.Presence(room_id=room, worker=worker, seats=sorted(seats), until=now + LIFETIME)
            for room, seats in here.items()
            if room in existing
        ),
        update_conflicts=True,
        unique_fields=["room", "worker"],
        update_fields=["seats", "until"],
    )
    elsewhere: dict[int, frozenset[int]] = {}
    others = models.Presence.objects.filter(room__in=here).exclude(worker=worker)
    for room, seats in others.values_list("room", "seats"):
        elsewhere[room] = elsewhere.get(room, frozenset()).union(seats)
    return elsewhere
