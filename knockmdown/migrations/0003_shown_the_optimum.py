"""When each pupil was first shown the optimum. Until now, each try only said if it was on offer."""

from typing import Any

from django.db import migrations, models
from django.utils import timezone


def work_out_from_the_tries(apps: Any, editor: Any) -> None:
    """Names are sealed, so this reads none."""
    database, now = editor.connection.alias, timezone.now()
    pupils = apps.get_model("knockmdown", "Pupil").objects.using(database)
    tries = apps.get_model("knockmdown", "Try").objects.using(database)
    # A pupil's page has never shown the optimum before their first board.
    offered_at_once = dict(tries.filter(number=1, after_optimum=True).values_list("pupil", "at"))
    tries.filter(number=1).update(after_optimum=False)
    terms = ("practice__showing", "practice__due", "practice__tries_allowed")
    for pupil, showing, due, allowed in list(pupils.values_list("pk", *terms)):
        made = list(tries.filter(pupil=pupil).order_by("number"))
        # The latest moment at which they can have first seen it, by each piece of evidence.
        by = [each.at for each in made if each.after_optimum]
        by += [offered_at_once[pupil]] if pupil in offered_at_once else []
        on_offer = {
            "after_tries": len(made) >= min(3, allowed),
            "when_due": due is not None and due < now,
            "now": True,
        }
        by += [now] if made and on_offer.get(showing) else []
        if by:
            pupils.filter(pk=pupil).update(shown_optimum=min(by))
            tries.filter(pupil=pupil, number__gt=1, at__gte=min(by)).update(after_optimum=True)


class Migration(migrations.Migration):
    dependencies = [("knockmdown", "0002_sealed_text")]

    operations = [
        migrations.AddField(
            "pupil",
            "shown_optimum",
            models.DateTimeField(null=True, help_text="When their page was first sent it."),
        ),
        migrations.RunPython(work_out_from_the_tries, migrations.RunPython.noop),
    ]
