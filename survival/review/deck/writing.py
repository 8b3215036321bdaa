"""Paragraphs into a PowerPoint text frame, with real bullets and each in its own direction."""

from collections.abc import Sequence
from typing import Any
from unicodedata import bidirectional

from babel.core import get_global, parse_locale
from django.utils.translation import get_language_bidi
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.oxml.xmlchemy import OxmlElement
from pptx.text.text import TextFrame
from pptx.util import Pt

from survival.review.deck.layouts import INDENT, Box
from survival.review.deck.paragraphs import Paragraph, Run, writable
from survival.web.catalogues import translate


def language() -> str:
    """With a country, as in `de-DE`, without which PowerPoint checks no spelling."""
    own = translate.language.partition("-")[0]
    return f"{own}-{parse_locale(get_global('likely_subtags')[own])[1]}"


def write(frame: TextFrame, paragraphs: Sequence[Paragraph], box: Box, size: int) -> None:
    """Whatever the layout already says is left to it, so that a new theme can change it."""
    # By depth, the first and the last number of the list that is running.
    running: dict[int, tuple[int, int]] = {}
    for place, paragraph in enumerate(paragraphs):
        written = frame.add_paragraph() if place else frame.paragraphs[0]
        written.level = max(0, paragraph.depth - 1)
        written.space_before = Pt(paragraph.space * size if place else 0)
        look = written._p.get_or_add_pPr()
        rtl = _reads_from_the_right(paragraph.text)
        look.set("rtl", str(int(rtl)))
        if paragraph.depth and rtl != get_language_bidi():  # Or its bullet would float.
            look.set("algn", "r" if rtl else "l")
        running = {depth: span for depth, span in running.items() if depth <= paragraph.depth}
        first, last = running.pop(paragraph.depth, (0, -1))
        if paragraph.number is not None:
            first = first if paragraph.number == last + 1 else paragraph.number
            running[paragraph.depth] = first, paragraph.number
            start = {"startAt": str(first)} if first > 1 else {}
            look.append(element("a:buAutoNum", type="arabicPeriod", **start))
        elif box.bullets and not paragraph.bullet:
            look.set("marL", str(Pt(paragraph.depth * INDENT)))
            look.set("indent", "0")
            look.append(element("a:buNone"))
        own_size = size * paragraph.scale
        for run in paragraph.runs:
            _add(written, run, paragraph.heading, None if own_size == box.size else own_size)


def element(tag: str, **attributes: str) -> Any:
    made = OxmlElement(tag)
    made.attrib.update(attributes)
    return made


def _add(paragraph: Any, run: Run, heading: bool, size: float | None) -> None:
    for place, line in enumerate(writable(run.text).split("\n")):
        if place:
            paragraph.add_line_break()
        written = paragraph.add_run()
        written.text = line
        written._r.get_or_add_rPr().set("lang", language())
        font = written.font
        font.bold, font.italic = run.bold or None, run.italic or None
        font.size = Pt(size) if size else None
        if heading or run.quiet:
            font.color.theme_color = MSO_THEME_COLOR.TEXT_2 if heading else MSO_THEME_COLOR.ACCENT_6


def _reads_from_the_right(text: str) -> bool:
    """As the deck does, unless its first letter and most of the others run the other way."""
    own = get_language_bidi()
    letters = [kind != "L" for kind in map(bidirectional, text) if kind in ("L", "R", "AL")]
    differs = letters[:1] == [not own] and letters.count(own) < len(letters) / 2
    return own != differs
