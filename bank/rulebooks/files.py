"""A rulebook as JSON: in a file, in a round's set-up, or from the designer."""

from typing import Any, NamedTuple, TypeVar

import msgspec

from bank.pieces import ALL_COLOURS
from bank.rulebooks import MOST_PIECES, MOST_RULES, Payout, Price, Rule, Rulebook
from survival.rooms import json_files, limits
from survival.rooms.log import plain
from survival.rooms.wording import Phrase, Refusal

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
    """`format`, `version` and `title` may be left out."""
    if not isinstance(data, dict) or data.get("format", FORMAT) != FORMAT:
        raise Refusal("This is not a rulebook. Choose the .json file that Survival exported.")
    if (version := data.get("version", VERSION)) != VERSION or isinstance(version, bool):
        raise Refusal(
            "Survival reads version {version} of rulebooks, and no other.", version=VERSION
        )
    if unknown := data.keys() - {"format", "version", "title", "colours", "rules"}:
        raise Refusal("A rulebook has no part called “{name}”.", name=min(unknown)[:40])
    colours, rules = _colours(data.get("colours")), data.get("rules")
    if not isinstance(rules, list) or not 1 <= len(rules) <= MOST_RULES:
        raise Refusal("A rulebook has from 1 to {limit} rules.", limit=MOST_RULES)
    checked = []
    for number, rule in enumerate(rules, 1):
        try:
            checked.append(_rule(rule, colours))
        except Refusal as refusal:
            raise Refusal("Rule {number}: {reason}", number=number, reason=refusal) from None
    return Titled(_title(data.get("title", "")), Rulebook(ALL_COLOURS[:colours], tuple(checked)))


def _title(title: object) -> str:
    if not isinstance(title, str) or len(title) > limits.TITLE_LENGTH or "\0" in title:
        raise Refusal("A title can have up to {limit} characters.", limit=limits.TITLE_LENGTH)
    return " ".join(title.split())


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
    counts: dict[str, int] = {}
    for typed, count in data.items() if isinstance(data, dict) else ():
        name = _name(typed)
        if name not in shape.__struct_fields__:
            raise Refusal("{side} cannot include “{name}”.", side=side, name=name[:40])
        if name in ALL_COLOURS[colours:]:
            raise Refusal("“{name}” is not one of this rulebook’s colours.", name=name)
        if isinstance(count, bool) or not isinstance(count, int | float) or count < 0 or count % 1:
            raise Refusal("The count of “{name}” must be a whole number, 0 or more.", name=name)
        counts[name] = counts.get(name, 0) + int(count)
    if not 1 <= sum(counts.values()) <= MOST_PIECES:
        raise Refusal("{side} must be from 1 to {limit} pieces.", side=side, limit=MOST_PIECES)
    return shape(**counts)


def _name(typed: object) -> str:
    return typed.strip().lower() if isinstance(typed, str) else ""
