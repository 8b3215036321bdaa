"""`Start Survival.command`, in a folder with a space in its name. No test reaches a registry."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import require

ROOT = Path(__file__).parents[2]


@pytest.fixture
def starter(tmp_path):
    (folder := tmp_path / "My workshops").mkdir()
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    (folder / "scripts").mkdir()
    shutil.copy(ROOT / "scripts/newest_python.sh", folder / "scripts")
    return Path(shutil.copy(ROOT / "Start Survival.command", folder))


def start(starter, *arguments, **environment):
    environment = {**os.environ, "DISPLAY": "", "WAYLAND_DISPLAY": "", **environment}
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
    return subprocess.run([starter, *arguments], env=environment, **options)


def borrow_this_python(starter):
    python = starter.parent / ".venv-desktop/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o700)
    return python


@pytest.fixture
def pythons(tmp_path):
    """A path whose 3.14 does not start. The others only say which was asked for an environment."""
    (folder := tmp_path / "bin").mkdir()
    (folder / "dirname").symlink_to(shutil.which("dirname"))
    working = f'[ "$1" = -c ] && exec "{sys.executable}" "$@"; echo "${{0##*/}} $2"; exit 1'
    scripts = dict.fromkeys(("python3", "python3.11", "python3.13"), working)
    for name, script in {**scripts, "python3.14": "exit 127"}.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o700)
    return str(folder)


@pytest.mark.parametrize(("named", "taken"), [("", "python3.13"), ("python3.11", "python3.11")])
def test_it_and_make_take_the_newest_python_that_works_unless_one_is_named(
    starter, pythons, named, taken
):
    assert start(starter, PATH=pythons, PYTHON=named).stdout == f"{taken} venv\n"
    make = [require("make", "make"), "--dry-run", "--file", ROOT / "Makefile", "install"]
    environment = {"PATH": pythons, "PYTHON": named} if named else {"PATH": pythons}
    planned = subprocess.check_output(make, cwd=starter.parent, env=environment, text=True)
    assert f"\n{taken} -m venv" in planned


def test_a_named_python_that_does_not_work_is_not_passed_over(starter, pythons):
    done = start(starter, PATH=pythons, PYTHON="python3.14")
    assert (done.returncode, "which python3.14 is not" in done.stderr) == (1, True)


def test_without_python_it_says_where_to_get_one(starter, tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    done = start(starter, PATH=str(tmp_path), PYTHON="")
    assert (done.returncode, "python.org" in done.stderr) == (1, True)


def test_an_upgrade_with_no_internet_says_so_and_keeps_what_was_installed(starter):
    python = borrow_this_python(starter)
    done = start(starter, PIP_NO_INDEX="1", PIP_FIND_LINKS=str(python.parent))
    assert (done.returncode, "Check the internet connection" in done.stderr) == (1, True)
    assert [path.name for path in python.parents[1].rglob("*")] == ["bin", "python"]


def test_once_it_is_installed_it_goes_straight_to_serve(starter):
    borrow_this_python(starter)
    note = "cat pyproject.toml constraints.txt | cksum > .venv-desktop/installed"
    subprocess.run(note, shell=True, cwd=starter.parent, check=True)
    done = start(starter, "--help", PIP_NO_INDEX="1")
    assert (done.returncode, done.stdout.startswith("usage: survival serve")) == (0, True)
