"""No room records a language. But its ready-made questions were worded in the facilitator's."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.utils import translation

from survival.engine.directory import Directory
from survival.engine.game import GAMES
from survival.engine.guide import Cue
from survival.engine.wording import Phrase
from survival.web.catalogues import translate
from survival.workshops.agenda.shipped_lines import LINES
from survival.workshops.questions.question import Question

# Each has its translations from where it is shipped.
_ELSEWHERE = (
    "Rehearsal",
    "Not at all true",
    "On Monday I will…",
    "What held us back the most?",
    "What does another team need from us, that we could spare?",
    "We had no shared plan",
    "We ran out of time",
    "Nothing held us back",
)


class Known(NamedTuple):
    language: str
    english: str
    cue: Cue | None


def recognised(text: str) -> Known | None:
    return _ready_made().get(text)


def of(directory: Directory) -> str:
    """That of the latest ready-made words in the room, or else the server's own."""
    worded = (directory.wordings[seq] for seq in sorted(directory.wordings, reverse=True))
    texts = (t for q in worded if isinstance(q, Question) for t in (q.text, q.low, *q.choices))
    found = next(filter(None, map(recognised, texts)), None) or recognised(directory.title)
    return found.language if found else settings.LANGUAGE_CODE


def spelt(said: Phrase, directory: Directory) -> str:
    with translation.override(of(directory)):
        return said.render(translate)


@cache
def _ready_made() -> Mapping[str, Known]:
    known: dict[str, Known] = {}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for english, cue in _lines():
                known.setdefault(translate(english), Known(language, english, cue))
    return known


def _lines() -> Iterator[tuple[str, Cue | None]]:
    phrases: list[tuple[Phrase, Cue]] = [(phrase, cue) for cue, phrase in LINES.items()]
    for game in GAMES.values():
        phrases += [(line.words, cue) for cue, own in game.guide.lines.items() for line in own]
        phrases += [(game.scoring.forecast, Cue.FORECAST)] if game.scoring else []
    yield from ((phrase.text, cue) for phrase, cue in phrases)
    yield from ((text, None) for text in _ELSEWHERE)
