"""A facilitator's rooms at a glance. It reads a few events of each, and folds few logs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

import msgspec
from django.db.models import Count, Q
from msgspec import Struct

from survival.catalogues import translate
from survival.review import archive, reporting
from survival.rooms import codes, events, slow_work
from survival.rooms.game import game_named
from survival.rooms.log import EVENTS
from survival.rooms.models import Event, Room, RoomQuerySet, Seat
from survival.rooms.play import names
from survival.rooms.play.state import fold
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log

_MILESTONES = (events.RoundStarted, events.Entered, events.Left, events.RoundEnded)
_MOST_WORDS = 12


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
    damaged: bool


def search(rooms: RoomQuerySet, typed: str) -> RoomQuerySet:
    """By code, or by words that are each in the title or in a participant's name."""
    if not (words := names.likeness(names.tidy(typed)).split()):
        return rooms
    # Titles and names are sealed, so the database cannot search them.
    texts = {pk: [names.likeness(title)] for pk, title in rooms.values_list("pk", "title")}
    seats = Seat.objects.filter(room__in=rooms).values_list("room", "likeness")
    for room, likeness in slow_work.paced(seats.iterator()):
        texts.get(room, []).append(likeness)
    joined = ((pk, " ".join(parts)) for pk, parts in texts.items())
    found = [pk for pk, text in joined if all(word in text for word in words[:_MOST_WORDS])]
    return rooms.filter(Q(pk__in=found) | Q(code=codes.tidy(typed)))


def summaries(rooms: Sequence[Room]) -> list[Summary]:
    seats = Seat.objects.filter(room__in=rooms).values_list("room").annotate(Count("pk"))
    people, milestones = dict(seats), _milestones(rooms)

    def summary(room: Room) -> Summary:
        try:
            with reading_log(room.pk):
                played, damaged = _rounds(milestones[room.pk]), False
                counted = _with_real_pieces(room, played)
        except Damaged:
            played, damaged, counted = [], True, 0
        date = played[0].at if played else room.created
        return Summary(room, date, max(people.get(room.pk, 0), counted), played, damaged)

    return list(map(summary, rooms))


def _with_real_pieces(room: Room, played: list[Played]) -> int:
    """Such a round's result is entered after its end, so this folds the log. Returns the heads."""
    if all(round.players for round in played):
        return 0
    state = fold(event_rows.entries(room.pk))
    for shown, round in zip(played, state.rounds, strict=False):
        if round.ended:
            headline = reporting.of(round.started.game).headline(round.ended.results, round.size)
            shown.headline = headline.render(translate)
    return state.most_without_seats()


def _milestones(rooms: Sequence[Room]) -> dict[int, list[tuple[int, str, str]]]:
    kinds = [kind for kind, e in EVENTS.items() if e in _MILESTONES or e.reopens_round]
    rows = Event.objects.filter(room__in=rooms, type__in=kinds).order_by("room", "seq")
    found: dict[int, list[tuple[int, str, str]]] = defaultdict(list)
    for room, at, kind, data in rows.values_list("room", "at", "type", "data"):
        found[room].append((at, kind, data))
    return found


def _rounds(milestones: Iterable[tuple[int, str, str]]) -> list[Played]:
    rounds: list[Played] = []
    game = ""
    for at, kind, data in milestones:
        match msgspec.json.decode(data, type=EVENTS[kind]):
            case events.RoundStarted(game, seats=seats):
                title = game_named(game).title.render(translate)
                rounds.append(Played(len(rounds) + 1, title, archive.moment(at), len(seats)))
            case events.Entered():
                rounds[-1].players += 1
            case events.Left():
                rounds[-1].players -= 1
            case events.RoundEnded(results):
                headline = reporting.of(game).headline(results, rounds[-1].players)
                rounds[-1].headline = headline.render(translate)
            case _:
                rounds[-1].headline = ""
    return rounds
