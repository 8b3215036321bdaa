"""On every page: a strict Content-Security-Policy, safe cookies, and an answer in an outage."""

import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from survival.system.logs import first_line

logger = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "form-action 'self'; base-uri 'none'; frame-src 'self'; {framing}"
    # Older Safari does not count a websocket as 'self'.
    "connect-src 'self' {socket}"
)


def content_security_policy(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def add_policy(request: HttpRequest) -> HttpResponse:
        socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        response = get_response(request)
        response["Content-Security-Policy"] = _POLICY.format(
            framing=_framing(response),
            socket="" if "[" in socket else socket,
        )
        return response

    return add_policy


def _framing(response: HttpResponse) -> str:
    """Who may show the page in a frame, as its view has told Django."""
    if getattr(response, "xframe_options_exempt", False):
        return ""  # Not `frame-ancestors *`, which leaves out slides that are opened from a file.
    own_pages = response.get("X-Frame-Options") == "SAMEORIGIN"
    return "frame-ancestors 'self'; " if own_pages else "frame-ancestors 'none'; "


def secure_cookies(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """One server may be reached over https through a tunnel, and over plain http in the room."""

    def mark_cookies(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return mark_cookies


class DatabaseOutage:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.warning("A page could not use the database: %s", first_line(error))
        # No template: a page's frame asks the database who is signed in.
        text, headers = gettext("Not saved. Try again."), {"Retry-After": "2"}
        if request.method == "GET":
            text, headers["Refresh"] = gettext("Reconnecting…"), "2"
        return HttpResponse(text, "text/plain; charset=utf-8", 503, headers=headers)
