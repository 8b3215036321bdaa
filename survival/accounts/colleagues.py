"""The others on a server. Pages say nothing of a team to someone who has none."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.db.models.functions import Lower

from survival.accounts import administrators
from survival.engine import figures


def colleagues(user: User) -> QuerySet[User]:
    return administrators.active().exclude(pk=user.pk).order_by(Lower("username"))


def is_alone(user: User) -> bool:
    """Not even a deactivated account is beside theirs."""
    return not User.objects.exclude(pk=user.pk).exists()


def with_id(typed: str, among: QuerySet[User]) -> User | None:
    """The account that a form's menu names."""
    return among.filter(pk=figures.whole_in(typed) or 0).first()
