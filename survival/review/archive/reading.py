"""From an archive's bytes to a record, or to a refusal that names the line."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from survival.engine import json_files, limits, malformed, slow_work
from survival.engine.log import EVENTS, Actor, Entry, TableNumber, read
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.review.archive import header, vetting
from survival.review.archive.record import Record
from survival.review.archive.texts import Collected
from survival.review.dates import EPOCH

T = TypeVar("T")

_YEARS = range(1970, 2200)
_LONGEST_EVENT = 1024 * 1024
# Enough for the most names and messages that a room can have, its list and two logos.
_LONGEST_HEADER = 20 * 1024 * 1024


class _Line(Struct):
    seq: int
    at: Annotated[datetime, Meta(tz=True)]
    type: str
    actor: Actor
    data: dict[str, Any]
    table: TableNumber | None = None
    beside: dict[str, Any] | None = None


def read_archive(data: bytes) -> Record:
    if len(data) > limits.UPLOAD_BYTES:
        raise Refusal("An archive can be up to {limit} MB.", limit=limits.UPLOAD_BYTES // 2**20)
    lines = _lines(data)
    first, text = next(lines, (1, b""))
    with _on_line(first):
        if text.startswith(b"{") and len(text) > _LONGEST_HEADER:
            raise Refusal("This line is longer than any header can be.")
        head = header.read_header(partial(_json, text if text.startswith(b"{") else b"{}"))
    state, entries, texts, last = RoomState(), list[Entry](), Collected(), first
    for last, text in slow_work.paced(lines):
        with _on_line(last):
            if len(entries) == head.events:
                raise Refusal.counting(
                    "The header counts only {count} event, but there are more.",
                    "The header counts only {count} events, but there are more.",
                    count=len(entries),
                )
            line = _line(text)
            entries.append(_entry(line))
            state = vetting.apply(state, entries[-1])
            if line.beside is not None:
                texts.add(entries[-1], line.beside, state)
    with _on_line(last):
        if len(entries) < (head.events or 0):
            raise Refusal(
                "The archive is cut off here, at event {found} of {count}.",
                found=len(entries),
                count=head.events,
            )
        vetting.require_ended_if_over(state)
        texts.require_known_themes(entries, state)
    with _on_line(first):
        return header.record(head, state, entries, texts)


def _lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Numbered as an editor numbers them, with the blank ones left out."""
    lines = json_files.as_utf8(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    for number, line in enumerate(io.BytesIO(lines), 1):
        if text := line.removeprefix(codecs.BOM_UTF8).strip():
            yield number, text


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("Line {number}: {reason}", number=number, reason=refusal) from None


def _json(text: bytes, shape: type[T]) -> T:
    """Straight into its shape, so that a long line of the wrong things takes no memory."""
    try:
        return msgspec.json.decode(text.decode(), type=shape)
    except msgspec.ValidationError as error:
        raise malformed.explain(error) from None
    except UnicodeDecodeError:
        raise Refusal("This is not UTF-8. Save the file as UTF-8 and try again.") from None
    except RecursionError:
        raise Refusal("This is nested too deeply.") from None
    except msgspec.DecodeError:
        raise Refusal("This line is cut off or damaged.") from None


def _line(text: bytes) -> _Line:
    if len(text) > _LONGEST_EVENT:
        raise Refusal("This line is longer than any event can be.")
    return _json(text, _Line)


def _entry(line: _Line) -> Entry:
    if line.type not in EVENTS:
        raise Refusal(
            "This version of Survival knows no event called “{type}”.", type=line.type[:40]
        )
    at = line.at - EPOCH
    if line.at.year not in _YEARS or at < timedelta():
        raise Refusal("This date cannot be right.")
    event = read(line.data, EVENTS[line.type])
    return Entry(line.seq, at // timedelta(milliseconds=1), line.actor, event, table=line.table)
