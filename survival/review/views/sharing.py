"""What becomes of a room: shared, locked, retitled, anonymised or deleted."""

from math import inf

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from survival.accounts.colleagues import colleagues
from survival.accounts.identity import signed_in
from survival.engine import limits
from survival.engine.clock import wall_time
from survival.engine.log import Command
from survival.engine.wording import Refusal
from survival.review import folding, retention
from survival.review.exports import regions, sheets
from survival.review.frame import room_page
from survival.review.series import filing
from survival.review.sponsor import link as sponsor_link
from survival.review.sponsor import store
from survival.rooms.admin.commands import Anonymise, Retitle
from survival.rooms.links.commands import CreateLink, RevokeLink
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.seats.commands import Lock
from survival.rooms.store.sweeping import erase_deleted_text
from survival.rooms.views.lookup import own_room
from survival.web import network
from survival.web.catalogues import translate


@login_required
@never_cache
@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    folded, link = folding.of(room), room.links.valid().filter(kind="share").first()
    path, saved = link and reverse("shared", args=[link.token]), store.saved(room.pk)
    return room_page(
        request,
        "sharing",
        room,
        folded,
        locked=folded.state.locked or (folded.state.locks_at or inf) <= wall_time(),
        behind=(link or saved.seq) and sponsor_link.is_behind(folded, saved),
        link=link,
        colleagues=colleagues(signed_in(request)),
        is_filed=filing.stored(room.pk) != filing.Filed(),
        has_list=room.guests.exclude(listed=None).exists() or room.group_names.exists(),
        sheets=[(name, each.title.render(translate)) for name, each in sheets.available().items()],
        address=path and network.reachable_origin(request).url + path,
        semicolons=regions.separator(request) == "semicolon",
        title_length=limits.TITLE_LENGTH,
        retention_days=settings.RETENTION_DAYS,
    )


@login_required
@require_POST
def share(request: HttpRequest, code: str) -> HttpResponse:
    # The form that is shown when there is no link says `first`, and may be in a stale tab.
    asked = request.POST
    command = CreateLink("share", None, "show_names" in asked, unless_present="first" in asked)
    return _perform(request, own_room(request, code), command, gettext("The link is ready."))


@login_required
@require_POST
def revoke(request: HttpRequest, code: str) -> HttpResponse:
    done = gettext("The link no longer works.")
    return _perform(request, own_room(request, code), RevokeLink("share"), done)


@login_required
@require_POST
def lock(request: HttpRequest, code: str) -> HttpResponse:
    locked = "unlock" not in request.POST
    done = gettext("The room is locked.") if locked else gettext("The room is open to new people.")
    return _perform(request, own_room(request, code), Lock(locked), done)


@login_required
@require_POST
def retitle(request: HttpRequest, code: str) -> HttpResponse:
    command = Retitle(request.POST.get("title", ""))
    return _perform(request, own_room(request, code), command, gettext("The title was saved."))


@login_required
@require_POST
def anonymise(request: HttpRequest, code: str) -> HttpResponse:
    done = gettext("The names, the answers and all other typed text are gone.")
    response = _perform(request, _owned(request, code), Anonymise(), done)
    erase_deleted_text()
    return response


@login_required
@require_POST
def delete(request: HttpRequest, code: str) -> HttpResponse:
    retention.delete(_owned(request, code).pk)
    messages.success(request, gettext("The room was deleted."))
    return redirect("rooms")


def _owned(request: HttpRequest, code: str) -> Room:
    room = own_room(request, code)
    if room.owner_id != request.user.pk:
        raise PermissionDenied
    return room


def _perform(request: HttpRequest, room: Room, command: Command, done: str) -> HttpResponse:
    try:
        hub.perform(room, command)
        messages.success(request, done)
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
    return redirect("sharing", room.code)
