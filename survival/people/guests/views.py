"""A room's list, for its facilitators: giving it one, who has not come, and the seating plan."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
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
def use_list(request: HttpRequest, code: str) -> HttpResponse:
    """A form is led to the dashboard. A script that accepts only JSON is told in that."""
    room, as_json = own_room(request, code), not request.accepts("text/html")
    try:
        if not (id := request.POST.get("list")):
            raise Refusal("Choose a list first.")
        hub.perform(room, UseList(saved.own(signed_in(request), id).people()))
    except Http404:
        if not as_json:
            raise
        gone = Refusal("That list has been deleted. Please choose another.")
        return JsonResponse({"error": gone.render(translate)})
    except Refusal as refusal:
        if as_json:
            return JsonResponse({"error": refusal.render(translate)})
        messages.error(request, refusal.render(translate))
        return redirect("people_lists")
    return JsonResponse({}) if as_json else redirect("dashboard", room.code)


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
