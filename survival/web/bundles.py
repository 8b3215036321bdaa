"""A phone's modules in one file, which takes one round trip where sixty would take a dozen.

Each module becomes a function that runs when it is first imported, so only the lines that import
and export are rewritten. If a module is written in a way that this would change, the bundle only
imports the entry, and the browser loads the modules one by one.
"""

import json
import logging
import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

logger = logging.getLogger(__name__)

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
_LOADER = """const $loaded = {};
const $load = (name) => ($loaded[name] ??= $modules[name]());
const $loadBeside = (name, path) => $load(new URL(path, `file:///${name}`).pathname.slice(1));
"""


class Unsupported(ValueError):
    """The module would not behave in a bundle as it does alone."""


def build(files: Mapping[str, bytes], games: Collection[str]) -> dict[str, bytes]:
    """`files` have no indents and no comments that start a line."""
    return {name: _bundle(name, files, games).encode() for name in _ON_DEMAND}


def _bundle(name: str, files: Mapping[str, bytes], games: Collection[str]) -> str:
    named = {pattern.replace("*", game) for pattern in _ON_DEMAND[name] for game in games}
    wanted = sorted(named & files.keys())
    try:
        modules = _modules([_ENTRY, *wanted], files)
    except (Unsupported, CycleError) as error:
        logger.warning("Phones will load their scripts one by one: %s", error)
        return f'import "{"../" * name.count("/")}{_ENTRY}";'
    table = "".join(f'"{each}": async () => {{\n{body}\n}},\n' for each, body in modules.items())
    return f'const $modules = {{\n{table}}};\n{_LOADER}await $load("{_ENTRY}");\n'


def _modules(roots: Iterable[str], files: Mapping[str, bytes]) -> dict[str, str]:
    bodies: dict[str, str] = {}
    graph: dict[str, list[str]] = {}
    waiting = list(roots)
    while waiting:
        if (name := waiting.pop()) not in files:
            raise Unsupported(f"there is no {name}")
        if name not in bodies:
            bodies[name], graph[name] = _as_function(name, files[name].decode())
            waiting += graph[name]
    TopologicalSorter(graph).prepare()  # In a cycle, each would wait for the other.
    return bodies


def _as_function(name: str, source: str) -> tuple[str, list[str]]:
    """The body of a function that returns the module's exports, and the modules that it needs."""
    source = source.replace("\r\n", "\n")
    imports, exports, needs = [], [], []
    for verb, names, namespace, path in _LINK.findall(source):
        needs.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        pairs = [(words[0], words[-1]) for part in names.split(",") if (words := part.split())]
        module = f"await $load({json.dumps(needs[-1])})"
        if verb == "export":
            alias = f"$from{len(needs)}"
            imports.append(f"const {alias} = {module};")
            exports += [f"{ours}: {alias}.{theirs}" for theirs, ours in pairs]
            exports += [f"{namespace}: {alias}"] if namespace else []
        else:
            taken = ", ".join(a if a == b else f"{a}: {b}" for a, b in pairs)
            imports.append(f"const {namespace or f'{{{taken}}}'} = {module};")
    exports += [declared for _, declared in _DECLARATION.findall(source)]
    body = _DECLARATION.sub(r"\1", _LINK.sub("", source))
    if name in _IMPORTS_ON_DEMAND:
        body = body.replace("await import(", f'await $loadBeside("{name}", ')
    if found := _NOT_REWRITTEN.search(body):
        raise Unsupported(f"{name} has {body[found.start() :].splitlines()[0]}")
    lines = [*imports, *filter(None, body.split("\n")), f"return {{{', '.join(exports)}}};"]
    return "\n".join(lines), needs
