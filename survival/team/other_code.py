"""The rules for accounts hold whatever code changes one, such as a script in Django's shell.

Saving an account sends a signal. `update`, `bulk_create`, plain SQL and a restore send none, so the
server also looks for their work once a second.
"""

import logging
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q

from survival.accounts import administrators, belongings
from survival.credentials import ending
from survival.rooms.live.hub import Hub
from survival.rooms.models import Link
from survival.rooms.store import database
from survival.team.deactivating import deactivate

logger = logging.getLogger(__name__)

_LEAVING = "is_being_deactivated"
_FLAGS = ("is_active", "is_superuser")


def before_saving(instance: User, update_fields: frozenset[str] | None, **signal: Any) -> None:
    if update_fields is not None and update_fields.isdisjoint(_FLAGS):
        return
    stored = User.objects.filter(pk=instance.pk).first()
    if stored is None:
        instance.is_superuser |= instance.is_active and not administrators.active().exists()
        return
    is_active, is_superuser = (
        getattr(instance if update_fields is None or flag in update_fields else stored, flag)
        for flag in _FLAGS
    )
    if not (is_active and is_superuser):
        administrators.refuse_if_last(stored)
    if is_active and not stored.is_active:
        deactivate(stored)  # No server may have run since, to end what it held.
    vars(instance)[_LEAVING] = stored.is_active and not is_active


def after_saving(instance: User, **signal: Any) -> None:
    if vars(instance).pop(_LEAVING, False):
        deactivate(instance)
        instance.is_superuser = False


class Watch:
    """A chore. It also catches what a request was still making when its account was deactivated."""

    def __init__(self) -> None:
        # No query finds an account's sign-ins, so they are ended when it is first seen inactive.
        self._signed_out: set[int] = set()

    async def __call__(self, hub: Hub) -> None:
        if await database.read(self.is_due):
            await database.write(self.catch_up)

    def is_due(self) -> bool:
        accounts = list(User.objects.values_list("pk", *_FLAGS))
        inactive = {pk for pk, is_active, _ in accounts if not is_active}
        ranks = {is_superuser for _, is_active, is_superuser in accounts if is_active}
        self._signed_out &= inactive
        if ranks == {False} or inactive != self._signed_out:
            return True
        return bool(inactive and _unfinished())

    def catch_up(self) -> None:
        with administrators.one_at_a_time():
            if first := administrators.fill_vacancy():
                logger.warning("There was no administrator, so account %s is now one", first.pk)
            for user in _unfinished():
                deactivate(user)
                logger.info("Account %s is inactive, so all that it held has ended", user.pk)
            inactive = set(User.objects.filter(is_active=False).values_list("pk", flat=True))
            ending.end_sign_ins(inactive)
        self._signed_out = inactive


def _unfinished() -> list[User]:
    """Inactive accounts that still hold something, or own something that another could."""
    user = OuterRef("pk")
    left = [held.of(user) for held in ending.HELD]
    if administrators.active().exists():
        left += [kind.rows().filter(owner=user) for kind in belongings.KINDS]
    else:
        left.append(Link.objects.filter(room__owner=user))
    anything = Q(*map(Exists, left), is_superuser=True, _connector=Q.OR)
    return list(User.objects.filter(anything, is_active=False))
