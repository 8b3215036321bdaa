"""The list of agendas, their editor, and giving one to a room."""

from functools import cache, partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from survival.accounts.colleagues import colleagues
from survival.accounts.identity import signed_in
from survival.engine import json_files, limits
from survival.engine.game import GAMES
from survival.engine.log import plain, read
from survival.engine.wording import Refusal
from survival.rooms.store.experience import experience
from survival.rooms.views.lookup import own_room
from survival.rooms.views.screen import game_facts
from survival.web import editing
from survival.web.catalogues import translate
from survival.workshops.agenda import advice, files, library
from survival.workshops.agenda.library import Listed


@login_required
@never_cache
@require_safe
def agendas(request: HttpRequest) -> HttpResponse:
    """With `?room=CODE`, the choice is for a room that is open already."""
    code = request.GET.get("room")
    context = {
        "own": library.own(signed_in(request)),
        "of_team": library.of_team(signed_in(request)),
        "has_team": colleagues(signed_in(request)).exists(),
        "shipped": library.of_survival(),
        "room": own_room(request, code) if code else None,
        "most_bytes": limits.AGENDA_BYTES,
        "kilobytes": limits.AGENDA_BYTES // 1024,
    }
    return render(request, "workshops/agenda/library.html", context)


@login_required
@never_cache
@require_safe
def editor(request: HttpRequest, key: str) -> HttpResponse:
    listed = _found(request, key)
    page = {
        "games": list(GAMES),
        "facts": game_facts(),
        "key": key,
        "own": listed.own,
        "longest_step": limits.LONGEST_STEP_MINUTES,
        "stored": library.fields_of(listed.agenda),
    }
    return render(request, "workshops/agenda/editor.html", {"page": page, "agenda": listed.agenda})


@login_required
@require_POST
def advise(request: HttpRequest) -> HttpResponse:
    """It changes nothing. An agenda is only too long for an address."""
    known = cache(partial(experience, signed_in(request)))
    try:
        advised = advice.advise(read(json_files.decode(request.body), advice.Edited), known)
    except Refusal as refusal:
        return JsonResponse(editing.refused(refusal, translate))
    return JsonResponse({"steps": [plain(each) for each in advised]})


@login_required
@require_POST
def save(request: HttpRequest, key: str) -> HttpResponse:
    """The body has the changes to a saved agenda, or else a whole `agenda` to keep as a new one."""
    user = signed_in(request)
    try:
        body = json_files.decode(request.body)
        if isinstance(body, dict) and body.keys() == {"agenda"}:
            agenda = files.checked(body["agenda"])
            key, stored = library.add(user, agenda), library.fields_of(agenda)
        else:
            stored = library.save(user, key, editing.read_changes(body))
    except Refusal as refusal:
        return JsonResponse(editing.refused(refusal, translate))
    return JsonResponse({"key": key, "stored": stored})


@login_required
@require_POST
def share(request: HttpRequest, key: str) -> HttpResponse:
    if not _found(request, key).own:
        raise Http404
    signed_in(request).agendas.filter(pk=key).update(shared=(shared := "stop" not in request.POST))
    if shared:
        done = gettext("Your colleagues can now use and copy the agenda. Only you can change it.")
    else:
        done = gettext("The agenda is no longer shared. Rooms that follow it keep their copy.")
    messages.success(request, done)
    return redirect("agendas")


@login_required
@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    if not _found(request, key).own:
        raise Http404
    signed_in(request).agendas.filter(pk=key).delete()
    messages.success(
        request, gettext("The agenda was deleted. Rooms that follow it keep their copy.")
    )
    return redirect("agendas")


@login_required
@never_cache
@require_safe
def export(request: HttpRequest, key: str) -> HttpResponse:
    agenda = _found(request, key).agenda
    name = f"{slugify(agenda.title, allow_unicode=True) or 'survival'}.agenda.json"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(files.write(agenda), "application/json", headers=headers)


@login_required
@require_POST
def import_agenda(request: HttpRequest) -> HttpResponse:
    try:
        if (upload := request.FILES.get("agenda")) is None:
            raise Refusal("Choose a file first.")
        library.add(signed_in(request), files.read(upload.read(limits.AGENDA_BYTES + 1)))
        messages.success(request, gettext("The agenda was imported."))
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
    return redirect("agendas")


def _found(request: HttpRequest, key: str) -> Listed:
    if (listed := library.find(signed_in(request), key)) is None:
        raise Http404
    return listed
