"""The archive, version 1: JSON Lines with a header, and then every event in order."""

from datetime import UTC, datetime, timedelta

import msgspec

from survival.review.record import Record
from survival.rooms.log import Entry, Millis

FORMAT = "survival-room"
VERSION = 1
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def write(record: Record) -> bytes:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "room": {"title": record.title},
        "events": len(record.entries),
        "seats": [{"seat": seat, "name": name} for seat, name in record.names.items()],
        "notes": [{"seq": seq, "text": text} for seq, text in record.notes.items()],
    }
    return msgspec.json.Encoder().encode_lines([header, *map(_line, record.entries)])


def moment(at: Millis) -> datetime:
    return EPOCH + timedelta(milliseconds=at)


def timestamp(at: datetime) -> str:
    return at.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _line(entry: Entry) -> dict[str, object]:
    return {
        "seq": entry.seq,
        "at": timestamp(moment(entry.at)),
        "type": entry.event.kind,
        "actor": entry.actor,
        "data": entry.event,
    }
