"""Finds every sentence that is marked for translation, in Python, in scripts and in templates."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from django.utils.translation.template import templatize

ROOT = Path(__file__).parent.parent
PACKAGES = [ROOT / "survival", *(path.parent for path in ROOT.glob("*/apps.py"))]

_IN_SCRIPT = re.compile(r'\bt\(\s*("(?:[^"\\]|\\.)*")')
_IN_TEMPLATE = re.compile(r"""gettext\((u?'(?:[^'\\]|\\.)*'|u?"(?:[^"\\]|\\.)*")\)""")
_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]*"(\.[^"]+)";', re.MULTILINE)
# Sentences from these reach only a facilitator, so phones are spared their weight.
_NOT_FOR_PHONES = re.compile(
    r"review|reporting|planner|deals|counts|parsing|management"
    r"|workshops|agendas|moving|workshop_screens|slides|scores|rating|designing"
)


def everything() -> dict[str, set[Path]]:
    """Each sentence, and the files that it stands in."""
    found: dict[str, set[Path]] = {}
    scripts = [(text, f) for f in (ROOT / "static").rglob("*.js") for text in _in_script(f)]
    pages = [(text, f) for f in (ROOT / "templates").rglob("*.html") for text in _in_template(f)]
    for text, file in (*scripts, *pages, *_in_python({"gettext", "gettext_lazy"}), *phrases()):
        found.setdefault(text, set()).add(file.relative_to(ROOT))
    return found


def for_phones() -> set[str]:
    sent = {
        text for text, file in phrases() if not _NOT_FOR_PHONES.search(str(file.relative_to(ROOT)))
    }
    scripts: set[Path] = set()
    waiting = [*(ROOT / "static").glob("*/phone.js"), ROOT / "static/rooms/shared-device.js"]
    while waiting:
        if (file := waiting.pop().resolve()) not in scripts:
            scripts.add(file)
            waiting += [file.parent / name for name in _IMPORT.findall(file.read_text("utf-8"))]
    return sent | {text for file in scripts for text in _in_script(file)}


def phrases() -> list[tuple[str, Path]]:
    """The text given to `Phrase` or to any class that descends from it."""
    classes = [node for _, node in _python() if isinstance(node, ast.ClassDef)]
    family = {"Phrase"}
    while children := {c.name for c in classes if family & set(map(_name, c.bases))} - family:
        family |= children
    return list(_in_python(family | {"__init__"}))


def _in_python(markers: set[str]) -> Iterator[tuple[str, Path]]:
    for file, node in _python():
        if isinstance(node, ast.Call):
            call = [node.func, *node.args]
            match call[1:] if _name(node.func) == "partial" else call:
                case [function, ast.Constant(str(text)), *_] if _name(function) in markers:
                    yield text, file


def _python() -> Iterator[tuple[Path, ast.AST]]:
    for file in (file for package in PACKAGES for file in package.rglob("*.py")):
        yield from ((file, node) for node in ast.walk(ast.parse(file.read_text("utf-8"))))


def _name(node: ast.expr) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))


def _in_script(file: Path) -> list[str]:
    return [json.loads(text) for text in _IN_SCRIPT.findall(file.read_text("utf-8"))]


def _in_template(file: Path) -> list[str]:
    calls = templatize(file.read_text("utf-8"))
    return [ast.literal_eval(text) for text in _IN_TEMPLATE.findall(calls)]
