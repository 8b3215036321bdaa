"""The rehearsal's page, what its guide says, and its buttons."""

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct

from survival.accounts.identity import signed_in
from survival.engine import figures
from survival.engine.wording import Phrase, Refusal
from survival.people.joining.devices import device_secret, places
from survival.rehearsal.guided import clearing, directing, guide, phone
from survival.rehearsal.guided.commands import MovedOn
from survival.rehearsal.guided.stage import Stage
from survival.rehearsal.guided.state import Guidance
from survival.review import folding
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate


class GuideView(Struct, frozen=True):
    at: int
    advice: guide.Advice
    finished: bool
    menu: list[guide.MenuItem]
    # None while the room has no link for one.
    projector: str | None
    phone: phone.Phone
    warning: Phrase | None
    # Why a press did nothing.
    refusal: Phrase | None


@login_required
@require_POST
def begin(request: HttpRequest) -> HttpResponse:
    return redirect("rehearsal", directing.open_rehearsal(signed_in(request)).code)


@login_required
@never_cache
@require_safe
def page(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    if not _can_be_rehearsed(room):
        return redirect("dashboard", room.code)
    addresses = {
        name: reverse(name, args=[room.code])
        for name in ("dashboard", "review", "rehearsal_guide", "rehearsal_press")
    }
    return render(request, "rehearsal/rehearsal.html", {"room": room, "page": addresses})


@login_required
@never_cache
@require_safe
def said(request: HttpRequest, code: str) -> HttpResponse:
    return _guide_view(request, own_room(request, code))


@login_required
@require_POST
def press(request: HttpRequest, code: str) -> HttpResponse:
    room, at = own_room(request, code), figures.whole_in(request.POST.get("at", ""))
    try:
        directing.press(Stage(room, at or 0), request.POST.get("press", ""))
    except MovedOn:
        pass  # The answer shows where it is now.
    except Refusal as refusal:
        return _guide_view(request, room, refusal)
    return _guide_view(request, room)


@login_required
@require_POST
def clear(request: HttpRequest) -> HttpResponse:
    deleted, kept = clearing.clear(signed_in(request))
    if deleted:
        done = ngettext(
            "{count} rehearsal was deleted.", "{count} rehearsals were deleted.", deleted
        )
        messages.success(request, done.format(count=deleted))
    if kept:
        why = ngettext(
            "{count} rehearsal was kept, because people may have played in it. You can delete it "
            "under “Share and export”.",
            "{count} rehearsals were kept, because people may have played in them. You can delete "
            "each under “Share and export”.",
            kept,
        )
        messages.info(request, why.format(count=kept))
    return redirect("rooms")


def _can_be_rehearsed(room: Room) -> bool:
    return not room.closed and Room.objects.filter(pk=room.pk).rehearsals().exists()


def _guide_view(request: HttpRequest, room: Room, refusal: Phrase | None = None) -> HttpResponse:
    if not _can_be_rehearsed(room):
        return HttpResponse(status=409)
    # In this order, so that the log reaches at least as far as the snapshot.
    snapshot, folded = hub.snapshot(room), folding.of(room)
    now, listed = Guidance.of(snapshot.state), snapshot.directory
    wall = next((link for link in listed.links if link.kind == "projector"), None)
    view = GuideView(
        at=now.at,
        advice=guide.advice(room.pk, snapshot, folded),
        finished=now.finished,
        menu=guide.menu(snapshot.state),
        projector=reverse("projector", args=[wall.token]) if wall else None,
        phone=phone.shown(snapshot, set(places(device_secret(request)).values())),
        warning=guide.warning(snapshot.state),
        refusal=refusal,
    )
    body = msgspec.json.encode(view, enc_hook=lambda words: words.render(translate, listed.name))
    return HttpResponse(body, "application/json")
