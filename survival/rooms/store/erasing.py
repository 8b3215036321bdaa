"""The database's part of an erasure: one short transaction, and then the leftover rows in slices.

That transaction overwrites the key, and leaves an `Erasure`, which the server then finishes.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from django.apps import apps
from django.db import models, transaction
from django.db.models.functions import Cast
from django.db.models.lookups import StartsWith

from survival.rooms.models import Erasure
from survival.rooms.sealing import keys, sealed
from survival.rooms.sealing.sealed import HasSealed, KeyHolder

ROWS_IN_A_SLICE = 250
# Each search goes through all of a holder's rows.
_ROWS_SOUGHT_AT_ONCE = 10_000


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
    """Erases all that it ever stored, except for what its queries still show.

    Rows that can be very many would hold up every room, so they are sealed anew in slices, and a
    copy of the old key is kept until the last of them is.
    """
    old, kept, some_wait = keys.of_row(holder._meta.db_table, id), [], False
    for model, rows in _sealed_rows(holder, id):
        if model.resealed_in_slices:
            some_wait = some_wait or rows.exists()
        else:
            kept.append((model, _texts(rows)))
    if not some_wait:
        sealed.destroy_old_keys(holder, id)
    copy = keys.copy(old.id) if some_wait else None
    new = keys.renew(old.id)
    for model, texts in kept:
        sealed.rewrite(model, sealed.fields_of(model), texts, new)
    Erasure.objects.create(holder=holder._meta.label, holder_id=id, old_key_id=copy)


def slices(erasure: Erasure) -> Iterator[Callable[[], object]]:
    """What is left to do. Run each slice, in a transaction, before asking for the next."""
    own = apps.get_model(erasure.holder)._base_manager.filter(pk=erasure.holder_id)
    for holder in own.only("deleted", "key"):
        if erasure.old_key_id and (old := keys.old_keys(holder.key_id).get(erasure.old_key_id)):
            yield from _resealing(holder, old)
        for rows in [own] if holder.deleted else holder.erased_rows():
            yield from (some.delete for some in _in_slices(rows))
    if erasure.old_key_id:
        yield partial(_destroy_old_key, erasure.pk, erasure.old_key_id)


def _sealed_rows(
    holder: type[KeyHolder], id: int
) -> Iterator[tuple[type[HasSealed], models.QuerySet[Any]]]:
    for model in apps.get_models():
        if issubclass(model, HasSealed) and sealed.fields_of(model):
            its_holder, column = sealed.holder_of(model)
            if its_holder is holder:
                yield model, model._default_manager.filter(**{column: id})


def _texts(rows: models.QuerySet[Any]) -> list[tuple[Any, ...]]:
    return list(rows.values_list("pk", *(field.name for field in sealed.fields_of(rows.model))))


def _resealing(holder: KeyHolder, old: keys.Key) -> Iterator[Callable[[], object]]:
    for model, rows in _sealed_rows(type(holder), holder.pk):
        if model.resealed_in_slices:
            waiting = rows.filter(_is_under(old, model)).values_list("pk", flat=True)
            # It asks until none is left, because a row may have been copied in the meantime.
            while ids := list(waiting[:_ROWS_SOUGHT_AT_ONCE]):
                for first in range(0, len(ids), ROWS_IN_A_SLICE):
                    yield partial(_reseal, holder, model, ids[first : first + ROWS_IN_A_SLICE])


def _is_under(key: keys.Key, model: type[HasSealed]) -> models.Q:
    stored = (Cast(field.name, models.TextField()) for field in sealed.fields_of(model))
    return models.Q(*(StartsWith(each, f"{key.label}:") for each in stored), _connector="OR")


def _reseal(holder: KeyHolder, model: type[HasSealed], ids: Sequence[int]) -> None:
    key = keys.of_row(holder._meta.db_table, holder.pk)
    texts = _texts(model._default_manager.filter(pk__in=ids))
    sealed.rewrite(model, sealed.fields_of(model), texts, key)


def _destroy_old_key(erasure_id: int, key_id: int) -> None:
    keys.destroy(key_id)
    Erasure.objects.filter(pk=erasure_id).update(old_key=None)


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
