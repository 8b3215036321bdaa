"""Any page about a room whose log is damaged says so, and offers what can still be done."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from survival.rooms.store.damage import Damaged
from survival.rooms.views.lookup import own_room


class DamagedRooms:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Damaged):
            return None
        code = request.resolver_match.kwargs.get("code") if request.resolver_match else None
        room = own_room(request, code) if code else None
        return render(request, "review/damaged.html", {"room": room}, status=409)
