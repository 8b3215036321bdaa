"""The deck's slides, in order. They are drawn only from what an outside reader may see."""

from collections.abc import Iterator

from babel import Locale
from babel.dates import format_date
from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import replace

from survival.engine import figures, slow_work
from survival.review.deck import answers, findings, fitting, layouts, slides, tables
from survival.review.deck.paragraphs import SPACE, Paragraph, Run, heading, plain
from survival.review.deck.slides import Picture, Slide, Text, fitted
from survival.review.sponsor.choices import Report
from survival.review.sponsor.logos import Logos
from survival.review.sponsor.reading import Reading
from survival.review.sponsor.report import Document
from survival.review.sponsor.words import in_words
from survival.web.catalogues import translate

# A longer table of tables goes last, where nobody has to click through it.
_MOST_SLIDES_OF_TABLES = 2


def of(reading: Reading, logos: Logos) -> Iterator[Slide]:
    document, listed = reading.document, reading.snapshot.directory
    of_tables = list(tables.slides_of(document.tables)) if document.tables else []
    few = len(of_tables) <= _MOST_SLIDES_OF_TABLES
    yield _cover(reading, logos)
    yield from _summary(reading)
    typed = {own.evidence for own in Report.of(listed).choices.rewordings.values()}
    for finding in document.findings:
        yield from findings.slides_of(finding, reworded=finding.evidence in typed)
    yield from slides.of_text(gettext("Recommendations"), _recommendations(document))
    yield from of_tables if few else ()
    in_order = sorted(document.voices, key=lambda written: written.question.commitment)
    for written in slow_work.paced(in_order):
        yield answers.slide_of(written, listed)
    yield from _about_the_games(reading)
    yield from () if few else of_tables


def title(reading: Reading) -> str:
    return reading.title or gettext("Workshop report")


def _cover(reading: Reading, logos: Logos) -> Slide:
    choices, locale = reading.document.choices, Locale.parse(translate.language, sep="-")
    facts = [
        (gettext("Prepared for"), choices.client),
        (gettext("Led by"), choices.led_by),
        (gettext("Date"), format_date(timezone.localdate(reading.date), "long", locale)),
    ]
    known = [
        (plain(label, 0.75, quiet=True), Paragraph((Run(text, bold=True),), space=0.1))
        for label, text in facts
        if text
    ]
    texts = [
        fitted(layouts.COVER_TITLE, plain(title(reading))),
        fitted(layouts.COVER_SUBTITLE, plain(reading.title and gettext("Workshop report"))),
        *(fitted(box, *fact) for box, fact in zip(layouts.COVER_FACTS, known, strict=False)),
    ]
    pictures = [
        Picture(layouts.CLIENTS_LOGO, logos.client, gettext("The client’s logo")),
        Picture(layouts.FACILITATORS_LOGO, logos.facilitator, gettext("The facilitator’s logo")),
    ]
    return Slide(layouts.COVER, texts, pictures=[each for each in pictures if each.png])


def _summary(reading: Reading) -> Iterator[Slide]:
    document, box, name = reading.document, layouts.HEADLINES, gettext("Summary")
    rounds = sum(bool(round.ended) for round in reading.folded.state.rounds)
    counts = [
        (gettext("Participants"), document.people),
        (gettext("Bots"), document.bots),
        (gettext("Rounds played"), rounds),
        (gettext("Commitments made"), document.commitments),
    ]
    large = [
        (
            heading(figures.number(count, 0, translate.language), 2.6),
            plain(label, quiet=True, space=0),
        )
        for label, count in counts
        if count
    ]
    lines = [
        Paragraph((Run(finding.headline),), depth=1, number=number)
        for number, finding in enumerate(document.findings, 1)
    ] or findings.results(reading)
    size = fitting.largest_size(lines, box) or box.smallest
    first, rest = fitting.take(lines, box, size)
    texts = [fitted(place, *figure) for place, figure in zip(layouts.FIGURES, large, strict=False)]
    notes = _premises(reading)
    yield Slide(layouts.SUMMARY, [slides.title(name), *texts, Text(box, first, size)], notes)
    yield from slides.of_text(name, rest, continued=True)


def _recommendations(document: Document) -> list[Paragraph]:
    return [
        Paragraph(
            tuple(Run(run.text, run.bold, run.italic) for run in typed.runs),
            typed.depth,
            bullet=typed.item and typed.number is None,
            number=typed.number,
            space=SPACE / 2 if typed.depth > 1 else SPACE,
        )
        for typed in document.recommendations
    ]


def _about_the_games(reading: Reading) -> Iterator[Slide]:
    """The idea behind a game gives its answer away, so it is for the speaker."""
    if not (ideas := reading.document.ideas):
        return
    cannot_show = gettext(
        "A game shows what one group did on one day, under rules that were made for it. It does "
        "not measure anyone’s character or ability, and cannot predict how people act at work. "
        "Take each finding as a question to discuss."
    )
    said = [
        heading(gettext("What was played")),
        *(plain(premise, space=0.3) for premise in _premises(reading)),
        *(
            replace(each, space=0.3)
            for each in findings.results(reading)
            if reading.document.findings
        ),
        heading(gettext("What a game cannot show")),
        plain(cannot_show, space=0.3),
    ]
    listed = reading.snapshot.directory
    notes = [in_words(each, listed) for idea in ideas for each in idea.paragraphs]
    for slide in slides.of_text(gettext("How to read these results"), said):
        yield replace(slide, notes=notes)


def _premises(reading: Reading) -> list[str]:
    listed = reading.snapshot.directory
    return [in_words(idea.premise, listed) for idea in reading.document.ideas if idea.premise]
