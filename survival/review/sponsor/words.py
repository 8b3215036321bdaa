"""Sentences as plain text in the reader's language, which a page and a deck can both show."""

from collections.abc import Iterable

from survival.engine.directory import Directory
from survival.engine.wording import Phrase, WhichGroup
from survival.web.catalogues import translate


def in_words(phrase: Phrase, listed: Directory) -> str:
    return _named(phrase, listed).render(translate, listed.name)


def in_a_paragraph(phrases: Iterable[Phrase], listed: Directory) -> str:
    return " ".join(in_words(phrase, listed) for phrase in phrases)


def _named(phrase: Phrase, listed: Directory) -> Phrase:
    def named(value: object) -> object:
        if isinstance(value, WhichGroup):
            return listed.groups.get(value.number) or Phrase("Group {number}", number=value.number)
        if isinstance(value, list):
            return [named(each) for each in value]
        return _named(value, listed) if isinstance(value, Phrase) else value

    return Phrase(phrase.text, **{key: named(value) for key, value in phrase.values.items()})
