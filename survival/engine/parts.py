"""How a feature keeps data of its own in a room's state or directory."""

from collections.abc import Mapping
from functools import cache
from typing import Self, cast

from msgspec import Struct
from msgspec.structs import replace


class Part(Struct, frozen=True):
    """Every field has a default, which is its value in a new room."""

    @classmethod
    def of(cls, whole: "HasParts") -> Self:
        return cast(Self, whole.parts.get(cls) or _new(cls))


@cache
def _new(kind: type[Part]) -> Part:
    return kind()


class HasParts(Struct, frozen=True, kw_only=True):
    parts: Mapping[type[Part], Part] = {}

    def with_part(self, part: Part) -> Self:
        return replace(self, parts={**self.parts, type(part): part})
