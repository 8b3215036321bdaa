"""A facilitator's rooms at a glance. It reads a few events of each, and folds few logs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

import msgspec
from django.db.models import Count, Min, Q
from msgspec import Struct

from survival.engine import figures, round_events, slow_work, typed_text
from survival.engine.fold import fold
from survival.engine.game import game_named
from survival.engine.log import EVENTS, GameEvent
from survival.engine.log import Event as Logged
from survival.engine.rounds import participants
from survival.engine.rounds.participants import Turnout
from survival.people.models import Guest
from survival.review import dates
from survival.review.series import choosing, filing
from survival.review.series.filing import Filed
from survival.rooms import codes
from survival.rooms.models import Event, Room, RoomQuerySet, Seat
from survival.rooms.seats import names
from survival.rooms.seats.events import Joined, Moved, Readmitted, Removed
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log
from survival.web.catalogues import translate
from survival.workshops.questions.models import Answer

_MILESTONES = (
    *(round_events.RoundStarted, round_events.Entered, round_events.Left, round_events.RoundEnded),
    *(Joined, Moved, Removed, Readmitted),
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
    rehearsal: bool
    filed: Filed | None


def found(rooms: RoomQuerySet, query: Mapping[str, str]) -> RoomQuerySet:
    """All that the list has under this address, on any of its pages."""
    series = query.get("series", "").strip()
    return search(choosing.in_series(rooms, series) if series else rooms, query.get("q", ""))


def search(rooms: RoomQuerySet, typed: str) -> RoomQuerySet:
    """By code, or by words that are each in the title, the series, the label or a name."""
    if not (words := names.likeness(typed_text.tidy(typed)).split()):
        return rooms
    # Titles and names are sealed, so the database cannot search them.
    texts = {pk: [names.likeness(title)] for pk, title in rooms.values_list("pk", "title")}
    for room, filed in filing.among(rooms).items():
        texts.get(room, []).append(names.likeness(f"{filed.series} {filed.label}"))
    seats = Seat.objects.filter(room__in=rooms).values_list("room", "likeness")
    for room, likeness in slow_work.paced(seats.iterator()):
        texts.get(room, []).append(likeness)
    guests = Guest.objects.filter(room__in=rooms).values_list("room", "name")
    for room, name in slow_work.paced(guests.iterator()):
        texts.get(room, []).append(names.likeness(name))
    joined = ((pk, " ".join(parts)) for pk, parts in texts.items())
    found = [pk for pk, text in joined if all(word in text for word in words[:_MOST_WORDS])]
    return rooms.filter(Q(pk__in=found) | Q(code=codes.tidy(typed)))


def summaries(rooms: Sequence[Room], filed: Mapping[int, Filed] = {}) -> list[Summary]:
    answers, milestones = most_answers(rooms), _milestones(rooms)
    listed = Room.objects.filter(pk__in=[room.pk for room in rooms])
    rehearsals = set(listed.rehearsals().values_list("pk", flat=True))
    # They tell a leaver who played from a stranger who was removed.
    first_moves = _first_moves(
        [
            pk
            for pk, rows in milestones.items()
            if any(row[2] == round_events.Left.kind for row in rows)
        ]
    )

    def summary(room: Room) -> Summary:
        marks = room.pk in rehearsals, filed.get(room.pk)
        try:
            with reading_log(room.pk):
                read = [
                    (seq, at, msgspec.json.decode(data, type=EVENTS[kind]))
                    for seq, at, kind, data in milestones[room.pk]
                ]
                played = _rounds(read, first_moves[room.pk])
                heads = _with_real_chips(room, played)
        except Damaged:
            return Summary(room, room.created, Turnout(0, 0), [], True, *marks)
        turnout = _turnout((event for _, _, event in read), played, answers.get(room.pk, 0), heads)
        date = played[0].at if played else room.created
        return Summary(room, date, turnout, played, False, *marks)

    return list(map(summary, rooms))


def most_answers(rooms: Sequence[Room]) -> dict[int, int]:
    """By room, how many people answered the question that most did."""
    counts = Answer.objects.filter(room__in=rooms, typed_in=False).values_list("room", "question")
    by_size = counts.annotate(answers=Count("pk")).order_by("answers")
    return {room: answers for room, _, answers in by_size}


def _with_real_chips(room: Room, played: list[Played]) -> int:
    """Such a round's result is entered after its end, so this folds the log. Returns the heads."""
    if all(round.dealt_in for round in played):
        return 0
    state = fold(event_rows.entries(room.pk))
    for shown, round in zip(played, state.rounds, strict=False):
        if round.ended:
            headline = round.game.headline(round.ended.results, round.size)
            shown.headline = headline.render(translate)
    return participants.in_room(state).people if any(r.real_chips for r in state.rounds) else 0


def _milestones(rooms: Sequence[Room]) -> dict[int, list[tuple[int, int, str, str]]]:
    kinds = [kind for kind, e in EVENTS.items() if e in _MILESTONES or e.reopens_round]
    rows = Event.objects.filter(room__in=rooms, type__in=kinds).order_by("room", "seq")
    found: dict[int, list[tuple[int, int, str, str]]] = defaultdict(list)
    for room, seq, at, kind, data in rows.values_list("room", "seq", "at", "type", "data"):
        found[room].append((seq, at, kind, data))
    return found


def _first_moves(rooms: Iterable[int]) -> dict[int, list[tuple[int, int]]]:
    """By room, the seq and the seat of each player's first move of each kind."""
    kinds = [kind for kind, event in EVENTS.items() if issubclass(event, GameEvent)]
    rows = Event.objects.filter(room__in=rooms, type__in=kinds).values_list("room", "actor", "type")
    found: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for room, actor, _, seq in rows.annotate(first=Min("seq")).order_by():
        if seat := figures.whole_in(actor):
            found[room].append((seq, seat))
    return found


def _rounds(
    milestones: Iterable[tuple[int, int, Logged]], first_moves: Sequence[tuple[int, int]]
) -> list[Played]:
    rounds: list[Played] = []
    game, first_seq = "", 0
    for seq, at, event in milestones:
        match event:
            case round_events.RoundStarted(game, seats=seats):
                title = game_named(game).title.render(translate)
                rounds.append(Played(len(rounds) + 1, title, dates.moment(at), set(seats)))
                first_seq = seq
            case round_events.Entered(seat):
                rounds[-1].dealt_in.add(seat)
            case round_events.Left(seat):
                rounds[-1].dealt_in.discard(seat)
            case round_events.RoundEnded(results):
                last = rounds[-1]
                headline = game_named(game).headline(results, len(last.dealt_in))
                last.headline = headline.render(translate)
                played = last.dealt_in | {seat for n, seat in first_moves if first_seq < n < seq}
                last.took_part = game_named(game).took_part(played, results)
            case _ if event.reopens_round:
                rounds[-1].headline, rounds[-1].took_part = "", ()
    return rounds


def _turnout(
    milestones: Iterable[Logged], rounds: list[Played], answers: int, heads: int
) -> Turnout:
    present, bots, seats = set[int](), set[int](), 0
    for event in milestones:
        match event:
            case Joined(seat, bot):
                present.add(seat)
                bots |= {seat} if bot else set()
                seats += 1
            case Readmitted(seat):
                present.add(seat)
            case Removed(seat):
                present.discard(seat)
            case Moved(seat):
                bots.discard(seat)
    ended = [round for round in rounds if round.headline]
    played = {seat for round in ended for seat in round.took_part} if ended else None
    # Bots answer questions too.
    return participants.turnout(played, present, bots, max(min(answers, seats - len(bots)), heads))
