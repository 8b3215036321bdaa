"""If an upgrade of Daphne, Twisted or Autobahn moves a name that we use, its case fails."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import daphne_probe

ROOT = Path(__file__).parents[2]
INTERNALS = ROOT / "survival" / "serving" / "daphne_internals.py"


@pytest.fixture(scope="module")
def outcomes():
    probe = [sys.executable, daphne_probe.__file__]
    done = subprocess.run(probe, capture_output=True, text=True, timeout=120)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def nodes_of(file):
    return ast.walk(ast.parse(file.read_text("utf-8")))


def imports_of(file):
    for node in nodes_of(file):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").partition(".")[0]


@pytest.mark.parametrize("name", daphne_probe.CHECKS)
def test_the_libraries_still_have(name, outcomes):
    assert outcomes[name] == "ok"


def test_every_private_or_camel_case_name_in_use_has_a_case():
    used, ours = set(), {"getLogger"}
    for node in nodes_of(INTERNALS):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name.startswith("_"):
                ours.add(name)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) if name.startswith("_"):
                ours.add(name)
            case ast.Attribute(attr=name) | ast.FunctionDef(name) | ast.keyword(str(name)):
                used.add(name)
    theirs = {name for name in used - ours if re.match(r"_[a-z]|[a-z0-9]+[A-Z]", name)}
    assert "_tempDataLen" in theirs
    assert theirs <= set(re.findall(r"\w+", " ".join(daphne_probe.CHECKS)))


def test_no_other_module_imports_them():
    packages = [file.parent for file in ROOT.glob("*/__init__.py")]
    files = [file for package in packages for file in package.rglob("*.py")]
    libraries = {"daphne", "twisted", "autobahn"}
    assert [file for file in files if libraries & set(imports_of(file))] == [INTERNALS]
