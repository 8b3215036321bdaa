"""Where things go on each kind of slide, in points. The file's layouts are written from these."""

from typing import Literal

from django.utils.translation import get_language_bidi, gettext_lazy
from msgspec import Struct
from msgspec.structs import replace

WIDTH, HEIGHT, MARGIN = 960, 540, 54
INDENT = 28
_FULL = WIDTH - 2 * MARGIN
_TOP, _BOTTOM = 132, 492


class Box(Struct, frozen=True):
    left: float
    top: float
    width: float
    height: float
    # The size of type that it has, unless that is too large for its text.
    size: int = 20
    smallest: int = 14
    # These four are in PowerPoint's words, but for the colour `onBand`, which suits the accent.
    kind: Literal["title", "ctrTitle", "subTitle", "body", "chart", "tbl", "ftr", "sldNum"] = "body"
    index: int = 0
    anchor: Literal["t", "ctr", "b"] = "t"
    colour: str = "tx1"
    bold: bool = False
    serif: bool = False
    bullets: bool = False

    def as_read(self) -> "Box":
        """Mirrored, for a language that is read from the right."""
        return replace(self, left=WIDTH - self.left - self.width) if get_language_bidi() else self


class Layout(Struct, frozen=True):
    name: object
    boxes: tuple[Box, ...]
    # Filled with the accent colour, in place of the stripe that other slides have.
    band: Box | None = None


STRIPE = Box(0, 0, WIDTH, 10)
TITLE = Box(MARGIN, 34, _FULL, 80, 26, 9, "title", 0, "ctr", "tx2", serif=True)
FOOTER = Box(MARGIN, 506, _FULL - 60, 18, 10, 8, "ftr", 90, "ctr", "accent6")
NUMBER = Box(WIDTH - MARGIN - 50, 506, 50, 18, 10, 8, "sldNum", 91, "ctr", "accent6")
BODY = Box(MARGIN, _TOP, _FULL, _BOTTOM - _TOP, 22, 17, index=1, bullets=True)

COVER_TITLE = Box(MARGIN, 190, _FULL, 116, 44, 18, "ctrTitle", 0, "b", "onBand", serif=True)
COVER_SUBTITLE = Box(MARGIN, 316, _FULL, 40, 22, 14, "subTitle", 1, colour="onBand")
COVER_FACTS = tuple(Box(MARGIN + 292 * n, 412, 268, 104, 20, 10, index=11 + n) for n in range(3))
CLIENTS_LOGO = Box(MARGIN, 40, 260, 90)
FACILITATORS_LOGO = Box(WIDTH - MARGIN - 180, 53, 180, 64)

FIGURES = tuple(Box(MARGIN + 218 * n, 120, 198, 76, 15, 10, index=11 + n) for n in range(4))
HEADLINES = replace(BODY, top=218, height=_BOTTOM - 218)

CHART = Box(MARGIN, _TOP, 530, _BOTTOM - _TOP, kind="chart", index=11)
BESIDE_CHART = Box(616, _TOP + 12, 290, _BOTTOM - _TOP - 12, 20, 13, index=1)

NOTE = Box(MARGIN, 452, _FULL, 44, 13, 9, index=1, anchor="b", colour="accent6")
TABLE = Box(MARGIN, 122, _FULL, 324, 16, 11, "tbl", 11)
# Across and down.
CELL_MARGINS = 8, 4
COLUMNS = tuple(
    Box(MARGIN + 442 * n, 124, 410, 324, 24, 14, index=11 + n, bullets=True) for n in range(2)
)
THEMES_CHART = replace(CHART, top=120, height=336, width=480)
BESIDE_THEMES = Box(564, 124, 342, 324, 18, 14, index=12, bullets=True)

_FRAME = (FOOTER, NUMBER)
COVER = Layout(
    gettext_lazy("The cover"), (COVER_TITLE, COVER_SUBTITLE, *COVER_FACTS), Box(0, 170, WIDTH, 210)
)
SUMMARY = Layout(gettext_lazy("Summary"), (TITLE, *FIGURES, HEADLINES, *_FRAME))
FINDING = Layout(gettext_lazy("Chart and text"), (TITLE, BESIDE_CHART, CHART, *_FRAME))
TEXT = Layout(gettext_lazy("Title and text"), (TITLE, BODY, *_FRAME))
TWO_COLUMNS = Layout(gettext_lazy("Two columns"), (TITLE, *COLUMNS, NOTE, *_FRAME))
THEMES = Layout(gettext_lazy("Chart and list"), (TITLE, THEMES_CHART, BESIDE_THEMES, NOTE, *_FRAME))
ONE_TABLE = Layout(gettext_lazy("Rows and columns"), (TITLE, TABLE, NOTE, *_FRAME))
ALL = (COVER, SUMMARY, FINDING, TEXT, TWO_COLUMNS, THEMES, ONE_TABLE)
