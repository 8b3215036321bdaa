"""Every shape in which a list arrives."""

import pytest

from survival.engine.wording import Refusal
from survival.people.lists.headings import Role
from survival.people.lists.listed import Listed, matches
from survival.people.lists.reading import Choices, read
from tests.people.lists.files import CANVAS, MOODLE

ZOE = Listed("Zoë Müller", "007", "Zoe.M@Firm.example", "Sales", "1")
JOSE = Listed("José O’Neil", "1002", "jose@firm.example", "Sales", "2")
CLIENTS = (
    "Away day, March\n\n"
    "NAME|Employee ID|E-mail (work)|Department name|Table no.|Manager’s name\n"
    "Zoë Müller|007|Zoe.M@Firm.example|Sales|1|Pat\n"
    "||||\n"
    " José  O’Neil |1002.0|jose@firm.example|sales |2|Pat\n"
    "Total: 2\n"
)


def people(source, *choices):
    reading = read(source, *choices)
    assert (reading.problems, reading.obstacle) == ({}, None)
    return list(reading.people.values())


def problems(source):
    return {row: str(problem) for row, problem in read(source).problems.items()}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_clients_file_is_read_alike_however_it_was_saved(separator, encoding):
    text = CLIENTS.replace("|", separator).replace("\n", "\r\n")
    for file in (text, f"sep={separator}\r\n{text}"):
        assert read(file.encode(encoding)).people == {4: ZOE, 6: JOSE}


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        ("zh-hans", "gb18030", "姓名\n王伟"),
        ("ar", "cp1256", "الاسم\nأحمد علي"),
        ("en", "cp1252", "Name\nZoé"),
        ("ar", "utf-8", "Name\nÉÈ ÀÙ"),
        ("zh-hans", "utf-8", "Name\nΓιώργος Éloïse"),
    ],
)
def test_a_short_file_is_read_in_the_code_page_of_its_language(language, encoding, text):
    assert people(text.encode(encoding), Choices(), language) == [Listed(text.split("\n")[1])]


@pytest.mark.parametrize(
    "headings",
    [
        "Table,Last Name,first_name,Group,Email,Id",
        "Mesa,Apellidos,Nombre,Departamento,Correo electrónico,Matrícula",
        "TISCH,NAME,VORNAME,ABTEILUNG,E-MAIL-ADRESSE,PERSONALNUMMER",
        "N° de table,Nom,Prenom,Service,Courriel,Matricule",
        "Mesa,Sobrenome,Nome,Turma,Endereço de e-mail,Identificação",
        "الطاولة,اسم العائلة,الاسم الاول,القسم,البريد الالكتروني,الرقم الوظيفي",
        "桌号,姓,名,部门,邮箱,工号",
    ],
)
def test_headings_are_known_in_seven_languages(headings):
    assert people(f"{headings}\n1,Müller,Zoë,Sales,Zoe.M@Firm.example,007") == [ZOE]


ANA, BEN = Listed("Ana Lopez"), Listed("Ben Wu")
WITH_ADDRESSES = [Listed("Ana Lopez", email="Ana@x.org"), Listed("Ben Wu", email="ben@x.org")]


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("Ana Lopez\n\nBen Wu\n", [ANA, BEN]),
        ("Ana Lopez", [ANA]),
        ("Name\n-----\nAna Lopez", [ANA]),
        ("Participants\nAna Lopez\nBen Wu", [ANA, BEN]),
        ("Ana Lopez; Ben Wu", [ANA, BEN]),
        ("Ana Lopez, Ben Wu, Cy", [ANA, BEN, Listed("Cy")]),
        ("Ana\tLopez\nBen\tWu", [ANA, BEN]),
        ("Lopez, Ana\nWu, Ben", [ANA, BEN]),
        ("Name\nLopez, Ana\nWu, Ben", [ANA, BEN]),
        ("1. Ana Lopez\n2) Ben Wu", [ANA, BEN]),
        ("• Ana Lopez\n- Ben Wu", [ANA, BEN]),
        ("Ana Lopez\nBen Wu\nCy King, Jr.", [ANA, BEN, Listed("Cy King, Jr.")]),
        ("Name,First name\nAna Lopez,Ana\nBen Wu,Ben", [ANA, BEN]),
        ("姓,名\n王,伟", [Listed("王伟")]),
        ("Ana Lopez <Ana@x.org>; Ben Wu <ben@x.org>;", WITH_ADDRESSES),
        ("To: Lopez, Ana <Ana@x.org>; Wu, Ben <ben@x.org>", WITH_ADDRESSES),
        ('"Lopez, Ana" <Ana@x.org>, Ben Wu <ben@x.org>', WITH_ADDRESSES),
        ("Ana Lopez <Ana@x.org>\nBen Wu <ben@x.org>", WITH_ADDRESSES),
        ("Ana Lopez Ana@x.org\nBen Wu (ben@x.org)", WITH_ADDRESSES),
        ("Away day\n\nAna@x.org\tAna Lopez\nben@x.org\tBen Wu", WITH_ADDRESSES),
        ("Al\tService\nBo\tService", [Listed(name, group="Service") for name in ("Al", "Bo")]),
        ("张伟、王芳", [Listed("张伟"), Listed("王芳")]),
        (
            "\n".join(f"de la {last}, {last}ita" for last in "ABCDEF"),
            [Listed(f"{last}ita de la {last}") for last in "ABCDEF"],
        ),
        (
            "1\tAna Lopez\t0071\tSales\n2\tBen Wu\t0072\tIT",
            [Listed("Ana Lopez", "0071", group="Sales"), Listed("Ben Wu", "0072", group="IT")],
        ),
    ],
)
def test_what_is_pasted_needs_no_headings(pasted, expected):
    assert people(pasted) == expected


