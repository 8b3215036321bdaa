"""People's names, in any script."""

import re
import unicodedata

from survival.engine import limits
from survival.engine.typed_text import JOINERS, tidy
from survival.engine.wording import Refusal

_FLAG_LETTERS = range(0xE0020, 0xE0080)
# These change how the letter before them is drawn, or nothing at all.
_SELECTORS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Phones have emoji that this Python's Unicode tables do not know yet.
_EMOJI = range(0x1F000, 0x1FB00)
# Cyrillic and Greek letters that look like Latin ones, as capitals or in lower case.
_LOOKALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχ", "abekmhopctyxsijabezhikmnoptyx")
# Accents and the parts of an emoji do not count as characters, but they have a limit too.
_MOST_CODE_POINTS = 70


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(c)[0] in "LNPS" or ord(c) in _EMOJI for c in name):
        raise Refusal("Please type a name.")
    if _length(name) > limits.NAME_LENGTH or len(name) > _MOST_CODE_POINTS:
        raise Refusal("A name can have up to {limit} characters.", limit=limits.NAME_LENGTH)
    return name


def likeness(name: str) -> str:
    """The same for names that look alike, for searching and for spotting twins."""
    letters = _SELECTORS.sub("", unicodedata.normalize("NFKD", name).casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in JOINERS)
    return " ".join(plain.translate(_LOOKALIKES).split())


def _length(name: str) -> int:
    """About as many as a reader would count."""
    attached = (
        unicodedata.category(c)[0] == "M" or c in JOINERS or ord(c) in _FLAG_LETTERS for c in name
    )
    return len(name) - sum(attached)
