"""The facilitator's page, and the page that its QR code opens on a phone."""

from typing import Annotated, Literal

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from survival.accounts.identity import signed_in
from survival.rooms.views import qr
from survival.venue import checks
from survival.venue.models import VenueCheck
from survival.web import network


class _Report(msgspec.Struct):
    # Without it, the phone is only timing an answer.
    transport: Literal["socket", "polling"] | None = None
    milliseconds: Annotated[int, msgspec.Meta(ge=0, le=60_000)] = 0


@login_required
@never_cache
@require_safe
def check(request: HttpRequest) -> HttpResponse:
    """With `?result`, only the data, for a page that is already open."""
    origin = network.reachable_origin(request)
    current = checks.current(signed_in(request), origin.url)
    address = origin.url + reverse("venue_phone", args=[current.token])
    page = {
        "address": address,
        "warning": origin.warning,
        "public": network.is_public(origin.url),
        "phone": _latest_phone(current),
    }
    if request.GET.get("result") != address:  # Drawing it is most of this page's work.
        page["qr"] = qr.data_uri(address)
    if "result" in request.GET:
        return JsonResponse(page)
    return render(request, "venue/check.html", {"page": page})


@never_cache
@require_safe
def phone(request: HttpRequest, token: str) -> HttpResponse:
    """Opening it is recorded, so that a phone whose script never reports is still seen."""
    found = checks.valid(token)
    get_object_or_404(found)
    if not checks.uses.allows(token):
        return render(request, "venue/phone.html", status=429)
    if request.method == "GET":
        own = network.seems_own(request)
        found.update(opened=timezone.now(), opened_on_server=own, transport="")
    return render(request, "venue/phone.html", {"live": reverse("venue_report", args=[token])})


@require_POST
def report(request: HttpRequest, token: str) -> HttpResponse:
    """It needs a cookie and the right origin, as joining does, so it fails where joining would."""
    found = checks.valid(token)
    get_object_or_404(found)
    if not checks.uses.allows(token):
        return JsonResponse({}, status=429)
    try:
        sent = msgspec.json.decode(request.body, type=_Report)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return JsonResponse({}, status=400)
    if sent.transport:
        found.update(transport=sent.transport, milliseconds=sent.milliseconds)
    return JsonResponse({})


def _latest_phone(current: VenueCheck) -> dict[str, object] | None:
    if current.opened is None:
        return None
    return {
        "seconds_ago": int((timezone.now() - current.opened).total_seconds()),
        "on_server": current.opened_on_server,
        "transport": current.transport,
        "milliseconds": current.milliseconds,
    }
