"""The engine knows no game, the games do not know each other, and the rules know no Django."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from survival.rooms.game import GAMES

ROOT = Path(__file__).parent.parent


def imports_of(package):
    for file in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield (node.module or "").partition(".")[0]


@pytest.mark.parametrize("package", ["survival", *GAMES])
def test_nothing_imports_a_game_but_itself(package):
    imported = set(imports_of(package))
    assert "survival" in imported
    assert imported & GAMES.keys() <= {package}


@pytest.mark.parametrize("folder", ["survival", "rooms", "review", *GAMES])
def test_no_script_imports_a_game_but_itself(folder):
    scripts = "".join(file.read_text("utf-8") for file in (ROOT / "static" / folder).rglob("*.js"))
    assert scripts
    assert [game for game in GAMES if game != folder and f"/{game}/" in scripts] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_and_its_solver_load_without_django(game):
    script = f"import sys, {game}.game, {game}.solver; sys.exit('django' in sys.modules)"
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    assert subprocess.run([sys.executable, "-c", script], env=environment).returncode == 0
