"""What can be done with rooms from their list: opening one like them, and labelling several."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from survival.accounts.identity import signed_in
from survival.engine import tokens
from survival.engine.wording import Refusal
from survival.review import comparing, room_list
from survival.review.copying import opening
from survival.review.series import choosing, filing
from survival.rooms.models import Room
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate


@login_required
@require_POST
def open_like(request: HttpRequest, code: str) -> HttpResponse:
    model, owner = own_room(request, code), signed_in(request)
    once = request.POST.get("once")
    tap = tokens.digest(f"{owner.pk} {model.code} {once}") if once else ""
    try:
        return redirect("dashboard", opening.open_like(model, owner, tap).code)
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("rooms")


@login_required
@require_POST
def with_ticked(request: HttpRequest) -> HttpResponse:
    """The one form under the list has several buttons."""
    form, led = request.POST, Room.objects.led_by(request.user)
    back, action = QueryDict(form.get("back", "")), form.get("then")
    try:
        if form.get("every"):
            rooms = list(room_list.found(led.real(), back.dict()).order_by("created", "pk"))
        else:
            rooms = choosing.rooms(led, form.getlist("room"))
        if not rooms:
            raise Refusal("Tick some rooms first.")
        if action == "tidy_data" and form.get("every"):  # No address holds so many codes.
            query = {name: back[name] for name in ("series", "q") if back.get(name)}
            return redirect(reverse(action, query=query))
        if action == "compare" and len(rooms) > comparing.MOST_ROOMS:
            raise Refusal("Choose up to {limit} rooms to compare.", limit=comparing.MOST_ROOMS)
        if action in ("compare", "tidy_data"):
            return redirect(reverse(action, query={"room": [room.code for room in rooms]}))
        if action == "take_out":
            filing.take_out(rooms)
        elif (
            wanted := filing.clean(form.get("series", ""), form.get("label", ""))
        ) != filing.Filed():
            filing.file(rooms, wanted, led)
        else:
            raise Refusal("Type a series or a label first.")
        done = ngettext("%(count)s room was changed.", "%(count)s rooms were changed.", len(rooms))
        messages.success(request, done % {"count": len(rooms)})
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
    return redirect(reverse("rooms", query=back))
