"""The designer, and the rulebooks that a facilitator and their team have saved."""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import count
from typing import Any

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from bank.models import SavedRulebook
from bank.rulebooks import files, rating
from bank.rulebooks.puzzles import PUZZLES
from survival.accounts.colleagues import colleagues
from survival.accounts.identity import signed_in
from survival.engine import json_files, limits
from survival.engine.log import plain
from survival.engine.screens import encode
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.web import editing
from survival.web.catalogues import translate

MOST_SAVED = 200

View = Callable[..., HttpResponse]


def _refusing_in_json(view: View) -> View:
    """Half-made rulebooks are the usual case, and a browser logs every 400 as an error."""

    @wraps(view)
    def answer(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return view(request, **route)
        except Refusal as refusal:
            return JsonResponse(editing.refused(refusal, translate))

    return answer


@login_required
@never_cache
@require_safe
def designer(request: HttpRequest) -> HttpResponse:
    return render(request, "bank/rulebooks/designer.html", {"page": _on_offer(request)})


@login_required
@never_cache
@require_safe
def saved_rulebooks(request: HttpRequest) -> HttpResponse:
    return JsonResponse(_on_offer(request))


@login_required
@require_safe
@_refusing_in_json
def rate(request: HttpRequest) -> HttpResponse:
    players = request.GET.get("players", "")
    if not (players.isdecimal() and len(players) < 5 and 1 <= int(players) <= limits.SEATS):
        raise Refusal("Type a whole number of players, from 1 to {most}.", most=limits.SEATS)
    rated = rating.rate(_in_query(request).rulebook, int(players))
    return HttpResponse(encode(rated, Snapshot()), "application/json")


@login_required
@require_safe
@_refusing_in_json
def export(request: HttpRequest) -> HttpResponse:
    titled = _in_query(request)
    name = f"{slugify(titled.title, allow_unicode=True) or 'survival'}.rules.json"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(files.write(titled), "application/json", headers=headers)


@login_required
@require_POST
@_refusing_in_json
def add(request: HttpRequest) -> HttpResponse:
    """The body is a rulebook's file, imported or from the designer. The same twice is kept once."""
    own, titled = _own(request), _with_title(files.read(request.body))
    kept = {each: id for id, each in _read(own).items()}
    titled = _told_apart(titled, [each for each in kept if each.rulebook != titled.rulebook])
    if titled not in kept:
        _require_room_after(own.count())
    id = kept.get(titled) or own.create(owner=signed_in(request), data=titled.as_json()).pk
    return JsonResponse({"id": id, "stored": _fields_of(titled), **_on_offer(request)})


@login_required
@require_POST
@_refusing_in_json
def change(request: HttpRequest, id: int) -> HttpResponse:
    with transaction.atomic():
        saved = get_object_or_404(_own(request).select_for_update(), pk=id)
        changes = editing.read_changes(json_files.decode(request.body))
        before = _fields_of(files.from_json(saved.data))
        others = _read(_own(request).exclude(pk=id)).values() if "title" in changes else ()
        stored = editing.merged(
            before, changes, lambda whole: _fields_of(_told_apart(_from_fields(whole), others))
        )
        saved.data = _from_fields(stored).as_json()
        saved.save(update_fields=["data"])
    return JsonResponse({"id": saved.pk, "stored": stored, **_on_offer(request)})


@login_required
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    get_object_or_404(_own(request), pk=id).delete()
    return JsonResponse(_on_offer(request))


@login_required
@require_POST
def share(request: HttpRequest, id: int, shared: bool) -> HttpResponse:
    if not _own(request).filter(pk=id).update(shared=shared):
        raise Http404
    return JsonResponse(_on_offer(request))


def _require_room_after(kept: int) -> None:
    if kept > MOST_SAVED:  # Some were handed over.
        raise Refusal(
            "You have {kept} rulebooks, and can add one only when you have fewer than {limit}.",
            kept=kept,
            limit=MOST_SAVED,
        )
    if kept == MOST_SAVED:
        raise Refusal("You can keep up to {limit} rulebooks. Delete one first.", limit=MOST_SAVED)


def _own(request: HttpRequest) -> QuerySet[SavedRulebook]:
    return SavedRulebook.objects.filter(owner=signed_in(request))


def _in_query(request: HttpRequest) -> files.Titled:
    return files.read(request.GET.get("rules", "").encode())


def _with_title(titled: files.Titled) -> files.Titled:
    return titled._replace(title=titled.title or gettext("Own rules"))


def _told_apart(titled: files.Titled, others: Iterable[files.Titled]) -> files.Titled:
    """A title that another rulebook has gets the first free number."""
    taken, title = {other.title.casefold() for other in others}, titled.title
    for number in count(2):
        if title.casefold() not in taken:
            break
        title = f"{titled.title[: limits.TITLE_LENGTH - len(f' ({number})')].strip()} ({number})"
    return titled._replace(title=title)


def _read(saved: QuerySet[SavedRulebook]) -> dict[int, files.Titled]:
    """Read again, because PostgreSQL does not keep the order of an object's keys."""
    return {each.pk: files.from_json(each.data) for each in saved.order_by("pk")}


def _fields_of(titled: files.Titled) -> editing.Fields:
    """The colours and the rules are one field, because each is right only with the other."""
    return {"title": titled.title, "rulebook": plain(titled.rulebook)}


def _from_fields(fields: editing.Fields) -> files.Titled:
    rulebook = fields["rulebook"]
    whole = rulebook | {"title": fields["title"]} if isinstance(rulebook, dict) else None
    return _with_title(files.from_json(whole))


def _on_offer(request: HttpRequest) -> dict[str, object]:
    shipped = [
        {
            "name": puzzle.name,
            "title": puzzle.title.render(translate),
            "teaches": puzzle.teaches.render(translate),
            "players": [puzzle.fewest_players, puzzle.most_players],
            **plain(puzzle.rulebook),
        }
        for puzzle in PUZZLES.values()
    ]
    saved = _read(_own(request))
    own = [{"id": id, "title": each.title, **plain(each.rulebook)} for id, each in saved.items()]
    return {
        "puzzles": shipped,
        "own": own,
        "shared": list(_own(request).filter(shared=True).values_list("pk", flat=True)),
        "of_team": _of_team(request),
        "has_team": colleagues(signed_in(request)).exists(),
    }


def _of_team(request: HttpRequest) -> list[dict[str, object]]:
    shared = SavedRulebook.objects.filter(shared=True).exclude(owner=signed_in(request))
    rows = shared.order_by("pk").values_list("pk", "owner__username", "data")
    read = ((id, sharer, files.from_json(data)) for id, sharer, data in rows)
    return [
        {"id": id, "sharer": sharer, "title": each.title, **plain(each.rulebook)}
        for id, sharer, each in read
    ]
