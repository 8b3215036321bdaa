"""A facilitator's rooms at a glance. It reads a few events of each, and folds few logs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

import msgspec
from django.db.models import Count, Q
from msgspec import Struct

from survival.catalogues import translate
from survival.review import archive, reporting
from survival.rooms import codes, events, slow_work
from survival.rooms.game import game_named
from survival.rooms.log import EVENTS
from survival.rooms.log import Event as Logged
from survival.rooms.models import Answer, Event, Room, RoomQuerySet, Seat
from survival.rooms.play import names, participants
from survival.rooms.play.participants import Turnout
from survival.rooms.play.state import fold
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log

_MILESTONES = (
    *(events.RoundStarted, events.Entered, events.Left, events.RoundEnded),
    *(events.Joined, events.Moved, events.Removed, events.Readmitted),
)
_MOST_WORDS = 12


class Played(Struct):
    number: int
    game: str
    at: datetime
    dealt_in: set[int]
    # Both are empty while the round is open.
    headline: str = ""
    took_part: Collection[int] = ()


class Summary(Struct):
    room: Room
    date: datetime
    turnout: Turnout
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
    answers, milestones = most_answers(rooms), _milestones(rooms)

    def summary(room: Room) -> Summary:
        try:
            with reading_log(room.pk):
                read = [
                    (at, msgspec.json.decode(data, type=EVENTS[kind]))
                    for at, kind, data in milestones[room.pk]
                ]
                played = _rounds(read)
                unseated = max(answers.get(room.pk, 0), _with_real_pieces(room, played))
        except Damaged:
            return Summary(room, room.created, Turnout(0, 0), [], damaged=True)
        turnout = _turnout((event for _, event in read), played, unseated)
        return Summary(room, played[0].at if played else room.created, turnout, played, False)

    return list(map(summary, rooms))


def most_answers(rooms: Sequence[Room]) -> dict[int, int]:
    """By room, how many people answered the question that most did."""
    counts = Answer.objects.filter(room__in=rooms).values_list("room", "question")
    by_size = counts.annotate(answers=Count("pk")).order_by("answers")
    return {room: answers for room, _, answers in by_size}


def _with_real_pieces(room: Room, played: list[Played]) -> int:
    """Such a round's result is entered after its end, so this folds the log. Returns the heads."""
    if all(round.dealt_in for round in played):
        return 0
    state = fold(event_rows.entries(room.pk))
    for shown, round in zip(played, state.rounds, strict=False):
        if round.ended:
            headline = reporting.of(round.started.game).headline(round.ended.results, round.size)
            shown.headline = headline.render(translate)
    return participants.in_room(state).people if any(r.seatless for r in state.rounds) else 0


def _milestones(rooms: Sequence[Room]) -> dict[int, list[tuple[int, str, str]]]:
    kinds = [kind for kind, e in EVENTS.items() if e in _MILESTONES or e.reopens_round]
    rows = Event.objects.filter(room__in=rooms, type__in=kinds).order_by("room", "seq")
    found: dict[int, list[tuple[int, str, str]]] = defaultdict(list)
    for room, at, kind, data in rows.values_list("room", "at", "type", "data"):
        found[room].append((at, kind, data))
    return found


def _rounds(milestones: Iterable[tuple[int, Logged]]) -> list[Played]:
    rounds: list[Played] = []
    game = ""
    for at, event in milestones:
        match event:
            case events.RoundStarted(game, seats=seats):
                title = game_named(game).title.render(translate)
                rounds.append(Played(len(rounds) + 1, title, archive.moment(at), set(seats)))
            case events.Entered(seat):
                rounds[-1].dealt_in.add(seat)
            case events.Left(seat):
                rounds[-1].dealt_in.discard(seat)
            case events.RoundEnded(results):
                last = rounds[-1]
                headline = reporting.of(game).headline(results, len(last.dealt_in))
                last.headline = headline.render(translate)
                last.took_part = participants.seats_in(game_named(game), last.dealt_in, results)
            case _ if event.reopens_round:
                rounds[-1].headline, rounds[-1].took_part = "", ()
    return rounds


def _turnout(milestones: Iterable[Logged], rounds: list[Played], unseated: int) -> Turnout:
    present, bots = set[int](), set[int]()
    for event in milestones:
        match event:
            case events.Joined(seat, bot):
                present.add(seat)
                bots |= {seat} if bot else set()
            case events.Readmitted(seat):
                present.add(seat)
            case events.Removed(seat):
                present.discard(seat)
            case events.Moved(seat):
                bots.discard(seat)
    ended = [round for round in rounds if round.headline]
    played = {seat for round in ended for seat in round.took_part} if ended else None
    return participants.turnout(played, present, bots, unseated)
