import json

import pytest
from django.core.management import CommandError

from tests.bank.management.terminal import survival


def test_plan_takes_one_player_for_every_two_chips():
    answer = json.loads(survival("plan --chips 92,3,1 --json"))
    assert (answer["players"], answer["fewest_exchanges"], answer["d3_exchanges"]) == (48, 96, 228)
    assert answer["remarks"][0].startswith("Everyone can survive")


def test_plan_allows_any_total_when_told_the_players():
    assert json.loads(survival("plan --chips 3,3,1 --players 4 --json"))["fewest_exchanges"] == 12


def test_deal_and_plan_give_the_same_answer():
    assert survival("deal --players 48 --difficulty brutal") == survival("plan --chips 92,3,1")


def test_the_table_labels_the_time_as_perfect_play():
    lines = survival("deal --players 48 --minutes 4").splitlines()
    assert any("with perfect play" in line and "4 min 20 s" in line for line in lines)
    assert "does not fit" in lines[-1]


def test_an_unsolvable_deal_is_an_answer_and_not_an_error():
    assert "Not everyone can survive" in survival("plan --chips 7,2,1 --moves")
    assert json.loads(survival("plan --chips 7,2,1 --moves --json"))["moves"] is None


def test_the_moves_can_be_listed():
    assert "joker × 7" in survival("deal --players 4 --jokers --moves")
    moves = json.loads(survival("deal --players 4 --moves --json"))["moves"]
    assert [move["rule"] for move in moves] == [1, 1, 1, 2, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plan --chips 92,3", "three counts"),
        ("plan --chips 92,3,x", "whole number"),
        ("plan --chips 92,3,2", "give --players"),
        ("plan --chips 0,0,0", "give --players"),
        ("plan --chips 3,3,2 --players 0", "1 or more"),
        ("plan --chips 99999999999,3,2 --players 4", "limit"),
        ("deal --players 1000000000", "limit"),
        ("deal --players 48 --difficulty tough", "easy, medium"),
        ("deal --players 48 --minutes inf", "--minutes"),
        ("deal --players 48 --pace 0", "pace"),
    ],
)
def test_bad_input_gets_one_clear_line(line, cause):
    with pytest.raises(CommandError, match=cause) as refused:
        survival(line)
    assert "\n" not in str(refused.value)
