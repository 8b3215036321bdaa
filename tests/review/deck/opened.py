"""Reading a deck back, as a program other than its writer would."""

from io import BytesIO
from zipfile import ZipFile

import openpyxl
from msgspec.structs import replace
from PIL import ImageFont
from pptx import Presentation

from survival.review.deck import drawing, outline
from survival.review.exports.files import export
from survival.review.sponsor.logos import Logos


def deck_of(room):
    return Presentation(BytesIO(export(room, "pptx")))


def drawn(read, **changes):
    read = replace(read, document=replace(read.document, **changes))
    slides = outline.of(read, Logos())
    return Presentation(BytesIO(drawing.drawn(slides, outline.title(read), read.document.choices)))


def everything_in(file):
    """Every part's name and content, those of the charts' workbooks too."""
    with ZipFile(BytesIO(file)) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    return " ".join(
        f"{name} {everything_in(part) if name.endswith('.xlsx') else part.decode(errors='ignore')}"
        for name, part in parts.items()
    )


def titles(deck):
    return [slide.shapes.title.text for slide in deck.slides]


def body(slide):
    return slide.placeholders[1].text_frame.paragraphs


def chart_on(slide):
    (frame,) = (shape for shape in slide.shapes if shape.has_chart)
    return frame


def sheet_of(chart):
    return openpyxl.load_workbook(BytesIO(chart.part.chart_workbook.xlsx_part.blob)).active


def overflowing(deck):
    """Text that is taller than its box when set in Pillow's font, which is much like Arial."""
    font = ImageFont.load_default(100)

    def height(paragraph, shape, layout):
        (inherited,) = layout.placeholders.get(shape.placeholder_format.idx).element.xpath(".//@sz")
        sizes = [run.font.size.pt for run in paragraph.runs if run.font.size]
        size = max(sizes, default=int(inherited) / 100)
        indent = 28 * (paragraph.level + 1) * bool(paragraph.level)
        width, lines = (shape.width.pt - indent) * 100 / size, 0
        for typed in paragraph.text.split("\v"):
            used = width
            for word in typed.split() or [""]:
                long = font.getlength(word + " ")
                lines, used = (lines + 1, long) if used + long > width else (lines, used + long)
                lines, used = lines + used // width, used % width
        return lines * size * 1.2 + (paragraph.space_before.pt if paragraph.space_before else 0)

    return [
        shape.text[:40]
        for slide in deck.slides
        for shape in slide.placeholders
        if shape.has_text_frame
        and sum(height(each, shape, slide.slide_layout) for each in shape.text_frame.paragraphs)
        > shape.height.pt
    ]
