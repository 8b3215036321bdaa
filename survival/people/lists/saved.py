"""A facilitator's saved lists. Whatever leaves one is erased, by overwriting its key."""

from collections.abc import Sequence
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, F, QuerySet
from django.http import Http404
from django.utils import timezone
from msgspec import Struct

from survival.engine import figures, limits
from survival.engine.typed_text import clean_title
from survival.engine.wording import Refusal
from survival.people.lists.listed import Listed
from survival.people.lists.models import ListUse, Member, PeopleList
from survival.rooms.models import Room
from survival.rooms.store import erasing, sweeping


class Summary(Struct):
    id: int
    title: str
    people: int


def summaries(user: User) -> list[Summary]:
    lists = PeopleList.objects.filter(owner=user).annotate(size=Count("members")).order_by("-pk")
    return [Summary(each.pk, each.title, each.size) for each in lists]


def own(user: User, id: int | str) -> PeopleList:
    """Someone else's list looks the same as none: both are a 404. Finding one counts as use."""
    lists = PeopleList.objects.filter(owner=user, pk=figures.whole_in(str(id)) or 0)
    if (found := lists.first()) is None:
        raise Http404
    if timezone.now() - found.used > timedelta(minutes=1):
        lists.update(used=timezone.now())
    return found


@transaction.atomic
def add(user: User, title: str, people: Sequence[Listed]) -> PeopleList:
    """Sending the same list again, after an answer was lost, does not make a second one."""
    title, lists = _titled(title), list(PeopleList.objects.filter(owner=user))
    if same := next((e for e in lists if e.title == title and e.people() == people), None):
        return same
    if len(lists) > limits.SAVED_LISTS:  # Some were handed over.
        raise Refusal(
            "You have {kept} lists, and can add one only when you have fewer than {limit}.",
            kept=len(lists),
            limit=limits.SAVED_LISTS,
        )
    if len(lists) == limits.SAVED_LISTS:
        raise Refusal(
            "You can keep up to {limit} lists. Delete one first.", limit=limits.SAVED_LISTS
        )
    added = PeopleList.objects.create(owner=user, title=title)
    _fill(added, people)
    return added


def correct(saved: PeopleList, people: Sequence[Listed], version: int | None) -> bool:
    """False if it is no longer at the `version` against which the facilitator saw the changes."""
    with transaction.atomic():
        if (now := _locked(saved)).people() == people:
            return True
        if now.version != version:
            return False
        _erase(now, now.members.all())
        _fill(now, people)
    sweeping.erase_deleted_text()
    return True


def erase_person(saved: PeopleList, member: int) -> Listed | None:
    """Who it was, or nobody if they are no longer there under that number."""
    with transaction.atomic():
        rows = _locked(saved).members.filter(pk=member)
        if (erased := rows.first()) is None:
            return None
        _erase(saved, rows)
    sweeping.erase_deleted_text()
    return erased.as_listed()


def rename(saved: PeopleList, title: str) -> None:
    PeopleList.objects.filter(pk=saved.pk).update(title=_titled(title))


def delete(lists: QuerySet[PeopleList]) -> None:
    erasing.delete(lists)
    sweeping.erase_deleted_text()


def note_use(saved: PeopleList, room: Room) -> None:
    given = {"people_list": saved, "version": saved.version}
    ListUse.objects.update_or_create(room=room, defaults=given)


def uses(saved: PeopleList, user: User) -> list[ListUse]:
    """In the rooms that this facilitator leads and that can still be played in, latest first."""
    rooms = Room.objects.led_by(user).filter(closed=False)
    return list(saved.uses.filter(room__in=rooms).select_related("room").order_by("-room"))


def _titled(typed: str) -> str:
    if not (title := clean_title(typed)):
        raise Refusal("Please give the list a title.")
    return title


def _locked(saved: PeopleList) -> PeopleList:
    if (now := PeopleList.objects.select_for_update().filter(pk=saved.pk).first()) is None:
        raise Http404
    return now


def _erase(saved: PeopleList, members: QuerySet[Member]) -> None:
    members.delete()
    PeopleList.objects.filter(pk=saved.pk).update(version=F("version") + 1)
    erasing.renew_key(PeopleList, saved.pk)


def _fill(saved: PeopleList, people: Sequence[Listed]) -> None:
    Member.objects.bulk_create(
        Member(
            people_list=saved,
            position=position,
            name=person.name,
            external_id=person.id,
            email=person.email,
            group=person.group,
            table=person.table,
            gradebook=person.gradebook,
        )
        for position, person in enumerate(people)
    )
