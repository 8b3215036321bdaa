"""What the screens are shown of slides, questions and the agenda. Every view is an allow-list."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from survival.engine import activities
from survival.engine.game import game_named
from survival.engine.log import Millis
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Phrase
from survival.workshops.agenda import agenda as plans
from survival.workshops.agenda import checking
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.route import Route, Stop, for_the_day
from survival.workshops.questions import anonymity, results
from survival.workshops.questions.events import Answer, Verdict
from survival.workshops.questions.results import Card, QuestionView
from survival.workshops.questions.state import Place
from survival.workshops.slides.events import Purpose, Words

# The dashboard is sent this many answers of each verdict, however many there are.
ANSWERS_TO_READ = 60


class WordsView(Struct):
    seq: int
    purpose: Purpose
    title: str
    text: str
    until: Millis | None
    # The result of a round with real pieces, which is often counted only under the next slide.
    outcome: Phrase | None


class RecallView(Struct):
    round: int
    game: Phrase
    outcome: Phrase | None


class ComparisonView(Struct):
    meaning: Phrase
    higher_is_better: bool
    ours: float
    others: tuple[float, ...]


class Brand(Struct):
    accent: str
    # A digest of the logo, or empty.
    logo: str


class OwnAnswer(Struct):
    """Both are empty if an anonymous answer was given on another device, or by the facilitator."""

    question: int
    text: str
    value: float | None


class Pile(Struct):
    count: int
    # The first few of them.
    cards: list[Card]


class Inbox(Struct):
    """The free text of the question on show, before any of it reaches a shared screen."""

    waiting: Pile
    shown: Pile
    held: Pile


class AskedView(Struct):
    question: QuestionView
    answers: int
    round: int | None
    has_removed: bool


class StepView(Struct):
    kind: str
    # The facilitator's own words are a string.
    title: str | Phrase
    minutes: int
    # Whether it can be jumped to, and if so, whether that would start a round or end a hold.
    jump: Literal["shows", "starts", "reveals", "nothing"]


class StopView(Struct):
    step: int
    slide: Phrase | None
    notes: str
    starts_round: bool


class AgendaView(Struct):
    title: str
    remote: bool
    # The last is the end of the workshop.
    activities: list[StepView]
    now: StopView | None
    next: StopView | None
    can_go_back: bool
    # The step that Back leads to.
    back: int | None
    improvising: bool
    warning: Phrase | None
    # When the room reached this step, and when the plan has it begin.
    since: Millis
    planned: Millis | None
    # The next round, if it is played with real pieces, which have to be counted out beforehand.
    seatless_round: plans.RoundStep | None


def words(snapshot: Snapshot) -> WordsView | None:
    if not isinstance(step := snapshot.state.step, activities.ShowingWords):
        return None
    typed = snapshot.directory.wording(step.seq, Words) or Words()
    return WordsView(
        step.seq, step.purpose, typed.title, typed.text, step.until, _counted(snapshot, step)
    )


def _counted(snapshot: Snapshot, step: activities.ShowingWords) -> Phrase | None:
    round, beneath = snapshot.state.round, activities.uncovered(step)
    undebriefed = isinstance(beneath, activities.Debriefing) and beneath.slide is None
    if round and round.seatless and undebriefed and (outcome := round.outcome()):
        return None if outcome.figure is None else outcome.words
    return None


def open_question(snapshot: Snapshot) -> QuestionView | None:
    poll = snapshot.state.open_poll
    return results.question_view(snapshot, poll) if poll else None


def recalled(snapshot: Snapshot) -> RecallView | None:
    if not isinstance(step := snapshot.state.step, activities.Recalling):
        return None
    round = snapshot.state.rounds[step.round - 1]
    outcome = round.outcome()
    return RecallView(round.number, round.game.title, outcome.words if outcome else None)


def comparison(snapshot: Snapshot) -> ComparisonView | None:
    step, round = snapshot.state.step, snapshot.state.round
    if isinstance(step, activities.Comparing) and round and (scoring := round.game.scoring):
        scores = step.scores
        return ComparisonView(scoring.meaning, scoring.higher_is_better, scores.ours, scores.others)
    return None


def brand(snapshot: Snapshot) -> Brand | None:
    chosen = snapshot.directory.report
    return Brand(chosen.accent, snapshot.directory.logo) if chosen.on_projector else None


def own_answer(snapshot: Snapshot, seat: int, voice: str) -> OwnAnswer | None:
    if (poll := snapshot.state.open_poll) is None:
        return None
    given = anonymity.own(snapshot, poll, seat, voice)
    return OwnAnswer(poll.id, given.text, given.value) if given else None


def inbox(snapshot: Snapshot) -> Inbox | None:
    step = snapshot.state.step
    poll = (
        snapshot.state.workshop.poll(step.question) if isinstance(step, activities.Asking) else None
    )
    if poll is None or poll.asked.form != "text":
        return None
    if (known := anonymity.disclosed(snapshot, poll)).withheld:
        return None
    newest_first = results.in_reading_order(snapshot, poll, known)

    def pile(verdict: Verdict, answers: Sequence[Answer]) -> Pile:
        own = [answer for answer in answers if answer.verdict == verdict]
        return Pile(len(own), [results.card(answer) for answer in own[:ANSWERS_TO_READ]])

    # Those that wait have the oldest first, so that a new answer moves no button.
    waiting = pile("waiting", newest_first[::-1])
    return Inbox(waiting, pile("shown", newest_first), pile("held", newest_first))


def asked(snapshot: Snapshot) -> list[AskedView]:
    return [
        AskedView(
            results.question_view(snapshot, poll),
            anonymity.count(snapshot, poll),
            poll.round,
            results.has_removed(snapshot, poll),
        )
        for poll in snapshot.state.workshop.polls
        if poll.seq in snapshot.directory.wordings
    ]


def agenda(snapshot: Snapshot, has_earlier_groups: bool) -> AgendaView | None:
    place = snapshot.state.workshop.place
    if place is None or (plan := snapshot.directory.wording(place.agenda, Agenda)) is None:
        return None
    route = Route(snapshot.state, place, plan, has_earlier_groups)
    following, round = next(route.ahead(), None), route.next_round()
    back = next(route.behind(), None)
    return AgendaView(
        plan.title,
        plan.remote,
        [_step_view(route, index) for index in range(len(plan.steps) + 1)],
        None if place.step is None else _stop_view(route, Stop(place.step, place.topic)),
        _stop_view(route, following) if following else None,
        back is not None,
        back.step if back else None,
        place.improvising,
        route.warning(),
        place.since,
        _planned(plan, place),
        for_the_day(snapshot.state, round) if round and _is_seatless(round) else None,
    )


def is_phoneless(snapshot: Snapshot) -> bool:
    """Whether the room plays with real pieces, so that the screens should ask nobody to join."""
    state, step = snapshot.state, activities.uncovered(snapshot.state.step)
    if state.open_round or state.open_poll:
        return bool(state.open_round and state.open_round.seatless)
    place = state.workshop.place
    if place and (plan := snapshot.directory.wording(place.agenda, Agenda)):
        rounds = [each for each in plan.steps if isinstance(each, plans.RoundStep)]
        asks = any(isinstance(s, plans.QuestionStep | plans.WelcomeStep) for s in plan.steps)
        if asks or not place.improvising:
            return bool(rounds) and all(map(_is_seatless, rounds)) and not asks
    if isinstance(step, activities.Briefing):
        return bool(step.game and game_named(step.game).uses_real_chips(step.variant or {}))
    return bool(state.round and state.round.seatless)


def _is_seatless(round: plans.RoundStep) -> bool:
    return game_named(round.game).uses_real_chips(round.setup)


def step_title(plan: Agenda, index: int) -> str | Phrase:
    match step := plan.steps[index]:
        case plans.WelcomeStep():
            return step.title or Phrase("Welcome")
        case plans.SlideStep():
            return step.title or step.text.partition("\n")[0]
        case plans.BreakStep():
            return step.title or Phrase("A break")
        case plans.QuestionStep():
            return step.question.text
        case plans.RulesStep() if round := plan.round_after(index):
            return Phrase("The rules of {game}", game=game_named(round.game).title)
        case plans.RoundStep():
            return Phrase("A round of {game}", game=game_named(step.game).title)
    return Phrase("Debrief")


def _step_view(route: Route, index: int) -> StepView:
    if index == len(route.agenda.steps):
        return StepView("end", _last_title(route), 0, "shows")
    step, title = route.agenda.steps[index], step_title(route.agenda, index)
    view = StepView(plans.kind_of(step), title, step.minutes, "shows")
    if route.starts_round(Stop(index)):
        view.jump = "starts"
    elif not route.stops(index):
        view.jump = "nothing"
    elif route.reveals(index):
        view.jump = "reveals"
    return view


def _last_title(route: Route) -> Phrase:
    """Only someone with a seat gets a page."""
    rounds = route.agenda.rounds.values()
    if route.state.people() or not any(map(_is_seatless, rounds)):
        return Phrase("Thanks, and a page for everyone to keep")
    return Phrase("Thanks")


def _stop_view(route: Route, stop: Stop) -> StopView:
    activities, round = route.agenda.steps, route.agenda.round_before(stop.step)
    slide = checking.slide_titles(round[1].game).get(stop.topic) if round and stop.topic else None
    notes = activities[stop.step].notes if stop.step < len(activities) else ""
    return StopView(stop.step, slide, notes, route.starts_round(stop))


def _planned(plan: Agenda, place: Place) -> Millis | None:
    if place.timed_from is None or place.step is None:
        return None
    first, at = place.timed_from
    return at + 60_000 * (plan.minutes_before(place.step) - plan.minutes_before(first))
