"""Weights and boards, as people type and paste them."""

import re
import unicodedata
from contextlib import suppress
from fractions import Fraction

from knockmdown.solver.limits import Board, chances_of, checked_board
from survival.rooms.wording import Phrase, Refusal

LONGEST_TEXT = 4_000

_NUMBER = re.compile(r"[+-]?(\d{1,30}/\d{1,30}|(\d{1,30}\.?\d{0,30}|\.\d{1,30})(e[+-]?\d\d?)?)")
_COMMA_IN_A_NUMBER = re.compile(r"\d,\d")
# "1,000" is left out, because it is one in some countries and a thousand in others. No
# percentage is in the thousands.
_THOUSANDS = r"[1-9]\d{0,2},\d{3}"
_DECIMAL_COMMA = re.compile(rf"(?!{_THOUSANDS}$)\d+,\d+%?")
# No weight is zero or starts with a spare zero, so "0,5" and "1,05" cannot be meant as lists.
_ZERO_BESIDE_A_COMMA = re.compile(r"^0,\d|,0\d|,0,\d+$")


def parse_weights(text: str) -> tuple[int | float, ...]:
    """Whole numbers, decimals, fractions or percentages. Only their proportions matter."""
    text = re.sub(r" ?([/%])", r"\1", _tidy(text)).replace("/ ", "/")
    typed = _items(_without_decimal_commas(text))
    if len({item.endswith("%") for item in typed}) > 1:
        raise Refusal("Write all of the weights as percentages, or none of them.")
    weights = [_number(item.removesuffix("%")) for item in typed]
    chances_of(weights)
    return tuple(int(weight) if weight.denominator == 1 else float(weight) for weight in weights)


def remark_on_weights(text: str) -> Phrase | None:
    """What to say of percentages that miss 100 by more than their rounding can explain."""
    weights = parse_weights(text)
    if "%" not in _tidy(text) or abs(sum(weights) - 100) <= min(2, len(weights) / 2):
        return None
    return Phrase(
        "These percentages add up to {total}%, not 100%. They will be scaled to fit.",
        total=round(sum(weights), 2),
    )


def parse_allocation(text: str, bins: int, tokens: int | None = None) -> Board:
    """A pile for each bin, such as "0,2,3,5", adding up to `tokens` if that is given."""
    return checked_board([_number(item) for item in _items(_tidy(text))], bins, tokens)


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal("That text is too long: the limit is {limit} characters.", limit=LONGEST_TEXT)
    # Only full-width forms, because compatibility would also turn "1½" into "11/2".
    text = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return re.sub(r"[^\S\t\r\n]+", " ", text).strip("[]() \t\r\n,;")


def _without_decimal_commas(text: str) -> str:
    """A comma between digits either separates every weight, or is the decimal point in all."""
    if not _COMMA_IN_A_NUMBER.search(text):
        return text
    if not re.search(r"[\s;%]", text):
        if "." in text or "/" in text or not _ZERO_BESIDE_A_COMMA.search(text):
            return text
    elif "." not in text:
        cells = [cell.strip() for cell in re.split(r"[;\t\r\n]|(?<=%),?", text) if cell.strip()]
        if len(cells) > 1 and all(_DECIMAL_COMMA.fullmatch(cell) for cell in cells if "," in cell):
            return ";".join(cells).replace(",", ".")
        if unclear := next((cell for cell in cells if re.fullmatch(_THOUSANDS, cell)), None):
            raise Refusal(
                "“{text}” is ambiguous: it may have a decimal comma. Write {decimal} or {whole}.",
                text=unclear,
                decimal=unclear.replace(",", "."),
                whole=unclear.replace(",", ""),
            )
    raise Refusal(
        "A comma here is ambiguous: it may be a decimal comma or a separator. "
        "Use decimal points (0.5, 1.5) or put semicolons between the weights (0,5; 1,5)."
    )


def _items(text: str) -> list[str]:
    items = re.split(r"\s*[,;]\s*|\s+", text)
    if not all(items):
        raise Refusal("A number is missing. Type a list such as 1, 2, 3.")
    return items


def _number(item: str) -> Fraction:
    if _NUMBER.fullmatch(item.lower()):
        with suppress(ZeroDivisionError):
            return Fraction(item)
    raise Refusal("“{text}” is not a number.", text=item[:40])
