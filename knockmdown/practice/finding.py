"""Finding a pupil by sealed text, which takes the link's key and so a transaction."""

import re

from django.db.models import QuerySet

from knockmdown.models import Practice, Pupil
from survival.people.names import name_key
from survival.rooms.sealing import keys
from survival.rooms.seats.names import likeness


def key_of(practice: Practice) -> keys.Key:
    return keys.of_row(Practice._meta.db_table, practice.pk)


def named(practice: Practice, name: str) -> QuerySet[Pupil]:
    """Those who have started under this name."""
    return practice.pupils.filter(likeness=key_of(practice).seal(likeness(name)))


def listed_as(practice: Practice, name: str) -> QuerySet[Pupil]:
    return practice.pupils.filter(listed_likeness=key_of(practice).seal(in_any_order(name)))


def bears(pupil: Pupil, name: str) -> bool:
    same = unnumbered(pupil.name) == unnumbered(name)
    return same or pupil.listed_likeness == in_any_order(name)


def in_any_order(name: str) -> str:
    """It is stored. An empty one means that they are not listed, so no name has that."""
    return name_key(name) or likeness(name) or "?"


def unnumbered(name: str) -> str:
    """So that "Ana (2)" can come back as "Ana"."""
    return likeness(re.sub(r" \(\d+\)$", "", name))
