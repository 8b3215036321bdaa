"""Who looks after a team's accounts. An administrator is an active superuser, in Django's terms.

No permission opens a room: only owning it, or being its co-facilitator, does.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import Permission, User
from django.db import transaction
from django.db.models import QuerySet

from survival.accounts.models import Invitation
from survival.engine.wording import Refusal

MANAGE, INVITE = "auth.change_user", "auth.add_user"


def active() -> QuerySet[User]:
    """The oldest account first."""
    return User.objects.filter(is_active=True).order_by("pk")


def everyone() -> QuerySet[User]:
    return active().filter(is_superuser=True)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A transaction in which no account changes under the caller. Lock rooms only after this."""
    with transaction.atomic():
        # Without `no_key`, a room's commit that names a user could deadlock with the caller.
        list(User.objects.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        yield


def refuse_if_last(user: User) -> None:
    if list(everyone().values_list("pk", flat=True)[:2]) == [user.pk]:
        raise Refusal(
            "{name} is the only administrator. Make someone else an administrator first.",
            name=user.username,
        )


def require_active(user: User) -> None:
    if not active().filter(pk=user.pk).exists():
        raise Refusal("The account of {name} is deactivated.", name=user.username)


def appoint(user: User) -> None:
    with one_at_a_time():
        require_active(user)
        User.objects.filter(pk=user.pk).update(is_superuser=True)


def dismiss(user: User) -> None:
    with one_at_a_time():
        refuse_if_last(user)
        User.objects.filter(pk=user.pk).update(is_superuser=False)
        _cancel_unpermitted_invitations(user)


def allow_inviting(user: User, allowed: bool) -> None:
    """Administrators can always invite."""
    permission = Permission.objects.get_by_natural_key("add_user", "auth", "user")
    with one_at_a_time():
        if allowed:
            require_active(user)
            user.user_permissions.add(permission)
        else:
            user.user_permissions.remove(permission)
            _cancel_unpermitted_invitations(user)


def fill_vacancy() -> User | None:
    """The oldest account steps in if code that sends no signal has left no administrator."""
    first = None if everyone().exists() else active().first()
    if first:
        appoint(first)
    return first


def _cancel_unpermitted_invitations(user: User) -> None:
    if not User.objects.get(pk=user.pk).has_perm(INVITE):
        Invitation.objects.filter(inviter=user).delete()
