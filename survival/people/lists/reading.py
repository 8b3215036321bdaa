"""From a file or pasted text to people, and to what is wrong with the rows that give none."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import IO

from django.http import HttpRequest
from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits, slow_work
from survival.engine.wording import Refusal
from survival.people.lists import columns, text, workbooks
from survival.people.lists.duplicates import Duplicates
from survival.people.lists.headings import NAMING, Role
from survival.people.lists.layout import Layout
from survival.people.lists.listed import Listed
from survival.people.lists.sheet import Row, Sheet, too_many_people
from survival.rooms.seats.names import likeness

_ZIP, _OLD_OFFICE, _PDF = b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF-"


class Choices(Struct, frozen=True):
    """What the facilitator has settled. The rest is guessed."""

    # Its place among the sheets, or its name.
    sheet: int | str | None = None
    # The number of the row of headings, or 0 for none.
    header: int | None = None
    roles: Sequence[Role] | None = None


_NO_CHOICES = Choices()


class Reading(Struct, frozen=True):
    sheet: Sheet
    layout: Layout
    # These two are by the number of the row.
    people: dict[int, Listed]
    problems: dict[int, Refusal]
    # Rows that are plainly nobody, such as a title or a total.
    passed_over: Sequence[Row]
    # Why it cannot be used, even without the rows that have problems.
    obstacle: Refusal | None


def read(source: bytes | str, choices: Choices = _NO_CHOICES, language: str = "en") -> Reading:
    """Bytes are a file, and a string was pasted. It refuses what has no rows to show."""
    sheet = _sheet(source, choices, language)
    number = columns.header_number(sheet.rows) if choices.header is None else choices.header
    header = next((row for row in sheet.rows if row.number == number), Row(number, ()))
    body = [row for row in sheet.rows if row.number > header.number]
    layout = Layout.of(header, body, choices.roles)
    people: dict[int, Listed] = {}
    problems: dict[int, Refusal] = {}
    passed_over = [row for row in sheet.rows if row.number < header.number]
    duplicates = Duplicates()
    for row in slow_work.paced(body if NAMING & {*layout.roles} else ()):
        if layout.is_nobody(row):
            passed_over.append(row)
            continue
        try:
            person = layout.person(row)
            duplicates.admit(row.number, person)
            people[row.number] = person
        except Refusal as problem:
            problems[row.number] = problem.with_traceback(None)
    if len(people) > limits.SEATS:
        raise too_many_people()
    groups = _usual_spellings(person.group for person in people.values())
    tables = _usual_spellings(person.table for person in people.values())
    people = {
        number: replace(person, group=groups[person.group], table=tables[person.table])
        for number, person in people.items()
    }
    return Reading(sheet, layout, people, problems, passed_over, _obstacle(layout, body, people))


def content_of(file: IO[bytes] | HttpRequest) -> bytes:
    if len(content := file.read(limits.LIST_BYTES + 1)) > limits.LIST_BYTES:
        raise Refusal("A list can be up to {limit} MB.", limit=limits.LIST_BYTES // 2**20)
    return content


def _sheet(source: bytes | str, choices: Choices, language: str) -> Sheet:
    has_columns = len(choices.roles or ()) > 1
    if isinstance(source, str):
        return text.sheet(source, has_columns)
    if source.startswith(_ZIP):
        return workbooks.sheet(source, choices.sheet)
    if source.startswith((_OLD_OFFICE, _PDF)):
        raise workbooks.not_a_workbook()
    return text.sheet(text.decoded(source, language), has_columns)


def _usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """`Sales` and `sales` are one group, which is spelt as most rows spell it."""
    counted, usual = Counter(names), dict[str, str]()
    for name in sorted(counted, key=lambda each: (-counted[each], each.islower())):
        usual.setdefault(likeness(name).rstrip("."), name)
    return {name: usual[likeness(name).rstrip(".")] for name in counted}


def _obstacle(layout: Layout, body: Sequence[Row], people: dict[int, Listed]) -> Refusal | None:
    if body and NAMING.isdisjoint(layout.roles):
        return Refusal("No column has been chosen for the names.")
    if not people:
        return Refusal("There is nobody on this list.")
    if len({person.group for person in people.values()} - {""}) > limits.GROUPS:
        return Refusal("A list can have up to {limit} groups.", limit=limits.GROUPS)
    if len({person.table for person in people.values()} - {""}) > limits.TABLES:
        return Refusal("A list can have up to {limit} tables.", limit=limits.TABLES)
    return None
