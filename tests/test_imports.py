"""The engine knows no game, the games do not know each other, and the rules know no Django."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from survival.engine.game import GAMES

ROOT = Path(__file__).parent.parent


# From the bottom up. A module belongs to the longest name that it starts with, and may import only
# from its own layer and those before it.
LAYERS = [
    ["survival.engine.tokens", "survival.web.throttle", "survival.accounts.credential_kinds"],
    ["survival.rooms"],
    ["survival.rooms.play"],
    [
        "survival.system.environment",
        "survival.web.network",
        "survival.web.forwarding",
        "survival.accounts",
    ],
    ["survival.rooms.models", "survival.rooms.migrations", "survival.rooms.store"],
    ["survival.rooms.live"],
    ["survival.rooms.transport"],
    ["survival.rooms.views", "survival.rooms.urls"],
    ["survival.venue", "survival.workshops"],
    ["survival.review"],
    ["survival.rehearsal"],
]
PURE_LAYERS = 3
# A benchmark starts servers, and a command is a program of its own, so both may use anything.
ON_TOP = re.compile(r"\.(benchmarks|management)\b")


def modules_in(package):
    """Each module's name, and the full names of all that it imports."""
    for file in (ROOT / package).rglob("*.py"):
        imported = []
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                imported += [f"{node.module}.{alias.name}" for alias in node.names]
        yield ".".join(file.relative_to(ROOT).with_suffix("").parts), imported


def layer_of(name):
    found = [
        (p, n) for n, layer in enumerate(LAYERS) for p in layer if f"{name}.".startswith(f"{p}.")
    ]
    return max(found, key=lambda pair: len(pair[0]))[1] if found else None


def test_imports_go_down_the_layers_and_the_lowest_know_no_django():
    wrong = []
    for module, imported in modules_in("survival"):
        if (own := layer_of(module)) is None or ON_TOP.search(module):
            continue
        for name in imported:
            outside = name.startswith(("django", "channels", "survival")) and layer_of(name) is None
            if (layer_of(name) or 0) > own or (own < PURE_LAYERS and outside):
                wrong.append(f"{module} imports {name}")
    assert wrong == []


@pytest.mark.parametrize("game", GAMES)
def test_a_games_solver_knows_nothing_of_play_and_play_nothing_of_the_debrief(game):
    above = {"solver": ("play", "debrief", "game", "views"), "play": ("debrief", "game", "views")}
    for folder, others in above.items():
        banned = ("django", "survival.rooms.play", *(f"{game}.{other}." for other in others))
        imported = [name for _, names in modules_in(f"{game}/{folder}") for name in names]
        assert imported
        assert [name for name in imported if name.startswith(banned)] == []


@pytest.mark.parametrize("package", ["survival", *GAMES])
def test_nothing_imports_a_game_but_itself(package):
    imported = {name.partition(".")[0] for _, names in modules_in(package) for name in names}
    assert "survival" in imported
    assert imported & GAMES.keys() <= {package}


@pytest.mark.parametrize("folder", ["survival", "rooms", "workshops", "review", *GAMES])
def test_no_script_imports_a_game_but_itself(folder):
    scripts = "".join(file.read_text("utf-8") for file in (ROOT / "static" / folder).rglob("*.js"))
    assert scripts
    assert [game for game in GAMES if game != folder and f"/{game}/" in scripts] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_and_its_solver_load_without_django(game):
    script = f"import sys, {game}.game, {game}.solver; sys.exit('django' in sys.modules)"
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    assert subprocess.run([sys.executable, "-c", script], env=environment).returncode == 0
