"""The planner, with or without a room, and its sheets for play with real chips."""

from contextlib import nullcontext, suppress
from random import Random

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from bank import deals
from bank.solver import planner
from bank.solver.planner import DealChoice, Plan
from survival.rooms.log import read
from survival.rooms.wording import Refusal


class Question(msgspec.Struct):
    players: int
    level: str = "easy"
    chips: str = ""
    pace: float = planner.PAPER_PACE
    seconds: int | None = None
    jokers: bool = False
    queue_seconds: int = 0


@login_required
@require_safe
def prepare(request: HttpRequest) -> HttpResponse:
    return render(request, "bank/prepare.html")


@login_required
@require_safe
def plan(request: HttpRequest) -> HttpResponse:
    try:
        answer = _plan(_question(request))
    except Refusal as refusal:
        # Half-typed questions are the usual case, and a browser logs every 400 as an error.
        return JsonResponse({"error": refusal.render(gettext)})
    remarks = [remark.render(gettext) for remark in planner.remarks(answer)]
    return JsonResponse({**msgspec.to_builtins(answer), "remarks": remarks})


@login_required
@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    try:
        question = _question(request)
        answer = _plan(question)
    except Refusal as refusal:
        page: dict[str, object] = {"error": refusal.render(gettext)}
        return render(request, "bank/sheet.html", {"page": page}, status=400)
    hands = deals.hands(answer.chips, range(1, answer.players + 1), Random())
    page = {
        "plan": msgspec.to_builtins(answer),
        "jokers": question.jokers,
        "hands": msgspec.to_builtins([hands[seat] for seat in sorted(hands)]),
    }
    return render(request, "bank/sheet.html", {"page": page})


def _question(request: HttpRequest) -> Question:
    typed = {name: value.strip() for name, value in request.GET.dict().items() if value.strip()}
    try:
        return msgspec.convert(typed, Question, strict=False)
    except msgspec.ValidationError:
        raise Refusal("The players, the time and the pace must be numbers.") from None


def _plan(question: Question) -> Plan:
    chips = None
    # Beside another level, counts only choose the colours, so unreadable ones do no harm.
    with nullcontext() if question.level == "custom" else suppress(Refusal):
        chips = deals.parse_chips(question.chips)
    choice = read({"level": question.level, "chips": chips, "pace": question.pace}, DealChoice)
    players, seconds, queue = question.players, question.seconds, question.queue_seconds
    chips = planner.chips_for(choice, players, seconds, queue)
    return planner.plan(chips, players, question.jokers, seconds, question.pace, queue)
