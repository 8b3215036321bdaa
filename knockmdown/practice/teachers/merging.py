"""Making one pupil of two, with no gain from having started twice.

Their tries are put in order of time. Only as many count as one pupil could have made, and none
that came after the optimum was shown under either name.
"""

from django.db import transaction

from knockmdown.models import FurtherDevice, Practice, Pupil, Try
from knockmdown.practice import rules, spinners
from survival.engine.wording import Refusal


@transaction.atomic
def merge(practice: Practice, id: int, into: int) -> None:
    """`into` keeps their name and spinner, unless only the other is on the list."""
    rules.lock(practice)
    found = practice.pupils.in_bulk([id, into])
    if len(found) < 2:
        raise Refusal("Choose two different pupils who are both still on this page.")
    kept, other = sorted((found[into], found[id]), key=lambda pupil: not pupil.listed)
    if other.listed:
        raise Refusal("Both of them are on your list. If they are one person, correct the list.")
    if not kept.has_started:
        kept.name, kept.likeness, kept.spinner = other.name, other.likeness, other.spinner
    shown = [pupil.shown_optimum for pupil in (kept, other) if pupil.shown_optimum]
    kept.shown_optimum, kept.agreed = min(shown, default=None), kept.agreed or other.agreed
    kept.save()
    _merge_tries(kept, other)
    other.codes.update(pupil=kept)
    other.further_devices.update(pupil=kept)
    if other.device:
        FurtherDevice.objects.create(pupil=kept, digest=other.device)
    other.delete()


def _merge_tries(kept: Pupil, other: Pupil) -> None:
    both = Try.objects.filter(pupil__in=[kept, other])
    tries = list(both.order_by("at", "pk"))
    # The teacher may have allowed more tries when these were made.
    made = (sum(t.pupil_id == p.pk and not t.surplus for t in tries) for p in (kept, other))
    counting = max(rules.tries_that_count(kept.practice), *made)
    for number, each in enumerate(tries, 1):
        if each.pupil_id == other.pk and other.spinner and kept.spinner:
            each.board = spinners.moved(each.board, other.spinner, kept.spinner)
        each.pupil, each.number, each.surplus = kept, number, number > counting
        each.after_optimum |= kept.shown_optimum is not None and each.at > kept.shown_optimum
    # Renumbering them in place would make two with one number on the way.
    both.delete()
    Try.objects.bulk_create(tries)
