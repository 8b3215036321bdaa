import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0003_likeness"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="table_number",
            field=models.IntegerField(null=True),
        ),
        migrations.CreateModel(
            name="TableName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                ("name", models.TextField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="table_names",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("room"), models.F("number"), name="one_name_a_table"
                    )
                ],
            },
        ),
    ]
