"""The ID that a sheet shows as 00123 may be stored as 123, with a format that calamine drops."""

from collections.abc import Mapping
from xml.etree import ElementTree

from survival.people.lists.unpacking import place


def widths(parts: Mapping[str, bytes], sheet: str) -> dict[tuple[int, int], int]:
    """How many digits each such cell shows, by its row and column from 1."""

    def tree(name: str) -> ElementTree.Element:
        return ElementTree.fromstring(parts.get(name, b"<none/>"))

    if b'formatCode="00' not in parts.get("xl/styles.xml", b""):
        return {}
    styles = tree("xl/styles.xml")
    codes = {e.get("numFmtId"): e.get("formatCode", "") for e in styles.iterfind("{*}numFmts/*")}
    formats = (codes.get(each.get("numFmtId"), "") for each in styles.iterfind("{*}cellXfs/*"))
    padded = {str(style): len(code[:30]) for style, code in enumerate(formats) if {*code} == {"0"}}
    ids = {
        id
        for each in tree("xl/workbook.xml").iterfind("{*}sheets/*")
        for name, id in each.items()
        if each.get("name") == sheet and name.endswith("}id")
    }
    links = tree("xl/_rels/workbook.xml.rels")
    target = next((each.get("Target", "") for each in links if each.get("Id") in ids), "")
    cells = tree(target[1:] if target.startswith("/") else f"xl/{target}").iterfind(".//{*}c[@r]")
    return {place(c.attrib["r"]): padded[c.attrib["s"]] for c in cells if c.get("s") in padded}
