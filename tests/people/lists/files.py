"""Lists as they arrive, and the importer's requests."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Essay (101),Current Score\r\n"
    ",,,,,Manual Posting,\r\n"
    '"    Points Possible",,,,,10.00,(read only)\r\n'
    '"Lopez, Ana",501,00123,Ana.Lopez@uni.example,Maths 1,7,70\r\n'
    '"Wu, Ben",502,,bwu,Maths 2,,\r\n'
    '"Student, Test",599,,8f3a9c,Maths 1 and Maths 2,,\r\n'
)
MOODLE = (
    '"First name",Surname,"ID number",Institution,Department,"Email address","Quiz (Real)"\n'
    'Ana,Lopez,007,"Hill School",7b,Ana.Lopez@School.example,-\n'
    "Ben,Wu,,,7b,ben@school.example,8.00\n"
)


def workbook(*rows, prepare=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if prepare:
        prepare(book)
    book.save(file := BytesIO())
    return file.getvalue()


def edited(file, part, old, new):
    """A workbook with something else in one of its parts."""
    with ZipFile(BytesIO(file)) as before, ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as after:
        assert old in before.read(part)
        for name in before.namelist():
            content = before.read(name)
            after.writestr(name, content.replace(old, new, 1) if name == part else content)
    return out.getvalue()


def send(client, action, content, **asked):
    pasted = isinstance(content, str)
    first = json.dumps({"pasted": pasted, **asked}).encode()
    body = b"\n".join([first, content.encode() if pasted else content])
    return client.post(f"/lists/{action}/", body, "application/octet-stream")
