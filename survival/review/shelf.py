"""A facilitator's rooms at a glance. It reads a few events of each, and folds no log."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

import msgspec
from django.db.models import Count, Q
from django.utils.translation import gettext
from msgspec import Struct

from survival.review import archive, reporting
from survival.rooms import codes, events, names
from survival.rooms.game import game_named
from survival.rooms.log import EVENTS
from survival.rooms.models import Event, Room, RoomQuerySet, Seat

_MILESTONES = (events.RoundStarted, events.Entered, events.Left, events.RoundEnded)


class Played(Struct):
    number: int
    game: str
    at: datetime
    players: int
    # Empty while the round is open.
    headline: str = ""


class Summary(Struct):
    room: Room
    date: datetime
    people: int
    rounds: list[Played]


def search(rooms: RoomQuerySet, typed: str) -> RoomQuerySet:
    """By title, code or a participant's name, whatever the case and the accents."""
    wanted = names.likeness(names.tidy(typed))
    if not wanted:
        return rooms
    # SQLite ignores case in ASCII only, so titles are compared here.
    titled = [
        pk for pk, title in rooms.values_list("pk", "title") if wanted in names.likeness(title)
    ]
    seated = Seat.objects.filter(room__in=rooms, likeness__contains=wanted).values("room")
    return rooms.filter(Q(pk__in=titled) | Q(pk__in=seated) | Q(code=codes.tidy(typed)))


def summaries(rooms: Sequence[Room]) -> list[Summary]:
    seats = Seat.objects.filter(room__in=rooms).values_list("room").annotate(Count("pk"))
    people, played = dict(seats), _rounds(rooms)
    return [
        Summary(
            room,
            played[room.pk][0].at if played[room.pk] else room.created,
            people.get(room.pk, 0),
            played[room.pk],
        )
        for room in rooms
    ]


def _rounds(rooms: Sequence[Room]) -> dict[int, list[Played]]:
    milestones = Event.objects.filter(room__in=rooms, type__in=[e.kind for e in _MILESTONES])
    rows = milestones.order_by("room", "seq").values_list("room", "at", "type", "data")
    played: dict[int, list[Played]] = defaultdict(list)
    game = ""
    for room, at, kind, data in rows:
        rounds = played[room]
        match msgspec.json.decode(data, type=EVENTS[kind]):
            case events.RoundStarted(game, seats=seats):
                title = game_named(game).title.render(gettext)
                rounds.append(Played(len(rounds) + 1, title, archive.moment(at), len(seats)))
            case events.Entered():
                rounds[-1].players += 1
            case events.Left():
                rounds[-1].players -= 1
            case events.RoundEnded(results):
                headline = reporting.of(game).headline(results, rounds[-1].players)
                rounds[-1].headline = headline.render(gettext)
    return played
