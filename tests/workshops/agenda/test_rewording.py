"""What an agenda says about a game comes from the game that it has set up."""

import json

import pytest
from django.utils import translation
from django.utils.html import escape

from bank.rulebooks.puzzles import PUZZLES
from survival.engine.log import plain
from survival.workshops.agenda import files, library, shipped
from tests.paths import FIXTURES
from tests.review.workshop import page_data
from tests.workshops.agenda.editing import Editor

# The team workshop as release 0.1.0 exported it, in each language.
RELEASED = json.loads((FIXTURES / "shipped-v1.agendas.json").read_bytes())
IDEA = 8
LOCKSMITH = PUZZLES["locksmith"].trick.text


def imported(file, **setup):
    steps = [
        {**step, "setup": {**step["setup"], **setup}} if "setup" in step else step
        for step in file["steps"]
    ]
    return files.read(json.dumps({**file, "steps": steps}).encode())


@pytest.mark.parametrize("language", RELEASED)
def test_a_released_agenda_gets_its_puzzles_answer_in_its_own_language(language):
    old = RELEASED[language]["steps"][IDEA]["notes"].split("\n")
    new = imported(RELEASED[language], rules="locksmith").steps[IDEA].notes.split("\n")
    with translation.override(language):
        assert translation.gettext(LOCKSMITH) in new[1]
    assert old[1] not in new


def test_a_released_agenda_that_still_has_its_game_keeps_what_it_says():
    old, new = RELEASED["en"]["steps"], plain(imported(RELEASED["en"]))["steps"]
    assert [n for n, step in enumerate(old) if step != new[n]] == [3]
    assert new[3]["notes"].startswith("Say how many people are playing")


def test_a_saved_agenda_has_the_fitting_words_in_its_outline_editor_and_file(fran, fran_client):
    agenda = json.loads(json.dumps({"title": "Old", "steps": RELEASED["en"]["steps"]}))
    agenda["steps"][IDEA - 1]["setup"]["rules"] = "locksmith"
    key = fran.agendas.create(data=json.dumps(agenda)).pk
    assert escape(LOCKSMITH) in fran_client.get("/agendas/").text
    for shown in (
        page_data(fran_client.get(f"/agendas/{key}/"))["stored"],
        fran_client.get(f"/agendas/{key}/export.json").json(),
    ):
        assert LOCKSMITH in shown["steps"][IDEA]["notes"]


def test_a_released_prediction_of_a_game_that_was_taken_out_turns_to_the_game_that_is_played():
    predicting, round = RELEASED["de"]["steps"][3:5]
    dice = {**round, "game": "knockmdown", "setup": {}}
    question = imported({**RELEASED["de"], "steps": [predicting, dice]}).steps[0].question
    with translation.override("de"):
        words = translation.gettext("How many rolls will the winner need?")
    assert (question.predicts, question.text) == ("knockmdown", words)


def test_lines_that_the_facilitator_wrote_or_changed_stay_as_they_are():
    file = json.loads(files.write(shipped.AGENDAS["45-minutes"]()))
    _, answer, felt = file["steps"][IDEA]["notes"].split("\n")
    file["steps"][IDEA]["notes"] = f"Dim the lights.\n\n{answer}\n{felt} Take your time."
    assert imported(file, rules="locksmith").steps[IDEA].notes == (
        f"Dim the lights.\n\nThe answer: {LOCKSMITH}\n{felt} Take your time."
    )


def test_nobody_is_told_that_an_impossible_deal_can_be_won():
    file = json.loads(files.write(shipped.AGENDAS["45-minutes"]()))
    assert "“Yes.”" in imported(file).steps[5].notes
    assert "“Yes.”" not in imported(file, deal={"level": "impossible"}).steps[5].notes


def test_the_notes_give_no_way_to_win_a_deal_that_may_have_none():
    file = json.loads(files.write(shipped.AGENDAS["20-minutes"]()))
    impossible = imported(file, deal={"level": "impossible"})
    playing, explaining = (step.notes for step in impossible.steps[3:5])
    assert "cannot be won" in playing
    assert "cannot be won" in explaining
    for words in ("give up a domino", "already safe", "those who did it", "gentlest hint"):
        assert words not in playing + explaining
    assert (
        imported(json.loads(files.write(impossible)), deal={"level": "easy"}).steps[3:5]
        == (imported(file, deal={"level": "easy"}).steps[3:5])
    )


@pytest.mark.parametrize("key", ["real-chips", "tables-and-silos", "45-minutes", "90-minutes"])
def test_a_shipped_description_goes_with_its_game_and_ones_own_stays(fran, fran_client, key):
    with translation.override("de"):
        shipped_words = shipped.AGENDAS[key]().about
    assert shipped_words
    editor = Editor(fran_client, key=key)
    for index, round in editor.rounds.items():
        if round["game"] == "bank":
            editor.choose_game(index, "knockmdown")
    for typed, kept in ((shipped_words, ""), ("Survival for Sales", "Survival for Sales")):
        editor.agenda["about"] = typed
        assert library.find(fran, editor.save()).agenda.about == kept
