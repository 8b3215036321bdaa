import pytest

from tests.knockmdown.table import OPTIMUM

PAGE = "/games/knockmdown/"


def ask(client, name, **question):
    return client.get(f"{PAGE}{name}.json", question).json()


@pytest.mark.parametrize(
    "path", ["", "presets.json", "dice.json", "optimum.json", "score.json", "approach.json"]
)
def test_a_player_cannot_ask_the_solver(client, db, path):
    assert client.get(PAGE + path).status_code == 302


def test_the_preparing_page_needs_no_room(fran_client):
    assert b"knockmdown/prepare.js" in fran_client.get(PAGE).content


def test_every_preset_can_be_played_and_has_the_papers_optimum(fran_client):
    setups = [preset["setup"] for preset in ask(fran_client, "presets")["presets"]]
    optima = [tuple(ask(fran_client, "optimum", **setup)["optimum"]["board"]) for setup in setups]
    assert {OPTIMUM, (2, 7), (0, 2, 3, 5), (393, 807)} < set(optima)


def test_the_optimum_is_set_beside_the_proportional_board(fran_client):
    answer = ask(fran_client, "optimum", weights="1/3, 2/3", tokens=" 9 ")
    assert answer["optimum"]["expected_rolls"] == pytest.approx(11.260859625)
    assert answer["proportional"]["board"] == [3, 6]


def test_checking_a_set_up_gives_its_odds_and_no_optimum(fran_client):
    answer = ask(fran_client, "dice", dice="2d2")
    assert list(answer) == ["dice"]
    assert answer["dice"]["chances"] == [0.25, 0.5, 0.25]


def test_a_board_is_scored_with_the_reason_for_its_best_move(fran_client):
    score = ask(fran_client, "score", weights="1 2", tokens=9, board="9 0")["score"]
    assert score["expected_rolls"] == pytest.approx(27)
    assert score["move"]["reason"]["values"]["fraction"] == {"text": "half", "values": {}}


def test_the_optimum_nears_the_proportional_board_as_tokens_grow(fran_client):
    first, *_, last = ask(fran_client, "approach", weights="1 2")["rows"]
    assert last["tokens"] == 2000
    assert last["gap"] < first["gap"] / 3


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ({"weights": "0,5,0,5"}, "decimal comma"),
        ({"dice": ""}, "Write dice as"),
        ({"tokens": "1.5"}, "whole numbers"),
        ({"tokens": "201"}, "the limit is 200"),
        ({"board": "1 2"}, "11 in all, not 2"),
    ],
)
def test_a_question_that_has_no_answer_is_told_why(fran_client, question, words):
    assert words in ask(fran_client, "score", **question)["error"]
