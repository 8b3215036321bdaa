"""The direction of typed text, for templates. static/survival/dom.js has the same rule."""

import unicodedata

from django.template import Library

register = Library()


@register.filter
def direction(text: object) -> str:
    """That of most of its words. A browser would go by the first, which may be a product's name."""
    initials = [c for word in str(text).split() if (c := next(filter(str.isalpha, word), ""))]
    leftwards = sum(unicodedata.bidirectional(letter) in ("R", "AL") for letter in initials)
    if not leftwards:
        return "auto"
    return "rtl" if 2 * leftwards >= len(initials) else "ltr"
