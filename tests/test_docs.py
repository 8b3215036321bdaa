import doctest
import re
from pathlib import Path

import pytest

from survival.rooms.log import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def test_the_python_examples_give_the_answers_shown():
    failed, attempted = doctest.testfile(str(ROOT / "docs/commands.md"), False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_protocol_page_lists_every_command():
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    assert [kind for kind in COMMANDS if f"`{kind}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_points_to_exist(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^):#]+)[)#]", text)]
    paths = [
        ROOT / path
        for path in re.findall(r"`((?:survival|bank|knockmdown|static|tests)/[a-z_/.-]*)`", text)
    ]
    assert [path for path in links + paths if not path.exists()] == []
