"""The links that have a copy of a saved list, or of someone on it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from django.contrib.auth.models import User

from knockmdown.models import Practice, Pupil
from survival.engine import slow_work
from survival.people.lists.listed import Listed, matches
from survival.people.models import PeopleList


class Links:
    name: ClassVar[str] = "pupils"
    template: ClassVar[str] = "knockmdown/practice/copies.html"

    def uses(self, user: User, saved: PeopleList) -> list[Practice]:
        return list(Practice.objects.filter(owner=user, people_list=saved).order_by("-pk"))

    def rows_of(self, user: User, person: Listed) -> Iterator[int]:
        for practice in slow_work.paced(Practice.objects.filter(owner=user).order_by("-pk")):
            pupils = practice.pupils.only("practice", "listed")
            listed = {pupil.pk: each for pupil in pupils if (each := pupil.as_listed())}
            yield from ([*listed][place] for place in matches([person], [*listed.values()]))

    def remaining(self, user: User, rows: Sequence[int]) -> list[Pupil]:
        own = Pupil.objects.filter(practice__in=Practice.objects.filter(owner=user), pk__in=rows)
        return list(own.select_related("practice").order_by("-practice"))
