"""Numbers on the server: the one place that reads typed digits, and that rounds and writes figures.

A figure comes out as static/survival/text.js writes it, so that a page and a screen never differ.
"""

import re
import unicodedata
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import overload

from babel import Locale
from babel.numbers import format_decimal, format_percent

# Arabic and Chinese keyboards have marks of their own. The last only groups thousands.
_MARKS = str.maketrans("٫،、؛٪⁄", ".,,;%/", "٬")
# Not all compatibility forms, because those would also turn "1½" into "11/2".
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")
_EXACT = re.compile(r"[+-]?(\d{1,30}/\d{1,30}|(\d{1,30}\.?\d{0,30}|\.\d{1,30})(e[+-]?\d\d?)?)")
_WITH_A_FRACTION = re.compile(r"(\d{0,30})([¼-¾⅐-⅞])")
# Python's own `round` takes a half to the even side, and browsers take it up, as people do.
_AS_PEOPLE_ROUND = Context(prec=400, rounding=ROUND_HALF_UP)
_MOST_DECIMALS = 9


def plain_digits(typed: str) -> str:
    """With the digits of any script as 0 to 9, and nothing else changed."""
    return re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), typed)


def plain(typed: str) -> str:
    """Numbers from any keyboard, with the digits and the marks of an English one."""
    narrow = _FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), typed)
    return plain_digits(narrow).translate(_MARKS)


def whole_in(typed: str) -> int | None:
    """A count, 0 or more."""
    text = plain(typed).strip()
    return int(text) if text.isdecimal() and len(text) <= 18 else None


def decimal(typed: str) -> float:
    """For an option on the command line. It raises ValueError, as `float` does."""
    return float(plain(typed))


def exact_in(typed: str) -> Fraction | None:
    """A number such as 2, 0.5, 1e-2, 1/3 or 1½. What a comma means is for the caller to settle."""
    text = plain(typed).strip().lower()
    if mixed := _WITH_A_FRACTION.fullmatch(text):
        return int(mixed[1] or 0) + Fraction(plain(unicodedata.normalize("NFKC", mixed[2])))
    with suppress(ZeroDivisionError):
        return Fraction(text) if _EXACT.fullmatch(text) else None
    return None


@overload
def rounded(value: float) -> int: ...
@overload
def rounded(value: float, digits: int) -> float: ...
def rounded(value: float, digits: int | None = None) -> float:
    """For a figure that people will read, or that must agree with one."""
    return int(_rounded(value, 0)) if digits is None else float(_rounded(value, digits))


def decimals(value: float) -> int:
    """How many a figure of any size needs: two, or enough for two digits of a small one."""
    return min(_MOST_DECIMALS, max(2, 1 - Decimal(f"{value:.15g}").adjusted()))


def percentage(share: float) -> int:
    """63 for 5 in 8, for a sentence that has its own percent sign."""
    return rounded(100 * share)


@lru_cache(maxsize=4096)
def number(value: float, digits: int = 0, language: str = "en") -> str:
    """With up to `digits` decimals."""
    figure = _rounded(value, digits)
    return format_decimal(figure, locale=_locale(language), decimal_quantization=False)


def percent(share: float, digits: int = 0, language: str = "en") -> str:
    figure = _rounded(share, digits + 2)
    return format_percent(figure, locale=_locale(language), decimal_quantization=False)


def _rounded(value: float, digits: int) -> Decimal:
    """Digits beyond the 15th are the noise of arithmetic, which must not decide a half."""
    meant = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    if not meant.is_finite():
        return meant
    return _AS_PEOPLE_ROUND.quantize(meant, Decimal(1).scaleb(-digits))


def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")
