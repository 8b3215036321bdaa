"""Who is connected. This is expiring data, outside the log."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import TypeAlias

from survival.engine.clock import wall_time
from survival.engine.log import Millis
from survival.engine.views import Bankers
from survival.rooms import models

LIFETIME: Millis = 8_000
MOST_BANKERS = 50
_BANKER = "banker "
# Also said by a banker who has nothing left to send, after the round.
_DONE = "done "
_TYPING = "typing "

# A seat's number, or words for anything else that a screen keeps saying, such as "banker 12".
Mark: TypeAlias = int | str


class Presence:
    """One room's connected screens: by socket here, lately heard here, or on another worker."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.version = 0
        self._changed = changed
        self._sockets: Counter[int] = Counter()
        self._heard_until: dict[Mark, Millis] = {}
        self._typing: dict[int, str] = {}
        self._elsewhere: frozenset[Mark] = frozenset()
        # Every banker's screen that has been there since the round began, and is not done.
        self._bankers_seen: frozenset[str] = frozenset()

    def here(self) -> frozenset[Mark]:
        return frozenset(self._heard_until).union(self._sockets)

    def seats(self) -> frozenset[int]:
        return frozenset(mark for mark in self.here() | self._elsewhere if isinstance(mark, int))

    def marks(self, start: str) -> frozenset[str]:
        heard = self._elsewhere.union(self._heard_until)
        return frozenset(mark for mark in heard if isinstance(mark, str) and mark.startswith(start))

    def bankers(self) -> Bankers:
        online = self.marks(_BANKER)
        return Bankers(len(online), len(self._bankers_seen - online))

    def connect(self, seat: int) -> None:
        self._sockets[seat] += 1
        self._change()

    def disconnect(self, seat: int) -> None:
        self._sockets[seat] -= 1
        if not self._sockets[seat]:
            del self._sockets[seat]
        self._change()

    def hear(self, mark: Mark) -> None:
        """It counts as present for `LIFETIME`."""
        if mark not in self._heard_until:
            self._change()
        self._heard_until[mark] = wall_time() + LIFETIME

    def hear_banker(self, screen: str, done: bool) -> None:
        """An open socket is no proof: it takes far longer to notice that one has died."""
        mark = _BANKER + screen
        if len(self._bankers_seen | self.marks(_BANKER) | {mark}) > MOST_BANKERS:
            return
        self.hear(mark)
        if done:
            self.hear(_DONE + mark)
        else:
            self._heard_until.pop(_DONE + mark, None)
        self._note_bankers()

    def hear_typing(self, seat: int, question: int | None) -> None:
        """A seat types for one question at a time, or for none."""
        was = self._typing.pop(seat, "")
        mark = "" if question is None else f"{_TYPING}{question} {seat}"
        if was != mark and was in self._heard_until:
            del self._heard_until[was]
            self._change()
        if mark:
            self._typing[seat] = mark
            self.hear(mark)

    def typing(self) -> Counter[int]:
        """How many are typing, by question."""
        return Counter(int(mark.split()[1]) for mark in self.marks(_TYPING))

    def forget_absent_bankers(self) -> None:
        self._bankers_seen = frozenset()
        self._note_bankers()
        self._change()

    def tick(self, now: Millis, elsewhere: frozenset[Mark]) -> None:
        heard = {mark: until for mark, until in self._heard_until.items() if until > now}
        if elsewhere != self._elsewhere or len(heard) < len(self._heard_until):
            self._elsewhere, self._heard_until = elsewhere, heard
            self._note_bankers()
            self._change()

    def _note_bankers(self) -> None:
        done = {mark.removeprefix(_DONE) for mark in self.marks(_DONE)}
        self._bankers_seen = (self._bankers_seen | self.marks(_BANKER)) - done

    def _change(self) -> None:
        self.version += 1
        self._changed()


def exchange(worker: str, here: Mapping[int, Collection[Mark]]) -> dict[int, frozenset[Mark]]:
    """Store this worker's marks for each room, and read the other workers'."""
    now = wall_time()
    models.Presence.objects.filter(until__lt=now).delete()
    existing = set(models.Room.objects.filter(pk__in=here).values_list("pk", flat=True))
    models.Presence.objects.bulk_create(
        (
            models.Presence(room_id=room, worker=worker, seats=list(marks), until=now + LIFETIME)
            for room, marks in here.items()
            if room in existing
        ),
        update_conflicts=True,
        unique_fields=["room", "worker"],
        update_fields=["seats", "until"],
    )
    elsewhere: dict[int, frozenset[Mark]] = {}
    others = models.Presence.objects.filter(room__in=here).exclude(worker=worker)
    for room, seats in others.values_list("room", "seats"):
        elsewhere[room] = elsewhere.get(room, frozenset()).union(seats)
    return elsewhere
