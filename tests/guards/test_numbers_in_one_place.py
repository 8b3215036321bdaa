"""No file but the few that are meant for it reads typed digits, or rounds or writes a figure."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
SERVER = ("survival/**/*.py", "bank/**/*.py", "knockmdown/**/*.py", "templates/**/*.html")
SCRIPTS = ("static/**/*.js",)

# What is looked for, where, a line that does it, and the files that may.
RULES = {
    "reads digits on the server": (
        r"\.is(decimal|digit|numeric)\(|\\d|\[[01]-9\]|unicodedata\.(decimal|digit|numeric)",
        SERVER,
        "count = int(typed) if typed.isdigit() else 0",
        {
            "survival/engine/figures.py",
            # These find the parts of text that has been through `figures.plain`.
            "knockmdown/dice.py",
            "knockmdown/parsing.py",
            # These read what a program wrote: an address, a key, a setting, a log or a file.
            "bank/views/designing.py",
            "bank/views/planning.py",
            "knockmdown/practice/finding.py",
            "survival/system/environment.py",
            "survival/people/lists/cells.py",
            "survival/people/lists/gradebooks.py",
            "survival/people/lists/unpacking.py",
            "survival/rehearsal/private.py",
            "survival/review/exports/workbooks.py",
            "survival/review/frame.py",
            "survival/review/stored/blanks.py",
            "survival/review/tidy/schema.py",
            "survival/rooms/store/event_rows.py",
            "survival/rooms/transport/access.py",
            "survival/people/joining/views.py",
            "survival/people/name_cards/views.py",
            "survival/workshops/agenda/library.py",
            # It only sorts "Class 9" before "Class 10".
            "survival/review/by_label/tries.py",
        },
    ),
    "rounds a figure on the server": (
        r"(?<![\w.])round\(.*(\b100\b|percent)|\w=round\(|\d%\}|\df\}%|\}\}%|widthratio|floatformat",
        SERVER,
        'Phrase("{percent}%", percent=round(100 * share))',
        {
            # These keep measures for programs to read, or place dots in a picture.
            "bank/solver/planner.py",
            "knockmdown/practice/teachers/downloads.py",
            "survival/review/by_label/dots.py",
        },
    ),
    "reads digits in a script": (
        r"parse(Int|Float)|valueAsNumber|\\d|\[[01]-9\]|p\{Nd\}|Number\((text|typed|.*\.value)\b",
        SCRIPTS,
        "const count = Number(inputOf(event).value);",
        {
            "static/survival/numbers.js",
            # It finds the parts of a length of time, which numbers.js reads.
            "static/survival/typed.js",
            # These read an address, a colour or an outline.
            "static/bank/storm/shapes.js",
            "static/review/sponsor/colours.js",
            "static/rooms/transport/connection.js",
            "static/rooms/joining/new-address.js",
        },
    ),
    "writes a figure or a date in a script": (
        r"toFixed|toPrecision|toLocale\w*String|Intl\.(Number|DateTime)Format\("
        r"|Math\.round\((.*percent|\(?100 \*|.*\* 100\))",
        SCRIPTS,
        "const text = `${Math.round(100 * share)}%`;",
        {"static/survival/numbers.js", "static/survival/text.js"},
    ),
}


@pytest.mark.parametrize("deed", RULES)
def test_numbers_are_read_and_written_in_one_place(deed):
    pattern, places, example, allowed = RULES[deed]
    assert re.search(pattern, example)
    found = {
        file.relative_to(ROOT).as_posix()
        for place in places
        for file in ROOT.glob(place)
        if re.search(pattern, file.read_text("utf-8"))
    }
    assert found, "It no longer finds even the files that may."
    assert found - allowed == set(), "Use survival/engine/figures.py, numbers.js or text.js."
