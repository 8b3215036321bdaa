"""A live screen's modules in one file, which takes one round trip where sixty would take a dozen.

Each module becomes a function that runs when it is first imported, so only the lines that import
and export are rewritten. A module that this would change is refused, and a test holds the exports
that are found here to those that a JavaScript parser finds.
"""

import json
import posixpath
import re
from collections.abc import Collection, Mapping
from functools import cache
from graphlib import TopologicalSorter
from typing import NamedTuple

PHONE = "bundles/rooms/phone.js"
PHONE_WITH_SLIDES = "bundles/slides/rooms/phone.js"

# Each bundle's first module, and then those that are imported as it runs, which cannot be read from
# the scripts. `*` is a game.
BUNDLES = {
    PHONE: ("rooms/phone.js", "*/phone.js", "rooms/shared-device.js"),
    PHONE_WITH_SLIDES: (
        "rooms/phone.js",
        "*/phone.js",
        "*/debrief.js",
        "workshops/slides/own-device.js",
    ),
    "bundles/rooms/banker.js": ("rooms/banker.js", "*/banker.js"),
    "bundles/rooms/dashboard.js": ("rooms/dashboard.js", "*/dashboard.js", "*/debrief.js"),
    "bundles/rooms/projector.js": (
        "rooms/projector.js",
        "*/projector.js",
        "*/debrief.js",
        "*/dashboard.js",
    ),
}
_IMPORTS_ON_DEMAND = ("rooms/phone.js", "rooms/games.js")

_LINK = re.compile(
    r'^(import|export) (?:(?:\{([\w\s,]*)\}|\* as (\w+)) from )?"(\.[^"]+)";$', re.MULTILINE
)
_DECLARATION = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
# An `import(` with the end of a comment after it is a type in JSDoc.
_NOT_REWRITTEN = re.compile(
    r"^(?:import|export)\b|\bimport\.meta|\bimport\((?![^\n]*\*/)", re.MULTILINE
)
# Types inside a line, and line breaks that cannot matter: a kilobyte of a phone's first load.
_TYPE_COMMENT = re.compile(r"/\*\* @(?:type|param)\b[^\n]*?\*/ ?")
_LINE_THAT_GOES_ON = re.compile(r"^(?!.*//)(.*[{(\[,;])\n", re.MULTILINE)
_LOADER = """const $loaded = {};
const $load = (name) => ($loaded[name] ??= $modules[name]());
const $loadBeside = (name, path) => $load(new URL(path, `file:///${name}`).pathname.slice(1));
"""


class Unsupported(ValueError):
    """The module would not behave in a bundle as it does alone."""


class Module(NamedTuple):
    # The body of a function that returns the module's exports.
    body: str
    needs: list[str]
    exports: list[str]


def build(files: Mapping[str, bytes], games: Collection[str]) -> dict[str, bytes]:
    """`files` have no indents and no comments that start a line."""
    return {name: _joined(name, files, games).encode() for name in BUNDLES}


def modules_of(
    bundle: str, files: Mapping[str, bytes], games: Collection[str]
) -> dict[str, Module]:
    entry, *on_demand = BUNDLES[bundle]
    named = {pattern.replace("*", game) for pattern in on_demand for game in games}
    waiting, found = [entry, *sorted(named & files.keys())], dict[str, Module]()
    while waiting:
        if (name := waiting.pop()) not in files:
            raise Unsupported(f"There is no {name}")
        if name not in found:
            found[name] = _as_function(name, files[name].decode())
            waiting += found[name].needs
    # This refuses a circle of imports, in which each would wait for the other.
    TopologicalSorter({name: module.needs for name, module in found.items()}).prepare()
    return found


def _joined(bundle: str, files: Mapping[str, bytes], games: Collection[str]) -> str:
    modules = modules_of(bundle, files, games)
    bodies = "".join(f'"{name}": async () => {{{m.body}}},' for name, m in modules.items())
    return f'const $modules = {{\n{bodies}}};\n{_LOADER}await $load("{BUNDLES[bundle][0]}");\n'


@cache
def _as_function(name: str, source: str) -> Module:
    source = source.replace("\r\n", "\n")
    imports, exports, needs = [], dict[str, str](), []
    for verb, names, namespace, path in _LINK.findall(source):
        needs.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        pairs = [(words[0], words[-1]) for part in names.split(",") if (words := part.split())]
        module = f"await $load({json.dumps(needs[-1])})"
        if verb == "export":
            alias = f"$from{len(needs)}"
            imports.append(f"const {alias} = {module};")
            exports |= {ours: f"{ours}: {alias}.{theirs}" for theirs, ours in pairs}
            exports |= {namespace: f"{namespace}: {alias}"} if namespace else {}
        else:
            taken = ", ".join(a if a == b else f"{a}: {b}" for a, b in pairs)
            imports.append(f"const {namespace or f'{{{taken}}}'} = {module};")
    exports |= {declared: declared for _, declared in _DECLARATION.findall(source)}
    body = _DECLARATION.sub(r"\1", _LINK.sub("", source))
    if name in _IMPORTS_ON_DEMAND:
        body = body.replace("await import(", f'await $loadBeside("{name}", ')
    if found := _NOT_REWRITTEN.search(body):
        raise Unsupported(f"{name} has {body[found.start() :].splitlines()[0]}")
    lines = [
        *imports,
        *filter(None, body.split("\n")),
        f"return {{{', '.join(exports.values())}}};",
    ]
    body = _LINE_THAT_GOES_ON.sub(r"\1", _TYPE_COMMENT.sub("", "\n".join(lines)))
    return Module(body, needs, list(exports))
