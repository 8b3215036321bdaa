"""The planner, with or without a room, and its sheets for play with real chips."""

import re
import time
from contextlib import nullcontext, suppress
from random import Random
from typing import Annotated

import msgspec
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from bank import deals
from bank.base_game import BaseGame
from bank.debrief import questions
from bank.pieces import Pieces
from bank.real_chips.kit import explanation, kit
from bank.rulebook import Rulebook
from bank.rulebooks import explaining, files, puzzles
from bank.shared import table_deals
from bank.shared.settings import unless_classic
from bank.solver import advice, counts, planner, real_people
from bank.solver.advice import Position
from bank.solver.planner import DealChoice, Plan
from bank.solver.real_people import People
from survival.accounts.identity import signed_in
from survival.engine import limits, searches
from survival.engine.log import read
from survival.engine.wording import Refusal
from survival.rooms import codes
from survival.rooms.store.experience import experience
from survival.web.catalogues import translate

# No search is begun after this long, so that the answer comes before the page's script gives up.
PLANNING_SECONDS = 15


class Question(msgspec.Struct):
    players: int
    level: str = "easy"
    chips: str = ""
    pace: float | None = None
    # A deal's `budget`.
    budget_pace: float | None = None
    budget_thinking: float = 0
    # Also say how long real people take, in the room with this code if there is one.
    people: bool = False
    room: str = ""
    seconds: int | None = None
    jokers: bool = False
    queue_seconds: int = 0
    # The size of each table, with commas between, in a room that is split.
    tables: str = ""
    silos: bool = False
    # A puzzle's name, or a rulebook as JSON.
    rules: str = ""
    real_chips: bool = False

    @property
    def perfect_pace(self) -> float:
        return planner.PAPER_PACE if self.pace is None else self.pace

    @property
    def rulebook(self) -> Rulebook:
        return rulebook_in(self.rules)


class Leaving(msgspec.Struct):
    """Someone is about to be removed. The pieces are JSON."""

    seat: int
    rules: str
    players: Annotated[int, msgspec.Meta(ge=1, le=limits.SEATS)]
    pool: str
    hand: str


def rulebook_in(query: str) -> Rulebook:
    if query.lstrip().startswith("{"):
        return files.read(query.encode()).rulebook
    return puzzles.rulebook_for(query or None)


@login_required
@require_safe
def prepare(request: HttpRequest) -> HttpResponse:
    return render(request, "bank/prepare.html")


@login_required
@require_safe
def plan(request: HttpRequest) -> HttpResponse:
    try:
        question = _question(request)
        people = _people(request, question) if question.people else None
        with searches.limited(PLANNING_SECONDS, time.monotonic):
            answer = _answer(question, people)
    except searches.NotReady:
        too_long = gettext(
            "The solver ran out of time for this plan. "
            "Try fewer sizes of table, or reload the page to let it carry on."
        )
        return JsonResponse({"error": too_long})
    except Refusal as refusal:
        # Half-typed questions are the usual case, and a browser logs every 400 as an error.
        return JsonResponse({"error": refusal.render(translate)})
    return JsonResponse(answer)


@login_required
@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    try:
        question = _question(request)
        answer = _plan(question)
    except Refusal as refusal:
        page: dict[str, object] = {"error": refusal.render(translate)}
        return render(request, "bank/real_chips/kit.html", {"page": page}, status=400)
    hands = {}
    if not counts.miscount(answer.chips, answer.players):
        seats = range(1, answer.players + 1)
        hands = deals.hands(answer.chips, seats, Random(), question.rulebook.colours)
    pool = Pieces.of_chips(answer.chips)
    start = Position(question.rulebook, pool, answer.players, question.jokers)
    lesson, hints = explanation(start)
    page = {
        "plan": _described(answer, question),
        "kit": msgspec.to_builtins(kit(start)),
        "questions": [words.render(translate) for words in questions.printed_questions(start)],
        "jokers": question.jokers,
        "rules": msgspec.to_builtins(unless_classic(question.rulebook) or None),
        "puzzle": explaining.title(start.rulebook).render(translate),
        "lesson": [words.render(translate) for words in lesson],
        "hints": [words.render(translate) for words in hints],
        "hands": msgspec.to_builtins([hands[seat] for seat in sorted(hands)]),
    }
    return render(request, "bank/real_chips/kit.html", {"page": page})


