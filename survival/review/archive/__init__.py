"""The archive: JSON Lines with a header, and then every event in order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

import msgspec

from survival.engine.log import Millis
from survival.review import dates
from survival.review.archive.record import Record
from survival.review.archive.texts import KeptAnswer
from survival.review.sponsor.choices import ReportChoices
from survival.workshops.chat.archiving import KeptMessage

FORMAT = "survival-room"
# Every archive is written in this version, and every earlier one is read.
VERSION = 3


def write(record: Record) -> bytes:
    return b"".join(lines(record))


def lines(record: Record) -> Iterator[bytes]:
    events = (line(e.seq, e.at, e.event.kind, e.actor, e.event, e.table) for e in record.entries)
    return assemble(record, len(record.entries), events)


def assemble(record: Record, count: int, events: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    """So many events under the header of this record, each with its typed text."""
    title, names, notes = record.title, record.names, record.notes
    filed = {key: text for key, text in msgspec.structs.asdict(record.filed).items() if text}
    header: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "room": {"title": title, **filed},
        "events": count,
        "seats": [{"seat": seat, "name": name} for seat, name in names.items()],
        "notes": [{"seq": seq, "text": text} for seq, text in notes.items()],
    }
    if record.tables:
        header["tables"] = [{"table": n, "name": name} for n, name in sorted(record.tables.items())]
    if record.groups:
        header["groups"] = [{"group": n, "name": name} for n, name in sorted(record.groups.items())]
    if record.people:
        header["people"] = record.people
    if record.report != ReportChoices():
        header["report"] = record.report
    if record.logos.client:
        header["logo"] = record.logos.client
    if record.logos.facilitator:
        header["facilitator_logo"] = record.logos.facilitator
    yield msgspec.json.encode(header) + b"\n"
    for event in events:
        typed = _beside(record, cast(int, event["seq"]))
        yield msgspec.json.encode({**event, "beside": typed} if typed else event) + b"\n"


def _beside(record: Record, seq: int) -> object:
    if answer := record.answers.get(seq):
        return KeptAnswer.of(answer)
    return KeptMessage(record.said[seq]) if seq in record.said else record.wordings.get(seq)


def line(
    seq: int, at: Millis, kind: str, actor: object, data: object, table: int | None
) -> dict[str, object]:
    return {
        "seq": seq,
        **({"table": table} if table else {}),
        "at": dates.timestamp(dates.moment(at)),
        "type": kind,
        "actor": actor,
        "data": data,
    }
