"""People's names, in any script."""

import unicodedata

import regex

from survival.engine import limits
from survival.engine.typed_text import JOINERS, tidy
from survival.engine.wording import Refusal

# Phones may have emoji that Unicode's data here does not know yet.
_LEGIBLE = regex.compile(r"[\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}\U0001f000-\U0001faff]")
# What a reader counts as one. Unicode makes graphemes of some Burmese vowel signs, which are not.
_CHARACTER = regex.compile(r"(?![\p{Mark}\p{Join_Control}])\X")
# These change how the letter before them is drawn, or nothing at all.
_SELECTORS = regex.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that look like Latin ones, as capitals or in lower case.
_LOOKALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχ", "abekmhopctyxsijabezhikmnoptyx")
# Accents and the parts of an emoji do not count as characters, but they have a limit too.
_MOST_CODE_POINTS = 70


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not _LEGIBLE.search(name):
        raise Refusal("Please type a name.")
    if len(name) > _MOST_CODE_POINTS or len(_CHARACTER.findall(name)) > limits.NAME_LENGTH:
        raise Refusal("A name can have up to {limit} characters.", limit=limits.NAME_LENGTH)
    return name


def fitted(text: str, length: int = limits.NAME_LENGTH) -> str:
    """Text from a list, cut to the length of a name. Empty if nothing legible is left."""
    name = tidy(text)
    if len(name) > _MOST_CODE_POINTS or len(_CHARACTER.findall(name)) > length:
        starts = (found.start() for found in _CHARACTER.finditer(name[:_MOST_CODE_POINTS]))
        name = tidy(name[: max([*starts][:length], default=0)]) + "…"
    return name if _LEGIBLE.search(name) else ""


def likeness(name: str) -> str:
    """The same for names that look alike, for searching and for spotting twins. It is stored."""
    letters = _SELECTORS.sub("", unicodedata.normalize("NFKD", name).casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in JOINERS)
    return " ".join(plain.translate(_LOOKALIKES).split())
