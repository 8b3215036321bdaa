"""Runs each `*.test.js` below this folder. To run one alone: `node --test FILE`."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.programs import require

HERE = Path(__file__).parent
FILES = sorted(file.relative_to(HERE).as_posix() for file in HERE.rglob("*.test.js"))


def problem_with(file):
    """Node.js is content with a test that was skipped, and with a file that has none."""
    command = [require("nodejs", "node"), "--test", "--test-reporter=tap", file]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    outcomes = re.findall(r"^ *(?:not )?ok \d+ - (.*)$", done.stdout, re.M)
    left_out = any(re.search(r"# (SKIP|TODO)\b", outcome) for outcome in outcomes)
    # For want of any test, it reports the file itself as one.
    has_none = all(outcome.endswith(file.name) for outcome in outcomes)
    return done.stdout + done.stderr if done.returncode or left_out or has_none else None


@pytest.mark.parametrize("name", FILES)
def test_every_test_runs_and_passes(name):
    if problem := problem_with(HERE / name):
        pytest.fail(problem, pytrace=False)


@pytest.mark.parametrize(
    ("second", "passes"),
    [
        ('test("b", () => {});', True),
        ('test("b", () => { throw new Error(); });', False),
        ('test.skip("b", () => {});', False),
        ('test("b", (t) => t.skip());', False),
        ('test.todo("b");', False),
    ],
)
def test_one_that_fails_or_is_left_out_fails_its_file(tmp_path, second, passes):
    file = tmp_path / "example.test.mjs"
    file.write_text(f'import test from "node:test"; test("a", () => {{}}); {second}')
    assert (problem_with(file) is None) == passes


def test_a_file_with_no_test_fails(tmp_path):
    (file := tmp_path / "example.test.mjs").touch()
    assert problem_with(file)
