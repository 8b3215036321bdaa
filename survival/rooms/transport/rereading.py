"""Decodes a large view that is much like the last, and keeps whatever has the same bytes."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Raw, Struct

# Anything smaller is decoded whole.
LARGE_BYTES = 4096

fields_of = msgspec.json.Decoder(dict[str, Raw]).decode
_rows_of = msgspec.json.Decoder(list[Raw]).decode


class Decoded(Struct, frozen=True):
    encoded: Raw = Raw()
    value: Any = None
    # Of a large object, and of a large list.
    fields: Mapping[str, "Decoded"] = {}
    rows: Sequence[Raw] = ()


NOTHING = Decoded()


def reread(encoded: Raw, before: Decoded) -> Decoded:
    if encoded == before.encoded:
        return before
    encoded = encoded.copy()  # Or a part that lasts would keep its whole frame in memory.
    opening = bytes(memoryview(encoded)[:1]) if len(encoded) >= LARGE_BYTES else b""
    if opening == b"{":
        parts = fields_of(encoded).items()
        fields = {name: reread(part, before.fields.get(name, NOTHING)) for name, part in parts}
        return Decoded(encoded, {name: each.value for name, each in fields.items()}, fields)
    if opening == b"[":
        rows = _rows_of(encoded)
        values = [
            before.value[place] if row == was else msgspec.json.decode(row)
            for place, (row, was) in enumerate(zip_longest(rows, before.rows[: len(rows)]))
        ]
        return Decoded(encoded, values, rows=rows)
    return Decoded(encoded, msgspec.json.decode(encoded))
