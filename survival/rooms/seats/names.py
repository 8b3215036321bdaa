"""Typed text: names, titles and notes, in any script."""

import re
import unicodedata

from survival.engine import limits
from survival.engine.wording import Refusal

# Of the invisible characters only the joiners stay: Persian, Indic scripts and emoji need them.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# The flags of Scotland, Wales and England are a black flag and some invisible letters.
_FLAG = re.compile("(\U0001f3f4[\U000e0020-\U000e007e]{1,8}\U000e007f)")
_FLAG_LETTERS = range(0xE0020, 0xE0080)
# These change how the letter before them is drawn, or nothing at all.
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Phones have emoji that this Python's Unicode tables do not know yet.
_EMOJI = range(0x1F000, 0x1FB00)
# Cyrillic and Greek letters that look like Latin ones, as capitals or in lower case.
_LOOKALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχ", "abekmhopctyxsijabezhikmnoptyx")
# Accents and the parts of an emoji do not count as characters, but they have a limit too.
_MOST_CODE_POINTS = 70


def tidy(typed: str) -> str:
    parts = _FLAG.split(" ".join(typed.split()))
    parts[::2] = ["".join(c for c in p if c in _JOINERS or _is_visible(c)) for p in parts[::2]]
    return unicodedata.normalize("NFC", " ".join("".join(parts).split())).strip(_JOINERS + " ")


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(c)[0] in "LNPS" or ord(c) in _EMOJI for c in name):
        raise Refusal("Please type a name.")
    if _length(name) > limits.NAME_LENGTH or len(name) > _MOST_CODE_POINTS:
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
    """The same for names that look alike, for searching and for spotting twins."""
    letters = _SELECTORS.sub("", unicodedata.normalize("NFKD", name).casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in _JOINERS)
    return " ".join(plain.translate(_LOOKALIKES).split())


def _length(name: str) -> int:
    """About as many as a reader would count."""
    attached = (
        unicodedata.category(c)[0] == "M" or c in _JOINERS or ord(c) in _FLAG_LETTERS for c in name
    )
    return len(name) - sum(attached)


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in ("Cc", "Cf", "Cs") and character not in _BLANK_LETTERS
