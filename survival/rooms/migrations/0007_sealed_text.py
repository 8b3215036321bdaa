"""Typed text is sealed under its room's key, so that erasing it costs no more than that key."""

from django.db import migrations, models

from survival.rooms.sealing.migrating import give_keys, seal
from survival.rooms.sealing.sealed import SealedBytes, SealedJSON, SealedText


def _id() -> "models.BigAutoField[int, int]":
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("rooms", "0006_seat_indexes")]

    operations = [
        migrations.CreateModel("Key", [("id", _id()), ("secret", models.BinaryField())]),
        migrations.CreateModel(
            "Erasure",
            [
                ("id", _id()),
                ("holder", models.CharField(help_text="The label of a model.", max_length=64)),
                ("holder_id", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            "room",
            "erased_seq",
            models.IntegerField(default=0, help_text="Where it was last anonymised."),
        ),
        *give_keys("rooms", "room"),
        *seal("rooms", "room", {"title": SealedText(blank=True)}),
        *seal("rooms", "seat", {"name": SealedText(), "likeness": SealedText(blank=True)}),
        *seal("rooms", "tablename", {"name": SealedText()}),
        *seal("rooms", "note", {"text": SealedText()}),
        *seal("rooms", "wording", {"data": SealedText()}),
        *seal("rooms", "answer", {"text": SealedText(blank=True)}),
        *seal(
            "rooms",
            "sponsorreport",
            {"choices": SealedJSON(default=dict), "logo": SealedBytes(default=b"")},
        ),
    ]
