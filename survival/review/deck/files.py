"""A room's deck, in the language and the time zone that are active."""

from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext

from survival.review import folding
from survival.review.deck import outline
from survival.review.frame import date_of
from survival.review.sponsor import reading, store
from survival.rooms.models import Room


def make(room: Room) -> bytes:
    # Imported here, so that a server which makes no deck does not hold the library in memory.
    from survival.review.deck import drawing

    read = reading.for_outside(room)
    slides = outline.of(read, store.logos(room.pk))
    return drawing.drawn(slides, outline.title(read), read.document.choices)


def name(room: Room) -> str:
    """It is passed on, so it has neither the room's title nor its code, with which one can join."""
    day = timezone.localdate(date_of(room, folding.of(room)))
    return f"{slugify(gettext('Workshop report'), allow_unicode=True)}-{day}-{room.pk}.pptx"
