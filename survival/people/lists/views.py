"""The pages of saved lists."""

from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec import to_builtins

from survival.accounts.identity import signed_in
from survival.engine import figures, limits
from survival.engine.wording import Refusal
from survival.people.lists import copies, preview, saved, uploads
from survival.people.lists.models import PeopleList
from survival.rooms.models import Room
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate

_ROOMS_OFFERED = 20


@login_required
@never_cache
@require_safe
def lists(request: HttpRequest) -> HttpResponse:
    """With `?room=CODE` or `?next=PATH`, a list is being chosen for that room or that page."""
    code, back = request.GET.get("room"), _way_back(request.GET.get("next", ""))
    room, own = own_room(request, code) if code else None, saved.summaries(signed_in(request))
    titles = {each.title: each.id for each in reversed(own)}
    context = {
        "lists": own,
        "room": room,
        "back": back,
        "retention_days": settings.RETENTION_DAYS,
        "page": _importer(title=room.title if room else "", back=back, titles=[*titles.items()]),
    }
    return render(request, "people/lists/lists.html", context)


@login_required
@never_cache
@require_safe
def lists_as_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"lists": to_builtins(saved.summaries(signed_in(request)))})


@login_required
@never_cache
@require_safe
def one_list(request: HttpRequest, id: int) -> HttpResponse:
    user = signed_in(request)
    shown = saved.own(user, id)
    members, uses = list(shown.members.order_by("position")), saved.uses(shown, user)
    rooms = Room.objects.led_by(user).filter(closed=False).exclude(pk__in=[u.room_id for u in uses])
    held = copies.shown(user, shown, request.GET.dict())
    details = ("external_id", "email", "group", "table")
    context = {
        "list": shown,
        "members": members,
        "has": {name: any(getattr(each, name) for each in members) for name in details},
        "copies": held,
        "is_erasing": any(kind["remaining"] for kind in held),
        "rooms": rooms.order_by("-pk")[:_ROOMS_OFFERED],
        "title_length": limits.TITLE_LENGTH,
        "page": _importer(corrects=id, text=preview.as_text([e.as_listed() for e in members])),
    }
    return render(request, "people/lists/list.html", context)


@login_required
@require_POST
def rename(request: HttpRequest, id: int) -> HttpResponse:
    try:
        saved.rename(saved.own(signed_in(request), id), request.POST.get("title", ""))
        messages.success(request, gettext("The list was renamed."))
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
    return redirect("people_list", id)


@login_required
@require_POST
def erase_person(request: HttpRequest, id: int) -> HttpResponse:
    member = figures.whole_in(request.POST.get("member", "")) or 0
    if (person := saved.erase_person(saved.own(signed_in(request), id), member)) is None:
        text = gettext("Nobody was erased, because the list had changed. Please look again.")
        messages.error(request, text)
        return redirect("people_list", id)
    if elsewhere := copies.having(signed_in(request), person):
        text = gettext(
            "That person was erased from this list. Rooms and practice links have their own copy,"
            " so erase them there too."
        )
    else:
        text = gettext(
            "That person was erased from this list. None of your rooms or practice links has them"
            " on its list."
        )
    messages.success(request, text)
    return redirect(reverse("people_list", args=[id], query=elsewhere))


@login_required
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    saved.delete(PeopleList.objects.filter(pk=saved.own(signed_in(request), id).pk))
    text = gettext("The list was deleted. Rooms and practice links that use it keep their copy.")
    messages.success(request, text)
    return redirect("people_lists")


def _importer(**own: object) -> dict[str, object]:
    sizes = {"most_bytes": limits.LIST_BYTES, "title_length": limits.TITLE_LENGTH}
    return {"permit": uploads.permit(), **sizes, **own}


def _way_back(path: str) -> str:
    """A page of this server, whose address lacks only a list's id at its end."""
    if not (path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)):
        return ""
    parts = urlsplit(path)
    query = [(name, values) for name, values in QueryDict(parts.query).lists() if name != "list"]
    return f"{parts.path}?{urlencode([*query, ('list', '')], doseq=True)}"
