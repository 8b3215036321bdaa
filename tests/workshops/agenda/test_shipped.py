"""The agendas that come with Survival."""

import pytest
from django.conf import settings
from django.utils import translation

from bank.commands import Accept, Propose
from bank.phones import coach
from survival.engine.game import GAMES
from survival.engine.log import Role, plain
from survival.workshops.agenda import files, library, shipped
from survival.workshops.agenda.checking import clean_agenda
from survival.workshops.agenda.commands import Next
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from tests.group import Group
from tests.workshops.agenda.editing import Editor


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("key", shipped.AGENDAS)
def test_a_shipped_agenda_is_valid_in_every_language_and_says_what_to_say(key, language):
    with translation.override(language):
        agenda = shipped.AGENDAS[key]()
    assert files.read(files.write(agenda)) == clean_agenda(agenda)
    assert all(step.notes for step in agenda.steps)
    last = agenda.steps[-1]
    assert isinstance(last, QuestionStep)
    assert (last.question.commitment, last.question.on_paper) == (True, key == "real-chips")


def test_the_shipped_agendas_take_as_long_as_they_say():
    minutes = {listed.key: listed.minutes for listed in library.of_survival()}
    assert [minutes[f"{length}-minutes"] for length in (20, 45, 90)] == [20, 45, 90]
    assert [minutes[key] for key in ("90-minutes-at-tables", "returning", "real-chips")] == [
        90,
        50,
        60,
    ]


@pytest.mark.parametrize("key", shipped.AGENDAS)
def test_no_shipped_agenda_gives_the_trick_away_before_the_round_that_needs_it(key):
    agenda = shipped.AGENDAS[key]()
    telltale = {"bank": ("rule 2", "give up", "other table"), "knockmdown": ("slowest", "empty")}
    rounds = {n: s for n, s in enumerate(agenda.steps) if isinstance(s, RoundStep)}
    assert rounds
    for last, round in rounds.items():
        for step in agenda.steps[:last]:
            assert not set(getattr(step, "slides", ())) & set(GAMES[round.game].spoilers)
            on_screens = str({**plain(step), "notes": "", "setup": ""}).lower()
            assert not any(words in on_screens for words in telltale[round.game])
    seen, held = set(), set()
    for step in agenda.steps:
        if getattr(step, "game", None) == "knockmdown":
            assert step.setup["dice"] not in seen
            (held if step.setup.get("reveal") else seen).add(step.setup["dice"])
        elif getattr(step, "reveal", False):
            seen, held = seen | held, set()
    assert not held


@pytest.mark.parametrize(
    ("key", "people", "survivors"),
    [("returning", 6, [6, 6]), ("90-minutes-at-tables", 12, [12] * 3)],
)
def test_it_is_played_by_next_to_its_end_and_its_report(fran, fran_client, key, people, survivors):
    group, agenda = Group(fran, people), shipped.AGENDAS[key]()
    group.follow(agenda)
    visited = set()
    while following := group.sees(Role.FACILITATOR)["agenda"]["next"]:
        group.lead(Next())
        visited.add(following["step"])
        while round := group.state.open_round:
            playing = next(table for table in round.tables.values() if not table.finish)
            make_best_move(group, playing)
    assert visited == set(range(len(agenda.steps) + 1))
    rounds = group.state.rounds
    assert [sum(t.state.safe for t in round.tables.values()) for round in rounds] == survivors
    assert fran_client.get(f"/rooms/{group.room.code}/sponsor/").status_code == 200
    assert Editor(fran_client, key=key).warnings == {}


def make_best_move(group, table):
    best = coach.next_trade(table.state)
    first, *others = best.gives
    group.do(first, Propose(best.gives, best.gets, best.rule))
    for seat in others:
        group.do(seat, Accept(group.state.round.table_of(seat).state.last_offer))
