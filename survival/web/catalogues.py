"""Translations: of phrases on the server, and as the catalogues that scripts use."""

import gettext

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


def _read(domain: str, language: str) -> Catalogue:
    """A plural's forms are a list. The empty key says which form each count up to 199 takes.

    That is all that a script needs, because beyond 100 only the last two digits matter.
    """
    folder = translation.to_locale(language)
    compiled = gettext.translation(domain, settings.LOCALE_PATHS[0], [folder], fallback=True)
    if not isinstance(compiled, gettext.GNUTranslations):
        return {}
    entries: dict[str | tuple[str, int], str] = vars(compiled)["_catalog"]
    plurals: dict[str, list[str]] = {}
    for singular, form in sorted(key for key in entries if isinstance(key, tuple)):
        plurals.setdefault(singular, []).append(entries[singular, form])
    forms = "".join(str(vars(compiled)["plural"](count)) for count in range(200))
    sentences = {key: text for key, text in entries.items() if isinstance(key, str)}
    return {**sentences, **plurals, "": forms}
