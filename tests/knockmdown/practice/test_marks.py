"""Marks, and the files in which gradebooks take them."""

import pytest

from knockmdown.practice import marks
from survival.people.lists.listed import Listed
from tests.knockmdown.practice.visiting import MIDDLE, Pupil
from tests.knockmdown.table import OPTIMUM

CANVAS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
MOODLE = ["First name", "Last name", "ID number", "Institution", "Department", "Email address"]


@pytest.mark.parametrize(("rolls", "mark"), [(20, 100), (21, 90), (25, 50), (30, 0), (90, 0)])
def test_each_per_cent_more_rolls_costs_two_marks(rolls, mark):
    assert marks.earned(rolls, 20) == mark


def test_a_board_after_the_optimum_earns_nothing_and_neither_does_no_board(link, teacher):
    practice = link([Listed("Ana"), Listed("Ben", "7", "b@x.example", "7B")], showing="now")
    ana = Pupil(practice)
    ana.tries(MIDDLE), ana.tries(OPTIMUM)
    assert teacher(practice).downloads("marks.csv") == [
        ["name", "id", "email", "group", "tries", "mark"],
        ["Ana", "", "", "", "2", "54"],
        ["Ben", "7", "b@x.example", "7B", "0", "0"],
    ]


def test_canvas_gets_its_five_columns_back_as_they_came(link, teacher):
    cells = ["Roe, Ana", "4711", "00123", "ARoe", "Maths 7B"]
    ana = Listed("Ana Roe", "4711", gradebook=dict(zip(CANVAS, cells, strict=True)))
    practice = link([ana], title="Week 3")
    Pupil(practice, "Ana Roe").tries(OPTIMUM)
    Pupil(practice, "Wally").tries(OPTIMUM)
    own = teacher(practice)
    assert own.downloads("marks.csv?for=canvas") == [
        [*CANVAS, "Week 3"],
        ["    Points Possible", "", "", "", "", "100"],
        [*cells, "100"],
    ]
    assert own.sees()["gradebooks"]["canvas"]["matched"] == [own.rows()["Ana Roe"]["id"]]
    assert own.downloads("marks.csv?for=moodle")[1][2] == "00123"


def test_moodle_gets_no_row_that_lacks_the_column_by_which_it_matches(link, teacher):
    headings = [name.replace("Last name", "Surname") for name in MOODLE]
    cells = ["Ana", "de la Roe", "", "Hill School", "Maths", "Ana.Roe@School.example"]
    ana = Listed("Ana de la Roe", email=cells[5], gradebook=dict(zip(headings, cells, strict=True)))
    own = teacher(link([ana, Listed("Ben Li", "S2", "BEN@school.example"), Listed("Cy")]))
    assert own.downloads("marks.csv?for=moodle") == [
        [*MOODLE, "Knock 'm Down"],
        [*cells, "0"],
        ["Ben", "Li", "S2", "", "", "BEN@school.example", "0"],
    ]
    assert own.sees()["gradebooks"]["moodle"]["by"] == ["Email address"]
    # An ID of the school's own could be Canvas's number for somebody else.
    assert own.downloads("marks.csv?for=canvas")[3] == [
        "Ben Li",
        "",
        "S2",
        "BEN@school.example",
        "",
        "0",
    ]


def test_with_no_list_canvas_goes_by_name_and_no_name_passes_for_its_own_row(link, teacher):
    practice = link(title="Final Score")
    Pupil(practice, "Ana Roe"), Pupil(practice, "Points Possible")
    heading, _, *rows = teacher(practice).downloads("marks.csv?for=canvas")
    assert (heading[-1], rows) == ("Knock 'm Down", [["Ana Roe", "", "", "", "", "0"]])


def test_no_cell_can_call_anything_and_harmless_identifiers_still_match(link, teacher):
    people = [Listed("=A() +B()", "-17", group="@C()"), Listed("Eve", "=cmd|'/c calc'!A1")]
    own = teacher(link(people, title="=SUM(A1)"))
    assert own.downloads("marks.csv?for=moodle") == [
        [*MOODLE, "'=SUM(A1)"],
        ["'=A()", "'+B()", "-17", "", "'@C()", "", "0"],
    ]
    assert own.downloads("marks.csv?for=canvas")[2:] == [
        ["'=A() +B()", "", "-17", "", "'@C()", "0"]
    ]
