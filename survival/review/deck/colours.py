"""The theme's colours. An accent may be any colour, and text in it or on it must be readable."""

from collections.abc import Sequence

# As static/review/sponsor/colours.js, so that the deck and the document match.
_ENOUGH_CONTRAST = 5.5


def scheme(accent: str) -> dict[str, str]:
    """In the order that a theme lists them. Headings are `dk2`, and quiet text is `accent6`."""
    dark = _channels(accent)
    while _contrast_with_white(dark) < _ENOUGH_CONTRAST:
        dark = bytes(int(value * 0.95) for value in dark)
    readable = dark.hex().upper()
    return {
        "dk1": "1E211E",
        "lt1": "FFFFFF",
        "dk2": readable,
        "lt2": "F2F2EE",
        "accent1": _channels(accent).hex().upper(),
        "accent2": "B4B7AF",
        "accent3": "B86E00",
        "accent4": "3F6FA8",
        "accent5": "8A4F8F",
        "accent6": "555A52",
        "hlink": readable,
        "folHlink": "555A52",
    }


def text_on(accent: str) -> str:
    return "bg1" if _contrast_with_white(_channels(accent)) >= 4 else "tx1"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _contrast_with_white(channels: Sequence[int]) -> float:
    """As WCAG measures it."""
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (value / 255 for value in channels)
    )
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))
