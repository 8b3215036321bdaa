"""Operations for a migration that seals text which is already stored."""

from collections.abc import Mapping
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.migrations.operations.base import Operation

from survival.rooms.sealing import keys, sealed


def give_keys(app: str, holder: str) -> list[Operation]:
    def fill(apps: Apps, editor: Any) -> None:
        rows = apps.get_model(app, holder).objects
        for id in list(rows.values_list("pk", flat=True)):
            rows.filter(pk=id).update(key_id=keys.create().id)
        _settle(editor)

    def key(null: bool) -> sealed.KeyField:
        return sealed.KeyField("rooms.Key", models.PROTECT, related_name="+", null=null)

    deleted = models.BooleanField(default=False, help_text="Its rows are still being removed.")
    return [
        migrations.AddField(holder, "key", key(null=True)),
        migrations.RunPython(fill),
        migrations.AlterField(holder, "key", key(null=False)),
        migrations.AddField(holder, "deleted", deleted),
    ]


def seal(app: str, model_name: str, fields: Mapping[str, sealed.SealedField]) -> list[Operation]:
    """On SQLite, altering a field copies every row and zeroes the old ones, stray bytes and all."""

    def rewrite(apps: Apps, editor: Any) -> None:
        model = apps.get_model(app, model_name)
        holder, column = sealed.holder_of(model)
        for name, field in fields.items():
            field.set_attributes_from_name(name)
        for id in sorted(set(model.objects.values_list(column, flat=True))):
            rows = model.objects.filter(**{column: id}).values_list("pk", *fields)
            key = keys.of_row(holder._meta.db_table, id)
            sealed.rewrite(model, list(fields.values()), rows, key)
        _settle(editor)

    altered = (migrations.AlterField(model_name, name, f.clone()) for name, f in fields.items())
    return [migrations.RunPython(rewrite), *altered]


def _settle(editor: Any) -> None:
    """PostgreSQL alters no model whose foreign keys are still to be checked."""
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()
