"""Slows the guessing of passwords, without letting a guesser lock the owner out.

Addresses cannot do both: behind a wrongly configured proxy everyone has the same one, or each
visitor can choose theirs. So a browser that has signed in before is given a cookie that says so,
and with it a limit of its own, which no stranger can use up.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeAlias

from django.contrib.auth.models import User
from django.forms import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from survival.engine import tokens
from survival.web.network import client_address, is_proxied
from survival.web.throttle import Throttle

Limits: TypeAlias = Sequence[tuple[Throttle, Hashable]]

_KNOWN_FOR = timedelta(days=365)
# Failures count against a guesser and a name together, so that someone guessing from the
# audience's address cannot lock out the other facilitators behind it, nor anyone elsewhere.
_failures = Throttle(rate=1 / 10, burst=10)
# A proxy may let its visitors claim any address, so they also share a wider limit for each name.
# The laptop's own browser and the room's network are outside it.
_proxied_failures = Throttle(rate=1 / 10, burst=100)


def know_browser(response: HttpResponse, user: User) -> HttpResponse:
    """The cookie lets nobody in. It is signed with the password's hash, so a new one ends it."""
    response.set_signed_cookie(
        _cookie(user),
        tokens.new_secret(),
        salt=user.password,
        max_age=_KNOWN_FOR,
        httponly=True,
        samesite="Lax",
    )
    return response


def at_sign_in(request: HttpRequest, username: str) -> Limits:
    name, user = username.casefold(), User.objects.filter(username=username).first()
    if user and (browser := request.get_signed_cookie(_cookie(user), None, user.password)):
        return [(_failures, browser)]
    shared: Limits = [(_proxied_failures, name)] if is_proxied(request) else []
    return [(_failures, (client_address(request), name)), *shared]


def once_signed_in(user: User) -> Limits:
    return [(_failures, user.pk)]


@contextmanager
def slowed(limits: Limits) -> Iterator[None]:
    """A `ValidationError` in the block counts as a wrong guess."""
    if any(throttle.wait(key) for throttle, key in limits):
        raise ValidationError(
            gettext("Too many wrong passwords. Wait ten seconds and try again."), "throttled"
        )
    try:
        yield
    except ValidationError:
        for throttle, key in limits:
            throttle.spend(key)
        raise


def _cookie(user: User) -> str:
    return f"known{user.pk}"
