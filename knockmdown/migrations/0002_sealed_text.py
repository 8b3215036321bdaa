"""A practice link's title and its pupils' names are sealed under its key, as a room's are."""

from django.db import migrations

from survival.rooms.sealing.migrating import give_keys, seal
from survival.rooms.sealing.sealed import SealedText


class Migration(migrations.Migration):
    dependencies = [("knockmdown", "0001_initial"), ("rooms", "0007_sealed_text")]

    operations = [
        *give_keys("knockmdown", "practice"),
        *seal("knockmdown", "practice", {"title": SealedText(blank=True)}),
        *seal("knockmdown", "pupil", {"name": SealedText(), "likeness": SealedText()}),
    ]
