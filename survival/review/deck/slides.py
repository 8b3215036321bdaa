"""What a slide holds. Nothing here knows of PowerPoint."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext
from msgspec import Struct

from survival.review.deck import fitting, layouts
from survival.review.deck.layouts import Box, Layout
from survival.review.deck.paragraphs import Paragraph, plain
from survival.review.sponsor.findings.shown import ShownChart


class Text(Struct, frozen=True):
    box: Box
    paragraphs: Sequence[Paragraph]
    size: int


class Picture(Struct, frozen=True):
    # It is as large as fits in this, against the nearer side of the slide.
    box: Box
    png: bytes
    description: str


class Grid(Struct, frozen=True):
    """Its first row has the headings."""

    rows: Sequence[Sequence[str]]
    widths: Sequence[float]
    heights: Sequence[float]
    size: int
    description: str


class Slide(Struct, frozen=True):
    layout: Layout
    texts: Sequence[Text]
    notes: Sequence[str] = ()
    chart: ShownChart | None = None
    grid: Grid | None = None
    pictures: Sequence[Picture] = ()


def fitted(box: Box, *paragraphs: Paragraph) -> Text:
    """For text with a limit, at which the box's smallest type still holds it."""
    said = [each for each in paragraphs if each.text]
    return Text(box, said, fitting.largest_size(said, box) or box.smallest)


def title(text: str, continued: bool = False) -> Text:
    whole = gettext("{title} (continued)").format(title=text) if continued else text
    return fitted(layouts.TITLE, plain(" ".join(whole.split())))


def of_text(
    heading: str, paragraphs: Sequence[Paragraph], continued: bool = False
) -> Iterator[Slide]:
    """As many slides as it takes."""
    box = layouts.BODY
    size = fitting.largest_size(paragraphs, box) or box.smallest
    while paragraphs:
        some, paragraphs = fitting.take(paragraphs, box, size)
        yield Slide(layouts.TEXT, [title(heading, continued), Text(box, some, size)])
        continued = True
