"""Pages that belong to no app."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from survival.web import network
from survival.web.catalogues import translate


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    elsewhere = network.from_another_site(request)
    context = {"elsewhere": elsewhere and elsewhere.render(translate)}
    return render(request, "stale_form.html", context, status=403)
