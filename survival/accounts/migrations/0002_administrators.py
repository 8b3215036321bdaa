"""The first account becomes an administrator. The others could invite, and still can."""

from typing import Any

from django.db import migrations


def appoint_the_first(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("auth", "User").objects.filter(is_active=True).order_by("pk")
    if (first := accounts.first()) is None:
        return
    accounts.filter(pk=first.pk).update(is_superuser=True)
    # Django makes these only after all migrations have run.
    users, _ = apps.get_model("contenttypes", "ContentType").objects.get_or_create(
        app_label="auth", model="user"
    )
    inviting, _ = apps.get_model("auth", "Permission").objects.get_or_create(
        content_type=users, codename="add_user", defaults={"name": "Can add user"}
    )
    inviting.user_set.add(*accounts.exclude(pk=first.pk))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(appoint_the_first, migrations.RunPython.noop)]
