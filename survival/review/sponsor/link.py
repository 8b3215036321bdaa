"""The shared link shows the room as the last save of the sponsor's report saw it.

A save keeps a place in the log, and no copy of any words. So a quote that is hidden, changed or
erased leaves the link at once, and nothing joins it until the next save.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import DirectoryEvent
from survival.engine.log import Event
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.people.guests.events import GroupsNamed
from survival.review import folding
from survival.review.folding import Folded
from survival.review.sponsor import store
from survival.review.sponsor.choices import Saved
from survival.rooms.admin.events import Retitled
from survival.rooms.links.events import LinkCreated
from survival.rooms.models import Room
from survival.rooms.notes.events import NoteSent
from survival.rooms.seats.events import RENAMES, Locked, Unlocked
from survival.rooms.seats.state import Arrangement
from survival.rooms.store import directory
from survival.rooms.tables.events import TableRenamed, renamed_by
from survival.workshops.chat.events import TalkEvent
from survival.workshops.questions import anonymity
from survival.workshops.questions.events import WrittenEvent
from survival.workshops.questions.state import all_asked

_NAMES = (TableRenamed, Retitled)
_NOT_IN_THE_REPORT = (DirectoryEvent, Locked, Unlocked, NoteSent, TalkEvent)


def to_save(room: Room, seen: int) -> Saved:
    whole = folding.of(room)
    state = whole.until(min(seen, whole.state.seq)).state
    snapshot = Snapshot(state, directory.load(room.pk))
    changeable = (asked for asked in all_asked(state) if asked.named and not asked.closed)
    votes = {
        asked.id: {a.seat or 0: a.value or 0 for a in anonymity.disclosed(snapshot, asked).answers}
        for asked in changeable
        if asked.form != "text"
    }
    return Saved(state.seq, votes)


def as_last_saved(room: Room) -> tuple[Folded, Directory]:
    """A report that was never saved has the games as they were when the link was made."""
    whole, listed, saved = folding.of(room), directory.load(room.pk), store.saved(room.pk)
    seq = min(saved.seq, whole.state.seq) or _link_made(whole)
    folded, since = whole.until(seq), [placed.entry.event for placed in whole.log[seq:]]
    listed = _without_new_names(folded.state, listed, since)
    then = (
        anonymity.with_votes(listed, saved.votes)
        if saved.seq
        else anonymity.without_answers(listed)
    )
    return folded, then


def _without_new_names(room: RoomState, listed: Directory, since: Sequence[Event]) -> Directory:
    """The name that was saved is gone, and nobody has reviewed the one in its place."""
    seats = {event.seat for event in since if isinstance(event, RENAMES)}
    groups = {group for event in since for group in _groups_renamed_by(event)}
    tables = {table for event in since for table in renamed_by(event)}
    # A table that is called after its group has taken the new name too.
    tables |= {n for n, own in Arrangement.of(room).homes.items() if groups.intersection(own)}
    return replace(
        listed,
        title="" if Retitled() in since else listed.title,
        people={seat: person for seat, person in listed.people.items() if seat not in seats},
        tables={table: name for table, name in listed.tables.items() if table not in tables},
        groups={group: name for group, name in listed.groups.items() if group not in groups},
    )


def _groups_renamed_by(event: Event) -> Sequence[int]:
    return event.renamed if isinstance(event, GroupsNamed) else ()


def is_behind(whole: Folded, saved: Saved) -> bool:
    """Whether saving the report could add to the link."""
    if not saved.seq and all_asked(whole.state):
        return True
    since = whole.log[saved.seq or _link_made(whole) :]
    return any(
        isinstance(event, (*_NAMES, WrittenEvent))
        or _groups_renamed_by(event)
        or not isinstance(event, _NOT_IN_THE_REPORT)
        for event in (placed.entry.event for placed in since)
    )


def _link_made(whole: Folded) -> int:
    made = (p.entry.seq for p in reversed(whole.log) if p.entry.event == LinkCreated("share"))
    return next(made, 0)
