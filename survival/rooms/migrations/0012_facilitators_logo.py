from django.db import migrations

from survival.rooms.sealing.sealed import SealedBytes


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0011_answers_by_group"),
    ]

    operations = [
        migrations.AddField(
            model_name="sponsorreport",
            name="facilitator_logo",
            field=SealedBytes(default=b""),
        ),
    ]
