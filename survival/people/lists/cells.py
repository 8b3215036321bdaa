"""What one cell holds: a name, an address or an ID, as people and spreadsheets write them."""

import regex

from survival.engine.typed_text import tidy

ADDRESS = regex.compile(r"[^\s@<>(),;:]++@[^\s@<>(),;]++")
_WITH_ADDRESS = regex.compile(
    rf"([^<>@]*|[^<>]*(?=<))[<( ] ?(?:mailto:)?({ADDRESS.pattern}) ?[>)]?[;,]?"
)
_BULLET = regex.compile(r"^(?:\d{1,4}[.)、] ?|[-–•*·] )(?=\p{L})")
_NOTHING = regex.compile(r"(?i)[-–—?.]*|#?n/a|#(ref!|value!|name\?)|(?-i:NULL)")
# Two ways of keeping a spreadsheet from dropping leading zeros, and a whole number as a float.
_WRAPPED = regex.compile(r"=\"(.*)\"|'([0-9]+)|([0-9]+)\.0+")
_ROUNDED = regex.compile(r"[0-9][.,][0-9]+E\+[0-9]+", regex.IGNORECASE)
_WRITTEN_TOGETHER = regex.compile(r"[\p{Han}\p{Hangul}]+")


def value(cell: str) -> str:
    text = tidy(cell)
    if wrapped := _WRAPPED.fullmatch(text):
        return "".join(wrapped.groups(""))
    return "" if _NOTHING.fullmatch(text) else text


def without_bullet(name: str) -> str:
    """From a numbered or bulleted list."""
    return _BULLET.sub("", name)


def name_and_address(text: str) -> tuple[str, str]:
    """`Ana <ana@example.org>` has both."""
    found = _WITH_ADDRESS.fullmatch(text)
    return (found[1].strip(" \"'<(-–:"), found[2]) if found else (text, "")


def address(text: str) -> str:
    return name_and_address(text)[1] or text.removeprefix("mailto:").rstrip(";,")


def is_address(text: str) -> bool:
    return bool(ADDRESS.fullmatch(address(text)))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_digits(text: str) -> bool:
    return bool(regex.search(r"\d", text))


def is_rounded(text: str) -> bool:
    """A long number that a spreadsheet has saved as 1.23457E+11."""
    return bool(_ROUNDED.fullmatch(text))


def whole_name(first: str, last: str) -> str:
    together = _WRITTEN_TOGETHER.fullmatch(last + first)
    return last + first if together else f"{first} {last}".strip()
