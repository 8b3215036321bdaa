import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest
from msgspec.structs import fields

from survival.engine.game import GAMES
from survival.engine.log import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")]


def test_the_python_examples_give_the_answers_shown():
    failed, attempted = doctest.testfile(str(ROOT / "docs/commands.md"), False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_protocol_page_lists_every_command():
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    assert [kind for kind in COMMANDS if f"`{kind}`" not in page] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_protocol_page_lists_the_fields_of_a_players_views(game):
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    table = page.partition("| Game | `seat.view` | `room.round.view` for a player |")[2]
    cells = re.search(rf"^\| `{game}` \|(.*)\|(.*)\|$", table.partition("\n\n")[0], re.M).groups()
    screens = import_module(f"{game}.play.screens")
    assert [re.findall(r"`(\w+)`", cell) for cell in cells] == [
        [field.encode_name for field in fields(view)]
        for view in (screens.SeatView, screens.PublicView)
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_points_to_exist(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^):#]+)[)#]", text)]
    paths = [
        ROOT / path
        for path in re.findall(r"`((?:survival|bank|knockmdown|static|tests)/[a-z_/.-]*)`", text)
    ]
    assert [path for path in links + paths if not path.exists()] == []
