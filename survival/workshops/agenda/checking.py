"""Checking an agenda before any room follows it, so that nothing in it fails on the day."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

import msgspec
from msgspec.structs import replace

from survival.engine import limits, searches
from survival.engine.game import game_named
from survival.engine.guide import Scene
from survival.engine.log import read
from survival.engine.rounds import events, starting
from survival.engine.state import RoomState, Seat
from survival.engine.wording import Phrase, Refusal
from survival.rooms.seats import names
from survival.workshops.agenda import agenda as plans
from survival.workshops.agenda import route
from survival.workshops.agenda.agenda import Agenda, AgendaStep
from survival.workshops.questions import cleaning
from survival.workshops.questions.state import Place, Workshop
from survival.workshops.slides.events import Words

_EXAMPLE_GROUP = 12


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
            read(step, AgendaStep)  # type: ignore[arg-type]
        except Refusal as refusal:
            raise _at_step(index, refusal) from None
    return clean_agenda(read(data, Agenda), followed)


def clean_agenda(agenda: Agenda, followed: bool = False) -> Agenda:
    if not (title := names.clean_title(agenda.title)):
        raise Refusal("Please give the agenda a title.")
    steps = []
    for index in range(len(agenda.steps)):
        try:
            steps.append(clean_step(agenda, index, followed))
        except Refusal as refusal:
            raise _at_step(index, refusal) from None
    if len(about := names.tidy(agenda.about)) > limits.NOTE_LENGTH:
        raise Refusal("A description can have up to {limit} characters.", limit=limits.NOTE_LENGTH)
    return replace(agenda, title=title, about=about, steps=tuple(steps))


def slide_titles(name: str) -> Mapping[str, Phrase]:
    """All that a debrief of this game can show, by topic."""
    game = game_named(name)
    if not game.scoring:
        return game.slide_titles
    return {
        plans.FORECAST: Phrase("What we predicted, and what happened"),
        **game.slide_titles,
        plans.EARLIER_GROUPS: Phrase("This group and earlier groups"),
    }


def require_playable(agenda: Agenda, solver_seconds: float) -> None:
    """Unlike `clean_agenda`, this waits for what only a solver can tell."""
    with searches.in_all(solver_seconds):
        for index in agenda.rounds:
            try:
                _try_out(agenda, index, solver_seconds)
            except Refusal as refusal:
                raise _at_step(index, refusal) from None


def scene(agenda: Agenda, round: int, seen_from: int) -> Scene:
    """Both are places among the steps."""
    step, before = agenda.rounds[round], agenda.round_before(round)
    again = before is not None and route.briefing(before[1]) == route.briefing(step)
    return Scene(
        step.game,
        step.setup,
        step.silos,
        agenda.remote,
        is_held(agenda, round, max(round, seen_from)),
        again,
    )


def is_held(agenda: Agenda, round: int, at: int) -> bool:
    """Whether the answer of that round's game is held back once the room has reached a step."""
    game, latest, held = agenda.rounds[round].game, None, False
    for index, step in enumerate(agenda.steps[: at + 1]):
        if isinstance(step, plans.RoundStep) and (latest := step.game) == game and not held:
            with suppress(Refusal):
                held = bool((started := _try_out(agenda, index)) and started.held)
        elif isinstance(step, plans.DebriefStep) and step.reveal and latest == game:
            held = False
    return held


def _at_step(index: int, refusal: Refusal) -> Refusal:
    return Refusal("Step {number}: {reason}", number=index + 1, reason=refusal)


def clean_step(agenda: Agenda, index: int, followed: bool = False) -> AgendaStep:
    step = replace(agenda.steps[index], notes=cleaning.passage(agenda.steps[index].notes))
    if len(step.notes) > limits.SPEAKER_NOTES_LENGTH:
        raise Refusal(
            "The notes can have up to {limit} characters.", limit=limits.SPEAKER_NOTES_LENGTH
        )
    match step:
        case plans.QuestionStep():
            return replace(step, question=cleaning.clean_question(step.question))
        case plans.RoundStep() if followed:
            route.briefing(step)  # The set-up must still be one that its game can read.
        case plans.RoundStep():
            _try_out(agenda, index)
        case plans.RulesStep():
            if agenda.round_after(index) is None:
                raise Refusal("The rules need a round after them.")
        case plans.DebriefStep():
            return replace(step, slides=_known_slides(agenda, index, step))
        case _:
            words = cleaning.clean_words(Words(step.title, step.text))
            if isinstance(step, plans.SlideStep) and words == Words():
                raise Refusal("Please give the slide a heading or some text.")
            if isinstance(step, plans.BreakStep) and not step.minutes:
                raise Refusal("A break lasts at least a minute.")
            return replace(step, title=words.title, text=words.text)
    return step


def _try_out(agenda: Agenda, index: int, solver_seconds: float = 0) -> events.RoundStarted | None:
    """Starts the round in an example room, just as Next will on the day, or raises the refusal.

    None if the solver had no time. A game checks all else in a set-up before it asks its solver.
    """
    step, room = agenda.rounds[index], _example_room(agenda, index)
    with searches.limited(solver_seconds), suppress(searches.NotReady):
        command = route.start_of(room, step, plans.Move(confirmed=True))
        started = starting.start(room, command, Random(0))[0]
        assert isinstance(started, events.RoundStarted)
        return started
    return None


def _example_room(agenda: Agenda, round: int) -> RoomState:
    """It has just reached the round. Some rules allow silos only at small tables."""
    people, tables = _EXAMPLE_GROUP, 1
    if agenda.rounds[round].silos:
        sizes = (s.table_size for s in agenda.steps[:round] if isinstance(s, plans.RulesStep))
        people, tables = 2 * min(next(filter(None, sizes), route.USUAL_TABLE), people), 2
    seats = {n: Seat(table=1 + n % tables) for n in range(1, people + 1)}
    return RoomState(seats=seats, tables=tables, workshop=Workshop(place=Place(0, 0, 0, round)))


def _known_slides(agenda: Agenda, index: int, step: plans.DebriefStep) -> tuple[str, ...]:
    if (before := agenda.round_before(index)) is None:
        raise Refusal("A debrief needs a round before it.")
    if not step.slides:
        raise Refusal("Choose at least one slide.")
    if unknown := [topic for topic in step.slides if topic not in slide_titles(before[1].game)]:
        raise Refusal(
            "The round before this debrief is of {game}, which has no slide called “{name}”. "
            "Choose the slides again.",
            game=game_named(before[1].game).title,
            name=unknown[0],
        )
    return tuple(dict.fromkeys(step.slides))
