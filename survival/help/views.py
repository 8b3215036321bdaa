"""Anyone may read the help, since whoever cannot sign in needs it too."""

import mimetypes

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from survival.help import manual, search


def _show(request: HttpRequest, template: str, status: int = 200, **more: object) -> HttpResponse:
    context = {"contents": manual.contents(), "longest_query": search.LONGEST_QUERY, **more}
    return render(request, f"help/{template}.html", context, status=status)


@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    if not query:
        return _show(request, "contents")
    if len(query) > search.LONGEST_QUERY:
        return _show(request, "results", 400, query=query[: search.LONGEST_QUERY], too_long=True)
    return _show(request, "results", query=query, results=search.index().find(query))


@require_safe
def page(request: HttpRequest, page: str) -> HttpResponse:
    if page not in manual.pages():
        return _show(request, "contents", 404, missing=True)
    return _show(request, "page", shown=manual.pages()[page])


@require_safe
@cache_control(max_age=60 * 60)
def picture(request: HttpRequest, picture: str) -> HttpResponse:
    if not (file := manual.picture(picture)):
        raise Http404
    return HttpResponse(file.read_bytes(), mimetypes.guess_type(file)[0])
