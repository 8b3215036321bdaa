"""A shared link shows what was last saved, and a device's claim to an answer is its own column."""

import json
from contextlib import suppress
from typing import Any

from django.db import migrations, models

from survival.rooms.sealing.sealed import SealedJSON


def name_the_authors(apps: Any, schema_editor: Any) -> None:
    """An anonymous ballot was a digest of its device's secret."""
    apps.get_model("rooms", "Answer").objects.filter(seat=None).update(author=models.F("ballot"))


def date_the_reports(apps: Any, schema_editor: Any) -> None:
    """Each is as of its last edit. Commitments that were shown by then were ticked in it."""
    for report in apps.get_model("rooms", "SponsorReport").objects.defer("logo"):
        if not report.choices:
            continue  # Only a logo was chosen.
        log = apps.get_model("rooms", "Event").objects.filter(room_id=report.room_id)
        seq = log.filter(type="report.edited").aggregate(last=models.Max("seq"))["last"] or 0
        report.saved = {"seq": seq}
        report.save(update_fields=["saved"])
        asked = log.filter(type="question.asked").order_by("seq").values_list("data", flat=True)
        since = log.filter(type="question.moderated", seq__gt=seq).values_list("data", flat=True)
        commitments = {n for n, data in enumerate(asked, 1) if _read(data).get("commitment")}
        apps.get_model("rooms", "Answer").objects.filter(
            room_id=report.room_id,
            question__in=commitments - {_read(data).get("question") for data in since},
            verdict="shown",
            quoted=None,
        ).update(quoted=True)


def _read(data: str) -> dict[str, Any]:
    """One damaged room must not stop the upgrade."""
    with suppress(ValueError, TypeError):
        return dict(json.loads(data))
    return {}


class Migration(migrations.Migration):
    dependencies = [("rooms", "0007_sealed_text")]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="author",
            field=models.CharField(blank=True, help_text="Lets its device read it.", max_length=32),
        ),
        migrations.AddField(
            model_name="sponsorreport",
            name="saved",
            field=SealedJSON(default=dict, help_text="The room as the last save saw it."),
        ),
        migrations.RunPython(name_the_authors),
        migrations.RunPython(date_the_reports),
    ]
