"""Who a pupil is: a name in one browser, and a secret word unless the device is their own.

A school's computer cannot tell Ben from Ana, so its cookie alone must open nothing of hers.
"""

import re
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from msgspec import Struct

from knockmdown.models import Practice, Pupil
from knockmdown.practice import rules
from survival.engine import tokens, typed_text
from survival.engine.wording import Refusal
from survival.rooms.seats import names


class Arrival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    # The page always asks for one. A program may go by the name alone.
    word: str | None = None
    own_device: bool = False
    # They have been told that the name is taken, and are somebody else.
    new: bool = False

    @property
    def by_name_alone(self) -> bool:
        return self.word is None and not self.own_device


class NameTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "Somebody has already started with this name. "
            "If that was you, use the same device and the same secret word."
        )


class Browser(NamedTuple):
    secret: str
    # What one tab holds while a pupil with a secret word is at it.
    key: str = ""

    @property
    def device(self) -> str:
        """As it is stored. With no key, for the pupils whose own device this is."""
        return tokens.digest(f"{self.secret} {self.key}")

    def pupils(self, practice: Practice) -> QuerySet[Pupil]:
        devices = [self.device, Browser(self.secret).device]
        return practice.pupils.filter(device__in=devices).order_by("pk")


def arrive(practice: Practice, secret: str, asked: Arrival) -> tuple[Pupil, Browser]:
    """Finds the pupil again, or else enrols them."""
    name, word = names.clean_name(asked.name), names.likeness(typed_text.tidy(asked.word or ""))
    if not (word or asked.own_device or asked.by_name_alone):
        raise Refusal("Choose a secret word, so that nobody else can open your work.")
    key = "" if asked.own_device else tokens.digest(f"{secret} {_unnumbered(name)}\n{word}")
    browser = Browser(secret, key)
    with transaction.atomic():
        rules.lock(practice)
        # The last stands for pupils from before there were secret words, who now choose one.
        for device in (browser.device, Browser(secret).device, tokens.digest(secret)):
            known = practice.pupils.filter(device=device).order_by("pk")
            if pupil := next((p for p in known if _unnumbered(p.name) == _unnumbered(name)), None):
                practice.pupils.filter(pk=pupil.pk).update(device=browser.device)
                return pupil, browser
        taken = practice.pupils.values_list("likeness", flat=True)
        if not (asked.new or asked.by_name_alone) and names.likeness(name) in taken:
            raise NameTaken
        return rules.enrol(practice, name, browser.device), browser


def _unnumbered(name: str) -> str:
    """So that "Ana (2)" can come back as "Ana"."""
    return names.likeness(re.sub(r" \(\d+\)$", "", name))
