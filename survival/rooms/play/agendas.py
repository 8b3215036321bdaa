"""Checking an agenda before any room follows it, so that nothing in it fails on the day."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from survival.rooms import agenda as plans
from survival.rooms import limits, patience
from survival.rooms.agenda import Agenda, AgendaStep
from survival.rooms.game import game_named
from survival.rooms.log import read
from survival.rooms.optional import DealsSilos, KeepsScore, NamesSlides, setup_for
from survival.rooms.play import names, typed
from survival.rooms.slides import Words
from survival.rooms.wording import Phrase, Refusal

_EXAMPLE_GROUP = 12


class _Outline(msgspec.Struct):
    steps: list[object]


def read_agenda(data: object) -> Agenda:
    """From decoded JSON. A refusal names the step."""
    steps = read(data, _Outline).steps
    if not 1 <= len(steps) <= limits.AGENDA_STEPS:
        raise Refusal("An agenda has from 1 to {limit} steps.", limit=limits.AGENDA_STEPS)
    for index, step in enumerate(steps):
        try:
            read(step, AgendaStep)  # type: ignore[arg-type]
        except Refusal as refusal:
            raise _at_step(index, refusal) from None
    return clean_agenda(read(data, Agenda))


def clean_agenda(agenda: Agenda) -> Agenda:
    if not (title := names.clean_title(agenda.title)):
        raise Refusal("Please give the agenda a title.")
    steps = []
    for index in range(len(agenda.steps)):
        try:
            steps.append(_clean_step(agenda, index))
        except Refusal as refusal:
            raise _at_step(index, refusal) from None
    if len(about := names.tidy(agenda.about)) > limits.NOTE_LENGTH:
        raise Refusal("A description can have up to {limit} characters.", limit=limits.NOTE_LENGTH)
    return replace(agenda, title=title, about=about, steps=tuple(steps))


def slide_titles(name: str) -> Mapping[str, Phrase]:
    """All that a debrief of this game can show, by topic."""
    game = game_named(name)
    own = game.slide_titles if isinstance(game, NamesSlides) else {}
    if not isinstance(game, KeepsScore):
        return own
    return {
        plans.FORECAST: Phrase("What we predicted, and what happened"),
        **own,
        plans.EARLIER_GROUPS: Phrase("This group and earlier groups"),
    }


def _at_step(index: int, refusal: Refusal) -> Refusal:
    return Refusal("Step {number}: {reason}", number=index + 1, reason=refusal)


def _clean_step(agenda: Agenda, index: int) -> AgendaStep:
    step = replace(agenda.steps[index], notes=typed.passage(agenda.steps[index].notes))
    if len(step.notes) > limits.SPEAKER_NOTES_LENGTH:
        raise Refusal(
            "The notes can have up to {limit} characters.", limit=limits.SPEAKER_NOTES_LENGTH
        )
    match step:
        case plans.QuestionStep():
            return replace(step, question=typed.clean_question(step.question))
        case plans.RoundStep():
            _require_playable(step)
        case plans.RulesStep():
            if agenda.round_after(index) is None:
                raise Refusal("The rules need a round after them.")
        case plans.DebriefStep():
            return replace(step, slides=_known_slides(agenda, index, step))
        case _:
            words = typed.clean_words(Words(step.title, step.text))
            if isinstance(step, plans.SlideStep) and words == Words():
                raise Refusal("Please give the slide a heading or some text.")
            if isinstance(step, plans.BreakStep) and not step.minutes:
                raise Refusal("A break lasts at least a minute.")
            return replace(step, title=words.title, text=words.text)
    return step


def _require_playable(step: plans.RoundStep) -> None:
    game = game_named(step.game)
    if step.silos and not isinstance(game, DealsSilos):
        raise Refusal("This game cannot be played in silos.")
    # A game checks a set-up before it asks its solver, whose answer is not needed here.
    with patience.limited(), suppress(patience.NotReady):
        setup = setup_for(game, step.setup, _EXAMPLE_GROUP)
        game.start(setup, range(1, _EXAMPLE_GROUP + 1), step.seconds, Random(0))


def _known_slides(agenda: Agenda, index: int, step: plans.DebriefStep) -> tuple[str, ...]:
    if (before := agenda.round_before(index)) is None:
        raise Refusal("A debrief needs a round before it.")
    if not step.slides:
        raise Refusal("Choose at least one slide.")
    if unknown := [topic for topic in step.slides if topic not in slide_titles(before[1].game)]:
        raise Refusal("That round’s game has no slide called “{name}”.", name=unknown[0])
    return tuple(dict.fromkeys(step.slides))
