"""`make translations`: bring each .po file up to date with the code, and compile it.

The compiled files are committed, so that installing needs no gettext.
"""

import sys
from collections.abc import Collection
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from scripts import messages

LANGUAGES = ("es", "de", "fr")
# Babel insists on dates. Fixed ones keep the files the same until a sentence changes.
_DATED = datetime(2026, 12, 25, tzinfo=UTC)


def folder(language: str) -> Path:
    return messages.ROOT / "locale" / language / "LC_MESSAGES"


def translated(language: str) -> dict[str, str]:
    source = folder(language) / "django.po"
    entries = pofile.read_po(BytesIO(source.read_bytes() if source.exists() else b""))
    return {str(e.id): str(e.string) for e in entries if e.id and e.string and not e.fuzzy}


def files(
    language: str, found: dict[str, set[Path]], on_phones: Collection[str]
) -> dict[str, bytes]:
    """What a language's folder should hold. Phones get a smaller catalogue of their own."""
    known = translated(language)
    whole, small = _catalogue(language), _catalogue(language)
    for text, places in sorted(found.items(), key=lambda item: (min(item[1]), item[0])):
        entry = whole.add(text, known.get(text, ""), [(p.as_posix(), 0) for p in sorted(places)])
        entry.flags.clear()  # Babel takes any percent sign for a format.
        if text in on_phones:
            small.add(text, known.get(text, ""))
    written = {name: BytesIO() for name in ("django.po", "django.mo", "phone.mo")}
    pofile.write_po(written["django.po"], whole, width=0, include_lineno=False)
    mofile.write_mo(written["django.mo"], whole)
    mofile.write_mo(written["phone.mo"], small)
    return {name: content.getvalue() for name, content in written.items()}


def _catalogue(language: str) -> Catalog:
    return Catalog(
        locale=language,
        header_comment="# Model-made translations. Corrections from native speakers are welcome.",
        project="Survival",
        version="1",
        msgid_bugs_address=" ",
        creation_date=_DATED,
        revision_date=_DATED,
        last_translator="Model-made",
        language_team="None",
        fuzzy=False,
    )


def main() -> None:
    found, on_phones = messages.everything(), messages.for_phones()
    for language in sys.argv[1:] or LANGUAGES:
        folder(language).mkdir(parents=True, exist_ok=True)
        for name, content in files(language, found, on_phones).items():
            (folder(language) / name).write_bytes(content)
        print(
            f"{language}: {len(found.keys() - translated(language).keys())} of {len(found)} missing"
        )


if __name__ == "__main__":
    main()
