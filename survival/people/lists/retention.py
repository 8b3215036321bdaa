"""Deleting lists that have lain unused for as long as a room may."""

from survival.people.lists import saved
from survival.people.lists.models import PeopleList
from survival.rooms.live.expiry import days_ago


def delete_oldest(days: int) -> bool:
    unused = PeopleList.objects.filter(used__lt=days_ago(days))
    if (oldest := unused.order_by("used").values_list("pk", flat=True).first()) is None:
        return False
    saved.delete(unused.filter(pk=oldest))
    return True
