"""The scores of a facilitator's earlier groups that a room's latest round can be set against."""

from contextlib import suppress

import msgspec

from survival.engine import limits, round_events
from survival.engine.fold import fold
from survival.engine.rounds import scores
from survival.engine.rounds.scores import Attempt
from survival.engine.state import RoomState
from survival.rooms.models import Event, Room
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log

# Each has to be read whole, so no more than this many are, the latest first.
ROOMS_READ = 24
# Latecomers and leavers change a round's size, so the first sieve is a wide one.
_ROUGHLY = 2


def scores_for(room_id: int, state: RoomState) -> tuple[float, ...]:
    """This group's score and then theirs, the latest first. Empty if none compares fairly."""
    if len(state.rounds) > limits.ROUNDS_AT_HAND:
        return ()
    ours = next((a for a in scores.attempts(state) if a.round is state.round), None)
    if ours is None or ours.has_bots:
        return ()
    theirs = []
    for other in _candidates(room_id, ours):
        with suppress(Damaged), reading_log(other):
            attempts = scores.attempts(fold(event_rows.entries(other)))
            theirs += [each.score.percent for each in attempts if each.compares_with(ours)]
        if len(theirs) == limits.EARLIER_GROUPS:
            break
    return (ours.score.percent, *theirs) if theirs else ()


def _candidates(room_id: int, ours: Attempt) -> list[int]:
    starts = Event.objects.filter(type=round_events.RoundStarted.kind)
    began = starts.filter(room_id=room_id).earliest("seq").at
    # A rehearsal finds no owner here, so it is set against nobody.
    owner = Room.objects.real().filter(pk=room_id).values_list("owner", flat=True).first()
    theirs = Room.objects.filter(owner_id=owner or 0).real()
    earlier = starts.filter(room__in=theirs, at__lt=began).order_by("-at", "room")
    # By the time of the round, because a room and its imported archive are one group.
    similar: dict[int, int] = {}
    for room, at, data in earlier.values_list("room", "at", "data"):
        with suppress(msgspec.DecodeError):
            started = msgspec.json.decode(data, type=round_events.RoundStarted)
            # A round with real chips has no seats, so only the fold can tell its size.
            size = len(started.seats) / (started.tables or 1) or ours.group_size
            ratio = size / ours.group_size
            if started.game == ours.round.started.game and 1 / _ROUGHLY <= ratio <= _ROUGHLY:
                similar.setdefault(at, room)
    return list(dict.fromkeys(similar.values()))[:ROOMS_READ]
