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


@pytest.mark.parametrize(
    ("file", "cause", "option", "names"),
    [
        ("Ana,Sales\nBen,IT", "a first and a last name", "--columns name,group", ["Ana", "Ben"]),
        ("Ana,Li\nBen,Wu", "a first and a last name", "--columns first,last", ["Ana Li", "Ben Wu"]),
        ("Ana, Sales\nBen, IT", "a last and a first name", "--columns name,group", ["Ana", "Ben"]),
        ("Li, Ana\nWu, Ben", "a last and a first name", "--columns name", ["Ana Li", "Ben Wu"]),
        ("Spring\nAna Li,IT\nBen Wu,IT", "Row 1 .* a title", "--header 1", ["Ana Li", "Ben Wu"]),
        ("Away day\nAna Li\nBen Wu", "Row 1 .* a title", "--header 1", ["Ana Li", "Ben Wu"]),
        ("Navn;Nr\nAna Li;1001\nBen Wu;1002", "a heading", "--header 1", ["Ana Li", "Ben Wu"]),
        ("Al\nBo\nCy\nGuest\nDi", "3 rows above", "--header 0", ["Al", "Bo", "Cy", "Guest", "Di"]),
    ],
)
def test_an_ambiguous_file_names_the_cause_and_an_option_that_settles_it(
    run, file, cause, option, names
):
    with pytest.raises(CommandError, match=f"{cause}.*{option}"):
        run(file.encode())
    assert listed() == []
    run(file.encode(), *option.split())
    assert [name for name, _ in listed()] == names


def test_a_plain_list_needs_no_headings_and_no_option(run):
    for file in (b"Ana Li\nBen Wu", b"Ana Li\tSales\nBen Wu\tIT", b'"Li, Ana"\n"Wu, Ben"'):
        assert "The first person is Ana Li, in row 1." in run(file)
