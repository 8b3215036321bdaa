"""A chart that PowerPoint draws itself, with a workbook of its figures to edit."""

from io import BytesIO
from itertools import cycle
from typing import Any

from django.utils.translation import get_language_bidi
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_TICK_MARK
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.util import Pt
from xlsxwriter import Workbook

from survival.review.deck import fitting, writing
from survival.review.deck.layouts import Box
from survival.review.deck.paragraphs import Paragraph, Run, plain, writable
from survival.review.sponsor.findings.shown import ShownChart

_KINDS = {"bars": XL_CHART_TYPE.BAR_CLUSTERED, "columns": XL_CHART_TYPE.COLUMN_CLUSTERED}
_COLOURS = (MSO_THEME_COLOR.TEXT_2, MSO_THEME_COLOR.ACCENT_2, MSO_THEME_COLOR.ACCENT_3)
_LARGEST, _SMALLEST = 16, 7
_TITLE_AND_LEGEND = 80


class _Figures(CategoryChartData):
    @property
    def xlsx_blob(self) -> bytes:
        """The library's own workbook would take a label such as `=1+1` for a formula."""
        file = BytesIO()
        with Workbook(file, {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            sheet.set_column(0, len(self), 30)
            for row, category in enumerate(self.categories, 1):
                _write_text(sheet, row, 0, category.label)
            for column, series in enumerate(self, 1):
                _write_text(sheet, 0, column, series.name)
                look = book.add_format({"num_format": series.number_format})
                sheet.write_column(1, column, series.values, look)
        return file.getvalue()


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    if text.startswith("<r>"):  # XlsxWriter would take it for its own XML, unless it is in pieces.
        sheet.write_rich_string(row, column, "<", "r", text[2:])
    else:
        sheet.write_string(row, column, text)


def insert(placeholder: Any, shown: ShownChart, box: Box) -> Any:
    """Gives the shape that takes the placeholder's place."""
    frame = placeholder.insert_chart(_KINDS[shown.kind], _figures(shown))
    chart = frame.chart
    chart.font.size = Pt(size := _size_of_labels(shown, box))
    chart.font.color.theme_color = MSO_THEME_COLOR.TEXT_1
    title = Paragraph((Run(shown.title, bold=True),))
    writing.write(chart.chart_title.text_frame, [title], Box(0, 0, 0, 0, size=0), _LARGEST)
    chart.has_legend = len(shown.series) > 1
    if chart.has_legend:
        chart.legend.position, chart.legend.include_in_layout = XL_LEGEND_POSITION.BOTTOM, False
    plot = chart.plots[0]
    plot.vary_by_categories, plot.overlap = False, -5
    # A few bars would otherwise swell to fill the chart.
    plot.gap_width = max(50, 280 // len(shown.categories))
    for series, colour in zip(plot.series, cycle(_COLOURS)):
        series.format.fill.solid()
        series.format.fill.fore_color.theme_color = colour
        labels = series.data_labels
        labels.show_value, labels.position = True, XL_LABEL_POSITION.OUTSIDE_END
        labels.font.size, labels.font.bold = Pt(size), True
    _draw_axes(chart, shown)
    return frame


def _figures(shown: ShownChart) -> Any:
    data: Any = _Figures()  # type: ignore[no-untyped-call]
    data.categories = map(writable, shown.categories)
    for series in shown.series:
        places = max(len(f"{value:.9f}".rstrip("0").partition(".")[2]) for value in series.values)
        pattern = f"#,##0.{'0' * places}".rstrip(".") + (r"\%" if shown.unit == "percent" else "")
        data.add_series(writable(series.name), series.values, pattern)
    return data


def _draw_axes(chart: Any, shown: ShownChart) -> None:
    """Every bar has its figure, so the scale is not drawn. It always starts at zero."""
    labels, scale, lying = chart.category_axis, chart.value_axis, shown.kind == "bars"
    for id in chart.element.xpath(".//c:axId | .//c:crossAx"):
        id.set("val", id.get("val").lstrip("-"))  # The library's are negative, which is invalid.
    labels.major_tick_mark = XL_TICK_MARK.NONE
    labels.format.line.color.theme_color = MSO_THEME_COLOR.ACCENT_2
    labels.reverse_order = lying or get_language_bidi()
    # A long label then wraps, and is not set aslant.
    labels._element.get_or_add_txPr()[0].set("rot", "0")
    scale.visible = scale.has_major_gridlines = False
    scale.reverse_order = lying and get_language_bidi()
    scale.minimum_scale = 0
    if shown.most:  # With room for the figure of a full bar.
        scale.maximum_scale = shown.most * 1.12


def _size_of_labels(shown: ShownChart, box: Box) -> int:
    count, height = len(shown.categories), box.height - _TITLE_AND_LEGEND
    lying = shown.kind == "bars"
    room = (
        Box(0, 0, box.width * 0.4, height / count)
        if lying
        else Box(0, 0, box.width / count - 8, 70)
    )
    thickest = room.height / (len(shown.series) + 0.6) if lying else _LARGEST
    for size in range(min(_LARGEST, int(thickest) + 1), _SMALLEST, -1):
        if all(fitting.fits([plain(label)], room, size) for label in shown.categories):
            return size
    return _SMALLEST
