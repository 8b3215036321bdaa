"""Fields for typed text. They are read and written as usual, and stored under a key (see `keys`).

A model with such a field is a `HasSealed`, and is a `KeyHolder` or has a foreign key to one. The
database sees no text, so it cannot search or sort by it: do that in Python. Plain SQL uses `keys`.
"""

import json
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from django.apps import apps
from django.core.exceptions import FieldError
from django.db import connection, models, transaction

from survival.rooms.sealing import keys
from survival.rooms.sealing.keys import Key, Sealed

M = TypeVar("M", bound=models.Model)

# So that `bulk_create` asks for a key once, and not for each row.
_looked_up: ContextVar[dict[int, Key] | None] = ContextVar("looked_up", default=None)


class KeyField(models.OneToOneField):
    """A row gets its key when it is first saved."""

    def pre_save(self, model_instance: Any, add: bool) -> Any:
        return _key_id(model_instance)


class SealedField(models.Field):
    """Its subclasses also have the class of the column in which they are stored."""

    def sealed(self, value: Any, key: Key) -> Sealed:
        return key.seal(value)

    def pre_save(self, model_instance: Any, add: bool) -> Sealed:
        return self.sealed(getattr(model_instance, self.attname), _key_for(model_instance))

    def get_prep_value(self, value: Any) -> Any:
        # An empty value is what a migration fills a new column with.
        if value and not isinstance(value, Sealed):
            raise FieldError(f"{self} is sealed, so this statement cannot take plain text for it.")
        return value

    def get_lookup(self, lookup_name: str) -> Any:
        return super().get_lookup(lookup_name) if lookup_name in ("exact", "isnull") else None


class SealedText(SealedField, models.TextField):
    if TYPE_CHECKING:

        def __get__(self, row: object, model: object) -> str: ...  # type: ignore[override]

    def from_db_value(self, value: str | None, *context: object) -> str | None:
        return value and keys.unseal(value).decode()


class SealedBytes(SealedField, models.BinaryField):
    def get_prep_value(self, value: Any) -> Any:
        return value.encode() if isinstance(super().get_prep_value(value), Sealed) else value

    def from_db_value(self, value: bytes | None, *context: object) -> bytes | None:
        return value and keys.unseal(value.decode())


class SealedJSON(SealedField, models.JSONField):
    """It is stored as one JSON string."""

    def sealed(self, value: Any, key: Key) -> Any:
        return None if value is None else key.seal(json.dumps(value, ensure_ascii=False))

    def from_db_value(self, value: Any, *context: Any) -> Any:
        stored = super().from_db_value(value, *context)
        return json.loads(keys.unseal(stored)) if stored and isinstance(stored, str) else stored


class SealingQuerySet(models.QuerySet[M]):
    def update(self, **values: Any) -> int:
        if not (fields := [field for field in fields_of(self.model) if field.name in values]):
            return super().update(**values)
        holder, column = holder_of(self.model)
        changed = 0
        with transaction.atomic(savepoint=False):
            for id in set(self.values_list(column, flat=True)):
                key = keys.of_row(holder._meta.db_table, id)
                hidden = {field.name: field.sealed(values[field.name], key) for field in fields}
                changed += models.QuerySet.update(self.filter(**{column: id}), **values | hidden)
        return changed

    def bulk_create(self, objs: Iterable[M], *args: Any, **options: Any) -> list[M]:
        before = _looked_up.set({})
        try:
            return super().bulk_create(objs, *args, **options)
        finally:
            _looked_up.reset(before)


class HasSealed(models.Model):
    # For rows that can be very many, and are never looked up by their text.
    resealed_in_slices: ClassVar[bool] = False

    objects: ClassVar[models.Manager[Self]] = SealingQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        with transaction.atomic(savepoint=False):
            super().save(*args, **options)


class Undeleted(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(deleted=False)


class KeyHolder(HasSealed):
    """What is erased as a whole. `erasing` deletes one."""

    key = KeyField("rooms.Key", on_delete=models.PROTECT, related_name="+")
    deleted = models.BooleanField(default=False, help_text="Its rows are still being removed.")

    objects: ClassVar[models.Manager[Self]] = Undeleted.from_queryset(SealingQuerySet)()

    class Meta:
        abstract = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        models.signals.pre_delete.connect(_before_deleting, cls)

    def destroy_key(self) -> None:
        keys.destroy(self.key_id)
        destroy_old_keys(type(self), self.pk)
        apps.get_model("rooms.Erasure").objects.create(holder=self._meta.label, holder_id=self.pk)

    def erased_rows(self) -> list[models.QuerySet[Any]]:
        """Those that are left over from erasing a part of it, and that no query shows."""
        return []


def destroy_old_keys(holder: type[KeyHolder], id: int) -> None:
    """Those that earlier erasures have kept, once nothing that is wanted is under them."""
    begun = apps.get_model("rooms.Erasure").objects.filter(holder=holder._meta.label, holder_id=id)
    for key_id in begun.exclude(old_key=None).values_list("old_key", flat=True):
        keys.destroy(key_id)
    begun.update(old_key=None)


def fields_of(model: type[models.Model]) -> list[SealedField]:
    return [field for field in model._meta.fields if isinstance(field, SealedField)]


def holder_of(model: type[models.Model]) -> tuple[type[models.Model], str]:
    """The model whose key seals this one's text, and this one's column with the holder's id."""
    for field in model._meta.fields:
        if isinstance(field, KeyField):
            return model, "id"
    for field in model._meta.fields:
        if isinstance(field, models.ForeignKey):
            other = field.target_field.model
            if any(isinstance(each, KeyField) for each in other._meta.fields):
                return other, field.attname
    raise FieldError(f"{model.__name__} has a sealed field, and belongs to no holder of a key.")


def rewrite(
    model: type[models.Model],
    fields: Sequence[SealedField],
    rows: Iterable[Sequence[Any]],
    key: Key,
) -> None:
    """Each row is an id and then the fields' plain values. `bulk_update` is far slower."""
    columns = ", ".join(f"{connection.ops.quote_name(field.name)} = %s" for field in fields)

    def stored(field: SealedField, value: object) -> object:
        hidden = field.sealed(value, key)
        # Text is stored as it is, and preparing it would take longer than sealing it.
        return hidden if isinstance(field, SealedText) else field.get_db_prep_save(hidden, database)

    database = transaction.get_connection()
    with database.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {model._meta.db_table} SET {columns} WHERE id = %s",
            [[*map(stored, fields, values), id] for id, *values in rows],
        )


def _before_deleting(instance: KeyHolder, **signal: object) -> None:
    """One that goes with its owner's account is erased like any other."""
    if not instance.deleted:
        instance.destroy_key()


def _key_id(holder: Any) -> int:
    if holder.key_id is None:
        holder.key_id = keys.create().id
    return int(holder.key_id)


def _key_for(row: Any) -> Key:
    holder, column = holder_of(type(row))
    if isinstance(row, holder) and row._state.adding:
        return keys.by_id(_key_id(row))
    id, known = getattr(row, column), _looked_up.get()
    if known is None:
        known = {}
    if id not in known:
        known[id] = keys.of_row(holder._meta.db_table, id)
    return known[id]
