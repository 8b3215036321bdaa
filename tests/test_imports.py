"""What import-linter, whose rules are in .importlinter, cannot see."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from survival.engine.game import GAMES

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("folder", sorted(folder.name for folder in (ROOT / "static").glob("*/")))
def test_no_script_imports_a_game_but_itself(folder):
    scripts = "".join(file.read_text("utf-8") for file in (ROOT / "static" / folder).rglob("*.js"))
    assert scripts
    assert [game for game in GAMES if game != folder and f"/{game}/" in scripts] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_and_its_solver_load_without_django(game):
    script = f"import sys, {game}.game, {game}.solver; sys.exit('django' in sys.modules)"
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    assert subprocess.run([sys.executable, "-c", script], env=environment).returncode == 0
