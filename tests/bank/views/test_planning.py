import io
import json
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from bank.solver import advice, general
from bank.views import planning


def plan(client, **question):
    return client.get("/games/bank/plan.json", question)


def test_the_planner_gives_the_same_answers_as_the_terminal(fran_client):
    printed = io.StringIO()
    call_command("deal", "--players", "48", "--difficulty", "brutal", "--json", stdout=printed)
    answer = plan(fran_client, players=48, level="brutal").json()
    assert answer.items() <= json.loads(printed.getvalue()).items()
    assert (answer["chips"], answer["fewest_exchanges"]) == ([92, 3, 1], 96)


def test_the_hardest_deal_that_fits_the_time(fran_client):
    answer = plan(fran_client, players=48, level="fit", seconds=380, pace=5).json()
    assert (answer["fewest_exchanges"], answer["fits"]) == (76, True)


def test_an_unforgiving_deal_comes_with_advice(fran_client):
    answer = plan(fran_client, players=48, level="custom", chips=" 48 + 47 + 1").json()
    assert "play with jokers" in answer["remarks"][-1]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"players": "many"}, "must be numbers"),
        ({"players": 10**9}, "limit"),
        ({"players": 4, "level": "custom", "chips": "1 1 1"}, "8"),
        ({"players": 4, "level": "fit"}, "time limit"),
        ({"players": 4, "level": "fiendish"}, "fiendish"),
        ({"players": 4, "pace": "nan"}, "pace"),
    ],
)
def test_a_bad_question_gets_its_cause(fran_client, question, cause):
    assert cause in plan(fran_client, **question).json()["error"]


def test_the_deal_sheet_has_two_chips_for_each_player(fran_client):
    hands = fran_client.get("/games/bank/sheet/", {"players": 21}).context["page"]["hands"]
    assert [sum(hand.values()) for hand in hands] == [2] * 21


def test_the_planner_answers_for_each_size_of_table_and_for_silos(fran_client):
    sizes = plan(fran_client, players=19, tables="8, 8,3", level="hard").json()["sizes"]
    assert [(size["players"], size["tables"], size["solvable"]) for size in sizes] == [
        (3, 1, False),
        (8, 2, True),
    ]
    silos = plan(fran_client, players=19, tables="8,8,3", silos="true").json()
    assert silos["solvable"]
    assert [sum(chips) for chips in silos["silos"]] == [16, 16, 6]


@pytest.mark.parametrize("tables", ["8,", "0", "eight", ",".join(["4"] * 251)])
def test_unreadable_sizes_of_table_are_named_as_the_cause(fran_client, tables):
    assert "up to 250 tables" in plan(fran_client, players=8, tables=tables).json()["error"]


def test_a_puzzles_sheet_has_its_name_its_idea_and_its_hints(fran_client):
    asked = {"players": 12, "rules": "locksmith"}
    page = fran_client.get("/games/bank/sheet/", asked).context["page"]
    assert (page["puzzle"], len(page["hints"])) == ("The locksmith", 3)
    assert page["lesson"][1].startswith("The key is the way out.")


@pytest.mark.parametrize("rules", ["classic", "trust-twice", "locksmith", "shared-tool"])
def test_the_kit_for_an_impossible_deal_promises_no_way_out(fran_client, rules):
    asked = {"players": 12, "rules": rules, "level": "impossible"}
    page = fran_client.get("/games/bank/sheet/", asked).context["page"]
    (lesson,) = page["lesson"]
    assert (lesson.startswith("Not everyone can survive"), page["hints"]) == (True, [])


def test_a_kit_with_chips_to_spare_does_not_say_that_someone_is_always_left_out(fran_client):
    asked = {"players": 4, "level": "custom", "chips": "9 9 9", "real_chips": True}
    page = fran_client.get("/games/bank/sheet/", asked).context["page"]
    assert page["lesson"] == ["Everyone can survive by Rule 1 alone."]


def test_a_plan_for_many_sizes_stops_when_its_time_is_up_and_goes_on_when_asked_again(
    fran_client, monkeypatch
):
    rules = {
        "colours": ["red", "blue"],
        "rules": [{"pays": {"any": 2}, "gets": {"domino": 1, "red": 1}}],
    }
    question = {"players": 30, "tables": "4,5,6,7,8", "rules": json.dumps(rules)}
    searched = []

    def solve_in_ten_seconds(rulebook, pool, players, jokers):
        searched.append(players)
        return general.solve(rulebook, pool, players, jokers)

    monkeypatch.setattr(advice, "general", SimpleNamespace(solve=solve_in_ten_seconds))
    monkeypatch.setattr(planning, "time", SimpleNamespace(monotonic=lambda: 10 * len(searched)))
    assert "ran out of time for this plan" in plan(fran_client, **question).json()["error"]
    assert searched == [4, 5]
    plan(fran_client, **question)
    assert len(plan(fran_client, **question).json()["sizes"]) == 5
    assert searched == [4, 5, 6, 7, 8]
