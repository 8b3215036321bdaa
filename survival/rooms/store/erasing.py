"""The database's part of an erasure: one short transaction, and then the leftover rows in slices.

That transaction overwrites the key, and leaves an `Erasure`, which the server then finishes.
"""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db import models, transaction

from survival.rooms.models import Erasure
from survival.rooms.sealing import keys, sealed
from survival.rooms.sealing.sealed import KeyHolder

ROWS_IN_A_SLICE = 250


@transaction.atomic
def delete(holders: models.QuerySet[Any]) -> bool:
    """No query finds them afterwards. False if there were none."""
    found = list(holders.select_for_update(of=["self"]).only("key"))
    for holder in found:
        holders.model.objects.filter(pk=holder.pk).update(deleted=True)
        holder.destroy_key()
    return bool(found)


@transaction.atomic
def renew_key(holder: type[KeyHolder], id: int) -> None:
    """Erases all that it ever stored, except for what its queries still show."""
    old, kept = keys.of_row(holder._meta.db_table, id), []
    for model in filter(sealed.fields_of, apps.get_models()):
        fields, (its_holder, column) = sealed.fields_of(model), sealed.holder_of(model)
        if its_holder is holder:
            rows = model._default_manager.filter(**{column: id})
            kept.append((model, fields, list(rows.values_list("pk", *(f.name for f in fields)))))
    new = keys.renew(old.id)
    for model, fields, values in kept:
        sealed.rewrite(model, fields, values, new)
    Erasure.objects.create(holder=holder._meta.label, holder_id=id)


def slices(erasure: Erasure) -> Iterator[models.QuerySet[Any]]:
    """The rows that are left to delete. Delete each slice before asking for the next."""
    own = apps.get_model(erasure.holder)._base_manager.filter(pk=erasure.holder_id)
    for holder in own.only("deleted"):
        for rows in [own] if holder.deleted else holder.erased_rows():
            yield from _in_slices(rows)


def _in_slices(rows: models.QuerySet[Any]) -> Iterator[models.QuerySet[Any]]:
    """Whatever hangs from these rows goes first, so that no slice cascades."""
    options = rows.model._meta
    for relation in options.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            children = relation.field.model._base_manager
            yield from _in_slices(children.filter(**{f"{relation.field.name}__in": rows}))
    own = options.pk_fields[-1].name
    # A log goes from its end, so that whoever is still reading it finds no gap.
    ordered = rows.order_by(f"-{own}") if options.is_composite_pk else rows
    while ids := list(ordered.values_list(own, flat=True)[:ROWS_IN_A_SLICE]):
        among = rows if options.is_composite_pk else rows.model._base_manager
        yield among.filter(**{f"{own}__in": ids}).only(own)
