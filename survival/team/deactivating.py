"""Deactivating an account, and bringing it back."""

from typing import NamedTuple

from django.contrib.auth.models import User

from survival.accounts import administrators, belongings
from survival.accounts.credential_kinds import DEACTIVATION
from survival.credentials import ending
from survival.engine.wording import Refusal


class Handed(NamedTuple):
    # Nobody, if no account is active.
    heir: User | None
    counts: dict[str, int]


def deactivate(user: User, heir: User | None = None) -> Handed:
    """Ends all its access and hands over all it owns, by default to the oldest administrator.

    It is safe to repeat, and finishes the job for an account that is only marked as inactive.
    """
    with administrators.one_at_a_time():
        administrators.refuse_if_last(user)
        if heir == user:
            raise Refusal("Choose someone else to take over from {name}.", name=user.username)
        if heir:
            administrators.require_active(heir)
        User.objects.filter(pk=user.pk).update(is_active=False, is_superuser=False)
        ending.end_sign_ins([user.pk])
        ending.end(user, DEACTIVATION)
        administrators.fill_vacancy()
        heir = heir or administrators.everyone().first()
        return Handed(heir, belongings.hand_over(user, heir) if heir else {})


def reactivate(user: User) -> None:
    """Its password works again. Nothing else that it held or owned comes back."""
    with administrators.one_at_a_time():
        if stored := User.objects.filter(pk=user.pk, is_active=False).first():
            stored.is_active = True
            stored.save(update_fields=["is_active"])
            administrators.fill_vacancy()
