"""A room as it stood at one event: all that an export, a report or an import deals in."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from survival.engine.directory import Wording
from survival.engine.log import Entry
from survival.engine.snapshot import Snapshot
from survival.review import answers, folding, people
from survival.review.people import OnList
from survival.review.series import filing
from survival.review.series.filing import Filed
from survival.review.sponsor import store
from survival.review.sponsor.choices import Report, ReportChoices
from survival.review.sponsor.logos import Logos
from survival.rooms.models import Room
from survival.rooms.notes.state import NoteTexts
from survival.rooms.seats.events import Joined
from survival.rooms.store import directory
from survival.rooms.tables.events import renamed_by
from survival.workshops.chat.store import with_messages
from survival.workshops.questions.question import Answer


class Record(Struct, frozen=True):
    """It holds no credential: names are by seat, and notes by the seq of their `note.sent`."""

    title: str
    names: Mapping[int, str]
    notes: Mapping[int, str]
    entries: Sequence[Entry]
    tables: Mapping[int, str] = {}
    # These two are by the seq of the event that they belong to.
    wordings: Mapping[int, Wording] = {}
    answers: Mapping[int, Answer] = {}
    report: ReportChoices = ReportChoices()
    logos: Logos = Logos()
    people: Sequence[OnList] = ()
    groups: Mapping[int, str] = {}
    # What players typed to each other, by seq.
    said: Mapping[int, str] = {}
    filed: Filed = Filed()


def of(room: Room) -> Record:
    """Consistent even while the room is in play, with no lock taken.

    The log is read in one statement. The typed text is read afterwards, so it covers the log,
    and whatever has been added to it since is left out.
    """
    folded, listed = folding.of(room), directory.load(room.pk)
    entries, known = [placed.entry for placed in folded.log], Snapshot(folded.state, listed)
    seats = [entry.event.seat for entry in entries if isinstance(entry.event, Joined)]
    named = renamed(entries)
    return Record(
        listed.title,
        {seat: listed.name(seat) for seat in seats},
        {
            seq: text
            for seq, text in sorted(NoteTexts.of(listed).by_seq.items())
            if seq <= len(entries)
        },
        entries,
        {number: name for number, name in listed.tables.items() if number in named},
        {seq: words for seq, words in listed.wordings.items() if seq <= len(entries)},
        {seq: answer for seq, (_, answer) in answers.by_event(entries, known).items()},
        Report.of(listed).choices,
        store.logos(room.pk),
        list(people.as_of(folded.state, people.stored(room.pk))),
        listed.groups,
        with_messages(room.pk, listed, range(1, len(entries) + 1)).said,
        filed=filing.stored(room.pk),
    )


def renamed(entries: Sequence[Entry]) -> set[int]:
    return {table for entry in entries for table in renamed_by(entry.event)}
