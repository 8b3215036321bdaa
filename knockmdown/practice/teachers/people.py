"""What a teacher does about the pupils of a link. Each answer has the link's results."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST
from msgspec import Struct

from knockmdown.models import Practice
from knockmdown.practice import personal_codes, rules
from knockmdown.practice.teachers import listing, merging
from knockmdown.practice.teachers.links import own_link, own_list, results_of
from survival.engine import figures
from survival.engine.log import read
from survival.engine.wording import Refusal
from survival.rooms.store.sweeping import erase_deleted_text
from survival.rooms.transport.protocol import decode
from survival.web.catalogues import translate

T = TypeVar("T")

_FORM = "application/x-www-form-urlencoded"


class ChosenList(Struct, forbid_unknown_fields=True):
    list: int | None


class Merging(Struct, forbid_unknown_fields=True):
    into: int


class CodeWanted(Struct, forbid_unknown_fields=True):
    replace: bool = False


@login_required
@require_POST
def use_list(request: HttpRequest, id: int) -> HttpResponse:
    """The form on a saved list's page is led back there, where other links may be waiting."""

    def give(practice: Practice, list_id: int | str | None) -> None:
        listing.use_list(practice, own_list(request, list_id))
        erase_deleted_text()

    if request.content_type != _FORM or "list" not in request.POST:
        return _call(request, id, ChosenList, lambda link, asked: give(link, asked.list))
    try:
        give(own_link(request, id), request.POST["list"])
    except Refusal as refusal:
        messages.error(request, refusal.render(translate))
        return redirect("people_lists")
    return redirect("people_list", figures.whole_in(request.POST["list"]))


@login_required
@require_POST
def merge(request: HttpRequest, id: int, number: int) -> HttpResponse:
    return _call(request, id, Merging, lambda link, asked: merging.merge(link, number, asked.into))


@login_required
@require_POST
def code(request: HttpRequest, id: int, number: int) -> HttpResponse:
    def act(practice: Practice, asked: CodeWanted) -> dict[str, object]:
        pupil = get_object_or_404(practice.pupils, pk=number)
        return {"code": personal_codes.code_of(pupil, asked.replace)}

    return _call(request, id, CodeWanted, act)


@login_required
@require_POST
def erase(request: HttpRequest, id: int, number: int) -> HttpResponse:
    practice = own_link(request, id)
    with suppress(Refusal):  # The whole link has just been deleted.
        rules.remove(practice, number)
    erase_deleted_text()
    return JsonResponse(results_of(practice))


def _call(
    request: HttpRequest,
    id: int,
    shape: type[T],
    act: Callable[[Practice, T], dict[str, object] | None],
) -> HttpResponse:
    practice = own_link(request, id)
    try:
        answer = act(practice, read(decode(request.body), shape)) or {}
    except Refusal as refusal:
        return JsonResponse({"error": refusal.render(translate)})
    return JsonResponse(results_of(practice) | answer)
