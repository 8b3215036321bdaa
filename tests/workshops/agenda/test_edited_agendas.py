"""Every shipped agenda, and copies with other puzzles and games, played to the end by Next."""

import json
import re

import pytest

from bank import commands as bank
from bank.rulebooks.puzzles import PUZZLES
from knockmdown import commands as dice
from survival.engine import screens
from survival.engine.log import Role, plain
from survival.engine.rounds import commands
from survival.workshops.agenda import library, shipped
from survival.workshops.agenda.commands import Next
from survival.workshops.agenda.state import Following
from survival.workshops.agenda.steps.debrief import DebriefStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import round_after
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.questions.commands import Close, GiveAnswer
from survival.workshops.questions.state import open_question
from survival.workshops.slides.words import Words
from tests.group import Group
from tests.paths import FIXTURES
from tests.review.workshop import page_data
from tests.workshops.agenda.editing import Editor

PEOPLE = 8
MORNING = FIXTURES / "morning-v1.agenda.json"
OWN_RULES = json.loads(MORNING.read_bytes())["steps"][4]["setup"]["rules"]


def puzzle_of(round):
    return round.game == "bank" and round.setup.get("rules", "classic")


def usual_dice(round):
    return round.setup.get("dice") == "2d6"


# Words that give a game or a set-up away, and the rounds of which they can be said.
TELLTALES = {
    r"domino|chip|surviv|\bbank|Rule \d|gentlest hint": lambda round: round.game == "bank",
    r"token|best board|empty board|\broll|odds|lucky|a chance": lambda round: (
        round.game == "knockmdown"
    ),
    r"\bdice\b|totals 2 to 12|the grid": usual_dice,
    r"spinner": lambda round: round.setup.get("weights"),
    r"twelve": lambda round: round.setup.get("tokens") == 12,
    r"already safe|give up safety|safe to do": lambda round: puzzle_of(round) == "classic",
    r"the bag|banker|hold it up": lambda round: round.setup.get("real_chips"),
    r"No table can win|another table|harder": lambda round: round.silos,
    r"cannot see each other": lambda round: not round.setup.get("open_hands"),
    **{
        re.escape(words.text): lambda round, name=name: puzzle_of(round) == name
        for name, puzzle in PUZZLES.items()
        for words in (puzzle.trick, *puzzle.questions)
    },
}


def only(editor, game):
    for index, round in editor.rounds.items():
        if round["game"] != game:
            editor.choose_game(index, game)


def with_puzzle(rules):
    def edit(editor):
        only(editor, "bank")
        editor.set_up("bank", rules=rules)
        if any(round.get("silos") for round in editor.rounds.values()):
            at_tables(editor)  # Two of the puzzles have deals for silos only at small tables.

    return edit


def other_game(editor):
    for index, round in editor.rounds.items():
        editor.choose_game(index, "bank" if round["game"] == "knockmdown" else "knockmdown")


def first_round_of_the_other_game(editor):
    index, round = next(iter(editor.rounds.items()))
    editor.choose_game(index, "bank" if round["game"] == "knockmdown" else "knockmdown")


def real_chips_or_not(editor):
    only(editor, "bank")
    real = not next(iter(editor.rounds.values()))["setup"].get("real_chips")
    for round in editor.rounds.values():
        round["silos"] = False
    editor.set_up("bank", real_chips=real, players=20 if real else None)


def at_tables(editor):
    next(step for step in editor.steps if step["step"] == "rules")["table_size"] = 4


def held_spinner(editor):
    only(editor, "knockmdown")
    editor.set_up("knockmdown", dice=None, weights="1 2 3", tokens=5, reveal="held")
    last = max(editor.rounds)
    offered = next(n for n, each in enumerate(editor.advice) if n > last and each["offers_reveal"])
    editor.steps[offered]["reveal"] = True


EDITS = {
    "as shipped": lambda editor: None,
    **{name: with_puzzle(name) for name in PUZZLES if name != "classic"},
    "own rules": with_puzzle(OWN_RULES),
    "other game": other_game,
    "one round of the other game": first_round_of_the_other_game,
    "real chips or not": real_chips_or_not,
    "tables": at_tables,
    "held spinner": held_spinner,
}


