"""A pupil's page and its calls. They need no account, so the rate of each is limited."""

from collections.abc import Callable, Hashable
from typing import TypeAlias, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from knockmdown.models import Practice, Pupil
from knockmdown.practice import devices, notices, personal_codes, rules, screens
from knockmdown.practice.arriving import Arrival, NameTaken, arrive
from knockmdown.practice.devices import Browser
from knockmdown.solver import simulation
from survival.engine import tokens
from survival.engine.log import read
from survival.engine.wording import Phrase, Refusal
from survival.people.joining.devices import device_secret, remember_device
from survival.people.personal_codes.secrets import NameNeeded
from survival.rooms import codes
from survival.rooms.transport.protocol import decode
from survival.web.catalogues import translate
from survival.web.throttle import Throttle

T = TypeVar("T")
Answer: TypeAlias = dict[str, object]

# The key of the latest pupil who came by name alone, until someone opens the page again.
_VISIT = "pupil"

# As in static/knockmdown/practice/simulating.js.
GAMES, MOST_ROLLS = 1_000, 10_000

# A class can all press at once. After that the saves of all links together get a small share of
# the database, whose one writer the live rooms need.
_each_device = Throttle(rate=0.5, burst=5)
_each_link = Throttle(rate=3, burst=60)
_all_links = Throttle(rate=5, burst=100)
# An open page asks for news now and then. That writes nothing, and has limits of its own.
_looks_of_a_device = Throttle(rate=1, burst=20)
_looks_at_a_link = Throttle(rate=40, burst=500)


class TooFast(Refusal):
    def __init__(self) -> None:
        super().__init__("That is too fast. Try again in a moment.")


_REASONS = {"retry": TooFast, "taken": NameTaken, "name_needed": NameNeeded}


