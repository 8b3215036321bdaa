"""A phone's modules in one file, which takes one round trip where sixty would take a dozen.

Each module becomes a function that runs when it is first imported, so only the lines that import
and export are rewritten. A module that this would change is refused, and a test holds the exports
that are found here to those that a JavaScript parser finds.
"""

import json
import posixpath
import re
from collections.abc import Collection, Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

PHONE = "bundles/rooms/phone.js"
PHONE_WITH_SLIDES = "bundles/slides/rooms/phone.js"

_ENTRY = "rooms/phone.js"
# What the engine's scripts import as they run, which cannot be read from them. `*` is a game.
_ON_DEMAND = {
    PHONE: ("*/phone.js", "rooms/shared-device.js"),
    PHONE_WITH_SLIDES: ("*/phone.js", "*/debrief.js", "workshops/slides/own-device.js"),
}
_IMPORTS_ON_DEMAND = (_ENTRY, "rooms/games.js")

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
    return {name: _joined(modules_of(name, files, games)).encode() for name in _ON_DEMAND}


def modules_of(
    bundle: str, files: Mapping[str, bytes], games: Collection[str]
) -> dict[str, Module]:
    named = {pattern.replace("*", game) for pattern in _ON_DEMAND[bundle] for game in games}
    waiting, found = [_ENTRY, *sorted(named & files.keys())], dict[str, Module]()
    while waiting:
        if (name := waiting.pop()) not in files:
            raise Unsupported(f"There is no {name}")
        if name not in found:
            found[name] = _as_function(name, files[name].decode())
            waiting += found[name].needs
    # This refuses a circle of imports, in which each would wait for the other.
    TopologicalSorter({name: module.needs for name, module in found.items()}).prepare()
    return found


def _joined(modules: Mapping[str, Module]) -> str:
    bodies = "".join(f'"{name}": async () => {{\n{m.body}\n}},\n' for name, m in modules.items())
    bodies = _LINE_THAT_GOES_ON.sub(r"\1", _TYPE_COMMENT.sub("", bodies))
    return f'const $modules = {{\n{bodies}}};\n{_LOADER}await $load("{_ENTRY}");\n'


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
    return Module("\n".join(lines), needs, list(exports))
