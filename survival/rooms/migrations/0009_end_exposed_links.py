"""A link that a removed co-facilitator has seen ends, and is no longer only marked."""

from typing import Any

from django.db import migrations


def end_exposed_links(apps: Any, schema_editor: Any) -> None:
    apps.get_model("rooms", "Link").objects.filter(exposed=True).delete()


class Migration(migrations.Migration):
    dependencies = [("rooms", "0008_saved_reports")]

    operations = [
        migrations.RunPython(end_exposed_links),
        migrations.RemoveField(model_name="link", name="exposed"),
        migrations.RemoveField(model_name="link", name="creator"),
    ]
