from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0005_workshops"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["room", "device"], name="seat_by_device"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["room", "likeness"], name="seat_by_likeness"),
        ),
    ]
