"""Where else someone may be, whom erasing them from one room does not reach."""

from django.contrib.auth.models import User

from survival.engine import slow_work
from survival.people.lists.listed import Listed, matches
from survival.people.models import PeopleList


def saved_lists(user: User, person: Listed) -> list[PeopleList]:
    """This facilitator's that have their ID, their address or their name."""
    own = slow_work.paced(PeopleList.objects.filter(owner=user).order_by("-pk"))
    return [each for each in own if matches([person], each.people())]
