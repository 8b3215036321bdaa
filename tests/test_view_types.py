import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

import pytest
from msgspec import UNSET, Meta, Struct, UnsetType, defstruct

from scripts.view_types import STATIC, generate, roots
from survival.engine.clock import Clock
from survival.engine.wording import Phrase, Who


def struct(name, *fields, module="dice.screens", **options):
    return defstruct(name, fields, module=module, **options)


def properties(root):
    return re.findall(r"@property (.*)", generate([root])["dice"])


def test_the_committed_types_are_those_of_the_structs():
    committed = {file.parent.name: file.read_text("utf-8") for file in STATIC.glob("*/views.js")}
    assert committed == generate(roots()), "Run `make view-types`."


@pytest.mark.parametrize(
    ("annotation", "jsdoc"),
    [
        (Who | None, 'import("../survival/text.js").Who | null'),
        (list[Phrase], 'import("../survival/text.js").Phrase[]'),
        (Literal["red", 2] | None, '"red" | 2 | null'),
        (tuple[int, str], "[number, string]"),
        (tuple[int | float, ...], "number[]"),
        (Sequence[Annotated[int, Meta(ge=0)] | None], "(number | null)[]"),
        (Mapping[int, object], "Record<number, unknown>"),
        (dict[Literal["red"], bool], 'Partial<Record<"red", boolean>>'),
        (Clock, 'import("../rooms/views.js").Clock'),
    ],
)
def test_an_annotation_is_described_as_its_json(annotation, jsdoc):
    assert properties(struct("View", ("field", annotation))) == [f"{{{jsdoc}}} field"]


def test_a_field_is_optional_only_if_it_can_be_left_out():
    full = struct("Full", ("a", int), ("b", str | None, None), ("c", int | UnsetType, UNSET))
    short = struct("Short", ("d", bool, False), bases=(full,), omit_defaults=True)
    assert properties(full) == ["{number} a", "{string | null} b", "{number} [c]"]
    assert properties(short) == ["{number} a", "{string} [b]", "{number} [c]", "{boolean} [d]"]


def test_structs_of_one_name_are_told_apart_by_their_modules():
    live, later = struct("Row", module="dice.play.screens"), struct("Row", module="dice.debrief")
    text = generate([struct("View", ("rows", dict[str, list[tuple[live, later]]]))])["dice"]
    assert re.findall(r"@typedef {object} (\w+)", text) == ["DebriefRow", "PlayScreensRow", "View"]
    assert "{Record<string, [PlayScreensRow, DebriefRow][]>} rows" in text


def test_a_type_that_cannot_be_described_is_reported_with_its_field():
    class View(Struct):
        when: complex

    with pytest.raises(TypeError, match=r"View\.when: .*complex"):
        generate([View])
