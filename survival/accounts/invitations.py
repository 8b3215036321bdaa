"""One-time links that create a facilitator. There is never a default password."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from survival.accounts.credential_kinds import LIFETIMES, Kind
from survival.accounts.models import Invitation
from survival.engine import tokens


def invite(inviter: User | None) -> str:
    """The path of a new invitation."""
    secret = tokens.new_secret()
    expires = timezone.now() + LIFETIMES[Kind.INVITATION]
    Invitation.objects.create(digest=tokens.digest(secret), inviter=inviter, expires=expires)
    return reverse("welcome", args=[secret])


def first_facilitator_path() -> str | None:
    return None if User.objects.exists() else invite(None)


def valid(secret: str) -> QuerySet[Invitation]:
    found = Invitation.objects.filter(digest=tokens.digest(secret), expires__gt=timezone.now())
    return found.filter(inviter__is_active=True) if User.objects.exists() else found


def settle_in() -> None:
    """Once there is a facilitator, the links that make the first one are spent."""
    Invitation.objects.filter(inviter=None).delete()
