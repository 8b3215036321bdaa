"""Room codes, and the secrets in links, which people may have to type."""

import secrets
import unicodedata

from survival.engine import figures

# No two of these are mistaken for each other from the back of a hall: no O, I, S, Z, B, G or V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_link_token() -> str:
    """69 bits that can still be typed on the projector's computer."""
    return new_code(16)


def tidy(typed: str) -> str:
    """A code as people type it: any case, width or digits, with spaces and any kind of dash."""
    code = figures.plain_digits(unicodedata.normalize("NFKC", typed[:100]))
    return "".join(c for c in code.upper() if c.isalnum())
