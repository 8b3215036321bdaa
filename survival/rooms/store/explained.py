"""A round's debriefs, worked out once for the live room and all the pages that want them."""

import logging
import threading
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from cachetools import LRUCache

from survival.engine import searches, slow_work
from survival.engine.game import Debrief
from survival.engine.room_round import RoomRound
from survival.engine.rounds.history import History

logger = logging.getLogger(__name__)

# However many tables there are, the solver has this long for all that a debrief can do without.
SOLVING_SECONDS = 20
# A debrief is about as large as its round's log, so they are counted in events.
EVENTS_KEPT = 50_000


Histories: TypeAlias = Callable[[], Mapping[int, History]]


class _Kept(NamedTuple):
    by_table: dict[int, Debrief]
    events: int


_kept = LRUCache[Hashable, _Kept](EVENTS_KEPT, lambda kept: min(kept.events, EVENTS_KEPT))
_keeping = threading.Lock()


def debriefs(room: Hashable, round: RoomRound, histories: Histories) -> dict[int, Debrief]:
    """By table. `room` is its id and its code, because SQLite may give an id out again."""
    key = (room, round.debrief_key)
    with slow_work.alone(key):
        with _keeping, suppress(KeyError):
            return _kept[key].by_table
        played = histories()
        by_table = _afresh(round, played)
        with _keeping:
            _kept[key] = _Kept(by_table, sum(len(each.entries) for each in played.values()))
    return by_table


def if_possible(room: Hashable, round: RoomRound, histories: Histories) -> dict[int, Debrief]:
    """For a page, which shows the rest of a room if this fails. With no `room`, nothing is kept.

    That is for whoever reads many rooms once, and would push out those that others want again.
    """
    try:
        return debriefs(room, round, histories) if room else _afresh(round, histories())
    except Exception:
        logger.exception("Could not explain round %s", round.number)
        return {}


def _afresh(round: RoomRound, played: Mapping[int, History]) -> dict[int, Debrief]:
    with searches.in_all(SOLVING_SECONDS):
        own = {n: round.game.debrief(played[n]) for n in slow_work.paced(played)}
    return dict(round.game.whole_room(round.tables, own))
