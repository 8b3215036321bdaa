"""All that the editor knows of an agenda's rules. It asks after each change, and only draws."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from survival.catalogues import translate
from survival.engine import limits
from survival.engine.game import game_named
from survival.engine.log import plain, read
from survival.engine.wording import Phrase, Refusal
from survival.rooms.seats import names
from survival.workshops.agenda import agenda as plans
from survival.workshops.agenda import checking, rewording
from survival.workshops.agenda.agenda import (
    Agenda,
    AgendaStep,
    DebriefStep,
    QuestionStep,
    RoundStep,
)
from survival.workshops.questions.events import Question


class Asking(Struct, frozen=True):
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


def advise(asking: Asking) -> list[Advice]:
    if len(asking.steps) > limits.AGENDA_STEPS:
        raise Refusal("An agenda has from 1 to {limit} steps.", limit=limits.AGENDA_STEPS)
    typed = Agenda(title="", remote=asking.remote, steps=tuple(map(_read, asking.steps)))
    agenda = typed
    for index, game in sorted(asking.games_before.items()):
        if index in typed.rounds and typed.rounds[index].game != game:
            agenda = _following(agenda, index, game)
    agenda = rewording.reworded(agenda)
    return [_advice(agenda, index, step) for index, step in enumerate(typed.steps)]


def _read(data: object) -> AgendaStep:
    """What cannot be read is left for saving to explain, and meanwhile affects no other step."""
    try:
        step: AgendaStep = read(data, AgendaStep)  # type: ignore[arg-type]
        if isinstance(step, RoundStep):
            game_named(step.game)
    except Refusal:
        return plans.SlideStep(minutes=0)
    return step


def _following(agenda: Agenda, changed: int, was: str) -> Agenda:
    """With the steps that depend on a round brought over from the game that it had."""
    game, steps = agenda.rounds[changed].game, list(agenda.steps)
    later: list[str] = []
    for index, step in reversed(list(enumerate(steps))):
        if isinstance(step, DebriefStep) and agenda.round_before(index) == (
            changed,
            steps[changed],
        ):
            reveal = step.reveal and checking.is_held(agenda, changed, index - 1)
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
    old, new, known = game_named(was).guide, game_named(game).guide, checking.slide_titles(game)
    explained = any(t in old.explanation and t not in old.between_rounds for t in step.slides)
    instead = new.explanation if explained else new.between_rounds
    topics = (each for topic in step.slides for each in ([topic] if topic in known else instead))
    slides = tuple(dict.fromkeys(topics))
    return tuple(topic for topic in slides if topic in step.slides or topic not in later) or slides


def _advice(agenda: Agenda, index: int, typed: AgendaStep) -> Advice:
    step, before = agenda.steps[index], agenda.round_before(index)
    advice = Advice(_changes(plain(typed), step), None, None, [], False)
    try:
        if not isinstance(step, plans.WordsStep | QuestionStep):
            checking.clean_step(agenda, index)
        warning = next(_warnings(agenda, index), None)
    except Refusal as refusal:
        warning = refusal
    advice.warning = warning.render(translate) if warning else None
    if isinstance(step, plans.RulesStep) and (round := agenda.round_after(index)):
        advice.game = round.game
    if isinstance(step, DebriefStep):
        advice.offers_reveal = step.reveal
        if before:
            lacking, advice.game = _lacking(agenda, before[0], index), before[1].game
            advice.slides = [
                (topic, title.render(translate))
                for topic, title in checking.slide_titles(advice.game).items()
                if topic in step.slides or topic not in lacking
            ]
            advice.offers_reveal |= checking.is_held(agenda, before[0], index - 1)
    return advice


def _changes(typed: Mapping[str, Any], step: AgendaStep) -> dict[str, Any]:
    now = plain(step)
    return {
        name: now.get(name, False) for name in {**typed, **now} if typed.get(name) != now.get(name)
    }


def _lacking(agenda: Agenda, round: int, index: int) -> Collection[str]:
    with suppress(Refusal):  # The round's own step says what is wrong with it.
        scene = checking.scene(agenda, round, index)
        return game_named(scene.game).guide.lacks(scene)
    return ()


def _warnings(agenda: Agenda, index: int) -> Iterator[Phrase]:
    match step := agenda.steps[index]:
        case RoundStep():
            yield from _about_a_round(agenda, index, step)
        case DebriefStep():
            yield from _about_a_debrief(agenda, index, step)
        case QuestionStep(question=Question(predicts=str(game))):
            yield from _about_a_prediction(agenda, index, game)
        case QuestionStep(question=Question(form="scale")):
            earlier = _scales(agenda.steps[:index])
            if earlier and _scales([step])[0] not in earlier:
                yield Phrase(
                    "No earlier scale has the same words and labels, so the answers will not be "
                    "compared with earlier ones."
                )


def _about_a_round(agenda: Agenda, index: int, step: RoundStep) -> Iterator[Phrase]:
    earlier = agenda.steps[:index]
    if step.silos and not any(isinstance(s, plans.RulesStep) and s.table_size for s in earlier):
        yield Phrase(
            "A round in which no table can win alone needs tables. Seat people at tables in the "
            "rules step before it."
        )
    if (step.seconds or 0) > 60 * step.minutes:
        yield Phrase("The round’s clock runs for longer than the minutes that the agenda gives it.")
    if (before := agenda.round_before(index)) and not (
        checking.scene(agenda, index, index).again
        or any(isinstance(each, plans.RulesStep) for each in earlier[before[0] :])
    ):
        yield Phrase(
            "This round has other rules than the one before. Put a rules step in front of it."
        )
    if not _is_played_after(agenda, index, step.game) and checking.is_held(
        agenda, index, len(agenda.steps)
    ):
        yield Phrase("This round’s answer is held back, and no debrief after it reveals it.")


def _about_a_debrief(agenda: Agenda, index: int, step: DebriefStep) -> Iterator[Phrase]:
    before = agenda.round_before(index)
    assert before is not None
    game = game_named(before[1].game)
    if step.reveal and not checking.is_held(agenda, before[0], index - 1):
        yield Phrase(
            "This step reveals nothing, because no answer of {game} is held back here.",
            game=game.title,
        )
    if set(step.slides) <= set(_lacking(agenda, before[0], index)):
        yield Phrase("That round has none of these slides, so this step will be passed over.")
    spoils = not set(step.slides).isdisjoint(game.spoilers)
    if spoils and _is_played_after(agenda, index, game.name):
        yield Phrase(
            "One of these slides gives the game’s trick away, and the group plays it again later."
        )


def _about_a_prediction(agenda: Agenda, index: int, predicts: str) -> Iterator[Phrase]:
    round, game = agenda.round_after(index), game_named(predicts).title
    if not _is_played_after(agenda, index, predicts):
        yield Phrase("This predicts a round of {game}, and none comes after it.", game=game)
    elif round and round.game != predicts:
        yield Phrase("This predicts a round of {game}, but another game comes first.", game=game)


def _is_played_after(agenda: Agenda, index: int, game: str) -> bool:
    return any(n > index and round.game == game for n, round in agenda.rounds.items())


def _scales(steps: Sequence[AgendaStep]) -> list[list[str]]:
    asked = (step.question for step in steps if isinstance(step, QuestionStep))
    return [
        [names.tidy(words).casefold() for words in (each.text, each.low, each.high)]
        for each in asked
        if each.form == "scale"
    ]