def play(group):
    round = group.state.open_round
    if round.started.game == "bank":
        group.lead(commands.CallTime(), *([bank.CountSurvivors(0)] if round.real_chips else []))
        return
    settings = round.started.settings
    board = (0, settings["tokens"], *[0] * (len(settings["weights"]) - 2))
    for seat in (1, 2):
        group.do(seat, dice.Allocate(board))
    group.lead(dice.ClosePlacing(), dice.Roll(), commands.CallTime())


def answer(group, question):
    said = {"text": {"text": "Listen"}, "choice": {"choice": 0}}.get(question.form, {"value": 3})
    for seat in (1, 2, 3):
        group.do(seat, GiveAnswer(open_question(group.state).id, **said))
    if not question.predicts:
        group.lead(Close())


def assert_briefs(briefing, round):
    variant, setup = briefing.variant or {}, round.setup
    assert briefing.game == round.game
    for option in ("jokers", "real_chips", "rules"):
        assert bool(variant.get(option)) == bool(setup.get(option))
    assert ("dice" in variant) == bool(setup.get("weights"))


def assert_fits(agenda, index, said):
    step, rounds = agenda.steps[index], agenda.rounds
    before = [round for n, round in rounds.items() if n <= index][-1:]
    after = [round for n, round in rounds.items() if n >= index][:1]
    predicts = isinstance(step, QuestionStep) and step.question.predicts
    if isinstance(step, RulesStep) or predicts:
        about = after
    elif isinstance(step, DebriefStep):
        about = before
    elif isinstance(step, QuestionStep) and step.question.form == "scale":
        about = list(rounds.values())[:1]
    else:
        about = before + after
    assert predicts in (None, False, about[0].game)
    assert "<" not in said
    for telltale, fits in TELLTALES.items():
        assert not re.search(telltale, said) or any(map(fits, about)), (index, telltale, said)


# These two are made of the others' steps, so a few edits say all that there is to say.
FEWER_EDITS = dict.fromkeys(("returning", "90-minutes-at-tables"), ("as shipped", "other game"))


@pytest.mark.parametrize(
    ("key", "edit"),
    [(key, edit) for key in shipped.AGENDAS for edit in FEWER_EDITS.get(key, EDITS)],
)
def test_it_runs_to_the_report_and_every_stop_fits_its_game(fran, fran_client, key, edit):
    editor = Editor(fran_client, key=key)
    EDITS[edit](editor)
    editor.ask()
    assert editor.warnings == {} or edit not in ("as shipped", "other game", "tables")
    agenda = library.find(fran, editor.save()).agenda
    assert plain(agenda)["steps"][-1]["notes"] == editor.steps[-1]["notes"]

    group, reached = Group(fran, PEOPLE), set()
    group.follow(agenda)
    while True:
        group.lead(Next(confirmed=True))
        snapshot = group.snapshot
        seen = screens.room_view(snapshot, Role.FACILITATOR)
        if seen.agenda.next is None:
            break
        now, state = seen.agenda.now, snapshot.state
        step = agenda.steps[now.step]
        reached.add(now.step)
        shown = [now.notes, seen.agenda.steps[now.step].title, now.slide or ""]
        if words := seen.words:
            shown.append(Words(words.title, words.text))
        if isinstance(step, QuestionStep):
            shown += step.question.choices
            answer(group, step.question)
        elif isinstance(step, RulesStep):
            assert_briefs(state.activity, round_after(agenda.spot(now.step)))
        elif isinstance(step, DebriefStep):
            assert Following.of(state).place.topic in dict(editor.advice[now.step]["slides"])
            assert ("until it is revealed" in now.notes) <= bool(state.round.held)
        elif state.open_round:
            play(group)
        assert_fits(agenda, now.step, " ".join(map(str, shown)))

    passed_over = {n for n, why in editor.warnings.items() if "passed over" in why}
    assert reached >= set(range(len(agenda.steps))) - passed_over
    assert group.state.held_games() == [] or "no debrief after it" in str(editor.warnings)
    report = page_data(fran_client.get(f"/rooms/{group.room.code}/sponsor/"))
    assert len(report["chapters"]) == len(agenda.rounds)