@pytest.mark.parametrize("points", ["Points Possible", "Mögliche Punkte"])
def test_canvas_keeps_its_five_cells_as_they_came_and_has_only_students(points):
    ana, ben = people(f"Maths\n\n{CANVAS}".replace("Points Possible", points).encode())
    assert (ana.name, ana.id, ana.group, ben.name) == ("Ana Lopez", "501", "Maths 1", "Ben Wu")
    assert list(ana.gradebook.items()) == [
        *[("Student", "Lopez, Ana"), ("ID", "501"), ("SIS User ID", "00123")],
        *[("SIS Login ID", "Ana.Lopez@uni.example"), ("Section", "Maths 1")],
    ]


def test_in_canvas_a_login_need_not_be_an_address_and_an_assignment_is_no_group():
    file = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Class (7),Table (8)\n"
        '"Li, Al",1,,al@x.org,A,9,9\n"Li, Bo",2,,bo@x.org,A,7,7\n"Li, Cy",3,,cyli,B,5,5'
    )
    found = [(each.email, each.group, each.table) for each in people(file)]
    assert found == [("al@x.org", "A", ""), ("bo@x.org", "A", ""), ("", "B", "")]


def test_moodle_keeps_its_cells_and_the_case_of_addresses():
    cells = {"First name": "Ana", "Surname": "Lopez", "ID number": "007"}
    cells |= {"Institution": "Hill School", "Department": "7b"}
    cells |= {"Email address": "Ana.Lopez@School.example"}
    ana = Listed("Ana Lopez", "007", "Ana.Lopez@School.example", "7b", gradebook=cells)
    assert people(MOODLE.encode())[0] == ana


def test_columns_and_the_row_of_headings_can_be_reassigned():
    choices = Choices(header=1, roles=[Role.GROUP, Role.NAME])
    assert people("Hvor,Hvem\nSalg,Ana", choices) == [Listed("Ana", group="Salg")]
    assert "names" in str(read("Ana,Sales", Choices(roles=[Role.GROUP])).obstacle)


def test_duplicates_and_unreadable_rows_are_named_by_the_row_that_a_spreadsheet_shows():
    found = problems(
        'Name,ID,Email,Note\nAna,1,ana@x.org,"two\nlines"\n\nBen,1\nCy,,ANA@x.org\nana\n,7\n'
        "Di,8,di at x\nEd,1.23457E+11\ned@x.org\nWu,Ben,9,ben@x.org,late\nJos\ufffd\n" + "x" * 101
    )
    expected = {4: "same ID as row 2", 5: "same email address as row 2", 6: "same name as row 2"}
    expected |= {7: "no name", 8: "“di at x” is not", 9: "rounded", 10: "in place of a name"}
    expected |= {11: "more cells", 12: "letters were lost", 13: "100 characters"}
    assert found.keys() == expected.keys()
    assert [row for row in found if expected[row] not in found[row]] == []


def test_namesakes_are_two_people_if_anything_tells_them_apart():
    rows = "Name,ID,Email,Group\nAl,1\nAl,2\nBo,,a@x.org\nBo,,b@x.org\nCy,,,HR\nCy,,,IT\n"
    assert len(people(f"{rows}Di,3,home@x.org\nEd,4,home@x.org")) == 8


def test_a_stray_quotation_mark_swallows_nobody_in_silence():
    with pytest.raises(Refusal, match="Row 3 has a quotation mark"):
        read('Name,Group\nAna,HR\n"Ben,HR\nCy,IT\n')
    assert "quotation mark" in problems('Name,Group\n"Ana,HR\nBen",HR\nCy,IT')[2]


def test_a_list_has_up_to_2000_people_and_250_groups():
    rows = [f"Ana,{number},Group {number % 251}" for number in range(2001)]
    full = read("\n".join(["Name,ID,Group", *rows[:2000]]))
    assert (len(full.people), str(full.obstacle)) == (2000, "A list can have up to 250 groups.")
    for too_many in (rows, rows * 100):
        with pytest.raises(Refusal, match="up to 2,000 people"):
            read("\n".join(["Name,ID,Group", *too_many]))


@pytest.mark.parametrize(
    "file", [b"\x89PNG\r\n\x1a\n\0\0", b"%PDF-1.7", b"\xd0\xcf\x11\xe0", b"PK\3\4"]
)
def test_a_file_of_another_kind_is_refused_with_what_to_do(file):
    with pytest.raises(Refusal, match="Save it as XLSX"):
        read(file)


def test_a_corrected_id_is_the_same_person_only_at_the_same_address():
    known = [Listed("Ana", "1", "ana@x.org"), Listed("Ben", "2"), Listed("Wu Cy")]
    new = [Listed("Cy Wu"), Listed("Ben", "20"), Listed("Ana", "10", "ana@x.org")]
    assert matches(known, new) == {0: 2, 2: 0}
