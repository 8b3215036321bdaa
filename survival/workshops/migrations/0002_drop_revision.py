from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("workshops", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="savedagenda",
            name="revision",
        ),
    ]
