"""The pages of saved lists."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec import to_builtins

from survival.accounts.identity import signed_in
from survival.people.lists import saved


@login_required
@never_cache
@require_safe
def lists(request: HttpRequest) -> HttpResponse:
    context = {"lists": saved.summaries(signed_in(request))}
    return render(request, "people/lists/lists.html", context)


@login_required
@never_cache
@require_safe
def lists_as_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"lists": to_builtins(saved.summaries(signed_in(request)))})


@login_required
@never_cache
@require_safe
def one_list(request: HttpRequest, id: int) -> HttpResponse:
    return render(request, "people/lists/list.html", {"list": saved.own(signed_in(request), id)})
