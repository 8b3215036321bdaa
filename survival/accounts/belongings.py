"""What an account owns. Each app registers its own, so that all of it can be handed over."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from django.contrib.auth.models import User
from django.db.models import Model, QuerySet

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _change_owner(rows: QuerySet[Any], heir: User) -> None:
    """A limit on how many one may keep applies only to making more, so nothing is lost here."""
    rows.update(owner=heir)


class Belongings(NamedTuple):
    # It has a foreign key called `owner`.
    model: type[Model]
    title: "StrOrPromise"
    hand_over: Callable[[Any, User], None] = _change_owner

    def rows(self) -> QuerySet[Any]:
        return self.model._default_manager.all()


KINDS: list[Belongings] = []


def register(*kinds: Belongings) -> None:
    KINDS.extend(kinds)


def counts(owner: User) -> dict[str, int]:
    """By title, without the kinds of which they have none."""
    counted = {str(kind.title): kind.rows().filter(owner=owner).count() for kind in KINDS}
    return {title: count for title, count in counted.items() if count}


def hand_over(owner: User, heir: User) -> dict[str, int]:
    """In the caller's transaction. Returns what they had."""
    had = counts(owner)
    for kind in KINDS:
        kind.hand_over(kind.rows().filter(owner=owner), heir)
    return had
