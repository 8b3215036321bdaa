"""Opening a new room."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.contrib.auth.models import User

from survival.engine import typed_text
from survival.engine.log import Command
from survival.engine.round_events import RoundStarted
from survival.rooms import codes
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.models import Event, Room


def unused_code() -> str:
    while Room.objects.filter(code=(code := codes.new_code())).exists():
        pass
    return code


def open_room(
    owner: User,
    title: str = "",
    setup: Mapping[str, Any] | None = None,
    first: Command | None = None,
) -> Room:
    """`first` gives the log its first event."""
    room = Room.objects.create(
        code=unused_code(), owner=owner, title=typed_text.clean_title(title), setup=setup or {}
    )
    if first:
        hub.perform(room, first)
    hub.perform(room, CreateLink("projector"))
    return room


def last_setup(room: Room) -> dict[str, Any]:
    """The latest round's game, time limit and choices, for a new room to start from."""
    started = Event.objects.filter(room=room, type=RoundStarted.kind).order_by("seq").last()
    if started is None:
        return dict(room.setup)
    round = msgspec.json.decode(started.data, type=RoundStarted)
    return {
        "game": round.game,
        "seconds": round.seconds,
        "setup": round.setup,
        "break_seconds": round.break_seconds,
    }
