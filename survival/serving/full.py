"""What someone who asks for a seat is told when this worker could not hold their connection."""

import logging

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import ResolverMatch
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt

from survival.serving.capacity import capacity
from survival.serving.page_threads import PageThreads

logger = logging.getLogger(__name__)


class Pages(PageThreads):
    """Django's pages, with a refusal in place of the two views that give out seats."""

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        match = super().resolve_request(request)
        refusal = _REFUSALS.get(match.view_name)
        if refusal and request.method == "POST" and not capacity.takes_seats:
            logger.warning("Someone was refused a seat: this computer can hold no more phones")
            match.func = refusal
        return match


def _refuse_phone(request: HttpRequest, code: str) -> HttpResponse:
    context = {"code": code[:20], "error": _reason()}
    return render(request, "people/joining/enter_code.html", context, status=503)


@csrf_exempt
def _refuse_program(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse({"error": _reason()}, status=503)


def _reason() -> str:
    return gettext(
        "The computer that runs this workshop cannot take any more phones. "
        "Tell the facilitator, or try again when someone has left."
    )


_REFUSALS = {"join": _refuse_phone, "api_seats": _refuse_program}
