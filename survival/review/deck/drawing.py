"""Slides into a PowerPoint file. Each thing goes into its placeholder, and none is left empty."""

from collections.abc import Iterable
from copy import deepcopy
from io import BytesIO
from typing import Any

from django.utils import timezone
from django.utils.translation import get_language_bidi
from pptx.enum.text import MSO_ANCHOR
from pptx.util import Pt

from survival.engine import slow_work
from survival.review.deck import blank, charts, findings, fitting, layouts, writing
from survival.review.deck.layouts import Box
from survival.review.deck.paragraphs import plain, writable
from survival.review.deck.slides import Grid, Picture, Slide
from survival.review.sponsor.choices import ReportChoices

_PLAIN = Box(0, 0, 0, 0, size=12)


def drawn(slides: Iterable[Slide], title: str, choices: ReportChoices) -> bytes:
    footer = writable(" · ".join(filter(None, (choices.client, title))))
    fits = fitting.fits([plain(footer)], layouts.FOOTER, layouts.FOOTER.size)
    deck = blank.blank(choices.accent, footer if fits else "")
    for slide in slow_work.paced(slides):
        _draw(deck.slides.add_slide(deck.slide_layouts[layouts.ALL.index(slide.layout)]), slide)
    about = deck.core_properties
    about.title, about.language = writable(title), writing.language()
    about.author = about.last_modified_by = writable(choices.led_by)
    about.created = about.modified = timezone.now()
    deck.save(file := _PacedFile())
    return file.getvalue()


class _PacedFile(BytesIO):
    def write(self, data: Any, /) -> int:
        slow_work.checkpoint()
        return super().write(data)


def _draw(page: Any, slide: Slide) -> None:
    empty = {shape.placeholder_format.idx: shape for shape in page.placeholders}
    for text in slide.texts:
        if text.paragraphs:
            writing.write(
                empty.pop(text.box.index).text_frame, text.paragraphs, text.box, text.size
            )
    if slide.chart:
        box = next(box for box in slide.layout.boxes if box.kind == "chart")
        frame = charts.insert(empty.pop(box.index), slide.chart, box)
        _describe(frame, "; ".join(findings.described(slide.chart)))
    if slide.grid:
        _insert_grid(empty.pop(layouts.TABLE.index), slide.grid)
    for shape in empty.values():
        shape.element.getparent().remove(shape.element)
    for picture in slide.pictures:
        _add_picture(page, picture)
    _add_footer(page)
    if notes := [plain(note) for note in slide.notes if note]:
        writing.write(page.notes_slide.notes_text_frame, notes, _PLAIN, _PLAIN.size)


def _insert_grid(placeholder: Any, grid: Grid) -> None:
    frame = placeholder.insert_table(len(grid.rows), len(grid.widths))
    _describe(frame, grid.description)
    table, (across, down) = frame.table, layouts.CELL_MARGINS
    table._tbl.tblPr.set("rtl", str(int(get_language_bidi())))
    table._tbl.tblPr[0].text = blank.TABLE_STYLE
    for column, width in zip(table.columns, grid.widths, strict=True):
        column.width = Pt(width)
    for row, texts, height in zip(table.rows, grid.rows, grid.heights, strict=True):
        row.height = Pt(height)
        for cell, text in zip(row.cells, texts, strict=True):
            cell.vertical_anchor = MSO_ANCHOR.MIDDLE
            cell.margin_left = cell.margin_right = Pt(across)
            cell.margin_top = cell.margin_bottom = Pt(down)
            writing.write(cell.text_frame, [plain(text)], Box(0, 0, 0, 0, size=0), grid.size)


def _add_picture(page: Any, picture: Picture) -> None:
    box, shape = picture.box.as_read(), page.shapes.add_picture(BytesIO(picture.png), 0, 0)
    # A small one is drawn no larger than a point to a pixel, or it would blur.
    across, down = shape.image.size
    scale = min(box.width / across, box.height / down, 1)
    width, height = across * scale, down * scale
    shape.left = Pt(box.left if box.left < layouts.WIDTH / 2 else box.left + box.width - width)
    shape.top, shape.width, shape.height = (
        Pt(box.top + (box.height - height) / 2),
        Pt(width),
        Pt(height),
    )
    _describe(shape, picture.description)


def _add_footer(page: Any) -> None:
    """A slide shows its layout's footer and number only if it has placeholders for them."""
    for shape in page.slide_layout.placeholders:
        if shape.placeholder_format.idx in (layouts.FOOTER.index, layouts.NUMBER.index):
            page.shapes.clone_placeholder(shape)
            own = page.shapes[-1].element
            own.get_or_add_txBody().replace(
                own.txBody.p_lst[0], deepcopy(shape.element.txBody.p_lst[0])
            )


def _describe(shape: Any, description: str) -> None:
    shape.element.xpath(".//p:cNvPr")[0].set("descr", writable(description))
