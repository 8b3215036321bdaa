"""The agendas that come with Survival."""

import pytest
from django.conf import settings
from django.utils import translation

from survival.engine.game import GAMES
from survival.engine.log import plain
from survival.workshops.agenda import files, library, shipped
from survival.workshops.agenda.checking import clean_agenda
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("key", shipped.AGENDAS)
def test_a_shipped_agenda_is_valid_in_every_language_and_says_what_to_say(key, language):
    with translation.override(language):
        agenda = shipped.AGENDAS[key]()
    assert files.read(files.write(agenda)) == clean_agenda(agenda)
    assert all(step.notes for step in agenda.steps)
    last = agenda.steps[-1]
    assert (isinstance(last, QuestionStep) and last.question.commitment) == (key != "real-chips")


def test_the_shipped_agendas_take_as_long_as_they_say():
    minutes = {listed.key: listed.minutes for listed in library.of_survival()}
    assert [minutes[f"{length}-minutes"] for length in (20, 45, 90)] == [20, 45, 90]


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
