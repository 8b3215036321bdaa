"""A room's list, for its facilitators: giving it one, who has not come, and the seating plan."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec import to_builtins

from survival.accounts.identity import signed_in
from survival.engine.log import plain
from survival.engine.wording import Refusal
from survival.people.guests import rows, seating_plan
from survival.people.guests.commands import UseList
from survival.people.lists import saved
from survival.rooms.live.hub import hub
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate


@login_required
@require_POST
def use_list(request: HttpRequest) -> HttpResponse:
    """A form is led to the dashboard. A script asks in the address, and is told in JSON."""
    asked, by_form = request.POST or request.GET, bool(request.POST)
    room = own_room(request, asked["room"]) if asked.get("room") else None
    try:
        if room is None or not asked.get("list"):
            raise Refusal("Choose a room and a list first.")
        chosen = saved.own(signed_in(request), asked["list"])
        hub.perform(room, UseList(chosen.people()))
    except Refusal as refusal:
        if not by_form:
            return JsonResponse({"error": refusal.render(translate)})
        messages.error(request, refusal.render(translate))
        return redirect(reverse("people_lists") + (f"?room={room.code}" if room else ""))
    saved.note_use(chosen, room)
    return redirect("dashboard", room.code) if by_form else JsonResponse({})


@login_required
@never_cache
@require_safe
def awaited(request: HttpRequest, code: str) -> HttpResponse:
    """Everyone on the list. The dashboard itself sees who comes afterwards."""
    room = own_room(request, code)
    people = seating_plan.on_the_list(hub.snapshot(room), rows.names(room.pk))
    return JsonResponse({"people": to_builtins(people)})


@login_required
@never_cache
@require_safe
def plan(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    page = {"title": room.title, **plain(seating_plan.of(hub.snapshot(room), rows.names(room.pk)))}
    return render(request, "people/guests/seating_plan.html", {"room": room, "page": page})
