"""`make check` finds nothing too new in static/. This shows that it would."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.programs import require

ROOT = Path(__file__).parents[2]

# Safari 15.4 has everything in the first list of each pair, and nothing in the second.
SCRIPTS = (
    ["structuredClone(list.at(-1));", "dialog.showModal();", "Object.hasOwn(list, 0);"],
    [
        "list.toSorted();",
        "Object.groupBy(list, String);",
        "Promise.withResolvers();",
        "AbortSignal.timeout(1);",
        "form.requestSubmit();",
        "card.showPopover();",
        "card.inert = true;",
        "new OffscreenCanvas(1, 1);",
        "requestIdleCallback(String);",
        "/(?<=a)b/.test(text);",
        "class Die { static {} }",
    ],
)
STYLES = (
    ["a:has(b) { height: 100dvh; }", "a { aspect-ratio: 1; inset: 0; }"],
    [
        "a { background: color-mix(in srgb, var(--ivory) 72%, black); }",
        "a { --face: color-mix(in srgb, var(--ivory) 72%, black); }",
        "a { color: light-dark(red, blue); }",
        "a { grid-template-columns: subgrid; }",
        "a { width: 1cqi; }",
        "a { height: 1lh; }",
        "a { overflow: clip; }",
        "a { & b { top: 0; } }",
        "a { backdrop-filter: blur(1px); }",
        "a:user-invalid { top: 0; }",
        "@container (min-width: 1px) { a { top: 0; } }",
        "@media (width > 1px) { a { top: 0; } }",
    ],
)


def report(checker, name, lines, *options):
    program = ROOT / "node_modules" / ".bin" / checker
    if not program.exists():
        pytest.skip("Run `make check` once, which installs the checkers.")
    command = [require("nodejs", "node"), program, "--stdin", "--stdin-filename", name, *options]
    run = subprocess.run(command, input="\n".join(lines), text=True, capture_output=True, cwd=ROOT)
    assert run.returncode != 0
    return json.loads(run.stdout or run.stderr)[0]


def refused(lines, findings):
    return [lines[number - 1] for number in sorted({finding["line"] for finding in findings})]


def test_a_script_that_is_too_new_fails_the_check():
    old, new = SCRIPTS
    found = report("eslint", "static/new.js", old + new, "--format", "json")
    assert refused(old + new, found["messages"]) == new


def test_a_style_that_is_too_new_fails_the_check():
    old, new = STYLES
    found = report("stylelint", "static/new.css", old + new, "--formatter", "json")
    assert refused(old + new, found["warnings"]) == new
