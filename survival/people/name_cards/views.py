"""The page of name cards, on which a facilitator also replaces personal codes."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from survival.people.name_cards.cards import Who, cards
from survival.people.personal_codes import rows, secrets
from survival.rooms.live.hub import hub
from survival.rooms.views.lookup import own_room
from survival.web import network


@login_required
@never_cache
@require_safe
def name_cards(request: HttpRequest, code: str) -> HttpResponse:
    """`?seat=N` or `?listed=N` is one person's, and `?walk_ins` those of people not on the list."""
    room, origin, asked = own_room(request, code), network.reachable_origin(request), request.GET
    if room.closed:
        return redirect("review", room.code)

    def wanted(who: Who) -> bool:
        own = {"seat": str(who.seat), "listed": str(who.listed)}
        is_asked = all(asked.get(kind, number) == number for kind, number in own.items())
        return is_asked and not ("walk_ins" in asked and who.listed)

    shown = cards(room.pk, hub.snapshot(room), origin.url, wanted)
    context = {
        "room": room,
        "cards": shown,
        "some": bool(asked.keys() & {"seat", "listed", "walk_ins"}),
        "has_both": len({bool(card.who.listed) for card in shown}) > 1,
        "origin": origin,
        "address": origin.url.partition("://")[2],
        "room_code": secrets.spaced(room.code),
    }
    return render(request, "people/name_cards/cards.html", context)


@login_required
@require_POST
def replace_codes(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    page = reverse("name_cards", args=[room.code])
    kind, _, number = request.POST.get("whose", "").partition("-")
    if kind == "all":
        rows.end(room.pk)
        messages.success(request, gettext("Everybody has a new code. No old card works."))
    elif kind in ("seat", "listed") and number.isdecimal() and len(number) < 9:
        rows.end(room.pk, **{kind: int(number)})
        messages.success(request, gettext("This is the new code. The old one no longer works."))
        page += f"?{kind}={int(number)}"
    return redirect(page)
