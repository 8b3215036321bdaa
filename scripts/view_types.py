"""`make view-types`: describe the structs that screens are sent as JSDoc, in static/*/views.js.

The files are committed, so that checking the scripts needs no Python. No browser loads them.
"""

import json
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import django
from msgspec import Raw, Struct, UnsetType
from msgspec.structs import FieldInfo, fields

from survival.engine.screens import WHOLE_VIEWS, joined
from survival.engine.wording import Phrase, Said, WhichGroup, WhichTable, Who

STATIC = Path(__file__).parent.parent / "static"
# A module means every struct that it defines. The structs that their fields name are added.
ROOTS = [
    "survival.rooms.live.frames",
    "survival.engine.rounds.screens.BankerView",
    "survival.rooms.seats.screens.Found",
    "survival.people.guests.seating_plan",
    "survival.people.lists.preview",
    "survival.workshops.chat.reading.TypedView",
    "survival.review.replay",
    "survival.review.sponsor.quotes",
    "survival.review.sponsor.report",
    "survival.review.report",
    "survival.workshops.themes.written",
    "bank.phones.at_tables.SharedView",
    "bank.real_chips.kit",
    "bank.real_chips.screens",
    "bank.phones.seat_screens",
    "bank.phones.still_out",
    "bank.shared.views",
    "bank.shared.settings.Variant",
    "bank.debrief.report",
    "bank.debrief.stories.Story",
    "bank.rulebooks.rating.Rating",
    "bank.solver.real_people.Estimate",
    "knockmdown.play.screens",
    "knockmdown.play.settings.Variant",
    "knockmdown.debrief.held",
    "knockmdown.debrief.report",
    "knockmdown.debrief.stories",
    "knockmdown.practice.screens",
    "knockmdown.practice.teachers.class_list",
]

_SIMPLE: dict[object, str] = {
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    object: "unknown",
    Any: "unknown",
    Raw: "unknown",
    # `encode` in survival/engine/screens.py gives these their shapes.
    Who: 'import("../survival/text.js").Who',
    WhichGroup: 'import("../survival/text.js").WhichGroup',
    Said: 'import("../survival/text.js").Said',
    WhichTable: 'import("../rooms/tables/badges.js").Table',
    Phrase: 'import("../survival/text.js").Phrase',
}
_HEADER = "// Written by `make view-types` from the structs named below. Do not edit it.\n"

Names = Mapping[type[Struct], str]


def roots() -> list[ModuleType | type[Struct]]:
    return [*map(resolve_name, ROOTS), *(joined(name).shape for name in WHOLE_VIEWS)]


def generate(roots: Iterable[ModuleType | type[Struct]]) -> dict[str, str]:
    """The text of views.js, by its folder in static/."""
    names = _names(_reachable(roots))
    typedefs: dict[str, list[str]] = {}
    for struct in sorted(names, key=names.__getitem__):
        typedefs.setdefault(_folder(struct), []).append(_typedef(struct, names))
    return {
        folder: "\n".join([_HEADER, *blocks, "export {};\n"]) for folder, blocks in typedefs.items()
    }


def _reachable(roots: Iterable[ModuleType | type[Struct]]) -> set[type[Struct]]:
    waiting = [struct for root in roots for struct in _defined_by(root)]
    found: set[type[Struct]] = set()
    while waiting:
        if (struct := waiting.pop()) not in found:
            found.add(struct)
            waiting += [named for field in fields(struct) for named in _structs_in(field.type)]
    return found


def _defined_by(root: ModuleType | type[Struct]) -> list[type[Struct]]:
    if not isinstance(root, ModuleType):
        return [root]
    classes = [each for each in vars(root).values() if isinstance(each, type)]
    return [c for c in classes if issubclass(c, Struct) and c.__module__ == root.__name__]


def _structs_in(annotation: object) -> Iterator[type[Struct]]:
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        yield annotation
    for argument in get_args(annotation):
        yield from _structs_in(argument)