@login_required
@require_safe
def leaving(request: HttpRequest) -> HttpResponse:
    """The outlook if a player's pieces go with them, and if those are passed on."""
    try:
        asked = msgspec.convert(request.GET.dict(), Leaving, strict=False)
        pool, hand = (msgspec.json.decode(each, type=Pieces) for each in (asked.pool, asked.hand))
        if pool.lacks(hand):
            raise Refusal("Choose some pieces first.")
        rulebook = rulebook_in(asked.rules)
    except (msgspec.DecodeError, Refusal):
        return JsonResponse({"error": gettext("The solver cannot read that position.")})
    pools = {"without": pool - hand, "passed_on": pool}
    outlooks = {
        k: advice.outlook(Position(rulebook, p, asked.players - 1)) for k, p in pools.items()
    }
    return JsonResponse({"seat": asked.seat, **msgspec.to_builtins(outlooks)})


def _question(request: HttpRequest) -> Question:
    typed = {name: value.strip() for name, value in request.GET.dict().items() if value.strip()}
    try:
        return msgspec.convert(typed, Question, strict=False)
    except msgspec.ValidationError:
        raise Refusal("The players, the time and the pace must be numbers.") from None


def _people(request: HttpRequest, question: Question) -> People:
    known = experience(signed_in(request), BaseGame.name, codes.tidy(question.room))
    return real_people.expected(known, question.rulebook, question.real_chips)


def _answer(question: Question, people: People | None) -> dict[str, object]:
    if question.tables:
        return _for_tables(question, people)
    return _forecast(_plan(question), question, people)


def _forecast(plan: Plan, question: Question, people: People | None) -> dict[str, object]:
    """With how long people take, if a way to win is known."""
    if people is None or plan.shortest_found is None:
        return _described(plan, question)
    if question.pace is not None:
        people = people.at_a_pace_of(question.pace, plan.players)
    estimate = people.estimate(plan.shortest_found, plan.players, question.queue_seconds)
    told = {**msgspec.to_builtins(estimate), "own_pace": question.pace is not None}
    return {**_described(plan, question), "people": told}


def _described(plan: Plan, question: Question) -> dict[str, object]:
    remarks = planner.remarks(plan, question.rulebook, question.jokers)
    return {**msgspec.to_builtins(plan), "remarks": [each.render(translate) for each in remarks]}


def _for_tables(question: Question, people: People | None) -> dict[str, object]:
    """A plan for each size of table, or for silos, the whole room's and each table's chips."""
    typed = [size.strip() for size in question.tables.split(",", limits.TABLES)]
    if len(typed) > limits.TABLES or not all(re.fullmatch(r"[1-9][0-9]{0,3}", n) for n in typed):
        raise Refusal(
            "Give the sizes of up to {limit} tables, with commas between.", limit=limits.TABLES
        )
    sizes = [int(size) for size in typed]
    if not question.silos:
        plans = (_plan(replace(question, players=size)) for size in sorted(set(sizes)))
        return {
            "sizes": [
                {**_forecast(p, question, people), "tables": sizes.count(p.players)} for p in plans
            ]
        }
    silos = table_deals.silo_deals(sizes, _choice(question).chips or (3, 2, 1), question.rulebook)
    chips = tuple(map(sum, zip(*silos, strict=True)))
    timing = question.seconds, question.perfect_pace, question.queue_seconds
    whole = planner.plan(chips, sum(sizes), question.jokers, *timing, question.rulebook)
    return {**_forecast(whole, question, people), "silos": silos}


def _choice(question: Question) -> DealChoice:
    chips = None
    # Beside another level, counts only choose the colours, so unreadable ones do no harm.
    with nullcontext() if question.level == "custom" else suppress(Refusal):
        chips = deals.parse_chips(question.chips, question.rulebook.colours)
    if chips and question.tables and question.level == "custom" and not question.silos:
        chips = table_deals.scaled(chips, question.players, question.rulebook)
    choice: dict[str, object] = {
        "level": question.level,
        "chips": chips,
        "pace": question.perfect_pace,
    }
    if question.budget_pace is not None:
        choice["budget"] = {"pace": question.budget_pace, "thinking": question.budget_thinking}
    return read(choice, DealChoice)


def _plan(question: Question) -> Plan:
    choice = _choice(question)
    players, seconds, queue = question.players, question.seconds, question.queue_seconds
    chips = planner.chips_for(
        choice, players, seconds, queue, question.rulebook, question.real_chips
    )
    return planner.plan(
        chips, players, question.jokers, seconds, question.perfect_pace, queue, question.rulebook
    )
