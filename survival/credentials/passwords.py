"""A new password ends what the old one could have obtained, whatever code saves it."""

from contextlib import suppress
from typing import Any

from django.contrib.auth import hashers
from django.contrib.auth.models import User

from survival.accounts.credential_kinds import NEW_PASSWORD
from survival.credentials import ending

_CHANGED = "has_new_password"


def before_saving(instance: User, update_fields: frozenset[str] | None, **signal: Any) -> None:
    changed = False
    if update_fields is None or "password" in update_fields:
        stored = User.objects.filter(pk=instance.pk).values_list("password", flat=True).first()
        differs = stored not in (None, instance.password)
        changed = differs and not _is_rehashed(instance, stored or "", update_fields)
    vars(instance)[_CHANGED] = changed


def after_saving(instance: User, **signal: Any) -> None:
    """Sign-ins need nothing here. Each holds a digest of the password, which Django compares."""
    if vars(instance).pop(_CHANGED, False):
        ending.end(instance, NEW_PASSWORD)


def _is_rehashed(user: User, stored: str, update_fields: frozenset[str] | None) -> bool:
    """At sign-in Django saves the same password again if its hash is of an outdated sort.

    It then clears `_password`, which otherwise holds the new password until it is saved.
    """
    if vars(user).get("_password") is None and update_fields == frozenset(["password"]):
        with suppress(ValueError):  # An account can be without a password.
            used, preferred = hashers.identify_hasher(stored), hashers.get_hasher()
            outdated = used.algorithm != preferred.algorithm or preferred.must_update(stored)
            return outdated and user.has_usable_password()
    return False
