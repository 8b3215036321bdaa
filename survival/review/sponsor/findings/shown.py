"""A finding as a reader gets it: in plain text, in their language, with the names they may see."""

from collections.abc import Sequence

from msgspec import Struct

from survival.engine.directory import Directory
from survival.engine.findings import Chart, ChartKind, Finding, Unit
from survival.review.sponsor.words import in_a_paragraph, in_words


class ShownSeries(Struct, frozen=True):
    name: str
    values: Sequence[float]


class ShownChart(Struct, frozen=True):
    """As `Chart` describes it."""

    kind: ChartKind
    title: str
    categories: list[str]
    series: list[ShownSeries]
    unit: Unit
    most: float | None


class ShownFinding(Struct, frozen=True):
    key: str
    headline: str
    evidence: str
    # Empty if there is none.
    caution: str
    chart: ShownChart


def of(finding: Finding, listed: Directory) -> ShownFinding:
    return ShownFinding(
        key=finding.key,
        headline=in_words(finding.headline, listed),
        evidence=in_a_paragraph(finding.evidence, listed),
        caution=in_a_paragraph(finding.caution, listed),
        chart=_chart(finding.chart, listed),
    )


def _chart(chart: Chart, listed: Directory) -> ShownChart:
    return ShownChart(
        kind=chart.kind,
        title=in_words(chart.title, listed),
        categories=[in_words(category, listed) for category in chart.categories],
        series=[ShownSeries(in_words(each.name, listed), each.values) for each in chart.series],
        unit=chart.unit,
        most=chart.most,
    )
