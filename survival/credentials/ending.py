"""Ending what one account holds, and the links that it has seen."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from survival.accounts.credential_kinds import Ending, Kind, ended_by
from survival.accounts.models import ApiToken, Invitation
from survival.rooms.links import in_bulk
from survival.rooms.models import Room
from survival.venue.models import VenueCheck


class Held(NamedTuple):
    """Rows that let an account in. What it owns is in `survival.accounts.belongings`."""

    kind: Kind
    model: type[Model]
    holder: str = "user"

    def of(self, user: object) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.holder: user})


HELD = (
    Held(Kind.TOKEN, ApiToken),
    Held(Kind.INVITATION, Invitation, "inviter"),
    Held(Kind.VENUE_CHECK, VenueCheck, "owner"),
    Held(Kind.CO_FACILITATOR, Room.cohosts.through),
    Held(Kind.PERMISSION, User.user_permissions.through),
    Held(Kind.PERMISSION, User.groups.through),
)


@transaction.atomic
def end(user: User, ending: Ending) -> None:
    kinds = ended_by(ending)
    in_bulk.end_links(Room.objects.led_by(user), ending)
    if Kind.CO_FACILITATOR in kinds:
        in_bulk.remove_cohost(user)
    for held in HELD:
        if held.kind in kinds:
            held.of(user).delete()


def end_sign_ins(users: Collection[int]) -> None:
    """Django only ignores those of an inactive account, and would take them up again with it."""
    ids, unexpired = set(map(str, users)), Session.objects.filter(expire_date__gt=timezone.now())
    for key, data in unexpired.values_list("pk", "session_data"):
        if _signed_in(data) in ids:
            Session.objects.filter(pk=key).delete()


def _signed_in(session_data: str) -> str | None:
    """Django's own `decode` would log each session from before a change of the secret key."""
    try:
        return str(signing.loads(session_data, salt=SessionStore().key_salt).get(SESSION_KEY))
    except signing.BadSignature:
        return None