class FromPupil(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    pupil: int
    key: str = ""


class NewTry(FromPupil):
    number: int
    board: tuple[int, ...]


class Agreeing(FromPupil):
    agreed: bool | str = True


class CodeWanted(FromPupil):
    replace: bool = False


@never_cache
@require_safe
def page(request: HttpRequest, token: str) -> HttpResponse:
    practice, secret = _practice(token), device_secret(request)
    if "json" in request.GET:
        try:
            _take_a_look(practice, secret)
        except Refusal as refusal:
            return JsonResponse({"error": refusal.render(translate)}, status=429)
        return JsonResponse(_view(practice, _browser(request, request.headers.get("Pupil-Key"))))
    context = {
        "page": {**_view(practice, Browser(secret)), "games": ["knockmdown"]},
        "title": practice.title,
    }
    response = remember_device(render(request, "knockmdown/practice/pupil.html", context), secret)
    if _VISIT in request.COOKIES:
        response.delete_cookie(_VISIT, request.path)
    return response


@require_POST
def enrol(request: HttpRequest, token: str) -> HttpResponse:
    visit = ""

    def act(practice: Practice, secret: str, asked: Arrival) -> Answer:
        nonlocal visit
        _take_a_save(practice, secret)
        pupil, browser = arrive(request, practice, secret, asked)
        visit = browser.key if asked.by_name_alone else ""
        return {**_view(practice, browser), "chosen": pupil.pk, "key": browser.key}

    response = _call(request, token, Arrival, act)
    if visit:
        path = request.path.removesuffix("name/")
        response.set_cookie(_VISIT, visit, path=path, httponly=True, samesite="Lax")
    return response


@require_POST
def try_board(request: HttpRequest, token: str) -> HttpResponse:
    def act(practice: Practice, secret: str, asked: NewTry) -> Answer:
        _take_a_save(practice, secret)
        browser = _browser(request, asked.key)
        rules.try_board(_sender(practice, browser, asked.pupil), asked.number, asked.board)
        return {**_view(practice, browser), "chosen": asked.pupil}

    return _call(request, token, NewTry, act)


@require_POST
def own_code(request: HttpRequest, token: str) -> HttpResponse:
    def act(practice: Practice, secret: str, asked: CodeWanted) -> Answer:
        _take_a_save(practice, secret)
        browser = _browser(request, asked.key)
        pupil = _sender(practice, browser, asked.pupil)
        return {"code": personal_codes.code_of(pupil, asked.replace, browser.opens)}

    return _call(request, token, CodeWanted, act)


@require_POST
def agree(request: HttpRequest, token: str) -> HttpResponse:
    """For a notice that has come, or changed, since they started."""

    def act(practice: Practice, secret: str, asked: Agreeing) -> Answer:
        _take_a_save(practice, secret)
        browser = _browser(request, asked.key)
        notices.require(_sender(practice, browser, asked.pupil), asked.agreed)
        return _view(practice, browser)

    return _call(request, token, Agreeing, act)


@require_POST
def play_board(request: HttpRequest, token: str) -> HttpResponse:
    """A device cannot spin a spinner whose odds it is not told, so this plays the latest board."""

    def act(practice: Practice, secret: str, asked: FromPupil) -> Answer:
        _take_a_look(practice, secret)
        pupil = _sender(practice, _browser(request, asked.key), asked.pupil)
        if (latest := pupil.tries.order_by("number").last()) is None:
            raise Refusal("Try a board first.")
        return {
            "rolls": simulation.one_game(latest.board, pupil.weights, MOST_ROLLS),
            "lengths": simulation.game_lengths(latest.board, pupil.weights, GAMES),
        }

    return _call(request, token, FromPupil, act)


def _call(
    request: HttpRequest, token: str, shape: type[T], act: Callable[[Practice, str, T], Answer]
) -> HttpResponse:
    practice, secret = _practice(token), device_secret(request)
    try:
        return JsonResponse(act(practice, secret, read(decode(request.body), shape)))
    except Refusal as refusal:
        why: Answer = {name: isinstance(refusal, kind) for name, kind in _REASONS.items()}
        if isinstance(refusal, notices.AgreementNeeded):
            why["practice"] = msgspec.to_builtins(screens.of_practice(practice))
        # Not a 400, which a browser logs as an error.
        return JsonResponse({"error": refusal.render(translate), **why})


def _browser(request: HttpRequest, key: str | None) -> Browser:
    return Browser(device_secret(request), key or request.COOKIES.get(_VISIT, ""))


def _sender(practice: Practice, browser: Browser, id: int) -> Pupil:
    own = (each for each in devices.pupils_at(practice, browser.opens) if each.pk == id)
    if (pupil := next(own, None)) is None:
        raise rules.ShutOut
    return pupil


def _take_a_save(practice: Practice, secret: str) -> None:
    device = tokens.digest(secret)
    _take_a_turn((_each_device, device), (_each_link, practice.pk), (_all_links, None))


def _take_a_look(practice: Practice, secret: str) -> None:
    _take_a_turn((_looks_of_a_device, tokens.digest(secret)), (_looks_at_a_link, practice.pk))


def _take_a_turn(*turns: tuple[Throttle, Hashable]) -> None:
    """Nothing is spent unless all agree, so one busy device or link cannot starve the others."""
    if any(throttle.wait(key) for throttle, key in turns):
        raise TooFast
    for throttle, key in turns:
        throttle.spend(key)


def _practice(token: str) -> Practice:
    return get_object_or_404(Practice, token=codes.tidy(token))


def _view(practice: Practice, browser: Browser) -> Answer:
    own = devices.pupils_at(practice, Browser(browser.secret).opens)
    opened = devices.pupils_at(practice, browser.opens)
    pupils = [screens.of_pupil(each, each in own) for each in opened]
    view = {"practice": screens.of_practice(practice), "pupils": pupils}
    return dict(msgspec.to_builtins(view, enc_hook=Phrase.as_sent))
