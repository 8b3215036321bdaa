"""The archive: JSON Lines with a header, and then every event in order."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta

import msgspec

from survival.review.archive.record import Record
from survival.rooms.log import Millis

FORMAT = "survival-room"
# The newest. A room is written as the oldest version that can hold it.
VERSION = 2
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def write(record: Record) -> bytes:
    version = max((entry.event.archive_version for entry in record.entries), default=1)
    lines = [line(e.seq, e.at, e.event.kind, e.actor, e.event) for e in record.entries]
    return assemble(version, record.title, record.names, record.notes, lines)


def assemble(
    version: int,
    title: str,
    names: Mapping[int, str],
    notes: Mapping[int, str],
    lines: Sequence[object],
) -> bytes:
    header = {
        "format": FORMAT,
        "version": version,
        "room": {"title": title},
        "events": len(lines),
        "seats": [{"seat": seat, "name": name} for seat, name in names.items()],
        "notes": [{"seq": seq, "text": text} for seq, text in notes.items()],
    }
    return msgspec.json.Encoder().encode_lines([header, *lines])


def moment(at: Millis) -> datetime:
    return EPOCH + timedelta(milliseconds=at)


def timestamp(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def line(seq: int, at: Millis, kind: str, actor: object, data: object) -> dict[str, object]:
    return {"seq": seq, "at": timestamp(moment(at)), "type": kind, "actor": actor, "data": data}
