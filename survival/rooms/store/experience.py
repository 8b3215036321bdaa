"""How long a facilitator's latest groups took. It reads as little of 2,000 rooms as of 20."""

import threading
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime

from cachetools import LRUCache, cached
from django.contrib.auth.models import User

from survival.engine.fold import fold
from survival.engine.log import EVENTS
from survival.engine.round_events import RoundEnded
from survival.engine.timing import Experience, Rounds, Timing
from survival.rooms.models import Event, Room
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log

LATEST_ROOMS = 20
# A few very large rooms are enough, and each has to be read whole.
EVENTS_READ = 50_000


def experience(facilitator: User, game: str, code: str = "") -> Experience:
    """`code` is that of the room which is being set up, if any."""
    real = Room.objects.real().values_list("pk", "created")
    here = Room.objects.led_by(facilitator).real().filter(code=code).values_list("pk", "created")
    ours: Rounds = ()
    for pk, created in here if code else ():
        ours = _timings(pk, created, _last_result(pk)).get(game, ())
    # As keys, because a room and its imported archive are one group.
    groups, read = dict[Rounds, None](), 0
    latest = real.filter(owner=facilitator).exclude(code=code).order_by("-pk")[:LATEST_ROOMS]
    for pk, created in latest:
        until = _last_result(pk)
        if (theirs := _timings(pk, created, until).get(game)) and theirs != ours:
            groups[theirs] = None
        if (read := read + until) > EVENTS_READ:
            break
    return Experience(ours, tuple(groups))


def _last_result(room_id: int) -> int:
    """The seq after which nothing bears on a finished round, so that a join keeps the cache."""
    kinds = [kind for kind, event in EVENTS.items() if event.may_follow_round]
    results = Event.objects.filter(room_id=room_id, type__in=[RoundEnded.kind, *kinds])
    return results.order_by("-seq").values_list("seq", flat=True).first() or 0


@cached(LRUCache(2_000), lock=threading.Lock())
def _timings(room_id: int, created: datetime, until: int) -> Mapping[str, Rounds]:
    """By game. `created` tells apart two rooms that have had one id."""
    found: dict[str, list[tuple[Timing, ...]]] = defaultdict(list)
    with suppress(Damaged), reading_log(room_id):
        state = fold(event_rows.entries(room_id, until=until))
        for round in state.rounds:
            if round.ended and not any(state.seats[seat].bot for seat in round.seating):
                timed = (round.game.timing(table) for table in round.tables.values())
                if timings := tuple(filter(None, timed)):
                    found[round.started.game].append(timings)
    return {game: tuple(rounds) for game, rounds in found.items()}
