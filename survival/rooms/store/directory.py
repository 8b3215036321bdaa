"""Reads a room's directory from the database tables beside the log."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from survival.engine.directory import Directory, Link, Person
from survival.engine.log import Entry, Event
from survival.engine.rounds import events
from survival.engine.snapshot import Snapshot
from survival.rooms import models
from survival.rooms.store import workshop_tables
from survival.workshops.agenda import agenda
from survival.workshops.questions import anonymity, answer_rows
from survival.workshops.questions import events as questions
from survival.workshops.questions.events import Answer
from survival.workshops.slides import events as slides

# What an archive holds beside a text besides the text itself, at the most.
_BYTES_AROUND_A_TEXT = 70


def load(room_id: int) -> Directory:
    """For a page. A question's answers are read only if they are asked for."""
    return Directory(
        **_facts(room_id),
        people=_people(room_id),
        notes=_notes(room_id),
        wordings=workshop_tables.wordings(room_id),
        ballot_box=answer_rows.Stored(room_id),
        ballot_key=answer_rows.ballot_key(room_id),
    )


def after(before: Snapshot, room_id: int, entries: Sequence[Entry]) -> Directory:
    """For a live room: read again only what these entries have changed, which is mostly nothing."""
    directory, happened = before.directory, [entry.event for entry in entries]

    def any_of(*kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in happened)

    if not directory.code or any_of(events.Anonymised):
        whole = replace(load(room_id), ballot_box={})
        whole = replace(
            whole, typed_bytes=_bytes([*whole.notes.values(), *whole.wordings.values()])
        )
        return _with_answers(whole, dict(answer_rows.Stored(room_id)))
    if any_of(events.DirectoryEvent, events.Moved):
        directory = replace(directory, **_facts(room_id))
    if any_of(events.Moved):
        directory = replace(directory, people=_people(room_id))
    elif seats := [e.seat for e in happened if isinstance(e, events.Joined | events.Renamed)]:
        directory = replace(directory, people={**directory.people, **_people(room_id, min(seats))})
    if any_of(events.NoteSent, questions.Asked, slides.Written, agenda.AgendaSet):
        directory = _with_words(directory, room_id, entries[0].seq)
    if any_of(questions.Answered):
        added = answer_rows.read(room_id, seq__gte=entries[0].seq)
        merged = {n: _merged(room_id, n, directory, new) for n, new in added.items()}
        directory = _with_answers(directory, merged)
    changed = {event.question for event in happened if isinstance(event, questions.Moderated)}
    if any_of(events.Removed, events.Moved):
        changed |= answer_rows.in_use(before.state, entries)
    if changed:
        found = answer_rows.read(room_id, question__in=changed)
        directory = _with_answers(directory, {n: found.get(n, {}) for n in changed})
    return directory


def _facts(room_id: int) -> dict[str, Any]:
    room, (report, logo) = models.Room.objects.get(pk=room_id), workshop_tables.report(room_id)
    return {
        "code": room.code,
        "title": room.title,
        "closed": room.closed,
        "owner": room.owner_id,
        "cohosts": dict(room.cohosts.values_list("pk", "username")),
        "links": [_link(link) for link in room.links.valid()],
        "tables": dict(room.table_names.values_list("number", "name")),
        "report": report,
        "logo": logo,
    }


def _notes(room_id: int, first: int = 1) -> dict[int, str]:
    rows = models.Note.objects.filter(room_id=room_id, seq__gte=first)
    return dict(rows.values_list("seq", "text"))


def _with_words(directory: Directory, room_id: int, first: int) -> Directory:
    notes, wordings = _notes(room_id, first), workshop_tables.wordings(room_id, first)
    return replace(
        directory,
        notes={**directory.notes, **notes},
        wordings={**directory.wordings, **wordings},
        typed_bytes=directory.typed_bytes + _bytes([*notes.values(), *wordings.values()]),
    )


def _merged(
    room_id: int, question: int, directory: Directory, new: Mapping[str, Answer]
) -> dict[str, Answer]:
    """A new answer replaces the one under its ballot, unless the ballots have changed as well."""
    old = directory.ballot_box.get(question, {})
    if anonymity.are_untied(new) or any(ballot == was.author for ballot, was in old.items()):
        return answer_rows.read(room_id, question=question).get(question, {})
    return {**old, **new}


def _with_answers(directory: Directory, given: Mapping[int, Mapping[str, Answer]]) -> Directory:
    """These questions now have exactly these answers."""
    growth = 0
    for question, now in given.items():
        was = directory.ballot_box.get(question, {})
        growth += _bytes(a.text for ballot, a in now.items() if was.get(ballot) is not a)
        growth -= _bytes(a.text for ballot, a in was.items() if now.get(ballot) is not a)
    box = {**directory.ballot_box, **given}
    return replace(directory, ballot_box=box, typed_bytes=directory.typed_bytes + growth)


def _bytes(typed: Iterable[object]) -> int:
    return sum(len(msgspec.json.encode(each)) + _BYTES_AROUND_A_TEXT for each in typed)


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
    return Link(link.kind, link.token, link.seat, link.show_names, expires)
