"""Who traded with whom by group and by table: which pictures a round has, and what chance gives."""

from itertools import permutations, product
from random import Random
from statistics import fmean

import pytest

from bank.commands import Rewind
from bank.debrief.mixing import chance
from survival.engine.fold import apply
from survival.engine.log import Entry
from survival.engine.rounds.commands import CallTime
from survival.people.guests.events import GroupSet
from survival.review.folding import Folded
from survival.rooms.seats.commands import DealIn, Remove
from tests.bank.debrief.firms import Firm
from tests.bank.table import killed


def rows(picture):
    return [(row.group and row.group.number, row.with_others, row.people) for row in picture.rows]


def trades(picture):
    return [[cell.trades for cell in row] for row in picture.cells]


def test_the_averages_are_those_of_every_way_to_shuffle_each_table():
    pool = {1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2}
    part = {1: 0, 2: 0, 3: 1, 4: 2, 5: 0, 6: 1, 7: 1}
    made = [(1, 2), (1, 2), (2, 3, 4), (5, 6), (4, 5), (1, 2, 6, 7)]
    every_way = [
        [{(0, *first, *second)[seat] for seat in trade} for trade in made]
        for first, second in product(permutations((0, 0, 1, 2)), permutations((0, 1, 1)))
    ]
    measured = chance.measure(made, pool, part, part)
    crossings = fmean(sum(len(met) > 1 for met in way) for way in every_way)
    assert measured.crossings.expected == pytest.approx(crossings)
    for (a, b), figure in measured.cells.items():
        counts = [sum(m == {a} if a == b else m >= {a, b} for m in way) for way in every_way]
        assert figure.expected == pytest.approx(fmean(counts))


def test_people_who_ignore_their_groups_seldom_get_a_finding_however_they_stick_to_friends():
    dice, pool = Random(1), {seat: seat // 8 for seat in range(48)}
    marked = 0
    for _ in range(100):
        friends = [dice.sample(range(8 * t, 8 * t + 8), dice.choice((2, 3))) for t in range(6)] * 4
        made = friends + [dice.sample(range(8 * t, 8 * t + 8), 2) for t in [*range(6)] * 4]
        # Each table is mostly of one group, which a shuffle of the whole room would call a finding.
        part = {seat: dice.choice([pool[seat] % 4] * 4 + [0, 1, 2, 3]) for seat in pool}
        crossings, cells = chance.measure(made, pool, part, part)
        marked += any(figure.beyond for figure in (crossings, *cells.values()))
    assert marked <= 9


def test_a_trade_of_three_counts_for_each_two_groups_and_every_table_has_the_rooms_picture():
    firm = Firm([1, 2, 3] * 4, [1] * 6 + [2] * 6).begin()
    for seats in ((1, 2, 3), (1, 4), (7, 8), (7, 10, 8)):
        firm.meet(*seats)
    first, second = (each.public for each in firm.debriefs().values())
    assert first.pictures == second.pictures
    assert trades(first.pictures["network"]) == [[1, 3, 1], [3, 0, 1], [1, 1, 0]]
    # Of the 15 pairs at a table, 12 are of two groups. Any three people are.
    said = "3 trades out of 4 crossed between groups. Chance alone would give about 3.6."
    assert " ".join(map(str, first.pictures["network"].findings)) == said


@pytest.mark.parametrize(
    ("groups", "wanted"),
    [
        ("111222", [(1, False, 3), (2, False, 3)]),
        ("11112220", [(1, False, 4), (2, True, 4)]),
        ("111122233", [(1, False, 4), (2, True, 5)]),
        ("111222340", [(1, False, 3), (2, False, 3), (None, True, 3)]),
        ("111000", [(1, False, 3), (None, True, 3)]),
        ("11112", None),
        ("111111", None),
        ("112233", None),
        ("000000", None),
    ],
)
def test_no_row_has_fewer_than_three_and_one_row_is_no_picture(groups, wanted):
    firm = Firm([int(each) or None for each in groups]).begin()
    picture = firm.pictures().get("network")
    assert (picture and rows(picture)) == wanted
    assert (firm.debriefs()[1].public.network is None) == bool(wanted)


def test_250_groups_of_2000_people_are_measured_one_by_one():
    part = {seat: seat // 8 for seat in range(2000)}
    made = [(seat, seat + 1) for seat in range(0, 2000, 2)]
    row = {seat: min(11, group) for seat, group in part.items()}
    crossings, cells = chance.measure(made, dict.fromkeys(part, 1), part, row)
    assert (crossings.trades, crossings.beyond < 0, cells[0, 0].trades) == (0, True, 4)
    assert crossings.expected == pytest.approx(1000 * (1 - 7 / 1999))


def test_a_leaver_who_traded_and_a_latecomer_count_and_a_stranger_does_not():
    firm = Firm([1, 1, 1, 2, 2, None]).begin()
    firm.meet(4, 1)
    firm.lead(Remove(1))
    firm.lead(Remove(6))
    firm.lead(DealIn(firm.join_as(2)))
    picture = firm.pictures()["network"]
    assert (rows(picture), trades(picture)) == ([(1, False, 3), (2, False, 3)], [[0, 1], [1, 0]])


def test_a_rewound_trade_counts_and_a_group_that_changes_after_the_round_does_not():
    def regroup(*changes):
        for seat, group in changes:
            entry = Entry(len(table.log) + 1, table.now, "facilitator", GroupSet(seat, group))
            table.log.append(entry)
            table.room = table._folded = apply(table.room, entry)

    table = killed()
    table.lead(Rewind())
    for _ in range(2):
        table.lead(DealIn(table.join()))
    regroup(*((seat, 1 + seat % 2) for seat in range(1, 7)))
    table.lead(CallTime())
    regroup((1, 1))
    picture = Folded(table.log).debriefs(table.room.round)[1].public.pictures["network"]
    assert (rows(picture), trades(picture)) == ([(1, False, 3), (2, False, 3)], [[0, 1], [1, 0]])


def test_tables_by_group_leave_no_choice_and_so_no_finding():
    firm = Firm([1] * 4 + [2] * 4, [1] * 4 + [2] * 4).begin()
    for seats in ((1, 2), (3, 4), (5, 6), (7, 8)) * 3:
        firm.meet(*seats)
    picture = firm.pictures()["network"]
    assert "no trade could cross" in str(picture.headline)
    assert (picture.chance, picture.findings) == (None, [])
    assert not any(cell.beyond for row in picture.cells for cell in row)


@pytest.mark.parametrize(
    ("groups", "labels", "by_group_too"),
    [
        ("000000000000", [None, None], False),
        ("111111222222", [1, 2], False),
        # Either picture less the other would be this one person's trades.
        ("111112222222", [None, 2], False),
        ("111110222222", [1, 2], False),
        ("111222111222", [None, None], True),
    ],
)
def test_silos_are_shown_by_table_and_by_group_only_if_that_points_at_nobody(
    groups, labels, by_group_too
):
    firm = Firm([int(each) or None for each in groups], [1] * 6 + [2] * 6).begin(silos=True)
    firm.meet(6, 7)
    pictures = firm.pictures()
    assert trades(pictures["network"]) == [[0, 1], [1, 0]]
    assert [group for group, *_ in rows(pictures["network"])] == labels
    assert ("groups" in pictures) == by_group_too
