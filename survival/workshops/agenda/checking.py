"""Checking an agenda before any room follows it, so that nothing in it fails on the day."""

import msgspec
from msgspec.structs import replace

from survival.engine import limits, searches, typed_text
from survival.engine.log import read
from survival.engine.wording import Refusal
from survival.workshops.agenda.agenda import Agenda, AnyStep


class _Outline(msgspec.Struct):
    steps: list[object]


def read_agenda(data: object, followed: bool = False) -> Agenda:
    """From decoded JSON. A refusal names the step.

    One that a room has `followed` is a record, so it may have a round that could never start.
    """
    steps = read(data, _Outline).steps
    if not 1 <= len(steps) <= limits.AGENDA_STEPS:
        raise Refusal("An agenda has from 1 to {limit} steps.", limit=limits.AGENDA_STEPS)
    for index, step in enumerate(steps):
        try:
            read(step, AnyStep)  # type: ignore[arg-type]
        except Refusal as refusal:
            raise _at_step(index, refusal) from None
    return clean_agenda(read(data, Agenda), followed)


def clean_agenda(agenda: Agenda, followed: bool = False) -> Agenda:
    if not (title := typed_text.clean_title(agenda.title)):
        raise Refusal("Please give the agenda a title.")
    steps = []
    for index in range(len(agenda.steps)):
        try:
            steps.append(clean_step(agenda, index, followed))
        except Refusal as refusal:
            raise _at_step(index, refusal) from None
    if len(about := typed_text.tidy(agenda.about)) > limits.NOTE_LENGTH:
        raise Refusal("A description can have up to {limit} characters.", limit=limits.NOTE_LENGTH)
    return replace(agenda, title=title, about=about, steps=tuple(steps))


def clean_step(agenda: Agenda, index: int, followed: bool = False) -> AnyStep:
    step = replace(agenda.steps[index], notes=typed_text.passage(agenda.steps[index].notes))
    if len(step.notes) > limits.SPEAKER_NOTES_LENGTH:
        raise Refusal(
            "The notes can have up to {limit} characters.", limit=limits.SPEAKER_NOTES_LENGTH
        )
    return step.cleaned(agenda.spot(index), followed)


def require_playable(agenda: Agenda, solver_seconds: float) -> None:
    """Unlike `clean_agenda`, this waits for what only a solver can tell."""
    with searches.in_all(solver_seconds):
        for index, round in agenda.rounds.items():
            try:
                round.try_out(agenda.spot(index), solver_seconds)
            except Refusal as refusal:
                raise _at_step(index, refusal) from None


def _at_step(index: int, refusal: Refusal) -> Refusal:
    return Refusal("Step {number}: {reason}", number=index + 1, reason=refusal)
