"""A teacher's practice links: making one, seeing who has tried, changing it and deleting it."""

import msgspec
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from knockmdown.models import Practice
from knockmdown.play.settings import Setup
from knockmdown.practice import rules, screens
from knockmdown.practice.teachers import class_list, gradebooks, listing
from survival.accounts.identity import signed_in
from survival.engine.log import read
from survival.engine.wording import Refusal
from survival.people.lists import saved
from survival.people.models import PeopleList
from survival.review.exports import regions
from survival.rooms.store import erasing
from survival.rooms.store.sweeping import erase_deleted_text
from survival.rooms.transport.protocol import decode
from survival.rooms.views import qr
from survival.web import editing, network
from survival.web.catalogues import translate


class NewLink(msgspec.Struct, forbid_unknown_fields=True):
    setup: Setup = Setup()
    terms: rules.Terms = rules.Terms()
    own_spinners: bool = False
    list: int | None = None


@login_required
@never_cache
@require_safe
def links(request: HttpRequest) -> HttpResponse:
    own = (
        Practice.objects.filter(owner=signed_in(request))
        .annotate(people=Count("pupils"))
        .order_by("-pk")
    )
    listed = [
        {"id": each.pk, "people": each.people, "practice": screens.of_practice(each)}
        for each in own
    ]
    page = {"links": listed, "public": network.is_public(network.reachable_origin(request).url)}
    return _page(request, "links", page)


@login_required
@require_POST
def create(request: HttpRequest) -> HttpResponse:
    try:
        asked = read(decode(request.body), NewLink)
        chosen = own_list(request, asked.list)
        practice = rules.create(signed_in(request).pk, asked.setup, asked.terms, asked.own_spinners)
        listing.use_list(practice, chosen)
        return JsonResponse({"id": practice.pk})
    except Refusal as refusal:
        return JsonResponse({"error": refusal.render(translate)})


@login_required
@never_cache
@require_safe
def results(request: HttpRequest, id: int) -> HttpResponse:
    practice = own_link(request, id)
    if "json" in request.GET:
        return JsonResponse(results_of(practice))
    origin = network.reachable_origin(request)
    address = origin.url + reverse("knockmdown:practise", args=[practice.token])
    link = {"address": address, "qr": qr.data_uri(address), "public": network.is_public(origin.url)}
    own = {"id": practice.pk, "stored": rules.terms_of(practice), "warning": origin.warning}
    csv = {"separator": regions.separator(request)}
    return _page(request, "results", {**results_of(practice), **link, **own, **csv})


@login_required
@require_POST
def change(request: HttpRequest, id: int) -> HttpResponse:
    try:
        practice = own_link(request, id)
        stored = rules.change(practice, _changes(practice, decode(request.body)))
    except Refusal as refusal:
        return JsonResponse(editing.refused(refusal, translate))
    return JsonResponse({**results_of(own_link(request, id)), "stored": stored})


@login_required
@require_POST
def delete(request: HttpRequest, id: int) -> HttpResponse:
    erasing.delete(Practice.objects.filter(pk=own_link(request, id).pk))
    erase_deleted_text()
    return redirect("knockmdown:practice_links")


def own_link(request: HttpRequest, id: int) -> Practice:
    return get_object_or_404(Practice, owner=signed_in(request), pk=id)


def own_list(request: HttpRequest, list_id: int | str | None) -> PeopleList | None:
    try:
        return None if list_id is None else saved.own(signed_in(request), list_id)
    except Http404:
        raise Refusal("That list has been deleted. Choose another.") from None


def results_of(practice: Practice) -> dict[str, object]:
    rows = class_list.rows(practice)
    books = {name: shaped(rows) for name, shaped in gradebooks.SHAPES.items()}
    shown = {
        "practice": screens.of_practice(practice),
        "pupils": rows,
        "optimum": class_list.TryView(practice.optima[0], practice.fewest_rolls),
        "mark_for_a_copy": practice.mark_for_a_copy,
        "gradebooks": {
            name: {"by": book.matched_by, "matched": [row.id for row, _ in book.matched]}
            for name, book in books.items()
        },
    }
    return dict(msgspec.to_builtins(shown))


def _changes(practice: Practice, body: object) -> dict[str, editing.Change]:
    """An editor says what it had loaded. A program may just name the terms that it wants."""
    if "changes" in (wanted := read(body, dict[str, object])):
        return editing.read_changes(body)
    present = rules.terms_of(practice)
    return {name: editing.Change(present.get(name), value) for name, value in wanted.items()}


def _page(request: HttpRequest, name: str, page: dict[str, object]) -> HttpResponse:
    lists = saved.summaries(signed_in(request))
    page |= {"lists": lists, "lists_page": reverse("people_lists")}
    data = {**msgspec.to_builtins(page), "games": ["knockmdown"]}
    return render(request, f"knockmdown/practice/{name}.html", {"page": data})
