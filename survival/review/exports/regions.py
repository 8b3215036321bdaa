"""Which form of CSV a reader's spreadsheet expects. That follows their region, not the page."""

from contextlib import suppress

from babel import Locale, UnknownLocaleError, localedata
from babel.core import get_global, parse_locale
from babel.numbers import get_decimal_symbol
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation.trans_real import parse_accept_lang_header


def separator(request: HttpRequest) -> str:
    """Where decimals have a comma, Excel expects semicolons between cells."""
    asked = [tag for tag, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))]
    # A browser may put a bare language before the same language with its region.
    own = [tag for tag in asked if tag.split("-")[0] == asked[0].split("-")[0]]
    for tag in (*sorted(own, key=lambda tag: "-" not in tag), get_language() or "en"):
        with suppress(ValueError, UnknownLocaleError):
            return "semicolon" if get_decimal_symbol(_locale(tag)) == "," else "comma"
    return "comma"


def _locale(tag: str) -> Locale:
    """For a language that is foreign to its region, the region's own way of writing numbers."""
    language, region, *_ = parse_locale(tag, sep="-")
    if region and not localedata.exists(f"{language}_{region}"):
        return Locale.parse(get_global("likely_subtags").get(f"und_{region}", "en"))
    return Locale(language, region)
