"""One question's written answers as one slide. The speaker's notes have all that are quoted."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.wording import Phrase, Plural
from survival.review.deck import fitting, layouts, slides
from survival.review.deck.layouts import Box
from survival.review.deck.paragraphs import Paragraph, Run, plain
from survival.review.deck.slides import Slide, Text
from survival.review.sponsor.findings.shown import ShownChart, ShownSeries
from survival.review.sponsor.words import in_a_paragraph, in_words
from survival.workshops.questions.gathering import Card
from survival.workshops.themes.written import Quote, Written

# No slide holds more, so no more are measured.
_MOST_SHOWN = 40
_FEW = 8


def slide_of(written: Written, listed: Directory) -> Slide:
    """Themes are a chart, with a few answers beside it."""
    if written.typed_in == written.answers:  # The slide then says so once.
        unmarked = [Quote(replace(quote.card, typed_in=False)) for quote in written.quotes]
        written = replace(written, quotes=unmarked)
    cards = _in_turn(written)
    if few := _as_one_list(written, cards, listed):
        return Slide(layouts.TEXT, [slides.title(written.question.text), few])
    layout = layouts.THEMES if written.themes else layouts.TWO_COLUMNS
    boxes = [layouts.BESIDE_THEMES] if written.themes else layouts.COLUMNS
    said = [(card, _paragraph(card, listed)) for card in cards[:_MOST_SHOWN]]
    said = [(card, own) for card, own in said if fitting.fits([own], boxes[0], boxes[0].smallest)]
    texts = _filled(boxes, [paragraph for _, paragraph in said])
    shown = said[: sum(len(text.paragraphs) for text in texts)]
    left = sum(card.count for card in cards) - sum(card.count for card, _ in shown)
    basis = plain(in_a_paragraph(_basis(written, left), listed))
    return Slide(
        layout,
        [slides.title(written.question.text), *texts, slides.fitted(layouts.NOTE, basis)],
        _notes(written, listed),
        _chart(written) if written.themes else None,
    )


def _as_one_list(written: Written, cards: Sequence[Card], listed: Directory) -> Text | None:
    if written.themes or len(cards) > _FEW:
        return None
    basis = plain(in_a_paragraph(_basis(written, 0), listed), 0.6, quiet=True, space=1.2)
    text = slides.fitted(layouts.BODY, *(_paragraph(card, listed) for card in cards), basis)
    return text if fitting.fits(text.paragraphs, text.box, text.size) else None


def _in_turn(written: Written) -> list[Card]:
    """In the chart's order, each theme has its first answer before any has a second."""
    places: dict[int | None, int] = {t.number: place for place, t in enumerate(written.themes)}
    turns = defaultdict[int | None, "count[int]"](count)
    return sorted(
        (quote.card for quote in written.quotes),
        key=lambda card: (next(turns[card.theme]), places.get(card.theme, len(places))),
    )


def _filled(boxes: Sequence[Box], paragraphs: Sequence[Paragraph]) -> list[Text]:
    """With all of them in the largest type that allows it, or else with as many as fit."""
    for size in range(boxes[0].size, boxes[0].smallest - 1, -2):
        columns = fitting.side_by_side(paragraphs, boxes, size)
        if sum(map(len, columns)) == len(paragraphs):
            break
    return [Text(box, some, size) for box, some in zip(boxes, columns, strict=True)]


def _paragraph(card: Card, listed: Directory) -> Paragraph:
    marks = [
        card.who and listed.name(card.who.seat),
        card.count > 1 and in_words(_answers(card.count), listed),
        card.votes and in_words(Plural("{count} vote", "{count} votes", count=card.votes), listed),
        card.typed_in and gettext("typed in"),
    ]
    said = ", ".join(mark.replace(" ", "\xa0") for mark in marks if isinstance(mark, str))
    after = [Run(f" ({said})", quiet=True)] if said else []
    return Paragraph((Run(" ".join(card.text.split())), *after), depth=1, bullet=True)


def _answers(count: int) -> Phrase:
    return Plural("{count} answer", "{count} answers", count=count)


def _chart(written: Written) -> ShownChart:
    themes = written.themes
    series = [ShownSeries(gettext("Answers"), [theme.count for theme in themes])]
    if any(theme.votes is not None for theme in themes):
        series.insert(0, ShownSeries(gettext("Votes"), [theme.votes or 0 for theme in themes]))
    names = [theme.name for theme in themes]
    return ShownChart("bars", gettext("Answers by theme"), names, series, "number", None)


def _notes(written: Written, listed: Directory) -> list[str]:
    by_theme = defaultdict[int | None, list[str]](list)
    for quote in written.quotes:
        by_theme[quote.card.theme].append(f"– {_paragraph(quote.card, listed).text}")
    notes = []
    for theme in written.themes:
        notes += [theme.name, *by_theme.pop(theme.number, ())]
    others = [line for lines in by_theme.values() for line in lines]
    return [*notes, gettext("Other answers") if notes and others else "", *others]


def _basis(written: Written, left: int) -> list[Phrase]:
    answers, grouped = written.answers, sum(theme.count for theme in written.themes)
    chosen = sum(quote.card.count for quote in written.quotes)
    said = [
        grouped
        and Plural(
            "The facilitator grouped {grouped} of {count} answer into themes.",
            "The facilitator grouped {grouped} of the {count} answers into themes.",
            count=answers,
            grouped=grouped,
        ),
        0 < chosen < answers
        and Plural(
            "The facilitator chose {chosen} of {count} answer.",
            "The facilitator chose {chosen} of the {count} answers.",
            count=answers,
            chosen=chosen,
        ),
        written.voters
        and Plural(
            "{count} person voted for what matters most.",
            "{count} people voted for what matters most.",
            count=written.voters,
        ),
        written.typed_in
        and Plural(
            "The facilitator typed in {count} answer.",
            "The facilitator typed in {count} answers.",
            count=written.typed_in,
        ),
        left
        and Plural(
            "{count} more answer is in this slide’s notes.",
            "{count} more answers are in this slide’s notes.",
            count=left,
        ),
    ]
    return [each for each in said if isinstance(each, Phrase)]
