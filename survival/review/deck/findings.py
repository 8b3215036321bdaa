"""A finding's slide: its headline, its chart, and beside that its evidence and its caution."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.engine import figures
from survival.engine.wording import Phrase
from survival.review.deck import fitting, layouts, slides
from survival.review.deck.paragraphs import Paragraph, Run, heading, plain
from survival.review.deck.slides import Slide, Text
from survival.review.sponsor.findings.shown import ShownChart, ShownFinding
from survival.review.sponsor.reading import Reading
from survival.review.sponsor.words import in_words
from survival.web.catalogues import translate

_MOST_ROUNDS = 6
# A full stop inside a quotation ends none.
_SENTENCE = re.compile(r"(?:[“„«][^“”»]*[“”»]|.)+?(?:[.。] |(?<=[?.][“”]) (?=[A-Z])|$)", re.DOTALL)


def slides_of(finding: ShownFinding, reworded: bool) -> Iterator[Slide]:
    """Long evidence goes on to another slide. The caution stays beside the chart."""
    box = layouts.BESIDE_CHART
    # Only our own sentences are set apart, since a full stop that someone typed may not end one.
    sentences = [finding.evidence] if reworded else _SENTENCE.findall(finding.evidence)
    evidence = [plain(sentence.strip()) for sentence in sentences]
    caution = (
        [heading(gettext("Bear in mind"), 0.8), plain(finding.caution, 0.8, True, space=0.2)]
        if finding.caution
        else []
    )
    size = fitting.largest_size([*evidence, *caution], box) or box.smallest
    taken = fitting.height(caution, box, size) + caution[0].space * size if caution else 0
    first, rest = fitting.take(evidence, replace(box, height=box.height - taken), size)
    texts = [slides.title(finding.headline), Text(box, [*first, *caution], size)]
    notes = [finding.evidence, finding.caution, *described(finding.chart)]
    yield Slide(layouts.FINDING, texts, notes, finding.chart)
    yield from slides.of_text(finding.headline, rest, continued=True)


def described(chart: ShownChart) -> list[str]:
    """Its title and then its figures, for a speaker or a screen reader."""

    def figure(value: float) -> str:
        if chart.unit == "percent":
            return figures.percent(value / 100, 2, translate.language)
        return figures.number(value, figures.decimals(value), translate.language)

    def line(place: int) -> str:
        named = " ({})" if len(chart.series) > 1 else ""
        said = (figure(each.values[place]) + named.format(each.name) for each in chart.series)
        return f"{chart.categories[place]}: {', '.join(said)}"

    return [chart.title, *map(line, range(len(chart.categories)))]


def results(reading: Reading) -> list[Paragraph]:
    """How the first and the last rounds ended."""
    said = [
        (
            Phrase("Round {number}: {game}", number=round.number, game=round.game.title),
            round.game.headline(round.ended.results, round.size),
        )
        for round in reading.folded.state.rounds
        if round.ended
    ]
    half, listed = _MOST_ROUNDS // 2, reading.snapshot.directory
    return [
        Paragraph((Run(f"{in_words(name, listed)}. ", bold=True), Run(in_words(result, listed))))
        for name, result in (said if len(said) <= _MOST_ROUNDS else said[:half] + said[-half:])
    ] or [plain(gettext("No round has ended yet."))]
