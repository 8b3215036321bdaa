"""The table of tables, over as many slides as its rows need, each with the headings."""

from collections.abc import Iterator, Sequence
from math import ceil

from django.utils.translation import gettext

from survival.engine import slow_work
from survival.review.deck import fitting, layouts, slides
from survival.review.deck.layouts import CELL_MARGINS, TABLE, Box
from survival.review.deck.paragraphs import plain
from survival.review.deck.slides import Grid, Slide
from survival.review.sponsor.tables import Tables


def slides_of(tables: Tables) -> Iterator[Slide]:
    name, widths = gettext("The tables"), _widths(tables)
    for size in (TABLE.size, 14, TABLE.smallest):
        top = _height(tables.headings, widths, size, bold=True)
        heights = [_height(row, widths, size) for row in slow_work.paced(tables.rows)]
        if top + sum(heights) <= TABLE.height:
            break
    if (spare := TABLE.height - top - sum(heights)) > 0:
        air = min(spare // (len(heights) + 1), size)
        top, heights = top + air, [height + air for height in heights]
    note = slides.fitted(layouts.NOTE, plain(tables.note))
    for place, part in enumerate(_parts(heights, TABLE.height - top)):
        rows = [tables.headings, *tables.rows[part]]
        grid = Grid(rows, widths, [top, *heights[part]], size, ", ".join(tables.headings))
        yield Slide(layouts.ONE_TABLE, [slides.title(name, place > 0), note], grid=grid)


def _widths(tables: Tables) -> list[float]:
    """By their longest text, within bounds that leave every column room."""
    columns = zip(tables.headings, *tables.rows, strict=True)
    wanted = [min(max(8, *map(fitting.ems, column)), 24) for column in columns]
    return [TABLE.width * each / sum(wanted) for each in wanted]


def _height(row: Sequence[str], widths: Sequence[float], size: int, bold: bool = False) -> float:
    across, down = CELL_MARGINS
    return 2 * down + max(
        fitting.height([plain(text)], Box(0, 0, width - 2 * across, 0, bold=bold), size)
        for text, width in zip(row, widths, strict=True)
    )


def _parts(heights: Sequence[float], room: float) -> Iterator[slice]:
    """About equally full, so that no slide is left with one row."""
    share = min(room, sum(heights) / ceil(sum(heights) / room) + max(heights) - 1)
    first, used = 0, 0.0
    for place, height in enumerate(heights):
        if used and used + height > share:
            yield slice(first, place)
            first, used = place, 0
        used += height
    yield slice(first, None)
