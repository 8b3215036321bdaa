"""The sponsor's report: its editor, and the shared link that shows it."""

from typing import Annotated

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec import Meta, Struct

from survival.engine import json_files, limits, screens
from survival.engine.log import plain, read
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.review import folding, report
from survival.review.frame import room_page, script_data, whole_number
from survival.review.sponsor import fields, logos, reading, recommendations, store
from survival.review.sponsor import link as sponsor_link
from survival.review.sponsor import quotes as sponsor_quotes
from survival.review.sponsor import report as sponsor_report
from survival.review.sponsor.choices import ReportChoices, clean_report
from survival.review.sponsor.commands import EditReport, SetLogo
from survival.review.sponsor.reading import Reading
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.store import directory
from survival.rooms.views.lookup import own_room, valid_link
from survival.web import editing
from survival.web.catalogues import translate
from survival.workshops.questions import anonymity, answer_rows, votes
from survival.workshops.questions.state import all_asked

# An answer's tick is a field of the editor, named by this and the answer's id.
_TICK = "quote "
_ID = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
_MOST_TICKS = 5 * limits.QUOTES


class _Saving(Struct, forbid_unknown_fields=True):
    changes: Annotated[dict[str, editing.Change], Meta(max_length=_MOST_TICKS)]
    # The last event that the editor's preview had.
    seen: Annotated[int, Meta(ge=0)]
    suggested: Annotated[tuple[_ID, ...], Meta(max_length=limits.QUOTES)] = ()


class _Draft(Struct, forbid_unknown_fields=True):
    commentary: str


class _LogoChoice(Struct):
    whose: logos.Whose = "client"


@login_required
@never_cache
@require_safe
def editor(request: HttpRequest, code: str) -> HttpResponse:
    """Its preview has the room's title, and names people only if the shared link does."""
    room = own_room(request, code)
    folded, link = folding.of(room), room.links.valid().filter(kind="share").first()
    with_names = link is not None and link.show_names
    # Read before the document, so that a save meanwhile is a clash and not overwritten.
    stored, saved = _stored(room), store.saved(room.pk)
    seen = reading.of(room, folded, directory.load(room.pk), with_names, editing=True)
    page = {
        **_page(seen, editing=True),
        "code": room.code,
        "title": room.title,
        "has_groups": any(seat.group for seat in folded.state.seats.values()),
        "shared": link is not None,
        "stored": stored,
        "seen": folded.state.seq,
        "behind": sponsor_link.is_behind(folded, saved),
        "most_logo_bytes": limits.LOGO_BYTES,
        "commentary_length": limits.COMMENTARY_LENGTH,
        "headline_length": limits.HEADLINE_LENGTH,
        "evidence_length": limits.EVIDENCE_LENGTH,
    }
    return room_page(request, "sponsor", room, folded, page=page)


@login_required
@never_cache
@require_safe
def answers(request: HttpRequest, code: str, question: int) -> HttpResponse:
    """One page of the answers that could be quoted."""
    room = own_room(request, code)
    snapshot = Snapshot(folding.of(room).state, directory.load(room.pk))
    questions = all_asked(snapshot.state)
    if not 1 <= question <= len(questions) or questions[question - 1].form != "text":
        raise Http404
    known = anonymity.disclosed(snapshot, questions[question - 1])
    result = votes.result(snapshot, questions[question - 1])
    quotes = sponsor_quotes.page(known.answers, result, whole_number(request.GET.get("page")) or 0)
    return HttpResponse(screens.encode({"quotes": quotes}, snapshot), "application/json")


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    link = valid_link("share", token)
    seen = reading.of(link.room, *sponsor_link.as_last_saved(link.room), link.show_names)
    page, title = _page(seen, editing=False), seen.title or gettext("Workshop report")
    return room_page(request, "shared", link.room, seen.folded, page=page, title=title)


@login_required
@require_POST
def save(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    try:
        hub.perform(room, _edit(room, read(json_files.decode(request.body), _Saving)))
    except editing.Clash as clash:
        return JsonResponse({**editing.refused(clash, translate), "stored": _stored(room)})
    except Refusal as refusal:
        return _refused(refusal)
    return JsonResponse({"stored": _stored(room)})


@login_required
@require_POST
def preview(request: HttpRequest, code: str) -> HttpResponse:
    """The recommendations as they would be shown. Nothing is stored."""
    own_room(request, code)
    try:
        typed = read(json_files.decode(request.body), _Draft).commentary
        cleaned = clean_report(ReportChoices(commentary=typed)).commentary
    except Refusal as refusal:
        return _refused(refusal)
    return JsonResponse(plain({"recommendations": recommendations.parsed(cleaned)}))


@login_required
@require_POST
def logo(request: HttpRequest, code: str) -> HttpResponse:
    """The body is the picture. An empty one removes the logo."""
    room = own_room(request, code)
    try:
        whose = read(request.GET.dict(), _LogoChoice).whose
        png = request.body and logos.reencoded(request.body)
        hub.perform(room, SetLogo(png, whose))
    except Refusal as refusal:
        return _refused(refusal)
    return JsonResponse({"logo": sponsor_report.data_uri(png)})


def _edit(room: Room, saving: _Saving) -> EditReport:
    """A tick is only on or off, so two tabs cannot clash over one."""
    changes = {
        name: change for name, change in saving.changes.items() if not name.startswith(_TICK)
    }
    ticks = {
        n.removeprefix(_TICK): bool(c.now) for n, c in saving.changes.items() if n not in changes
    }
    saved = sponsor_link.to_save(room, saving.seen)
    return EditReport(changes, saved, read(ticks, dict[_ID, bool]), saving.suggested)


def _stored(room: Room) -> editing.Fields:
    ticks = {_TICK + id: True for id in answer_rows.quoted(room.pk)}
    return fields.of(store.report(room.pk)[0]) | ticks


def _page(seen: Reading, editing: bool) -> dict[str, object]:
    explained = editing or "rounds" in (seen.document.choices.sections or ())
    chapters = report.build(seen.folded, seen.snapshot.directory, full=False, explained=explained)
    document = screens.encode(seen.document, seen.snapshot)
    data = script_data(seen.folded, chapters=chapters, document=document)
    return {**data, "with_names": seen.with_names, "title": seen.title, "date": seen.date}


def _refused(refusal: Refusal) -> HttpResponse:
    return JsonResponse({"error": refusal.render(translate)})


@never_cache
@require_safe
def projector_logo(request: HttpRequest, token: str) -> HttpResponse:
    room_id = valid_link("projector", token).room_id
    png = store.report(room_id)[0].on_projector and store.logos(room_id).client
    if not png:
        raise Http404
    return HttpResponse(png, "image/png")
