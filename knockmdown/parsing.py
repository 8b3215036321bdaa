"""Weights and boards, as people type and paste them."""

import re
from fractions import Fraction

from knockmdown.limits import Board, chances_of, checked_board
from survival.engine import figures
from survival.engine.wording import Phrase, Refusal

LONGEST_TEXT = 4_000

_COMMA_IN_A_NUMBER = re.compile(r"\d,\d")
# "1,000" is left out, because it is one in some countries and a thousand in others. No
# percentage is in the thousands.
_THOUSANDS = r"[1-9]\d{0,2},\d{3}"
_DECIMAL_COMMA = re.compile(rf"(?!{_THOUSANDS}$)\d+,\d+%?")
# No weight is zero or starts with a spare zero, so "0,5" and "1,05" cannot be meant as lists.
_ZERO_BESIDE_A_COMMA = re.compile(r"^0,\d|,0\d|,0,\d+$")


def parse_weights(text: str) -> tuple[int | float, ...]:
    """Numbers, fractions, percentages, angles or a ratio. Only their proportions matter."""
    text = re.sub(r" ?([/%°])", r"\1", _tidy(text)).replace("/ ", "/")
    text = _without_degrees(re.sub(" ?[:∶] ?", ";", text))
    typed = _items(_without_decimal_commas(text))
    if len({item.endswith("%") for item in typed}) > 1:
        raise Refusal("Write all of the weights as percentages, or none of them.")
    weights = [_number(item.removesuffix("%")) for item in typed]
    chances_of(weights)
    return tuple(int(weight) if weight.denominator == 1 else float(weight) for weight in weights)


def remark_on_weights(text: str) -> Phrase | None:
    """What to say of parts that miss their whole by more than their rounding can explain."""
    weights, typed = parse_weights(text), _tidy(text)
    total, slack = figures.rounded(sum(weights), 2), min(2, len(weights) / 2)
    if "°" in typed and abs(total - 360) > slack:
        return Phrase(
            "These angles add up to {total}°, not 360°. They will be scaled to fit.", total=total
        )
    if "%" not in typed or abs(total - 100) <= slack:
        return None
    return Phrase(
        "These percentages add up to {total}%, not 100%. They will be scaled to fit.",
        total=total,
    )


def parse_allocation(text: str, bins: int, tokens: int | None = None) -> Board:
    """A pile for each bin, such as "0,2,3,5", adding up to `tokens` if that is given."""
    return checked_board([_number(item) for item in _items(_tidy(text))], bins, tokens)


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal("That text is too long: the limit is {limit} characters.", limit=LONGEST_TEXT)
    # Spanish and Portuguese keyboards have an ordinal sign, which passes for that of degrees.
    text = re.sub("[º˚]", "°", figures.plain(text))
    return re.sub(r"[^\S\t\r\n]+", " ", text).strip("[]() \t\r\n,;")


def _without_degrees(text: str) -> str:
    """The sign ends a weight, as a semicolon does."""
    if "°" not in text:
        return text
    *angles, rest = (angle.strip(" \t\r\n,;") for angle in text.split("°"))
    if rest or any(re.search(r"[\s;%]", angle) for angle in angles):
        raise Refusal("Write all of the weights as angles, or none of them.")
    return ";".join(angles)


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
    if (number := figures.exact_in(item)) is None:
        raise Refusal("“{text}” is not a number. Type a list such as 1, 2, 3.", text=item[:40])
    return number
