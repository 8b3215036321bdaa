import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from knockmdown.management.commands.optimum import Command
from tests.knockmdown.reference import CLASSIC_OPTIMUM, TWO_DICE


def run(line):
    printed = StringIO()
    call_command(Command(), *line.split(), stdout=printed)
    return printed.getvalue()


def test_the_table_labels_the_optimum_as_fewest_rolls_on_average():
    printed = run("--dice 2d6 --tokens 12")
    assert "fewest rolls on average" in printed
    assert "31.9219" in printed


def test_json_holds_the_game_and_its_optimum():
    data = json.loads(run("--dice 2d6 --tokens 12 --json"))
    assert (data["optimum"], data["weights"]) == (list(CLASSIC_OPTIMUM), list(TWO_DICE))
    assert (data["tokens"], data["expected_rolls"]) == (12, pytest.approx(31.921907547))


def test_json_compares_a_board_with_the_optimum():
    score = json.loads(run("--weights 1,2 --tokens 9 --score 3,6 --json"))["score"]
    assert (score["optimal"], score["nearest_optimum"]) == (False, [2, 7])
    assert score["odds"]["wins"] == pytest.approx(0.622821724)
    assert (score["move"]["source"], score["move"]["target"]) == (0, 1)


def test_a_scored_board_is_told_which_token_to_move_and_why():
    printed = run("--dice 2d6 --tokens 12 --score 0,0,1,2,2,1,2,1,1,0,2")
    assert "fewest rolls on average" in printed
    assert "Move a token from 12 to 7" in printed
    assert "a sixth as often" in printed


def test_a_mirror_image_is_told_that_it_is_optimal():
    assert "is optimal" in run("--dice 2d6 --tokens 12 --score 0,0,1,1,2,3,2,2,1,0,0")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--dice 2d6 --weights 1,2", "not allowed"),
        ("--dice banana", "Write dice"),
        ("--weights 0,1,0,2", "decimal comma"),
        ("--dice 2d6 --tokens 201", "200"),
        ("--dice 2d6 --tokens -1", "negative"),
        ("--weights 1,2 --tokens 9 --score 1,1", "add up to 9"),
    ],
)
def test_bad_input_gets_one_clear_line(line, complaint):
    with pytest.raises(CommandError, match=complaint):
        run(line)
