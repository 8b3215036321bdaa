"""The translations that scripts use. Each is served as one script."""

import gettext

from django.conf import settings


def for_scripts() -> dict[str, dict[str, str]]:
    return {
        f"{language}{suffix}": _read(domain, language)
        for language, _ in settings.LANGUAGES
        for domain, suffix in (("django", ""), ("phone", "-phone"))
    }


def _read(domain: str, language: str) -> dict[str, str]:
    compiled = gettext.translation(domain, settings.LOCALE_PATHS[0], [language], fallback=True)
    entries: dict[object, str] = getattr(compiled, "_catalog", {})
    return {key: text for key, text in entries.items() if key and isinstance(key, str)}
