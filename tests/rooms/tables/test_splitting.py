"""Tables that are mixed across groups, or made by group."""

from collections import Counter
from random import Random

import msgspec
import pytest

from survival.engine import screens
from survival.engine.directory import Directory
from survival.engine.log import Role
from survival.engine.rounds.commands import CallTime, ShowSlide, StartRound
from survival.engine.snapshot import Snapshot
from survival.people.guests.commands import SetGroups, UseList
from survival.people.lists.listed import Listed
from survival.rooms.seats.commands import Join, Remove, SitOut
from survival.rooms.seats.state import Awaited
from survival.rooms.tables.commands import ConfigureTables, Split
from survival.rooms.tables.events import TablesSet
from tests.bank.reference import fewest_exchanges
from tests.play import FACILITATOR, Play


def expecting(*sizes, ungrouped=0, seed=1):
    """A room whose list has groups 1, 2 and so on, of these sizes."""
    groups = [f"Unit {n}" for n, size in enumerate(sizes) for _ in range(size)] + [""] * ungrouped
    play = Play(0, seed)
    play.lead(UseList([Listed(f"P{n}", group=group) for n, group in enumerate(groups)]))
    return play


def come(play, **who):
    (joined,) = play.do("server", Join("Someone", "a phone", **who))
    return joined.table


def here(play):
    return [play.room.seats[seat] for seat in play.room.ready_seats()]


def everyone(play):
    return [*here(play), *Awaited.of(play.room).people.values()]


def spread(people, tables):
    counts = Counter(person.table for person in people)
    assert counts.keys() <= set(range(1, tables + 1))
    sizes = [counts[table] for table in range(1, tables + 1)]
    return max(sizes) - min(sizes)


def at_tables(play):
    """For each table, how many it has of each group."""
    tables = range(1, play.room.tables + 1)
    return [dict(Counter(p.group for p in everyone(play) if p.table == n)) for n in tables]


@pytest.mark.parametrize("seed", range(60))
def test_mixed_tables_are_even_in_size_and_in_every_group_with_or_without_those_awaited(seed):
    rng = Random(seed)
    sizes = [rng.choice([1, 2, 3, 5, 8, 13, 21]) for _ in range(rng.randint(1, 8))]
    play, tables = expecting(*sizes, ungrouped=rng.randint(0, 5), seed=seed), rng.randint(2, 12)
    listed = list(Awaited.of(play.room).people)
    for number in rng.sample(listed, rng.randint(0, len(listed))):
        come(play, listed=number)
    for seat in list(play.room.seats)[::7]:
        play.lead(rng.choice([SitOut, Remove])(seat))
    play.lead(Split(tables, "mixed"))
    for people in (everyone(play), here(play)):
        assert spread(people, tables) <= 1
        for group in {person.group for person in people}:
            assert spread([person for person in people if person.group == group], tables) <= 1


def test_people_come_to_their_planned_table_and_walk_ins_keep_the_mix():
    play = expecting(3, 5)
    play.lead(Split(4, "mixed"))
    planned = {number: plan.table for number, plan in Awaited.of(play.room).people.items()}
    assert {number: come(play, listed=number) for number in (8, 1, 4)}.items() < planned.items()
    for group in (1, 2, 2, 2):
        come(play, group=group)
    assert at_tables(play) == [{1: 1, 2: 2}] * 4


def test_a_random_split_has_places_for_those_awaited_too():
    play = expecting(9)
    play.lead(Split(3))
    assert at_tables(play) == [{1: 3}] * 3
    play.lead(Split(1))
    assert come(play, listed=1) is None


@pytest.mark.parametrize(
    ("tables", "ungrouped", "expected"),
    [
        (None, 0, [{1: 12}, {2: 5}, {3: 4}]),
        (3, 3, [{1: 12}, {2: 5, None: 1}, {3: 4, None: 2}]),
        (4, 3, [{1: 12}, {2: 5}, {3: 4}, {None: 3}]),
        (5, 0, [{1: 4}, {1: 4}, {1: 4}, {2: 5}, {3: 4}]),
        (2, 0, [{1: 12}, {2: 5, 3: 4}]),
    ],
)
def test_by_group_large_groups_are_divided_and_small_ones_share(tables, ungrouped, expected):
    play = expecting(12, 5, 4, ungrouped=ungrouped)
    come(play, listed=1)
    play.lead(Split(tables, "group"))
    assert at_tables(play) == expected


def test_a_debrief_on_the_wall_has_the_name_under_which_its_table_played():
    play = Play(0)
    play.lead(SetGroups(["Sales", "HR"], ask=True))
    for group in (1, 2) * 4:
        come(play, group=group)
    for command in (Split(2), ConfigureTables(standings=False)):
        play.lead(command)

    def name_on_the_wall():
        play.lead(ShowSlide(0, table=1))
        snapshot = Snapshot(play.room, Directory(tables={1: "Sales", 2: "HR"}))
        return play.as_json(screens.room_view(snapshot, Role.PROJECTOR))["slide_table_name"]

    play.start("bank").lead(CallTime())
    play.lead(Split(by="group"))
    assert name_on_the_wall() == ""
    play.start("bank").lead(CallTime())
    assert name_on_the_wall() == "Sales"


def test_groups_that_are_only_named_have_tables_before_anyone_arrives():
    play = Play(0)
    assert "needs groups" in play.refusal(FACILITATOR, Split(3, "group"))
    assert "how many tables" in play.refusal(FACILITATOR, Split(by="mixed"))
    play.lead(SetGroups(["Sales", "HR", "Legal"], ask=True))
    play.lead(Split(by="group"))
    assert [come(play, group=group) for group in (3, 3, 1, None)] == [3, 3, 1, 2]


@pytest.mark.parametrize("sizes", [(9, 4), (11, 1), (2, 2), (1, 2, 3, 6)])
def test_unequal_departments_are_silos_of_which_none_can_win_alone(sizes):
    play = expecting(*sizes)
    play.lead(Split(by="group"))
    for number in range(1, sum(sizes) + 1):
        come(play, listed=number)
    play.lead(StartRound("bank", silos=True))
    assert play.round.silos == {number: seat.group for number, seat in play.room.seats.items()}

    def can_win(seats):
        hands = [play.state.hands()[seat].colours for seat in seats]
        chips = sorted(map(sum, zip(*hands, strict=True)))
        return fewest_exchanges((*chips, 0, 0), len(seats)) is not None

    assert not any(map(can_win, play.room.ready_by_table().values()))
    assert can_win(play.room.seats)


def test_a_table_that_no_shows_have_left_too_small_is_named_before_the_round_starts():
    play = expecting(5, 5)
    play.lead(Split(by="group"))
    for number in range(1, 9):
        come(play, listed=number)
    assert play.refusal(FACILITATOR, StartRound("bank")).startswith("Table 2: ")


def test_the_log_says_how_people_were_seated_and_an_older_split_was_random():
    older = msgspec.json.decode('{"tables": 2, "seating": {}}', type=TablesSet)
    later = [expecting(2, 2).lead(Split(2, by))[0] for by in ("mixed", "group")]
    assert [str(event.sentence(None)) for event in (older, *later)] == [
        "Everyone was seated at random, at 2 tables.",
        "Everyone was seated with the groups mixed, at 2 tables.",
        "Everyone was seated by group, at 2 tables.",
    ]
