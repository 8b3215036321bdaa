"""The sponsor's report as one reader gets it. The link and the deck both ask here."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.snapshot import Snapshot
from survival.review import folding, report
from survival.review.folding import Folded
from survival.review.frame import date_of
from survival.review.sponsor import link, store
from survival.review.sponsor import report as sponsor_report
from survival.review.sponsor.report import Document
from survival.rooms.models import Room
from survival.rooms.store import directory


class Reading(Struct, frozen=True):
    document: Document
    # Empty if the room has none, or this reader may not see it.
    title: str
    date: datetime
    with_names: bool
    # What the document was drawn from. Its directory has only the names that may be shown.
    folded: Folded
    snapshot: Snapshot


def for_outside(room: Room) -> Reading:
    """What the shared link shows, or would if one were made now, without names.

    A report that has neither a link nor a save has nothing to go back to, and is of the room now.
    """
    shared = room.links.valid().filter(kind="share").first()
    if shared or store.saved(room.pk).seq:
        return of(room, *link.as_last_saved(room), bool(shared and shared.show_names))
    return of(room, folding.of(room), directory.load(room.pk), with_names=False)


def of(
    room: Room, folded: Folded, own: Directory, with_names: bool, editing: bool = False
) -> Reading:
    listed = own if with_names else _without_names(own, folded)
    if editing:  # What is printed for the client has its departments, as it has the title.
        listed = replace(listed, groups=own.groups)
    snapshot = Snapshot(folded.state, listed)
    document = sponsor_report.build(folded, snapshot, store.logos(room.pk), editing)
    if not editing:
        document = sponsor_report.as_shared(document, with_names)
    return Reading(document, listed.title, date_of(room, folded), with_names, folded, snapshot)


def _without_names(listed: Directory, folded: Folded) -> Directory:
    return replace(listed, title="", people=report.nameless(folded).people, tables={}, groups={})
