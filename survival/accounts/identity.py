"""Which facilitator a request comes from: by session for people, by token for programs."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from survival.accounts.models import ApiToken
from survival.engine import tokens


class Credential(NamedTuple):
    """What a facilitator showed. A socket keeps it, to ask again whether it still stands."""

    token_digest: str | None = None
    session_key: str | None = None

    def holder(self) -> User | None:
        """Nobody, after a sign-out, an expiry, a new token or a new password."""
        if self.token_digest:
            return User.objects.filter(apitoken__digest=self.token_digest, is_active=True).first()
        request = HttpRequest()
        request.session = SessionStore(self.session_key)
        user = get_user(request)
        return user if isinstance(user, User) else None


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def named(username: str, even_deactivated: bool = False) -> User:
    """For the command line."""
    if (user := User.objects.filter(username__iexact=username.strip()).first()) is None:
        known = ", ".join(User.objects.values_list("username", flat=True)[:20]) or "none yet"
        raise ValueError(f"There is no facilitator called {username!r}. Facilitators: {known}.")
    if not (user.is_active or even_deactivated):
        raise ValueError(f"{user.username} is deactivated. `survival reactivate` brings them back.")
    return user


def new_token(user: User) -> str:
    """Replaces the facilitator's earlier token."""
    secret = tokens.new_secret()
    ApiToken.objects.update_or_create(user=user, defaults={"digest": tokens.digest(secret)})
    return secret


def bearer_token(request: HttpRequest) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def credential_of(request: HttpRequest) -> Credential:
    if token := bearer_token(request):
        return Credential(token_digest=tokens.digest(token))
    return Credential(session_key=request.COOKIES.get(settings.SESSION_COOKIE_NAME))


def change_password(user: User, password: str) -> None:
    """Saving it ends all that the old one could have obtained, here in the same transaction."""
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])


def token_required(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @csrf_exempt
    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if (user := Credential(tokens.digest(bearer_token(request))).holder()) is None:
            return JsonResponse({"error": "This needs a facilitator's token."}, status=401)
        request.user = user
        return view(request, **route)

    return checked
