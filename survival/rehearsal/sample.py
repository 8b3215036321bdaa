"""A finished workshop to look at in the first minute. Bots play it afresh, by the real rules."""

from random import Random

from msgspec.structs import astuple, replace

from survival.engine.clock import wall_time
from survival.engine.game import game_named
from survival.engine.lifelike import LIFELIKE
from survival.engine.log import Millis
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.dry_run import DryRun
from survival.review import answers
from survival.review.archive.record import Record
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from survival.workshops.agenda import shipped
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.questions.commands import Ask, Close, Moderate
from survival.workshops.questions.question import Question
from survival.workshops.questions.state import all_asked

AGENDA = "90-minutes"
PLAYERS = 16
TABLES = 3
SEED = 3
_BEGAN_AGO: Millis = 3 * 60 * 60_000
_ANSWERING_SECONDS = 30
# How many beats of silence the facilitator sits through before a hint.
_PATIENCE = 15


def workshop(title: str) -> Record:
    """A shipped agenda's rounds and questions, and after its last round one more at tables."""
    run = DryRun(wall_time() - _BEGAN_AGO, Random(SEED), SEED)
    run.perform("facilitator", AddBots(PLAYERS, LIFELIKE))
    steps = shipped.AGENDAS[AGENDA]().steps
    rounds = [step for step in steps if isinstance(step, RoundStep)]
    for step in steps:
        if isinstance(step, RoundStep):
            _play(run, step, is_first=step is rounds[0])
        elif isinstance(step, QuestionStep):
            _ask(run, step.question)
        else:
            run.now += round(step.minutes * 60_000)
        if step is rounds[-1]:
            run.perform("facilitator", Split(TABLES))
            _play(run, rounds[0], is_first=False)
    return _record(run, title)


def _play(run: DryRun, step: RoundStep, is_first: bool) -> None:
    """A first try gets only the gentlest hint. Later ones get a stronger one at each stall."""
    run.perform("facilitator", StartRound(step.game, step.seconds, step.setup))
    lifelike = game_named(step.game).lifelike
    hints = lifelike.hints if lifelike else ()
    for hint in hints[:1] if is_first else hints[1:]:
        run.until_quiet(_PATIENCE)
        if run.draft.state.open_round:
            run.perform("facilitator", hint)
    run.play_out(LIFELIKE)


def _ask(run: DryRun, question: Question) -> None:
    run.perform("facilitator", Ask(*astuple(question)))
    run.let_pass(_ANSWERING_SECONDS)
    run.perform("facilitator", Close())
    if question.form == "text":
        run.perform("facilitator", Moderate(all_asked(run.draft.state)[-1].id))


def _record(run: DryRun, title: str) -> Record:
    entries = [replace(entry, command_key="") for entry in run.draft.entries]
    given = answers.by_event(entries, run.snapshot).items()
    return Record(
        title,
        {seat: f"Bot {seat}" for seat in run.draft.state.seats},
        {},
        entries,
        wordings=run.snapshot.directory.wordings,
        answers={seq: replace(a, seq=seq, verdict="shown") for seq, (_, a) in given},
    )
