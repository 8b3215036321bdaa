"""The cookie by which a browser is known."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from survival.engine import tokens
from survival.rooms.transport.access import DEVICE_COOKIE, second_secret


def device_secret(request: HttpRequest) -> str:
    secret = request.COOKIES.get(DEVICE_COOKIE, "")
    return secret if len(secret) >= 32 else tokens.new_secret()


def remember_device(response: HttpResponse, secret: str) -> HttpResponse:
    """Set along with the form, so that two taps on Join come from one known device."""
    response.set_cookie(
        DEVICE_COOKIE,
        secret,
        max_age=timedelta(days=90),
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def places(secret: str) -> dict[int, str]:
    """A device has a place for each of two players. A seat stores the digest of its place."""
    return {1: tokens.digest(secret), 2: tokens.digest(second_secret(secret))}
