"""A pupil's personal code, which opens their work in any browser."""

from collections.abc import Collection, Sequence

from django.db import transaction

from knockmdown.models import Practice, Pupil, PupilCode
from knockmdown.practice import devices, finding, rules
from survival.people.personal_codes import secrets


@transaction.atomic
def codes_of(practice: Practice, ids: Sequence[int]) -> dict[int, str]:
    """By pupil, for those who are still there. A code is made when it is first wanted."""
    rules.lock(practice)
    present = list(practice.pupils.filter(pk__in=ids).values_list("pk", flat=True))
    stored = practice.codes.filter(pupil__in=present).order_by("-pk")
    known = dict(stored.values_list("pupil", "code"))
    new = {id: secrets.new_code() for id in present if id not in known}
    PupilCode.objects.bulk_create(
        PupilCode(practice=practice, pupil_id=id, code=code) for id, code in new.items()
    )
    return known | new


@transaction.atomic
def code_of(pupil: Pupil, replace: bool = False, staying: Collection[str] = ()) -> str:
    """Replacing it also shuts out every browser but those `staying`: it may have let them in."""
    rules.hold(pupil)
    if replace:
        pupil.codes.all().delete()
        devices.shut_out(pupil, but=staying)
    return secrets.spaced(codes_of(pupil.practice, [pupil.pk])[pupil.pk])


def holder(practice: Practice, code: str) -> Pupil | None:
    found = practice.codes.filter(code=finding.key_of(practice).seal(code))
    return practice.pupils.filter(pk__in=found.values("pupil")).first()
