"""The page that offers the tidy data, and the zip itself."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from survival.engine.wording import Refusal
from survival.review import room_list
from survival.review.series import choosing
from survival.review.tidy import package
from survival.rooms.models import Room
from survival.web.catalogues import translate

_ROOMS_NAMED = 12


@login_required
@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    try:
        rooms = _chosen(request)
    except Refusal as refusal:
        return _refused(request, refusal, 404)
    context = {
        "count": len(rooms),
        "named": rooms[:_ROOMS_NAMED],
        "codes": request.GET.getlist("room"),
        "series": request.GET.get("series", ""),
        "typed": request.GET.get("q", ""),
    }
    return render(request, "review/series/data.html", context)


@login_required
@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    try:
        rooms = _chosen(request)
    except Refusal as refusal:
        return _refused(request, refusal, 404)
    try:
        parts = package.parts(rooms, names=request.GET.get("names") == "1")
    except Refusal as refusal:
        return _refused(request, refusal, 409)
    attachment = {"Content-Disposition": f'attachment; filename="{package.FILE_NAME}"'}
    return StreamingHttpResponse(parts, "application/zip", headers=attachment)


def _chosen(request: HttpRequest) -> list[Room]:
    """All but the rehearsals, if none is named. A search of the list narrows them."""
    led = Room.objects.led_by(request.user)
    named = choosing.rooms(led, request.GET.getlist("room"), request.GET.get("series", ""))
    rooms = named or list(led.real().order_by("created", "pk"))
    matching = set(room_list.search(led, request.GET.get("q", "")).values_list("pk", flat=True))
    return [room for room in rooms if room.pk in matching]


def _refused(request: HttpRequest, refusal: Refusal, status: int) -> HttpResponse:
    context = {"problem": refusal.render(translate)}
    return render(request, "review/series/data.html", context, status=status)
