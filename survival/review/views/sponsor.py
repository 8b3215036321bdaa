"""The sponsor's report: its editor, and the shared link that shows it."""

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from survival.catalogues import translate
from survival.review import folding, report, sponsor_report
from survival.review.folding import Folded
from survival.review.views.frame import date_of, room_page, script_data
from survival.rooms import limits
from survival.rooms.live.hub import hub
from survival.rooms.log import Command, read
from survival.rooms.models import Room
from survival.rooms.play import screens
from survival.rooms.play.directory import Directory
from survival.rooms.play.snapshot import Snapshot
from survival.rooms.sponsor import EditReport, SetLogo
from survival.rooms.store import directory, workshop_tables
from survival.rooms.views.lookup import own_room, valid_link
from survival.rooms.wording import Refusal
from survival.workshops import logos


@login_required
@never_cache
@require_safe
def editor(request: HttpRequest, code: str) -> HttpResponse:
    """Its preview has the room's title, and names people only if the shared link does."""
    room = own_room(request, code)
    link = room.links.valid().filter(kind="share").first()
    with_names = link is not None and link.show_names
    folded = folding.of(room)
    page = {
        **_page(room, folded, with_names, editing=True),
        "code": room.code,
        "title": room.title,
        "shared": link is not None,
        "most_logo_bytes": limits.LOGO_BYTES,
        "commentary_length": limits.COMMENTARY_LENGTH,
    }
    return room_page(request, "sponsor", room, folded, page=page)


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    link = valid_link("share", token)
    folded = folding.of(link.room)
    page = _page(link.room, folded, link.show_names, editing=False)
    title = (link.show_names and link.room.title) or gettext("Workshop report")
    return room_page(request, "shared", link.room, folded, page=page, title=title)


@login_required
@require_POST
def save(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    try:
        return _perform(request, room, read(msgspec.json.decode(request.body), EditReport))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return _refused(Refusal("A message must be JSON."))
    except Refusal as refusal:
        return _refused(refusal)


@login_required
@require_POST
def logo(request: HttpRequest, code: str) -> HttpResponse:
    """The body is the picture. An empty one removes the logo."""
    room = own_room(request, code)
    try:
        png = request.body and logos.reencoded(request.body)
        return _perform(request, room, SetLogo(png), logo=sponsor_report.data_uri(png))
    except Refusal as refusal:
        return _refused(refusal)


def _page(room: Room, folded: Folded, with_names: bool, editing: bool) -> dict[str, object]:
    own = directory.load(room.pk)
    listed = own if with_names else _without_names(own, folded)
    snapshot = Snapshot(folded.state, listed)
    document = sponsor_report.build(snapshot, workshop_tables.logo(room.pk))
    if not editing:
        document = sponsor_report.as_shared(document, with_names)
    encoded = screens.encode(document, snapshot)
    explained = editing or "rounds" in (document.choices.sections or ())
    chapters = report.build(folded, listed, full=False, explained=explained)
    data = script_data(folded, chapters=chapters, document=encoded)
    return {**data, "with_names": with_names, "title": listed.title, "date": date_of(room, folded)}


def _without_names(listed: Directory, folded: Folded) -> Directory:
    kept = {"wordings": listed.wordings, "answers": listed.answers, "report": listed.report}
    return replace(report.nameless(folded), **kept)


def _perform(request: HttpRequest, room: Room, command: Command, **reply: object) -> HttpResponse:
    hub.perform(room, command, request.user.pk)
    return JsonResponse(reply)


def _refused(refusal: Refusal) -> HttpResponse:
    return JsonResponse({"error": refusal.render(translate)})
