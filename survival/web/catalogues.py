"""Translations: of phrases on the server, and as the catalogues that scripts use."""

import gettext
from pathlib import Path

from babel.messages import mofile
from django.conf import settings
from django.utils import translation

from survival.engine.wording import Counted, Translator

Catalogue = dict[str, str | list[str]]


class _ForTheRequest(Translator):
    @property
    def language(self) -> str:
        return translation.get_language() or "en"

    def __call__(self, text: str) -> str:
        if isinstance(text, Counted):
            return translation.ngettext(text.singular, text.plural, text.number)
        return translation.gettext(text)


# For `Phrase.render`, into the language of the request.
translate = _ForTheRequest()


def for_scripts() -> dict[str, Catalogue]:
    return {
        f"{language}{suffix}": _read(domain, language)
        for language, _ in settings.LANGUAGES
        for domain, suffix in (("django", ""), ("phone", "-phone"))
    }


def key_of(text: str) -> str:
    """As `keyOf` in static/survival/text.js. It spares a phone a second copy of the English."""
    key = 0
    for character in text:
        key = (key * 131 + ord(character)) % 999_999_937
    return str(key)


def _read(domain: str, language: str) -> Catalogue:
    """A plural's forms are a list. The empty key says which form each count up to 199 takes.

    That is all that a script needs, because beyond 100 only the last two digits matter.
    """
    folder = Path(settings.LOCALE_PATHS[0], translation.to_locale(language), "LC_MESSAGES")
    if not (file := folder / f"{domain}.mo").exists():
        return {}
    with file.open("rb") as opened:
        compiled = mofile.read_mo(opened)
    entries: Catalogue = {}
    for message in (message for message in compiled if message.id):
        if isinstance(message.id, str):
            entries[key_of(message.id)] = str(message.string)
        else:
            entries[key_of(message.id[0])] = list(message.string or ())
    form_of = gettext.c2py(compiled.plural_expr)
    return {**entries, "": "".join(str(form_of(count)) for count in range(200))}
