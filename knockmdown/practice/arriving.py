"""Who a pupil is. Their personal code opens their work anywhere.

In one browser their name is enough: with a secret word, unless the device is their own. A word is
too easily guessed to count in any other.
"""

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from msgspec import Struct

from knockmdown.models import Practice, Pupil
from knockmdown.practice import devices, finding, notices, personal_codes, rules, spinners
from knockmdown.practice.devices import Browser
from survival.engine import tokens, typed_text
from survival.engine.wording import Refusal
from survival.people.names import as_spoken, for_a_seat
from survival.people.personal_codes import secrets
from survival.rooms.seats import names

# No list has a longer name.
_LONGEST_TYPED = 400


class Arrival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    # The page always asks for one. A program may go by the name alone.
    word: str | None = None
    own_device: bool = False
    # They have been told that the name is taken, and are somebody else.
    new: bool = False
    code: str | None = None
    agreed: bool | str = False

    @property
    def by_name_alone(self) -> bool:
        return self.word is None and not self.own_device


class NameTaken(Refusal):
    def __init__(self) -> None:
        super().__init__("Somebody has already started with this name. Is that you?")


def arrive(
    request: HttpRequest, practice: Practice, secret: str, asked: Arrival
) -> tuple[Pupil, Browser]:
    """Finds the pupil again, or else enrols them."""
    name = typed_text.tidy(asked.name[:_LONGEST_TYPED])
    browser, spinner = Browser(secret, _key(secret, name, asked)), spinners.deal(practice)
    with transaction.atomic():
        rules.lock(practice)
        if asked.code is None:
            pupil = _by_name(practice, browser, name, asked)
        else:
            pupil = _by_code(request, practice, asked.code, name)
        pupil.spinner = pupil.spinner or spinner
        pupil.save(update_fields=["spinner"])
        notices.require(pupil, asked.agreed)
        devices.let_in(pupil, browser)
    return pupil, browser


def _key(secret: str, name: str, asked: Arrival) -> str:
    word = names.likeness(typed_text.tidy(asked.word or ""))
    if asked.own_device:
        return ""
    if asked.code is not None and not (name and word):
        visit = f"{secret} {secrets.tidy(asked.code)}"
        return salted_hmac("practice visit", visit, algorithm="sha256").hexdigest()
    if not (word or asked.by_name_alone):
        raise Refusal("Choose a secret word, so that nobody else can open your work.")
    return tokens.digest(f"{secret} {finding.unnumbered(name)}\n{word}")


def _by_name(practice: Practice, browser: Browser, name: str, asked: Arrival) -> Pupil:
    # A key is made from a name, so it still fits after a merge has given them another.
    if browser.key and (pupil := devices.pupils_at(practice, [browser.device]).first()):
        return pupil
    for pupil in devices.pupils_at(practice, browser.keyless):
        if finding.bears(pupil, name):
            return pupil
    listed = list(finding.listed_as(practice, name))
    name = for_a_seat(name) if listed else names.clean_name(name)
    taken = any(each.has_started for each in listed) or finding.named(practice, name).exists()
    if taken and not (asked.new or asked.by_name_alone):
        raise NameTaken
    # Of two namesakes on the list, only a card or the teacher can say which this is.
    if len(listed) == 1 and not taken:
        return rules.start(listed[0], name)
    return rules.enrol(practice, name, browser.device)


def _by_code(request: HttpRequest, practice: Practice, typed: str, name: str) -> Pupil:
    def find(code: str) -> Pupil | None:
        pupil = personal_codes.holder(practice, code)
        return pupil if pupil and (not name or finding.bears(pupil, name)) else None

    if (pupil := secrets.guess(request, ("practice", practice.pk), typed, find, name)) is None:
        raise Refusal("That code does not open this work. Check it, or ask your teacher for yours.")
    if pupil.has_started:
        return pupil
    return rules.start(pupil, for_a_seat(as_spoken(pupil.class_name)))
