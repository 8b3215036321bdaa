"""What turns one JSON view into the next, for a screen that already has the first.

static/rooms/transport/changes.js applies the same two kinds. See docs/integrator/protocol.md.
"""

from collections.abc import Hashable, Iterable
from typing import Any, TypeAlias

import msgspec

Change: TypeAlias = dict[str, Any]
Path: TypeAlias = tuple[str | int, ...]


def between(old: Any, new: Any, at: Path = ()) -> list[Change]:
    if old is new or old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return [change for key in new for change in between(old[key], new[key], (*at, key))]
    whole = [{"at": at, "to": new}]
    if isinstance(old, list) and isinstance(new, list):
        changes = _in_list(list(old), new, at) or whole
        # A few rows usually outweigh the changes already, and a long list is slow to weigh.
        if _size(changes) < _size(new[: 2 * len(changes)]):
            return changes
        return min(changes, whole, key=_size)
    return whole


def apply(view: Any, changes: Iterable[Change]) -> Any:
    """Alters `view`, and returns it or what has replaced it."""
    root = [view]
    for change in changes:
        parent: Any = root
        last = 0
        for key in change["at"]:
            parent, last = parent[last], key
        if "to" in change:
            parent[last] = change["to"]
        else:
            parent[last : last + change["remove"]] = change["insert"]
    return root[0]


def _in_list(old: list[Any], new: list[Any], at: Path) -> list[Change] | None:
    aligned = len(old) == len(new) and all(_identity(old[i]) == _identity(new[i]) for i in (0, -1))
    changes = [] if aligned else _splices(old, new, at)
    if len(old) != len(new):
        return None
    for index, (was, now) in enumerate(zip(old, new, strict=True)):
        if was is not now and was != now:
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


def _size(changes: object) -> int:
    return len(msgspec.json.encode(changes))
