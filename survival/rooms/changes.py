"""What turns one JSON view into the next, for a screen that already has the first.

static/rooms/changes.js applies the same three kinds, which docs/protocol.md describes.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any, TypeAlias

import msgspec

Change: TypeAlias = dict[str, Any]
Path: TypeAlias = tuple[str | int, ...]

# A field that changes in this many rows of a list is worth describing once for them all.
_MANY_ROWS = 4


def between(old: Any, new: Any, at: Path = ()) -> list[Change]:
    """`old` is used up: it may be altered."""
    if old == new:
        return []
    whole = [{"at": at, "to": new}]
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        parts = [change for key in new for change in between(old[key], new[key], (*at, key))]
    elif isinstance(old, list) and isinstance(new, list):
        parts = _in_list(old, new, at) or whole
    else:
        return whole
    return parts if len(parts) == 1 or _size(parts) < _size(whole) else whole


def apply(view: Any, changes: Iterable[Change]) -> Any:
    """Alters `view`, and returns it or what has replaced it."""
    root = [view]
    for change in changes:
        parent: Any = root
        last = 0
        for step in change["at"]:
            parent, last = parent[last], step
        if "to" in change:
            parent[last] = change["to"]
        elif "field" in change:
            _sweep(parent[last], change)
        else:
            parent[last : last + change["remove"]] = change["insert"]
    return root[0]


def _in_list(old: list[Any], new: list[Any], at: Path) -> list[Change] | None:
    changes = _splices(old, new, at)
    if len(old) != len(new):
        return None
    if sweep := _common_change(old, new):
        _sweep(old, sweep)
        changes.append({"at": at, **sweep})
    for index, (was, now) in enumerate(zip(old, new, strict=True)):
        if was != now:
            changes += between(was, now, (*at, index))
    return changes


def _splices(old: list[Any], new: list[Any], at: Path) -> list[Change]:
    """Takes out of `old` the items that have gone and puts in the new, if the rest kept order."""
    before, after = list(map(_identity, old)), list(map(_identity, new))
    kept = set(before) & set(after)
    if before == after or [i for i in before if i in kept] != [i for i in after if i in kept]:
        return []
    changes, read, place = [], 0, 0
    while read < len(before) or place < len(after):
        gone, start = 0, place
        while read + gone < len(before) and before[read + gone] not in kept:
            gone += 1
        while place < len(after) and after[place] not in kept:
            place += 1
        if gone or place > start:
            old[start : start + gone] = new[start:place]
            changes.append({"at": (*at, start), "remove": gone, "insert": new[start:place]})
        read, place = read + gone + 1, place + 1
    return changes


def _identity(item: Any) -> Hashable:
    """A row starts with what names it, such as its seat or its seq."""
    first = next(iter(item.values()), None) if isinstance(item, dict) else item
    return first if isinstance(first, int | str) else msgspec.json.encode(first)


def _common_change(old: list[Any], new: list[Any]) -> Change | None:
    """One trade can move a figure in every row: by one amount, or as each row's pieces dictate.

    This is only a guess at how. The rows that it leaves wrong are then put right one by one.
    """
    changed = [(was, now) for was, now in zip(old, new, strict=True) if was != now]
    if len(changed) < _MANY_ROWS or not all(isinstance(row, dict) for row in (*old, *new)):
        return None
    sample = changed[:: len(changed) // _MANY_ROWS]
    moved = Counter(k for was, now in sample for k in was if k in now and was[k] != now[k])
    field = max(moved, key=moved.__getitem__, default=None)
    rows = [(was, now.get(field)) for was, now in zip(old, new, strict=True) if field in was]
    if moved[field] < _MANY_ROWS or any(isinstance(now, dict | list) for _, now in rows):
        return None
    steps = [
        now - was[field] if type(now) is type(was[field]) is int else None for was, now in rows
    ]
    add = Counter(step for step in steps if step is not None).most_common(1)
    sweep: Change = {"field": field, "add": add[0][0] if add else 0}
    by = next((key for key, value in old[0].items() if _counts(value) is not None), None)
    exceptions = {
        counts: [was[by], now]
        for (was, now), step in zip(rows, steps, strict=True)
        if step != sweep["add"] and (step is not None or was[field] != now)
        if (counts := _counts(was.get(by))) is not None
    }
    return {**sweep, "by": by, "except": list(exceptions.values())} if exceptions else sweep


def _sweep(rows: list[Any], sweep: Change) -> None:
    field, exceptions = sweep["field"], {_counts(c): to for c, to in sweep.get("except", ())}
    for row in rows:
        if exceptions and (counts := _counts(row.get(sweep["by"]))) in exceptions:
            row[field] = exceptions[counts]
        elif type(row.get(field)) in (int, float):
            row[field] += sweep["add"]


def _counts(value: object) -> frozenset[tuple[str, int]] | None:
    """An object of whole numbers, such as a hand, in a form that can be compared."""
    if isinstance(value, dict) and all(type(count) is int for count in value.values()):
        return frozenset(value.items())
    return None


def _size(changes: object) -> int:
    return len(msgspec.json.encode(changes))
