"""What the importer's script asks for. It sends the whole list each time, so none waits here."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST
from msgspec import Struct, to_builtins

from survival.accounts.identity import signed_in
from survival.engine import json_files, limits, log
from survival.engine.wording import Refusal
from survival.people.lists import preview, reading, saved
from survival.people.lists.models import PeopleList
from survival.web.catalogues import translate


class Asked(Struct):
    """The first line of the body. The rest is the file, or the pasted text in UTF-8."""

    pasted: bool = False
    choices: reading.Choices = reading.Choices()
    # The list that is being corrected, and the version that the preview compared with.
    corrects: int | None = None
    version: int | None = None
    title: str = ""
    leave_out: bool = False


@login_required
@require_POST
def show_preview(request: HttpRequest) -> HttpResponse:
    try:
        _, earlier, read = _received(request)
    except Refusal as refusal:
        return JsonResponse({"error": refusal.render(translate)})
    return JsonResponse({"preview": _preview(read, earlier)})


@login_required
@require_POST
def save(request: HttpRequest) -> HttpResponse:
    try:
        asked, kept, read = _received(request)
        if read.obstacle:
            raise read.obstacle
        if read.problems and not asked.leave_out:
            raise Refusal("Some rows cannot be used. Correct them, or choose to leave them out.")
        people = list(read.people.values())
        if kept:
            if not saved.correct(kept, preview.corrected(kept.people(), people), asked.version):
                why = gettext("The list has been changed meanwhile. Look again before you save.")
                now = saved.own(signed_in(request), kept.pk)
                return JsonResponse({"error": why, "preview": _preview(read, now)})
        else:
            kept = saved.add(signed_in(request), asked.title, people)
    except Refusal as refusal:
        return JsonResponse({"error": refusal.render(translate)})
    return JsonResponse({"id": kept.pk})


def _received(request: HttpRequest) -> tuple[Asked, PeopleList | None, reading.Reading]:
    asked = log.read(json_files.decode(request.readline(limits.MESSAGE_BYTES)), Asked)
    earlier = None if asked.corrects is None else saved.own(signed_in(request), asked.corrects)
    content = reading.content_of(request)
    source = content.decode(errors="replace") if asked.pasted else content
    return asked, earlier, reading.read(source, asked.choices, translate.language)


def _preview(read: reading.Reading, earlier: PeopleList | None) -> object:
    known, version = (earlier.people(), earlier.version) if earlier else ([], None)
    return to_builtins(preview.preview(read, known, version, translate))
