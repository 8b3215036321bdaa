from itertools import combinations
from statistics import mean

import msgspec
import pytest

from bank import deals
from bank.solver import planner
from bank.solver.planner import DealChoice
from survival.engine.wording import Refusal
from tests.play import Play


def remarks(*args, **options):
    return " ".join(map(str, planner.remarks(planner.plan(*args, **options))))


def test_a_plan_counts_the_work_and_the_time():
    plan = planner.plan((92, 3, 1), 48, seconds=900)
    assert (plan.fewest_exchanges, plan.rule2_uses, plan.sacrifices) == (96, 12, 36)
    assert (plan.rule1_ceiling, plan.d3_exchanges) == (3, 228)
    assert (plan.seconds_needed, plan.seconds_allowed, plan.fits) == (480, 900, True)


def test_an_unsolvable_plan_has_no_work_or_time():
    plan = planner.plan((7, 2, 1), 5, seconds=900)
    assert (plan.solvable, plan.forgiveness) == (False, 0)
    assert {plan.fewest_exchanges, plan.sacrifices, plan.seconds_needed, plan.fits} == {None}


@pytest.mark.parametrize(
    ("chips", "wins"),
    [
        ((32, 32, 32), 1),
        ((48, 47, 1), 0.04),
        ((60, 18, 18), 0.99),
        ((74, 11, 11), 0.9),
        ((92, 3, 1), 0.01),
    ],
)
def test_the_forgiveness_of_the_known_deals(chips, wins):
    assert planner.plan(chips, 48).forgiveness == pytest.approx(wins, abs=0.025)


def test_forgiveness_does_not_depend_on_which_colour_is_plentiful():
    assert planner.plan((11, 74, 11), 48).forgiveness == planner.plan((74, 11, 11), 48).forgiveness


def test_forgiveness_does_not_apply_to_jokers():
    assert planner.plan((92, 3, 1), 48, jokers=True).forgiveness is None


def test_hands_of_only_the_plentiful_colour_are_counted_exactly():
    share = mean(pair == ("b", "b") for pair in combinations("rrrbbbbbby", 2))
    assert planner.plan((3, 6, 1), 5).only_plentiful == pytest.approx(5 * share)


def test_a_deal_that_takes_exactly_the_time_allowed_fits():
    assert planner.plan((18, 17, 17), 26, seconds=33, pace=1.1).fits
    assert not planner.plan((18, 17, 17), 26, seconds=32, pace=1.1).fits


def test_the_default_choice_is_the_easy_deal():
    assert planner.chips_for(DealChoice(), 48, None) == (32, 32, 32)


def test_custom_counts_must_come_to_two_for_each_player():
    choice = DealChoice("custom", (1, 47, 48))
    assert planner.chips_for(choice, 48, None) == (1, 47, 48)
    with pytest.raises(Refusal, match=r"add up to 96.*make 94"):
        planner.chips_for(choice, 47, None)
    with pytest.raises(Refusal, match="three counts"):
        planner.chips_for(DealChoice("custom"), 48, None)


@pytest.mark.parametrize(("seconds", "exchanges"), [(900, 96), (395, 76), (30, 52)])
def test_fitting_the_time_picks_the_hardest_deal_or_else_the_easy_one(seconds, exchanges):
    chips = planner.chips_for(DealChoice("fit"), 48, seconds)
    assert planner.plan(chips, 48).fewest_exchanges == exchanges


def test_fitting_the_time_needs_a_time_limit():
    with pytest.raises(Refusal, match="time limit"):
        planner.chips_for(DealChoice("fit"), 48, None)


@pytest.mark.parametrize("sent", [{"level": "x"}, {"pace": 0}, {"chips": [-1, 2, 3]}, {"x": 1}])
def test_a_malformed_choice_does_not_decode(sent):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sent, DealChoice)


@pytest.mark.parametrize("pace", [0, -5, float("nan"), float("inf"), "5", True])
def test_a_senseless_pace_is_refused(pace):
    with pytest.raises(Refusal, match="pace"):
        planner.plan((3, 3, 2), 4, pace=pace)


def test_the_planner_stops_at_ten_thousand_players():
    assert planner.plan((19_980, 10, 10), 10_000).solvable
    with pytest.raises(Refusal, match="10,000"):
        planner.plan((19_982, 10, 10), 10_001)


def test_help_is_recommended_only_for_an_unforgiving_deal_that_can_be_won():
    assert "what the group holds" in remarks((48, 47, 1), 48)
    assert "what the group holds" not in remarks((48, 47, 1), 48, jokers=True)
    assert "what the group holds" not in remarks((32, 32, 32), 48)
    assert "what the group holds" not in remarks((93, 2, 1), 48)


def test_small_groups_are_told_what_to_expect():
    assert "never all survive" in remarks((2, 2, 2), 3)
    assert "same number of bank trades" in remarks((5, 5, 4), 7)
    assert "same number of bank trades" not in remarks((6, 5, 5), 8)


def test_a_deal_that_is_too_long_is_pointed_out():
    assert "does not fit" in remarks((92, 3, 1), 48, seconds=479)
    assert "does not fit" not in remarks((92, 3, 1), 48)


def test_the_colours_that_are_asked_for_are_the_colours_that_are_dealt():
    for seed in range(6):
        play = Play(12, seed).start("bank", deal={"level": "brutal", "chips": [1, 3, 2]})
        assert play.state.pool.colours == (1, 20, 3)


def test_the_hardest_deal_that_fits_counts_the_queue():
    play = Play(8).start("bank", 120, deal={"level": "fit"}, queue_seconds=10)
    plan = planner.plan(play.state.pool.colours, 8, seconds=120, queue_seconds=10)
    assert (plan.fewest_exchanges, plan.seconds_needed, plan.fits) == (12, 120, True)


@pytest.mark.parametrize("typed", ["20/3/1", "20, 3, 1,", "２０　３　１", "20 / 3 / 1"])
def test_counts_are_read_as_people_type_them(typed):
    assert deals.parse_chips(typed) == (20, 3, 1)
