"""Names that only look alike now have the same likeness."""

from django.apps.registry import Apps
from django.db import migrations

from survival.rooms.play.names import likeness


def renew_likenesses(apps: Apps, schema_editor: object) -> None:
    seats = apps.get_model("rooms", "Seat").objects
    for pk, name, stored in list(seats.values_list("pk", "name", "likeness")):
        if likeness(name) != stored:
            seats.filter(pk=pk).update(likeness=likeness(name))


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_link_creator")]

    operations = [migrations.RunPython(renew_likenesses, migrations.RunPython.noop)]
