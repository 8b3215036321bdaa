"""Keeps what an agenda says about a game true of the game that it has set up.

An agenda holds plain text, so that its file and a room's copy can be read as they are. A line that
Survival wrote is known by its words, in any language, and is replaced in that language by the line
that fits. Any other line is the facilitator's own, and is never touched.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.utils import translation
from msgspec.structs import replace

from survival.engine import typed_text
from survival.engine.game import GAMES, game_named
from survival.engine.guide import Cue
from survival.engine.wording import Phrase, Refusal
from survival.web.catalogues import translate
from survival.workshops.agenda import descriptions, shipped_lines
from survival.workshops.agenda.agenda import Agenda, AnyStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep

# The lines of every release, which saved agendas hold however they have been reworded since.
_RELEASED = Path(__file__).with_name("released_lines.json")
_MARKS = {cue.mark: cue for cue in Cue}


class _Origin(NamedTuple):
    cue: Cue
    language: str


def reworded(agenda: Agenda) -> Agenda:
    agenda = replace(agenda, steps=tuple(_predicting(agenda, n) for n in range(len(agenda.steps))))
    steps = tuple(_step(agenda, n) for n in range(len(agenda.steps)))
    return replace(agenda, about=_about(agenda), steps=steps)


def predicting(step: QuestionStep, game: str) -> QuestionStep:
    """Of another game, unless it is in the facilitator's own words, which would then mislead."""
    is_stock = any(origin.cue is Cue.FORECAST for origin in _origins(step.question.text))
    if not (is_stock and game_named(game).scoring):
        return step
    return replace(step, question=replace(step.question, predicts=game))


def _about(agenda: Agenda) -> str:
    """A description that Survival wrote of other rounds is dropped, as none could replace it."""
    is_true_of = _known_descriptions().get(typed_text.tidy(agenda.about))
    return "" if is_true_of and not is_true_of(list(agenda.rounds.values())) else agenda.about


def _predicting(agenda: Agenda, index: int) -> AnyStep:
    """A prediction of a game that is never played turns to the round that does come."""
    step, games = agenda.steps[index], [r.game for n, r in agenda.rounds.items() if n > index]
    if not (isinstance(step, QuestionStep) and games) or step.question.predicts in (None, *games):
        return step
    return predicting(step, games[0])


def _step(agenda: Agenda, index: int) -> AnyStep:
    def fitted(text: str) -> str:
        return "\n".join(_line(line, agenda, index) for line in text.split("\n"))

    step = agenda.steps[index]
    return replace(step, notes=fitted(step.notes)).reworded(fitted)


def _line(line: str, agenda: Agenda, index: int) -> str:
    """A line that several cues share stays for as long as it fits any of them."""
    fitting = []
    for cue, language in _origins(line):
        # A round that is still being typed in the editor may make no sense yet.
        with suppress(Refusal):
            if words := _words(cue, agenda, index):
                fitting.append(_said(words, language))
    return fitting[0] if fitting and typed_text.tidy(line) not in fitting else line


def _words(cue: Cue, agenda: Agenda, index: int) -> Phrase | None:
    step = agenda.steps[index]
    predicts = step.question.predicts if isinstance(step, QuestionStep) else None
    if cue is Cue.FORECAST:
        scoring = game_named(predicts).scoring if predicts else None
        return scoring.forecast if scoring else None
    if cue is Cue.CONFIDENCE:
        # Both times must have the same words, or their answers are not compared.
        about = next(iter(agenda.rounds), None)
    elif cue.looks_ahead:
        ahead = (n for n, r in agenda.rounds.items() if n >= index and predicts in (None, r.game))
        about = next(ahead, None)
    else:
        about = max((n for n in agenda.rounds if n < index), default=None)
    if about is None:
        return None
    scene = agenda.rounds[about].scene(agenda.spot(about), index)
    lines = game_named(scene.game).guide.lines.get(cue, ())
    return next((line.words for line in lines if line.fits(scene)), shipped_lines.LINES[cue])


def _said(words: Phrase, language: str) -> str:
    with translation.override(language):
        return typed_text.tidy(words.render(translate))


def _origins(line: str) -> list[_Origin]:
    """A shipped agenda has a cue in place of each such line, for the language of the page."""
    if cue := _MARKS.get(line):
        return [_Origin(cue, translation.get_language() or settings.LANGUAGE_CODE)]
    return _known().get(typed_text.tidy(line), [])


@cache
def _known() -> Mapping[str, list[_Origin]]:
    """A line that a language leaves in English counts as English."""
    released = msgspec.json.decode(_RELEASED.read_bytes(), type=dict[Cue, dict[str, list[str]]])
    found: dict[str, dict[Cue, str]] = defaultdict(dict)
    for cue in Cue:
        for language, _ in settings.LANGUAGES:
            current = [_said(words, language) for words in _every_line(cue)]
            for line in (*current, *released.get(cue, {}).get(language, ())):
                found[typed_text.tidy(line)].setdefault(cue, language)
    return {line: [_Origin(*each) for each in cues.items()] for line, cues in found.items()}


@cache
def _known_descriptions() -> Mapping[str, Callable[[Sequence[RoundStep]], bool]]:
    return {
        _said(words, language): is_true_of
        for words, is_true_of in descriptions.TRUE_OF
        for language, _ in settings.LANGUAGES
    }


def _every_line(cue: Cue) -> Iterator[Phrase]:
    for game in GAMES.values():
        yield from (line.words for line in game.guide.lines.get(cue, ()))
        if cue is Cue.FORECAST and game.scoring:
            yield game.scoring.forecast
    if cue in shipped_lines.LINES:
        yield shipped_lines.LINES[cue]
