from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from survival.people.models import Guest
from tests.people.lists.files import workbook

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def run(room, tmp_path):
    def run(content, *options, code=room.code):
        (file := tmp_path / "people").write_bytes(content)
        call_command("import_people", code.lower(), file, *options, stdout=(out := StringIO()))
        return out.getvalue()

    return run


def listed():
    return [(guest.name, guest.external_id) for guest in Guest.objects.order_by("listed")]


def test_a_file_is_imported_with_no_server_and_again_without_doubling_anyone(run):
    said = run(workbook(["Away day"], ["Nom", "ID"], ["Ana", 1001], ["Ben", 1002]))
    assert "2 people" in said
    assert "Column 1 (Nom): name" in said
    run(b"1001;Ana Lopez\n1002;Ben\n", "--columns", "id,name")
    assert listed() == [("Ana Lopez", "1001"), ("Ben", "1002")]


def test_a_bad_row_is_named_and_nothing_is_imported_unless_it_is_left_out(run):
    file = b"Name,ID\nAna,1\nBen,1\n,3\n"
    with pytest.raises(CommandError, match=r"Nothing was imported.*\nRow 3: .* row 2.\nRow 4: "):
        run(file)
    assert listed() == []
    assert "Left out: Row 3" in run(file, "--leave-out")
    assert listed() == [("Ana", "1")]


def test_a_wrong_room_an_empty_file_and_a_wrong_column_are_explained(run):
    with pytest.raises(CommandError, match="No room has the code"):
        run(b"Ana", code="nowhere")
    with pytest.raises(CommandError, match="nobody on this list"):
        run(b"Name\n")
    with pytest.raises(CommandError, match="--columns takes only"):
        run(b"Ana", "--columns", "shoe")
