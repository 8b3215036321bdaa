"""What turns one JSON view into the next, for a screen that already has the first.

static/rooms/transport/changes.js applies the same three kinds, which docs/integrator/protocol.md describes.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Any, TypeAlias

import msgspec

Change: TypeAlias = dict[str, Any]
Path: TypeAlias = tuple[str | int, ...]

# A field that changes in this many rows of a list is worth describing once for them all.
_MANY_ROWS = 4
_SAMPLED_ROWS = 32
# The same for equal objects, in whatever order their fields are.
_spell = msgspec.json.Encoder(order="sorted").encode


def between(old: Any, new: Any, at: Path = ()) -> list[Change]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return [change for key in new for change in between(old[key], new[key], (*at, key))]
    whole = [{"at": at, "to": new}]
    if isinstance(old, list) and isinstance(new, list):
        return min(_in_list(list(old), new, at) or whole, whole, key=_size)
    return whole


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
            parent[last] = _swept(parent[last], change)
        else:
            parent[last : last + change["remove"]] = change["insert"]
    return root[0]


def _in_list(old: list[Any], new: list[Any], at: Path) -> list[Change] | None:
    in_step = len(old) == len(new) and all(_identity(old[i]) == _identity(new[i]) for i in (0, -1))
    changes = [] if in_step else _splices(old, new, at)
    if len(old) != len(new):
        return None
    if sweep := _common_change(old, new):
        old = _swept(old, sweep)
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
    if (field := _moving_field(old, new)) is None:
        return None
    by = next((key for key, value in old[0].items() if _is_counts(value)), "")
    # A large room has many rows and few different cases. The commonest comes first.
    spelt = Counter(
        _spell((was.get(by), was.get(field), now.get(field)))
        for was, now in zip(old, new, strict=True)
    )
    cases = [(*msgspec.json.decode(case), rows) for case, rows in spelt.most_common()]
    steps = Counter[int]()
    for _, was, now, rows in cases:
        if type(was) is type(now) is int:
            steps[now - was] += rows
    add = max(steps, key=steps.__getitem__, default=0)
    usual = {_spell(counts): (counts, was, now) for counts, was, now, _ in reversed(cases)}
    exceptions = [
        [counts, now]
        for counts, was, now in usual.values()
        if _is_counts(counts) and _plus(was, add) != now
    ]
    sweep: Change = {"field": field, "add": add}
    if exceptions:
        return {**sweep, "by": by, "except": exceptions}
    return sweep if add else None


def _moving_field(old: list[Any], new: list[Any]) -> str | None:
    """The figure that has changed in the most rows, if it has in many."""
    if set(map(type, old + new)) != {dict}:
        return None
    changed = [(was, now) for was, now in zip(old, new, strict=True) if was != now]
    moved = Counter(
        field
        for was, now in changed[:: 1 + len(changed) // _SAMPLED_ROWS]
        for field, figure in now.items()
        if was.get(field, figure) != figure and not isinstance(figure, dict | list)
    )
    return next((field for field, rows in moved.most_common(1) if rows >= _MANY_ROWS), None)


def _swept(rows: list[Any], sweep: Change) -> list[Any]:
    field, add = sweep["field"], sweep["add"]
    exceptions = {_spell(counts): to for counts, to in sweep.get("except", ())}

    def swept(row: dict[str, Any]) -> dict[str, Any]:
        if exceptions and (counts := _spell(row.get(sweep["by"]))) in exceptions:
            return {**row, field: exceptions[counts]}
        return {**row, field: _plus(row[field], add)} if field in row else row

    return list(map(swept, rows))


def _plus(figure: Any, add: int) -> Any:
    return figure + add if type(figure) in (int, float) else figure


def _is_counts(value: object) -> bool:
    """Whether it is an object of whole numbers, such as a hand."""
    return isinstance(value, dict) and all(type(count) is int for count in value.values())


def _size(changes: object) -> int:
    return len(msgspec.json.encode(changes))
