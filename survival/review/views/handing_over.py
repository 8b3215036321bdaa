"""The form with which an owner gives a room to a colleague."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from survival.accounts.colleagues import colleagues, with_id
from survival.accounts.identity import signed_in
from survival.engine.wording import Refusal
from survival.rooms.links import handing_over
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate


@login_required
@require_POST
def hand_over(request: HttpRequest, code: str) -> HttpResponse:
    room, owner, stay = own_room(request, code), signed_in(request), "stay" in request.POST
    if room.owner_id != owner.pk:
        raise PermissionDenied
    try:
        if (heir := with_id(request.POST.get("heir", ""), colleagues(owner))) is None:
            raise Refusal("Choose a colleague whose account is active.")
        handing_over.hand_over(room, owner, heir, stay)
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("sharing", room.code)
    done = gettext("The room now belongs to %(name)s.") % {"name": heir.username}
    messages.success(request, done)
    return redirect("sharing", room.code) if stay else redirect("rooms")
