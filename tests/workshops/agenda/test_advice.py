"""What the editor is told of an agenda as it changes."""

import pytest

from tests.workshops.agenda.editing import Editor

SURVIVAL = {"step": "round", "minutes": 5, "game": "bank"}
DICE = {**SURVIVAL, "game": "knockmdown"}
HELD = {**DICE, "setup": {"reveal": "held"}}
RULES = {"step": "rules", "minutes": 1}


def debrief(*slides, **more):
    return {"step": "debrief", "minutes": 1, "slides": list(slides), **more}


def prediction(text, game):
    question = {"kind": "number", "text": text, "predicts": game}
    return {"step": "question", "minutes": 1, "question": question}


def scale(text):
    return {"step": "question", "minutes": 1, "question": {"kind": "scale", "text": text}}


def test_the_prediction_and_the_debrief_follow_a_round_to_another_game(fran_client):
    editor = Editor(fran_client, key="20-minutes")
    editor.choose_game(3, "knockmdown")
    rules, predicting, _, debriefing = editor.steps[1:5]
    assert predicting["question"] == {
        "kind": "number",
        "text": "How many rolls will the winner need?",
        "predicts": "knockmdown",
    }
    assert debriefing["slides"] == ["forecast", "optimum", "average", "luck"]
    assert "Put your tokens on the numbers." in rules["notes"]
    assert editor.warnings == {}

    editor.choose_game(3, "bank")
    assert editor.steps[:3] == Editor(fran_client, key="20-minutes").steps[:3]
    assert editor.steps[4] == Editor(fran_client, key="20-minutes").steps[4]


def test_only_the_steps_that_depend_on_that_round_follow_it(fran_client):
    editor = Editor(fran_client, key="45-minutes")
    editor.choose_game(7, "knockmdown")
    assert editor.steps[:6] == Editor(fran_client, key="45-minutes").steps[:6]
    assert "not like the last" in editor.steps[6]["text"]
    assert list(editor.warnings) == [7]


def test_a_prediction_stays_with_its_round_though_the_old_game_is_played_later(fran_client):
    editor = Editor(fran_client, key="45-minutes")
    editor.choose_game(4, "knockmdown")
    assert editor.steps[3]["question"]["predicts"] == "knockmdown"
    assert editor.steps[5]["slides"] == ["forecast", "rolls", "average"]


def test_two_debriefs_of_one_round_do_not_gain_the_same_slide(fran_client):
    editor = Editor(fran_client, key="probability")
    editor.choose_game(4, "bank")
    assert [editor.steps[n]["slides"] for n in (5, 7)] == [["forecast"], ["film", "network"]]


def test_a_prediction_in_ones_own_words_is_marked_and_left_alone(fran_client):
    editor = Editor(fran_client, prediction("How many dominoes?", "bank"), dict(SURVIVAL))
    editor.choose_game(1, "knockmdown")
    assert editor.steps[0] == prediction("How many dominoes?", "bank")
    assert editor.warnings == {0: "This predicts a round of Survival, and none comes after it."}


def test_a_reveal_is_offered_only_where_it_would_reveal_something(fran_client):
    steps = [HELD, SURVIVAL, debrief("time"), DICE, debrief("rolls", reveal=True), debrief("luck")]
    advice = Editor(fran_client, *steps).advice
    assert [n for n, each in enumerate(advice) if each["offers_reveal"]] == [4]


def test_a_reveal_goes_with_the_held_round_and_the_rounds_left_held_are_marked(fran_client):
    editor = Editor(fran_client, key="probability")
    editor.choose_game(10, "bank")
    assert not editor.steps[11]["reveal"]
    assert "no debrief after it reveals it" in editor.warnings[8]


def test_a_debrief_offers_the_slides_that_its_round_can_have(fran_client):
    real = {**SURVIVAL, "setup": {"real_chips": True, "players": 9}}
    rounds = [SURVIVAL, {**SURVIVAL, "silos": True}, real, HELD, HELD]
    steps = [step for round in rounds for step in (round, debrief("questions"))]
    steps[-1]["reveal"] = True
    assert [
        {"silos", "network", "optimum"} & dict(advice["slides"]).keys()
        for advice in Editor(fran_client, *steps).advice[1::2]
    ] == [{"network"}, {"silos", "network"}, set(), set(), {"optimum"}]


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([RULES], "need a round after them"),
        ([debrief("time")], "needs a round before it"),
        ([DICE, debrief("time")], "is of Knock ’m Down, which has no slide called “time”"),
        ([SURVIVAL, debrief("silos")], "has none of these slides"),
        ([HELD, SURVIVAL, debrief("time", reveal=True)], "reveals nothing"),
        ([{**SURVIVAL, "silos": True}], "needs tables"),
        ([{**SURVIVAL, "seconds": 301}], "runs for longer"),
        ([{**SURVIVAL, "setup": {"rules": "chess"}}], "no puzzle called"),
        ([DICE, {**DICE, "setup": {"weights": "1 2"}}], "other rules than the one before"),
        ([scale("Sure?"), scale("Certain?")], "No earlier scale"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_step_is_marked_with_what_is_wrong_where_it_stands(fran_client, steps, why):
    assert why in Editor(fran_client, *steps).advice[-1]["warning"]


def test_a_slide_that_spoils_a_later_round_is_marked(fran_client):
    warnings = Editor(
        fran_client, SURVIVAL, debrief("lesson"), SURVIVAL, debrief("lesson")
    ).warnings
    assert list(warnings) == [1]
    assert "gives the game’s trick away" in warnings[1]


def test_steps_that_are_half_written_leave_the_others_their_advice(fran_client):
    broken = {**DICE, "setup": {"dice": "2x"}}
    editor = Editor(fran_client, key="20-minutes")
    editor.steps[3].update(broken)
    editor.steps[:0] = [{"step": "slide"}, {**SURVIVAL, "game": "chess"}]
    editor.ask({5: "bank", 1: "bank", 99: "bank"})
    assert list(editor.warnings) == [5]
    assert editor.advice[3]["game"] == "knockmdown"
    refused = fran_client.post("/agendas/advice/", {"steps": [RULES] * 61}, "application/json")
    assert "from 1 to 60 steps" in refused.json()["error"]
