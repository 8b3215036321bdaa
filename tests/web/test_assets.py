import gzip
import re
import shutil
import urllib.error
import urllib.request

import pytest
from django.conf import settings

from survival.web import assets


def get(url, **headers):
    with urllib.request.urlopen(urllib.request.Request(url, headers=headers)) as response:
        return response.headers, response.read()


@pytest.fixture
def static(server):
    return server.url + re.search(r"/static/\w+/", get(server.url)[1].decode())[0]


def test_a_script_is_served_for_ever_and_compressed_for_those_who_ask(static):
    source = (settings.RESOURCES / "static/survival/dom.js").read_bytes()
    headers, body = get(f"{static}survival/dom.js", **{"Accept-Encoding": "br, gzip"})
    served = gzip.decompress(body)
    assert headers.get_content_type() == "text/javascript"
    assert "immutable" in headers["Cache-Control"]
    assert get(f"{static}survival/dom.js")[1] == served
    # Each line of code is where it is in the source, so that an error's line number is true.
    lines = list(zip(served.split(b"\n"), source.split(b"\n"), strict=True))
    assert all(whole.endswith(lean) for lean, whole in lines)
    assert (b"export function patch(" in served, b"@typedef" in served) == (True, False)


def test_no_script_has_a_string_of_several_lines_which_serving_it_would_change():
    for file in (settings.RESOURCES / "static").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|^ *//[^\n]*", "", file.read_text("utf-8"), flags=re.M | re.S)
        assert [line for line in code.splitlines() if line.count("`") % 2] == [], file


@pytest.mark.parametrize("path", ["../000000000000/survival/dom.js", "../../manage.py", "bank/"])
def test_another_version_and_anything_else_is_not_found(static, path):
    with pytest.raises(urllib.error.HTTPError, match="404"):
        get(static + path)


def test_a_change_to_any_one_file_moves_them_all_to_a_new_address(tmp_path):
    shutil.copytree(settings.RESOURCES / "static", tmp_path / "static")
    before = assets.version(tmp_path)
    (tmp_path / "static/bank/rules.js").write_text("// changed")
    assert assets.version(tmp_path) != before


def test_a_style_sheet_arrives_with_those_that_it_imports(static):
    served = get(f"{static}bank/game.css")[1]
    assert (b"@import" in served, b".tray {" in served, b".rules {" in served) == (
        False,
        True,
        True,
    )
