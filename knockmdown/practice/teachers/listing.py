"""Giving a link a copy of a list of people, or of a corrected one."""

from collections import Counter
from collections.abc import Sequence

import msgspec
from django.db import transaction

from knockmdown.models import Practice, Pupil
from knockmdown.practice import finding, rules
from survival.engine import slow_work
from survival.engine.wording import Refusal
from survival.people.lists.listed import Listed, matches
from survival.people.models import PeopleList
from survival.rooms.sealing import sealed
from survival.rooms.store import erasing

_LISTED = [field for field in sealed.fields_of(Pupil) if field.name.startswith("listed")]
_UNLISTED = None, ""


def use_list(practice: Practice, saved: PeopleList | None) -> None:
    """Whoever is no longer on it goes, unless they have started: they stay as a walk-in."""
    people = saved.people() if saved else []
    # These are slow to work out, and the transaction has the database's one writer.
    names = [finding.in_any_order(each.name) for each in slow_work.paced(people)]
    with transaction.atomic():
        _store(practice, people, names)
        # It may have been deleted meanwhile.
        source = saved and PeopleList.objects.filter(pk=saved.pk).first()
        given = {"people_list": source, "list_version": saved.version if saved else 0}
        Practice.objects.filter(pk=practice.pk).update(**given)


def _store(practice: Practice, people: Sequence[Listed], names: Sequence[str]) -> None:
    rules.lock(practice)
    pupils = list(practice.pupils.order_by("pk"))
    found = _found_again(pupils, people, names)
    entries = list(zip(msgspec.to_builtins(people), names, strict=True))
    now = {pupil.pk: entries[place] for place, pupil in found.items()}
    gone = [pupil.pk for pupil in pupils if not (pupil.has_started or pupil.pk in now)]
    new = [entry for place, entry in enumerate(entries) if place not in found]
    if len(pupils) - len(gone) + len(new) > rules.MOST_PUPILS:
        raise Refusal(
            "With those who have already started, this list would make more than {limit} pupils.",
            limit=rules.MOST_PUPILS,
        )
    changed = [pupil for pupil in pupils if pupil.listed != now.get(pupil.pk, _UNLISTED)[0]]
    rows = [(pupil.pk, *now.get(pupil.pk, _UNLISTED)) for pupil in changed]
    sealed.rewrite(Pupil, _LISTED, rows, finding.key_of(practice))
    practice.pupils.filter(pk__in=gone).only("pk").delete()
    if any(pupil.listed and pupil.pk not in now for pupil in changed):
        erasing.renew_key(Practice, practice.pk)
    Pupil.objects.bulk_create(
        Pupil(practice=practice, listed=listed, listed_likeness=name) for listed, name in new
    )


def _found_again(
    pupils: Sequence[Pupil], people: Sequence[Listed], names: Sequence[str]
) -> dict[int, Pupil]:
    """By place on the new list. A walk-in is found by their name, if nobody shares it."""
    known = [(pupil, person) for pupil in pupils if (person := pupil.as_listed())]
    pairs = matches([person for _, person in known], people)
    found = {place: known[at][0] for place, at in pairs.items()}
    walk_ins = {
        finding.in_any_order(pupil.name): pupil
        for pupil in reversed(pupils)
        if pupil.has_started and not pupil.listed
    }
    bearers = Counter(names)
    for place, name in enumerate(names):
        if place not in found and bearers[name] == 1 and name in walk_ins:
            found[place] = walk_ins[name]
    return found
