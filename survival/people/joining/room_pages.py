"""What every page under a room's code begins and ends with."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from survival.engine.wording import NotSaved, Refusal
from survival.rooms.models import Room
from survival.rooms.transport.guessing import TooManyGuesses
from survival.rooms.views.lookup import room_by_code
from survival.web.catalogues import translate

P = ParamSpec("P")


def room_page(
    view: Callable[Concatenate[HttpRequest, Room, P], HttpResponse],
) -> Callable[..., HttpResponse]:
    """The view is given the room. A refusal that it lets through leads back to the room's code."""

    @wraps(view)
    def with_room(
        request: HttpRequest, code: str, *args: P.args, **others: P.kwargs
    ) -> HttpResponse:
        try:
            if room := room_by_code(request, code):
                return view(request, room, *args, **others)
            error, status = gettext("No room has this code. Check it and try again."), 404
        except Refusal as refusal:
            statuses = {TooManyGuesses: 429, NotSaved: 503}
            error, status = refusal.render(translate), statuses.get(type(refusal), 403)
        context = {"code": code[:20], "error": error}
        return render(request, "people/joining/enter_code.html", context, status=status)

    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(with_room))
