"""The messages that screens send, over a socket or over HTTP."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from survival.engine import limits
from survival.engine.log import COMMANDS, Millis, Request, SeatNumber, TableNumber, read
from survival.engine.wording import Refusal
from survival.rooms.live.viewers import Viewer

_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKETS = re.compile(r"[][{}]")
_TOKENS = re.compile(f"{_STRINGS.pattern}|{_BRACKETS.pattern}", re.DOTALL)
# What "surrogateescape" leaves in place of bytes that it cannot decode.
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_ID = re.compile(r'"id"\s*:\s*"([^"\\]{1,64})')


class Message(Struct, frozen=True, forbid_unknown_fields=True):
    """A command, or one of the questions that `conversation` answers."""

    type: str
    id: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_.:-]{1,64}\Z")] | None = None
    round: int | None = None
    take: int = 1
    table: TableNumber | None = None
    expires: Millis | None = None
    data: dict[str, Any] = {}


class Search(Struct, frozen=True, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=100)] = ""


class Helping(Struct, frozen=True, forbid_unknown_fields=True):
    chosen: SeatNumber | None = None


def decode(sent: str | bytes) -> object:
    """JSON within the limits."""
    text = sent if isinstance(sent, str) else sent.decode("utf-8-sig", "surrogateescape")
    if (
        len(text) > limits.MESSAGE_BYTES
        or len(text.encode(errors="replace")) > limits.MESSAGE_BYTES
    ):
        raise Refusal("A message can have up to {limit} bytes.", limit=limits.MESSAGE_BYTES)
    if _NOT_UTF8.search(text):
        raise Refusal("A message must be in UTF-8, and this one is in another encoding.")
    if _too_deep(text):
        raise Refusal("A message can nest {limit} levels deep.", limit=limits.MESSAGE_NESTING)
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("A message must be JSON, with finite numbers and whole characters.") from None


def parse(text: str) -> Message:
    return read(decode(text), Message)


def legible_id(text: str) -> str | None:
    """The id of a message that could not be parsed. Without it the sender would resend for ever."""
    depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth == 1 and (found := _ID.match(text, token.start())):
            return found[1].encode(errors="replace").decode()
    return None


def request_of(message: Message, viewer: Viewer, scores: tuple[float, ...] = ()) -> Request:
    shape = COMMANDS.get(message.type)
    if shape is None:
        raise Refusal("There is no command “{type}”.", type=message.type[:40])
    if viewer.role not in (shape.sent_by, shape.also_sent_by):
        raise Refusal("You may not do that in this room.")
    if message.id is None:
        raise Refusal("A command needs an id.")
    return Request(
        viewer.actor,
        read(message.data, shape),
        message.id,
        message.round,
        message.take,
        message.expires,
        message.table,
        viewer.device_key,
        scores,
        sender_stands=viewer.credential.holder if viewer.credential else None,
    )


def _too_deep(text: str) -> bool:
    if text.count("{") + text.count("[") <= limits.MESSAGE_NESTING:
        return False
    depth = 0
    for bracket in _BRACKETS.findall(_STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > limits.MESSAGE_NESTING:
            return True
    return False
