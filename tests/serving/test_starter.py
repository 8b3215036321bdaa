"""`Start Survival.command`, in a folder with a space in its name. No test reaches a registry."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def starter(tmp_path):
    (folder := tmp_path / "My workshops").mkdir()
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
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
