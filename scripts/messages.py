"""Finds every sentence that is marked for translation, and works out who reads it."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import redirect_stderr
from dataclasses import dataclass, field
from functools import cache
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.extract import extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).parent.parent
PACKAGES = [ROOT / "survival", *(path.parent for path in ROOT.glob("*/apps.py"))]

# Which arguments of a function are words: the first, or a singular and a plural.
Markers = Mapping[str, tuple[int, ...] | None]
_DJANGO: Markers = {"gettext": None, "gettext_lazy": None, "ngettext": (1, 2)}
_SCRIPTS: Markers = {"t": None, "tn": (1, 2)}

_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]*"(\.[^"]+)";', re.MULTILINE)
_PHONE_SCRIPTS = ("*/phone.js", "rooms/shared-device.js")
_OTHER_PARTICIPANT_SCRIPTS = (
    *("*/projector.js", "*/debrief.js", "*/banker.js", "*/practice/pupil.js"),
    *("workshops/slides/own-device.js", "rooms/watchdog.js"),
)
_PRINTED_FOR_PARTICIPANTS = ("rooms/tables/cards.js",)
# Phrases from these reach only a facilitator.
_FOR_FACILITATORS = re.compile(
    r"review/(?!keepsake)|planner|deals|difficulties|counts|parsing|management|accounts"
    r"|rehearsal(?!/lifelike)"
    r"|serving/(?!full)|system/|people/(guests|erasing)|tables/splitting"
    r"|people/name_cards|privacy/(commands|events)"
    r"|people/lists/|report_findings|workshops/themes/"
    r"|workshops/agenda/(?!shipped|steps|screens|route)|rating|designing|planning|kit|coach|teachers"
    r"|survival/(team|help)/|handing_over|chat/(moderating|store)|/apps\.py|stalls|time_allowed"
    r"|rounds/sentences|leading|knockmdown/limits|rulebooks/files|json_files|knockmdown/(dice|sentences)"
)
# These may reach the wall as well, but no phone, which is spared their weight.
_NOT_FOR_PHONES = re.compile(
    rf"{_FOR_FACILITATORS.pattern}|review|agenda|slides|scores|endings|logbook|vetting"
    r"|people/(joining|personal_codes|privacy)"
    r"|debrief/(summary|exports)|(bank|knockmdown)/guide"
    r"|lifelike|real_chips|practice|turning_points|grades|debrief/film|bank/phones/at_tables"
    r"|bank/debrief/(findings|headlines|curves|report|progress|sponsor|mixing)"
    r"|bank/debrief/(questions|captions|trust/sentences)"
    r"|knockmdown/debrief/(\w*headlines|questions)"
    r"|bank/(sentences|solver/|shared/screens|rulebooks/mending)"
)
# These methods of an event or a step speak only in the log, in an import or in the editor.
_NOT_LIVE = ("sentence", "vet", "read_wording", "cleaned", "warnings")
# A phone shows a puzzle's hints, but not what the debrief makes of it.
_AFTER_A_PUZZLE = ("teaches", "lesson", "questions")
_PARTICIPANT_PAGES = re.compile(
    r"templates/(\w+|rooms/(banker|phone)|people/(joining|personal_codes|privacy)/\w+"
    r"|help/in_english|review/keepsake\w*|\w+/practice/(pupil|cards))\.html"
)


@dataclass
class Message:
    plural: str | None = None
    files: set[Path] = field(default_factory=set)


def everything() -> dict[str, Message]:
    """Each sentence by its English singular."""
    sources = [
        *((file, _in_script(file)) for file in (ROOT / "static").rglob("*.js")),
        *((file, _in_template(file)) for file in (ROOT / "templates").rglob("*.html")),
        *((file, _in_python(file) + _phrases_in(file)) for file in _python()),
    ]
    found: dict[str, Message] = {}
    for file, sentences in sources:
        for text, plural in sentences:
            message = found.setdefault(text, Message())
            message.plural = plural or message.plural
            message.files.add(file.relative_to(ROOT))
    return found


def for_phones() -> set[str]:
    sent = [_shown_live(file) for file in _python() if not _NOT_FOR_PHONES.search(_name(file))]
    return _texts([*sent, *map(_in_script, _loaded_by(_PHONE_SCRIPTS))]) - _after_puzzles()


def for_participants() -> set[str]:
    """All that can appear on a phone, the wall, a banker's screen or a pupil's page."""
    python = [file for file in _python() if not _FOR_FACILITATORS.search(_name(file))]
    pages = [f for f in (ROOT / "templates").rglob("*.html") if _PARTICIPANT_PAGES.match(_name(f))]
    return _texts(
        [
            *map(_in_python, python),
            *map(_shown_live, python),
            *map(_in_template, pages),
            *map(_in_script, participants_scripts() | _loaded_by(_PRINTED_FOR_PARTICIPANTS)),
        ]
    )


def participants_scripts() -> set[Path]:
    return _loaded_by((*_PHONE_SCRIPTS, *_OTHER_PARTICIPANT_SCRIPTS))


Sentences = list[tuple[str, str | None]]


def _texts(lists: Iterable[Sentences]) -> set[str]:
    return {text for sentences in lists for text, _ in sentences}


def _after_puzzles() -> set[str]:
    return _texts(
        _extract("python", ast.unparse(node.value).encode(), _phrase_markers())
        for node in ast.walk(ast.parse((ROOT / "bank/rulebooks/puzzles.py").read_bytes()))
        if isinstance(node, ast.keyword) and node.arg in _AFTER_A_PUZZLE
    )


def _name(file: Path) -> str:
    return file.relative_to(ROOT).as_posix()


def _python() -> Iterator[Path]:
    return (file for package in PACKAGES for file in package.rglob("*.py"))


def _loaded_by(patterns: Iterable[str]) -> set[Path]:
    scripts: set[Path] = set()
    waiting = [file for pattern in patterns for file in (ROOT / "static").glob(pattern)]
    while waiting:
        if (file := waiting.pop().resolve()) not in scripts:
            scripts.add(file)
            waiting += [file.parent / name for name in _IMPORT.findall(file.read_text("utf-8"))]
    return scripts


@cache
def _phrase_markers() -> Markers:
    """`Phrase`, every class that descends from it, and the other ways of making one."""
    bases = {
        node.name: {ast.unparse(base).rpartition(".")[2] for base in node.bases}
        for file in _python()
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ClassDef)
    }
    family = {"Phrase"}
    while children := {name for name in bases if family & bases[name]} - family:
        family |= children
    others = {"__init__": None, "partial": (2,), "Plural": (1, 2), "counting": (1, 2)}
    return {**dict.fromkeys(family), **others}


@cache
def _phrases_in(file: Path) -> Sentences:
    return _extract("python", file.read_bytes(), _phrase_markers())


@cache
def _shown_live(file: Path) -> Sentences:
    """Without the sentences of those methods."""
    lines = file.read_bytes().splitlines()
    for kind in ast.parse(b"\n".join(lines)).body:
        for method in kind.body if isinstance(kind, ast.ClassDef) else ():
            if isinstance(method, ast.FunctionDef) and method.name in _NOT_LIVE:
                for number in range(method.lineno - 1, method.end_lineno or 0):
                    lines[number] = b""
    return _extract("python", b"\n".join(lines), _phrase_markers())


@cache
def _in_python(file: Path) -> Sentences:
    return _extract("python", file.read_bytes(), _DJANGO)


@cache
def _in_script(file: Path) -> Sentences:
    return _extract("javascript", file.read_bytes(), _SCRIPTS)


@cache
def _in_template(file: Path) -> Sentences:
    """Django turns a template into something like Python, which is indented as the page was."""
    calls = templatize(file.read_text("utf-8"))
    return _extract("python", re.sub(r"(?m)^\s+", "", calls).encode(), _DJANGO)


def _extract(language: str, source: bytes, markers: Markers) -> Sentences:
    options = {"jsx": False, "parse_template_string": True}
    with redirect_stderr(StringIO()):  # Babel warns of every f-string, even among the values.
        found = list(extract(language, BytesIO(source), markers, options=options))
    return [(each, None) if isinstance(each, str) else (each[0], each[1]) for _, each, *_ in found]
