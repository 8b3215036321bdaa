"""How an agenda seats a room that has groups, or a plan."""

import json

import pytest

from survival.engine.rounds.commands import CallTime
from survival.people.guests.commands import SetGroup, SetGroups
from survival.rooms.seats.state import Arrangement
from survival.rooms.tables.commands import Split
from survival.workshops.agenda import files
from survival.workshops.agenda.commands import Jump, Next
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.rules import RulesStep
from tests.group import Group

ROUND = RoundStep(minutes=5, game="bank")
SILOS = RoundStep(minutes=5, game="bank", silos=True)


@pytest.fixture
def departments(fran):
    """Eight from Sales, five from HR and three from Legal."""
    group, numbers = Group(fran, 16), [1] * 8 + [2] * 5 + [3] * 3
    group.lead(SetGroups(["Sales", "HR", "Legal"]), *map(SetGroup, range(1, 17), numbers))
    return group


def seated(group):
    return Arrangement.of(group.state).by, group.state.tables


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({"table_size": 4}, ("mixed", 4)),
        ({"table_size": 4, "by": "random"}, ("random", 4)),
        ({"table_size": 8, "by": "group"}, ("group", 2)),
        ({"by": "group"}, ("group", 3)),
        ({}, ("random", 1)),
    ],
)
def test_groups_are_mixed_unless_the_step_says_otherwise(departments, chosen, expected):
    departments.follow(RulesStep(minutes=1, **chosen), ROUND)
    departments.lead(Next())
    assert seated(departments) == expected


def test_a_room_with_no_groups_is_still_given_tables(fran):
    group = Group(fran, 12)
    group.follow(RulesStep(minutes=1, by="group"), SILOS)
    group.lead(Next(), Next())
    assert (seated(group), bool(group.state.open_round)) == (("random", 2), True)


def test_a_plan_stands_until_a_later_step_asks_for_the_departments_as_silos(departments):
    first, second = (RulesStep(minutes=1, by=by) for by in ("mixed", "group"))
    departments.follow(first, ROUND, second, SILOS)
    departments.lead(Split(4))
    planned = departments.state.seats
    departments.lead(Jump(step=2), Jump(step=0), Next(), CallTime())
    assert departments.state.seats == planned
    departments.lead(Next(), Next())
    seats = departments.state.seats
    assert departments.state.round.started.silos == {n: seat.group for n, seat in seats.items()}
    departments.lead(CallTime(), Split(2), Jump(step=2))
    assert seated(departments) == ("random", 2)


def test_a_file_keeps_the_way_of_seating_and_needs_none():
    steps = [{"step": "rules", "minutes": 1, "table_size": 6}, {"step": "round", "minutes": 5}]
    steps[1]["game"] = "bank"
    for way in ({}, {"by": "group"}):
        whole = {"format": "survival-agenda", "version": 1, "title": "Day"}
        whole["steps"] = [steps[0] | way, steps[1]]
        assert json.loads(files.write(files.read(json.dumps(whole).encode()))) == whole
