"""Typed text, in any script, without what is invisible or would break a layout."""

import unicodedata

import regex

from survival.engine import limits
from survival.engine.wording import Refusal

# Of the invisible characters only the joiners stay: Persian, Indic scripts and emoji need them.
JOINERS = "\u200c\u200d"
_INVISIBLE = regex.compile(
    r"""
    # The flags of Scotland, Wales and England are a black flag and some invisible letters.
    (?P<kept> \U0001f3f4 [\U000e0020-\U000e007e]{1,8} \U000e007f | \p{Join_Control} )
    | [\p{Control}\p{Format}\p{Surrogate}]
    # Letters and symbols that are drawn as a blank.
    | [\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]
    """,
    regex.VERBOSE,
)


def tidy(typed: str) -> str:
    visible = _INVISIBLE.sub(r"\g<kept>", " ".join(typed.split()))
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(JOINERS + " ")


def passage(typed: str) -> str:
    """Tidied line by line. It keeps its line breaks, and one blank line between paragraphs."""
    return regex.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, typed.splitlines()))).strip("\n")


def clean_title(typed: str) -> str:
    if len(title := tidy(typed)) > limits.TITLE_LENGTH:
        raise Refusal("A title can have up to {limit} characters.", limit=limits.TITLE_LENGTH)
    return title
