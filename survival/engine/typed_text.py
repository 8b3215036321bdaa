"""Typed text, in any script, without what is invisible or would break a layout."""

import re
import unicodedata

from survival.engine import limits
from survival.engine.wording import Refusal

# Of the invisible characters only the joiners stay: Persian, Indic scripts and emoji need them.
JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# The flags of Scotland, Wales and England are a black flag and some invisible letters.
_FLAG = re.compile("(\U0001f3f4[\U000e0020-\U000e007e]{1,8}\U000e007f)")


def tidy(typed: str) -> str:
    parts = _FLAG.split(" ".join(typed.split()))
    parts[::2] = ["".join(c for c in p if c in JOINERS or _is_visible(c)) for p in parts[::2]]
    return unicodedata.normalize("NFC", " ".join("".join(parts).split())).strip(JOINERS + " ")


def passage(typed: str) -> str:
    """Tidied line by line. It keeps its line breaks, and one blank line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, typed.splitlines()))).strip("\n")


def clean_title(typed: str) -> str:
    if len(title := tidy(typed)) > limits.TITLE_LENGTH:
        raise Refusal("A title can have up to {limit} characters.", limit=limits.TITLE_LENGTH)
    return title


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in ("Cc", "Cf", "Cs") and character not in _BLANK_LETTERS
