"""A facilitator's saved lists."""

from django.contrib.auth.models import User
from django.db.models import Count
from django.http import Http404
from django.utils import timezone
from msgspec import Struct

from survival.engine import figures
from survival.people.models import PeopleList


class Summary(Struct):
    id: int
    title: str
    people: int


def summaries(user: User) -> list[Summary]:
    lists = PeopleList.objects.filter(owner=user).annotate(size=Count("members")).order_by("-pk")
    return [Summary(each.pk, each.title, each.size) for each in lists]


def own(user: User, id: int | str) -> PeopleList:
    """Someone else's list looks the same as none: both are a 404. Finding one counts as using it."""
    lists = PeopleList.objects.filter(owner=user, pk=figures.whole_in(str(id)) or 0)
    if (found := lists.first()) is None:
        raise Http404
    if found.used.date() < timezone.now().date():
        lists.update(used=timezone.now())
    return found
