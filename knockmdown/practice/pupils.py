"""A pupil's page and its three calls. They need no account, so the rate of each is limited."""

from collections.abc import Callable, Hashable
from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from knockmdown.models import Practice, Pupil
from knockmdown.practice import rules, screens
from survival import tokens
from survival.catalogues import translate
from survival.rooms import codes
from survival.rooms.log import read
from survival.rooms.transport.protocol import decode
from survival.rooms.views.joining import device_secret, remember_device
from survival.rooms.wording import Refusal
from survival.throttle import Throttle

T = TypeVar("T")

# A class can all press at once. After that the saves of all links together get a small share of
# the database, whose one writer the live rooms need.
_each_device = Throttle(rate=0.5, burst=5)
_each_link = Throttle(rate=3, burst=60)
_all_links = Throttle(rate=5, burst=100)
# An open page asks for news now and then. That writes nothing, and has limits of its own.
_looks_of_a_device = Throttle(rate=1, burst=20)
_looks_at_a_link = Throttle(rate=40, burst=rules.MOST_PUPILS)


class Enrolment(msgspec.Struct, forbid_unknown_fields=True):
    name: str


class NewTry(msgspec.Struct, forbid_unknown_fields=True):
    pupil: int
    number: int
    board: tuple[int, ...]


@never_cache
@require_safe
def page(request: HttpRequest, token: str) -> HttpResponse:
    practice, secret = _practice(token), device_secret(request)
    device = tokens.digest(secret)
    if "json" in request.GET:
        try:
            _take_a_turn((_looks_of_a_device, device), (_looks_at_a_link, practice.pk))
        except Refusal as refusal:
            return JsonResponse({"error": refusal.render(translate)}, status=429)
        return JsonResponse(_view(practice, device))
    context = {
        "page": {**_view(practice, device), "games": ["knockmdown"]},
        "title": practice.title,
    }
    return remember_device(render(request, "knockmdown/practice.html", context), secret)


@require_POST
def enrol(request: HttpRequest, token: str) -> HttpResponse:
    def act(practice: Practice, device: str, asked: Enrolment) -> Pupil:
        return rules.enrol(practice, asked.name, device)

    return _write(request, token, Enrolment, act)


@require_POST
def try_board(request: HttpRequest, token: str) -> HttpResponse:
    def act(practice: Practice, device: str, asked: NewTry) -> Pupil:
        own = (pupil for pupil in practice.pupils.filter(device=device) if pupil.pk == asked.pupil)
        if (pupil := next(own, None)) is None:
            raise Refusal("The teacher has taken your name off the list. Reload to start again.")
        rules.try_board(pupil, asked.number, asked.board)
        return pupil

    return _write(request, token, NewTry, act)


def _write(
    request: HttpRequest, token: str, shape: type[T], act: Callable[[Practice, str, T], Pupil]
) -> HttpResponse:
    practice, device = _practice(token), tokens.digest(device_secret(request))
    try:
        asked = read(decode(request.body.decode(errors="replace")), shape)
        _take_a_turn((_each_device, device), (_each_link, practice.pk), (_all_links, None))
        pupil = act(practice, device, asked)
    except Refusal as refusal:
        # Not a 400, which a browser logs as an error.
        return JsonResponse({"error": refusal.render(translate)})
    return JsonResponse({**_view(practice, device), "chosen": pupil.pk})


def _take_a_turn(*turns: tuple[Throttle, Hashable]) -> None:
    """Nothing is spent unless all agree, so one busy device or link cannot starve the others."""
    if any(throttle.wait(key) for throttle, key in turns):
        raise Refusal("That is too fast. Try again in a moment.")
    for throttle, key in turns:
        throttle.spend(key)


def _practice(token: str) -> Practice:
    return get_object_or_404(Practice, token=codes.tidy(token))


def _view(practice: Practice, device: str) -> dict[str, object]:
    pupils = [
        screens.of_pupil(each) for each in practice.pupils.filter(device=device).order_by("pk")
    ]
    return dict(msgspec.to_builtins({"practice": screens.of_practice(practice), "pupils": pupils}))
