"""Typed text: names, titles and notes, in any script."""

import unicodedata

from survival.rooms import limits
from survival.rooms.wording import Refusal

# Of the invisible characters only the joiners stay: Persian, Indic scripts and emoji need them.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(typed: str) -> str:
    spaced = " ".join(typed.split())
    kept = "".join(c for c in spaced if c in _JOINERS or _is_visible(c))
    return unicodedata.normalize("NFC", " ".join(kept.split())).strip(_JOINERS + " ")


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise Refusal("Please type a name.")
    if len(name) > limits.NAME_LENGTH:
        raise Refusal("A name can have up to {limit} characters.", limit=limits.NAME_LENGTH)
    return name


def clean_title(typed: str) -> str:
    if len(title := tidy(typed)) > limits.TITLE_LENGTH:
        raise Refusal("A title can have up to {limit} characters.", limit=limits.TITLE_LENGTH)
    return title


def clean_note(typed: str) -> str:
    if not (note := tidy(typed)):
        raise Refusal("Please type a message.")
    if len(note) > limits.NOTE_LENGTH:
        raise Refusal("A message can have up to {limit} characters.", limit=limits.NOTE_LENGTH)
    return note


def likeness(name: str) -> str:
    """What is left of a name without case and accents, for searching and for spotting twins."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in _JOINERS)


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in ("Cc", "Cf", "Cs") and character not in _BLANK_LETTERS
