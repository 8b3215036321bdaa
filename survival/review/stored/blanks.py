"""JSON with a blank for every name, so that renaming and erasing leave it true."""

import re
from functools import cache

import msgspec

from survival.engine import screens
from survival.engine.directory import Directory
from survival.engine.room_round import RoomRound
from survival.engine.snapshot import Snapshot
from survival.engine.table_names import name_at
from survival.engine.wording import Phrase, WhichGroup, WhichTable, Who

# A whole string that starts with a null character.
_BLANK = re.compile(rb'"\\u0000(who|group|table|name) (\d+) (\d+)"')


def stand_in(round: RoomRound) -> Directory:
    """For whatever copies a table's name from the directory."""
    return Directory(tables={n: _blank("name", n, round.first_seq) for n in round.tables})


def encode(view: object) -> bytes:
    return msgspec.json.encode(view, enc_hook=_spell)


def filled(encoded: bytes, snapshot: Snapshot) -> bytes:
    """What `screens.encode` makes of the same view."""

    @cache
    def fill(kind: bytes, digits: bytes, seq: bytes) -> bytes:
        number, value = int(digits), object()
        match kind:
            case b"who":
                value = Who(number)
            case b"group":
                value = WhichGroup(number)
            case b"table":
                value = WhichTable(number, int(seq))
            case _:
                value = name_at(snapshot.state, snapshot.directory, number, int(seq)) or ""
        return screens.encode(value, snapshot)

    return _BLANK.sub(lambda blank: fill(*blank.groups()), encoded)


def _spell(value: object) -> object:
    """No report quotes what players have said, so that has no blank."""
    match value:
        case Who():
            return _blank("who", value.seat)
        case Phrase():
            return value.as_sent()
        case WhichGroup():
            return _blank("group", value.number)
        case WhichTable():
            return _blank("table", value.number, value.seq)
    raise NotImplementedError(type(value))


def _blank(kind: str, number: int, seq: int = 0) -> str:
    return f"\0{kind} {number} {seq}"
