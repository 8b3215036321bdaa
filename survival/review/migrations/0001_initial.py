import django.db.models.deletion
from django.db import migrations, models

import survival.rooms.sealing.sealed


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("rooms", "0013_themes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Filing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("series", survival.rooms.sealing.sealed.SealedText(blank=True)),
                ("label", survival.rooms.sealing.sealed.SealedText(blank=True)),
                (
                    "tap",
                    models.CharField(
                        blank=True, help_text="A digest of what copied it.", max_length=64
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("tap", ""), _negated=True),
                        fields=("tap",),
                        name="one_room_a_tap",
                    )
                ],
            },
        ),
    ]