def _folder(struct: type[Struct]) -> str:
    """The app that defines it, whose scripts are in a folder of the same name."""
    app = struct.__module__.removeprefix("survival.").partition(".")[0]
    return "rooms" if app in ("engine", "workshops") else app


def _names(structs: Collection[type[Struct]]) -> Names:
    """Structs that share a name in one file each get their module's path in front of it."""
    short = {struct: struct.__qualname__.replace(".", "") for struct in structs}
    uses = Counter((_folder(struct), name) for struct, name in short.items())

    def prefix(struct: type[Struct]) -> str:
        path = struct.__module__.removeprefix("survival.").partition(".")[2]
        return "".join(filter(str.isalnum, path.title()))

    return {
        struct: name if uses[_folder(struct), name] == 1 else prefix(struct) + name
        for struct, name in short.items()
    }


def _typedef(struct: type[Struct], names: Names) -> str:
    """Inherited fields are listed again, because a subclass may change their types or omit them."""
    source, config = f"{struct.__module__}.{struct.__qualname__}", struct.__struct_config__
    if config.array_like:
        raise TypeError(f"{source} is array_like, which has no JSDoc form here.")
    lines = [source, f"@typedef {{object}} {names[struct]}"]
    if config.tag_field:
        lines.append(f"@property {{{json.dumps(config.tag)}}} {config.tag_field}")
    for field in fields(struct):
        try:
            lines.append(_property(field, config.omit_defaults, _folder(struct), names))
        except TypeError as error:
            raise TypeError(f"{source}.{field.name}: {error}") from None
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def _property(field: FieldInfo, omit_defaults: bool, folder: str, names: Names) -> str:
    options = _options(field.type)
    optional = UnsetType in options or (omit_defaults and not field.required)
    never_sent = (UnsetType, NoneType) if omit_defaults and field.default is None else (UnsetType,)
    described = _union([each for each in options if each not in never_sent], folder, names)
    name = f"[{field.encode_name}]" if optional else field.encode_name
    return f"@property {{{described}}} {name}"


def _options(annotation: object) -> list[object]:
    """The members of a union, or else the one type, without `Annotated`."""
    if get_origin(annotation) is Annotated:
        return _options(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [option for member in get_args(annotation) for option in _options(member)]
    return [annotation]


def _union(options: Iterable[object], folder: str, names: Names) -> str:
    return " | ".join(dict.fromkeys(_describe(option, folder, names) for option in options))


def _describe(annotation: Any, folder: str, names: Names) -> str:
    def inner(argument: object) -> str:
        return _union(_options(argument), folder, names)

    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in _SIMPLE:
        return _SIMPLE[annotation]
    if annotation in names:
        home = _folder(annotation)
        return ("" if home == folder else f'import("../{home}/views.js").') + names[annotation]
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return " | ".join(json.dumps(member.value) for member in annotation)
    if origin is tuple and ... not in arguments:
        return f"[{', '.join(map(inner, arguments))}]"
    if isinstance(origin, type) and issubclass(origin, Mapping):
        record = f"Record<{inner(arguments[0])}, {inner(arguments[1])}>"
        # To TypeScript, a record with a fixed set of keys has every one of them.
        return record if inner(arguments[0]) in ("string", "number") else f"Partial<{record}>"
    if isinstance(origin, type) and issubclass(origin, Collection):
        item = inner(arguments[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    raise TypeError(f"{annotation} has no JSDoc form here.")


def main() -> None:
    # Some roots import models. Loading the settings must not touch the real data folder.
    with TemporaryDirectory() as data:
        os.environ.update(DJANGO_SETTINGS_MODULE="survival.settings", SURVIVAL_DATA_DIR=data)
        django.setup()
        files = generate(roots())
    for folder, text in files.items():
        (STATIC / folder / "views.js").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
