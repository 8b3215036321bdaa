"""A large mapping is changed without copying it, so that a trade costs the same in any room.

The persistent maps of libraries forget the order of their keys, on which views and debriefs depend.
"""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

# Up to this size, a copy costs less than slower look-ups do.
_SMALL = 100


def amended(old: Mapping[K, V], changes: Mapping[K, V]) -> Mapping[K, V]:
    """As `{**old, **changes}`. It may not be a dict, so no view can hold it."""
    if type(old) is not _Amended:
        return _Amended(old, {**changes}) if len(old) > _SMALL else {**old, **changes}
    newer = {**old.newer, **changes}
    # At about this size, copying the changes each time has cost as much as one copy of the whole.
    if len(newer) ** 2 > 2 * len(old.older):
        return {**old.older, **newer}
    return _Amended(old.older, newer)


class _Amended(Mapping[K, V]):
    __slots__ = ("newer", "older")

    def __init__(self, older: Mapping[K, V], newer: Mapping[K, V]) -> None:
        self.older, self.newer = older, newer

    def __getitem__(self, key: K) -> V:
        return self.newer[key] if key in self.newer else self.older[key]

    def get(self, key: K, default: Any = None) -> Any:
        return self.newer[key] if key in self.newer else self.older.get(key, default)

    def __contains__(self, key: object) -> bool:
        return key in self.older or key in self.newer

    def __len__(self) -> int:
        return len(self.older) + sum(key not in self.older for key in self.newer)

    def __iter__(self) -> Iterator[K]:
        return iter(self._whole())

    def items(self) -> ItemsView[K, V]:
        return self._whole().items()

    def values(self) -> ValuesView[V]:
        return self._whole().values()

    def _whole(self) -> dict[K, V]:
        return {**self.older, **self.newer}
