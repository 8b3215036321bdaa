"""What a dashboard is sent of a random room."""

import json
from random import Random

from survival.engine import screens
from survival.engine.log import Role
from survival.engine.snapshot import Snapshot
from survival.engine.views import Live
from survival.review.folding import Folded
from survival.rooms.transport import changes
from tests.random_rooms.playing import RandomRoom


def dashboard_views(seed):
    """Some events are skipped, as they are when several share a frame, and phones come and go."""
    play, rng, views = RandomRoom(seed), Random(seed), []
    for state in Folded(play.log).states(range(1, play.room.seq + 1)):
        if rng.random() < 0.7:
            connected = [seat for seat in state.seats if rng.random() < 0.9]
            view = screens.room_view(Snapshot(state), Role.FACILITATOR, Live(connected=connected))
            views.append(json.loads(screens.encode(view, Snapshot(state))))
    return views


def as_sent(old, new):
    return json.loads(json.dumps(changes.between(old, new)))
