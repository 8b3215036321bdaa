"""A slide's text, before it has a size or a place."""

import re

from msgspec import Struct

SPACE = 0.6
# XML cannot hold these. Typed text has lost most of them already.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Run(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False
    quiet: bool = False


class Paragraph(Struct, frozen=True):
    runs: tuple[Run, ...]
    # How many lists it is inside.
    depth: int = 0
    bullet: bool = False
    number: int | None = None
    # It is in the accent colour, and never the last thing in a box.
    heading: bool = False
    # Its own size and the space above it, as shares of the box's size of type.
    scale: float = 1
    space: float = SPACE

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def plain(text: str, scale: float = 1, quiet: bool = False, space: float = SPACE) -> Paragraph:
    return Paragraph((Run(text, quiet=quiet),), scale=scale, space=space)


def heading(text: str, scale: float = 1) -> Paragraph:
    return Paragraph((Run(text, bold=True),), heading=True, scale=scale, space=2 * SPACE)


def writable(text: str) -> str:
    return _UNWRITABLE.sub("", text)
