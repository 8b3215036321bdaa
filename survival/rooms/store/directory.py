"""Reads a room's directory from the database tables beside the log."""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.rooms import events, models, questions, slides
from survival.rooms.log import Entry
from survival.rooms.play.directory import Directory, Link, Person
from survival.rooms.store import workshop_tables


def load(room_id: int) -> Directory:
    room = models.Room.objects.get(pk=room_id)
    return Directory(
        room.code,
        room.title,
        room.closed,
        room.owner_id,
        dict(room.cohosts.values_list("pk", "username")),
        _people(room_id),
        dict(room.notes.values_list("seq", "text")),
        [_link(link) for link in room.links.valid()],
        dict(room.table_names.values_list("number", "name")),
        workshop_tables.wordings(room_id),
        workshop_tables.answers(room_id),
        *workshop_tables.report(room_id),
    )


def after(directory: Directory, room_id: int, entries: Sequence[Entry]) -> Directory:
    """Read again whatever these entries say has changed. Most change nothing here."""
    happened = [entry.event for entry in entries]
    wide = (events.DirectoryEvent, events.NoteSent, events.Moved)
    if not directory.code or any(isinstance(event, wide) for event in happened):
        return load(room_id)
    if seats := [e.seat for e in happened if isinstance(e, events.Joined | events.Renamed)]:
        directory = replace(directory, people={**directory.people, **_people(room_id, min(seats))})
    if any(isinstance(event, questions.Asked | slides.Written) for event in happened):
        added = workshop_tables.wordings(room_id, entries[0].seq)
        directory = replace(directory, wordings={**directory.wordings, **added})
    if any(isinstance(event, questions.Answered) for event in happened):
        directory = _with_answers(directory, room_id, seq__gte=entries[0].seq)
    if moderated := {e.question for e in happened if isinstance(e, questions.Moderated)}:
        directory = _with_answers(directory, room_id, question__in=moderated)
    return directory


def _with_answers(directory: Directory, room_id: int, **where: object) -> Directory:
    answers = dict(directory.answers)
    for question, given in workshop_tables.answers(room_id, **where).items():
        answers[question] = {**answers.get(question, {}), **given}
    return replace(directory, answers=answers)


def _people(room_id: int, first: int = 1) -> dict[int, Person]:
    rows = models.Seat.objects.filter(room_id=room_id, number__gte=first).order_by("number")
    return {
        number: Person(name, likeness, device)
        for number, name, likeness, device in rows.values_list(
            "number", "name", "likeness", "device"
        )
    }


def _link(link: models.Link) -> Link:
    expires = int(link.expires.timestamp() * 1000) if link.expires else None
    return Link(link.kind, link.token, link.seat, link.show_names, expires, link.exposed)
