"""A rulebook as JSON: in a file, in a round's set-up, or from the designer."""

from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import msgspec

from bank.pieces import ALL_COLOURS
from bank.rulebook import MOST_PIECES, MOST_RULES, Payout, Price, Rule, Rulebook
from survival.engine import json_files, limits
from survival.engine.log import plain
from survival.engine.wording import Phrase, Refusal

FORMAT = "survival-rules"
VERSION = 1
MOST_BYTES = 16 * 1024

Side = TypeVar("Side", Price, Payout)


class Titled(NamedTuple):
    title: str
    rulebook: Rulebook

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, "title": self.title, **plain(self.rulebook)}


def write(titled: Titled) -> bytes:
    return msgspec.json.format(msgspec.json.encode(titled.as_json()), indent=1) + b"\n"


def read(file: bytes) -> Titled:
    if len(file) > MOST_BYTES:
        raise Refusal("A rulebook can be up to {limit} kB.", limit=MOST_BYTES // 1024)
    return from_json(json_files.decode(file))


def from_json(data: object) -> Titled:
    """`format`, `version` and `title` may be left out, or be null."""
    if not isinstance(data, dict) or data.get("format") not in (None, FORMAT):
        raise Refusal("This is not a rulebook. Choose the .json file that Survival exported.")
    version = VERSION if data.get("version") is None else _whole_number(data["version"])
    if version is None:
        raise Refusal("“version” must be a whole number. You can also leave it out.")
    if version != VERSION:
        raise Refusal(
            "Survival reads version {version} of rulebooks, and no other.", version=VERSION
        )
    if unknown := data.keys() - {"format", "version", "title", "colours", "rules"}:
        raise Refusal("A rulebook has no part called “{name}”.", name=min(unknown)[:40])
    colours, rules = _colours(data.get("colours")), data.get("rules")
    if not isinstance(rules, list):
        raise Refusal("“rules” must be a list of rules, in square brackets.")
    if not 1 <= len(rules) <= MOST_RULES:
        raise Refusal("A rulebook has from 1 to {limit} rules.", limit=MOST_RULES)
    checked = []
    for number, rule in enumerate(rules, 1):
        try:
            checked.append(_rule(rule, colours))
        except Refusal as refusal:
            raise Refusal("Rule {number}: {reason}", number=number, reason=refusal) from None
    return Titled(_title(data.get("title")), Rulebook(ALL_COLOURS[:colours], tuple(checked)))


def _title(title: object) -> str:
    if isinstance(title, bool) or not isinstance(title, str | int | None):
        raise Refusal("The title must be text, in quotation marks.")
    tidied = "" if title is None else " ".join(str(title).split())
    if "\0" in tidied:
        raise Refusal("The title holds a character that cannot be stored.")
    if len(tidied) > limits.TITLE_LENGTH:
        raise Refusal("A title can have up to {limit} characters.", limit=limits.TITLE_LENGTH)
    return tidied


def _whole_number(typed: object) -> int | None:
    """Also as 2.0, or in quotation marks. None if it is not one, or is below 0."""
    with suppress(msgspec.ValidationError):
        tidied = typed.strip() if isinstance(typed, str) else typed
        number = msgspec.convert(tidied, int, strict=False)
        return number if number >= 0 else None
    return None


def _colours(listed: object) -> int:
    names = [_name(each) for each in listed] if isinstance(listed, list) else []
    if len(names) < 2 or names != list(ALL_COLOURS[: len(names)]):
        raise Refusal(
            "“colours” must be the first 2 to 5 of these, in this order: {colours}.",
            colours=", ".join(ALL_COLOURS),
        )
    return len(names)


def _rule(data: object, colours: int) -> Rule:
    if not isinstance(data, dict) or data.keys() != {"pays", "gets"}:
        raise Refusal("A rule has two parts, “pays” and “gets”.")
    pays = _side(data["pays"], Price, colours, Phrase("What is paid"))
    return Rule(pays, _side(data["gets"], Payout, colours, Phrase("What the bank gives")))


def _side(data: object, shape: type[Side], colours: int, side: Phrase) -> Side:
    if not isinstance(data, dict):
        raise Refusal("{side} must be a count for each piece, in curly brackets.", side=side)
    counts: dict[str, int] = {}
    for typed, written in data.items():
        name = _name(typed)
        if name not in shape.__struct_fields__:
            raise Refusal("{side} cannot include “{name}”.", side=side, name=name[:40])
        if name in ALL_COLOURS[colours:]:
            raise Refusal("“{name}” is not one of this rulebook’s colours.", name=name)
        if (count := _whole_number(written)) is None:
            raise Refusal("The count of “{name}” must be a whole number, 0 or more.", name=name)
        counts[name] = counts.get(name, 0) + count
    if not 1 <= sum(counts.values()) <= MOST_PIECES:
        raise Refusal("{side} must be from 1 to {limit} pieces.", side=side, limit=MOST_PIECES)
    return shape(**counts)


def _name(typed: object) -> str:
    return typed.strip().lower() if isinstance(typed, str) else ""
