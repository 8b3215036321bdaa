"""`make translations`: bring each .po file up to date with the code, and compile it.

The compiled files are committed, so that installing needs no gettext.
"""

import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from scripts import messages
from scripts.messages import Message

COMPLETE = ("es", "de", "fr")
# These have what participants see. A facilitator's own pages fall back to English.
FOR_PARTICIPANTS = ("pt", "ar", "zh_Hans")
LANGUAGES = (*COMPLETE, *FOR_PARTICIPANTS)
# Babel insists on dates. Fixed ones keep the files the same until a sentence changes.
_DATED = datetime(2026, 12, 25, tzinfo=UTC)


def folder(language: str) -> Path:
    return messages.ROOT / "locale" / language / "LC_MESSAGES"


def wanted(language: str) -> dict[str, Message]:
    found = messages.everything()
    read = found.keys() if language in COMPLETE else messages.for_participants()
    return {text: found[text] for text in read}


def translated(language: str) -> dict[str, str | tuple[str, ...]]:
    """Each sentence's translation, or all the forms of a plural's."""
    source = folder(language) / "django.po"
    entries = pofile.read_po(BytesIO(source.read_bytes() if source.exists() else b""))
    known: dict[str, str | tuple[str, ...]] = {}
    for entry in entries:
        if not entry.id or not entry.string or entry.fuzzy:
            continue
        if isinstance(entry.id, str):
            known[entry.id] = str(entry.string)
        elif all(entry.string):
            known[entry.id[0]] = tuple(entry.string)
    return known


def missing(language: str) -> list[str]:
    known = translated(language)
    return sorted(
        text for text, each in wanted(language).items() if not _fits(each, known.get(text))
    )


def _fits(message: Message, words: object) -> bool:
    return isinstance(words, tuple if message.plural else str)


def files(language: str, known: Mapping[str, str | tuple[str, ...]]) -> dict[str, bytes]:
    """What a language's folder should hold. Phones get a smaller catalogue of their own."""
    source, whole, small = (_catalogue(language) for _ in range(3))
    found, on_phones = wanted(language), messages.for_phones()
    for text in sorted(found, key=lambda text: (min(found[text].files), text)):
        message = found[text]
        key = (text, message.plural) if message.plural else text
        words = known[text] if _fits(message, known.get(text)) else None
        places = [(file.as_posix(), 0) for file in sorted(message.files)]
        source.add(key, words, places).flags.clear()  # Babel takes any percent sign for a format.
        for compiled in (whole, small) if text in on_phones else (whole,):
            if words:
                compiled.add(key, words)
    written = {name: BytesIO() for name in ("django.po", "django.mo", "phone.mo")}
    pofile.write_po(written["django.po"], source, width=0, include_lineno=False)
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
    for language in sys.argv[1:] or LANGUAGES:
        folder(language).mkdir(parents=True, exist_ok=True)
        for name, content in files(language, translated(language)).items():
            (folder(language) / name).write_bytes(content)
        print(f"{language}: {len(missing(language))} of {len(wanted(language))} missing")


if __name__ == "__main__":
    main()
