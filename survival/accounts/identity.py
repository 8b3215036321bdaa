"""Which facilitator a request comes from: by session for people, by token for programs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from survival.accounts.models import ApiToken
from survival.rooms import codes


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def named(username: str) -> User:
    """For the command line."""
    if user := User.objects.filter(username__iexact=username.strip()).first():
        return user
    known = ", ".join(User.objects.values_list("username", flat=True)[:20]) or "none yet"
    raise ValueError(f"There is no facilitator called {username!r}. Facilitators: {known}.")


def new_token(user: User) -> str:
    """Replaces the facilitator's earlier token."""
    secret = codes.new_secret()
    ApiToken.objects.update_or_create(user=user, defaults={"digest": codes.digest(secret)})
    return secret


def bearer_token(request: HttpRequest) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def facilitator_id(request: HttpRequest) -> int | None:
    """For a request that has been through no middleware."""
    if bearer_token(request):
        user = _token_holder(request)
        return user.pk if user else None
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return get_user(request).pk


def token_required(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @csrf_exempt
    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if (user := _token_holder(request)) is None:
            return JsonResponse({"error": "This needs a facilitator's token."}, status=401)
        request.user = user
        return view(request, **route)

    return checked


def _token_holder(request: HttpRequest) -> User | None:
    digest = codes.digest(bearer_token(request))
    return User.objects.filter(apitoken__digest=digest, is_active=True).first()
