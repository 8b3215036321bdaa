"""All that the editor knows of an agenda's rules. It asks after each change, and only draws."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.game import game_named
from survival.engine.log import plain, read
from survival.engine.timing import Experience
from survival.engine.wording import Refusal
from survival.web.catalogues import translate
from survival.workshops.agenda import checking, rewording
from survival.workshops.agenda.agenda import Agenda, AnyStep
from survival.workshops.agenda.steps.debrief import DebriefStep, lacking, slide_titles
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep, is_held, round_after, round_before
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.agenda.steps.slide import SlideStep


class Edited(Struct, frozen=True):
    """An agenda as it stands in the editor, where any step may be half written."""

    steps: list[object]
    remote: bool = False
    # The game that each of these rounds had, before it was changed since the editor last asked.
    games_before: Mapping[int, str] = {}


class Advice(Struct):
    """About one step."""

    # The fields that must change, so that it fits the rounds around it.
    follows: dict[str, Any]
    warning: str | None
    # Whose rules it shows, or whose round it debriefs.
    game: str | None
    # The topics and titles that a debrief can choose from.
    slides: list[tuple[str, str]]
    offers_reveal: bool


def advise(edited: Edited, known: Callable[[str], Experience]) -> list[Advice]:
    """`known` gives what the author's earlier groups say about a game."""
    if len(edited.steps) > limits.AGENDA_STEPS:
        raise Refusal("An agenda has from 1 to {limit} steps.", limit=limits.AGENDA_STEPS)
    typed = Agenda(title="", remote=edited.remote, steps=tuple(map(_read, edited.steps)))
    agenda = typed
    for index, game in sorted(edited.games_before.items()):
        if index in typed.rounds and typed.rounds[index].game != game:
            agenda = _following(agenda, index, game)
    agenda = rewording.reworded(agenda)
    return [_advice(agenda, index, step, known) for index, step in enumerate(typed.steps)]


def _read(data: object) -> AnyStep:
    """What cannot be read is left for saving to explain, and meanwhile affects no other step."""
    try:
        step: AnyStep = read(data, AnyStep)  # type: ignore[arg-type]
        if isinstance(step, RoundStep):
            game_named(step.game)
    except Refusal:
        return SlideStep(minutes=0)
    return step


def _following(agenda: Agenda, changed: int, was: str) -> Agenda:
    """With the steps that depend on a round brought over from the game that it had."""
    game, steps = agenda.rounds[changed].game, list(agenda.steps)
    later: list[str] = []
    for index, step in reversed(list(enumerate(steps))):
        if isinstance(step, DebriefStep) and round_before(agenda.spot(index)) == (
            changed,
            steps[changed],
        ):
            reveal = step.reveal and is_held(agenda.spot(index - 1), game)
            slides = _slides_for(step, was, game, later)
            steps[index] = replace(step, slides=slides, reveal=reveal)
            later += slides
        elif isinstance(step, QuestionStep) and step.question.predicts == was:
            predicted = (n for n, r in agenda.rounds.items() if n > index and r.game == was)
            if index < changed < next(predicted, len(steps)):
                steps[index] = rewording.predicting(step, game)
    return replace(agenda, steps=tuple(steps))


def _slides_for(step: DebriefStep, was: str, game: str, later: Collection[str]) -> tuple[str, ...]:
    """Slides that explained the old game give way to those that explain the new one.

    A step that has other slides does not gain one that a later debrief of the round shows.
    """
    old, new, known = game_named(was).guide, game_named(game).guide, slide_titles(game)
    explained = any(t in old.explanation and t not in old.between_rounds for t in step.slides)
    instead = new.explanation if explained else new.between_rounds
    own = [topic for topic in step.slides if topic not in _film(was)] or step.slides
    topics = (each for topic in own for each in ([topic] if topic in known else instead))
    slides = tuple(dict.fromkeys([*_film(game), *topics]))
    return tuple(topic for topic in slides if topic in step.slides or topic not in later) or slides


def _film(name: str) -> list[str]:
    game = game_named(name)
    return list(game.slide_titles)[:1] if game.opens_with_a_film else []


def _advice(
    agenda: Agenda, index: int, typed: AnyStep, known: Callable[[str], Experience]
) -> Advice:
    step, spot = agenda.steps[index], agenda.spot(index)
    before = round_before(spot)
    advice = Advice(_changes(plain(typed), step), None, None, [], False)
    try:
        if not step.is_typed:
            checking.clean_step(agenda, index)
        warning = next(step.warnings(spot), None)
        if isinstance(step, RoundStep) and step.seconds and not warning:
            warning = step.too_short(spot, known(step.game))
    except Refusal as refusal:
        warning = refusal
    advice.warning = warning.render(translate) if warning else None
    if isinstance(step, RulesStep) and (round := round_after(spot)):
        advice.game = round.game
    if isinstance(step, DebriefStep):
        advice.offers_reveal = step.reveal
        if before:
            absent, advice.game = lacking(spot), before[1].game
            advice.slides = [
                (topic, title.render(translate))
                for topic, title in slide_titles(advice.game).items()
                if topic in step.slides or topic not in absent
            ]
            advice.offers_reveal |= is_held(spot.at(index - 1), before[1].game)
    return advice


def _changes(typed: Mapping[str, Any], step: AnyStep) -> dict[str, Any]:
    now = plain(step)
    return {
        name: now.get(name, False) for name in {**typed, **now} if typed.get(name) != now.get(name)
    }
