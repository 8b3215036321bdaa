"""Measuring a workbook before calamine reads it.

Calamine sets aside memory for the whole rectangle around a sheet's cells, and copies a shared text
into each cell that has it. A file of 2 kB can ask for more than any server has, which would end
the process and every room in it.
"""

from collections import Counter
from collections.abc import Mapping
from io import BytesIO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from survival.engine import limits, slow_work
from survival.engine.wording import Refusal

_MOST_PARTS = 2_000
_MOST_TAGS = 5 * limits.WORKBOOK_CELLS
_SLICE = 32 * 1024


def measured_parts(file: bytes) -> dict[str, bytes]:
    """Its XML, by name. Pictures are never unpacked."""
    with ZipFile(BytesIO(file)) as packed:
        wanted = [e for e in packed.infolist() if e.filename.lower().endswith((".xml", ".rels"))]
        if len(wanted) > _MOST_PARTS or sum(e.file_size for e in wanted) > limits.WORKBOOK_BYTES:
            raise _too_large()
        parts = {}
        for entry in slow_work.paced(wanted):
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("No spreadsheet packs like this, and its size cannot be limited.")
            with packed.open(entry) as part:
                parts[entry.filename] = part.read(entry.file_size)
    if sum(part.count(b"<") for part in parts.values()) > _MOST_TAGS:
        raise _too_large()
    measure = _Measure()
    for content in parts.values():
        measure.add(content)
    if measure.copied_text > limits.WORKBOOK_BYTES:
        raise _too_large()
    return parts


def repacked(parts: Mapping[str, bytes]) -> BytesIO:
    """So that calamine sees exactly what was measured."""
    with ZipFile(file := BytesIO(), "w") as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    file.seek(0)
    return file


def place(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as `B12`, from 1."""
    digits = reference.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    column = 0
    for letter in reference.removesuffix(digits)[:8]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(digits), column


class _Measure:
    def __init__(self) -> None:
        self._cells = 0
        # The length of each shared text, and how many cells have it.
        self._lengths: list[int] = []
        self._uses = Counter[int]()

    @property
    def copied_text(self) -> int:
        return sum(length * self._uses[index] for index, length in enumerate(self._lengths))

    def add(self, part: bytes) -> None:
        self._row = self._column = self._height = self._width = 0
        self._is_shared, self._inside = False, ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.StartDoctypeDeclHandler = self._doctype
        for start in slow_work.paced(range(0, len(part), _SLICE)):
            parser.Parse(part[start : start + _SLICE], start + _SLICE >= len(part))
            if self._cells + self._height * self._width > limits.WORKBOOK_CELLS:
                raise Refusal(
                    "This workbook spans more than {limit} cells. Copy the list to a new one.",
                    limit=limits.WORKBOOK_CELLS,
                )
        self._cells += self._height * self._width

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                given = attributes.get("r")
                self._row, self._column = place(given) if given else (self._row, self._column + 1)
                self._is_shared = attributes.get("t") == "s"
            # A cell with only a colour or a border takes no memory.
            case "v" | "is":
                self._height = max(self._height, self._row)
                self._width = max(self._width, self._column)
                self._inside = "index" if self._is_shared else ""
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "si":
                self._lengths.append(0)
                self._inside = "shared text"
            case "sst" if int(attributes.get("uniqueCount", 0)) > _MOST_TAGS:
                raise _too_large()

    def _text(self, text: str) -> None:
        if self._inside == "shared text":
            self._lengths[-1] += len(text)
        elif self._inside and text.strip().isdecimal():
            self._uses[int(text)] += 1

    def _doctype(self, *declaration: object) -> None:
        raise ValueError("No spreadsheet declares entities, which could unpack to any size.")


def _too_large() -> Refusal:
    return Refusal(
        "This workbook unpacks to more than {limit} MB. Copy the list to a new one.",
        limit=limits.WORKBOOK_BYTES // 2**20,
    )
