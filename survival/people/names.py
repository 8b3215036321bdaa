"""A name as a list has it, beside the same name as its owner types it."""

import unicodedata
from contextlib import suppress

import regex

from survival.engine import limits, typed_text
from survival.engine.wording import Refusal
from survival.rooms.seats.names import clean_name, likeness

# Unicode counts these as letters of their own, though people type them as if they had accents.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"}
    | dict.fromkeys("'’‘ʼ`", "")
)
_WORD = regex.compile(r"[^\s\p{Punctuation}]+")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}ー]{1,12}")
# After a comma, these are not a first name.
_SUFFIXES = {likeness(suffix) for suffix in ("Jr", "Sr", "II", "III", "IV", "PhD", "MD", "MBA")}


def name_key(name: str) -> str:
    """The same in any case and any order of words, with or without accents. It is stored."""
    parts = words(name)
    if _UNSPACED.fullmatch(whole := "".join(parts)):
        # Nothing marks where the family name ends, so it may have been moved from anywhere.
        return min(whole[cut:] + whole[:cut] for cut in range(len(whole)))
    return " ".join(sorted(parts))


def words(name: str) -> list[str]:
    """In the order in which they are spoken."""
    plain = likeness(as_spoken(typed_text.tidy(name)).replace("´", "")).translate(_PLAIN)
    return _WORD.findall(unicodedata.normalize("NFC", plain))


def as_spoken(name: str) -> str:
    """Turns "Last, First" round."""
    last, _, first = (part.strip() for part in name.partition(","))
    if not first or "," in first or likeness(first.replace(".", "")) in _SUFFIXES:
        return name
    return f"{first} {last}".strip()


def for_a_seat(name: str) -> str:
    """A name that is too long loses its middle words, and then its end."""
    with suppress(Refusal):
        return clean_name(name)
    first, *others = as_spoken(typed_text.tidy(name)).split() or [""]
    for dropped in range(max(1, len(others))):
        with suppress(Refusal):
            return clean_name(" ".join([first, *others[dropped:]]))
    return clean_name(" ".join([first, *others[-1:]])[: limits.NAME_LENGTH - 1] + "…")
