"""Whoever traded with whom, the picture's figures and sentences are true."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

from msgspec.structs import replace

from bank.debrief.mixing.sentences import QUESTION
from survival.engine.wording import Refusal
from survival.rooms.seats.commands import AddBots, DealIn, Readmit, Remove
from tests.bank.debrief.conditions.mixing import Mixing, about_mixing
from tests.bank.debrief.firms import Firm

# Whether someone would trade with someone else, given the seats of both.
TASTES = {
    "anyone": lambda a, b: True,
    "nobody": lambda a, b: False,
    "own group": lambda a, b: a.group == b.group,
    "other groups": lambda a, b: a.group != b.group,
    "own table": lambda a, b: a.table == b.table,
    "other tables": lambda a, b: a.table != b.table,
    "a feud": lambda a, b: {a.group, b.group} != {1, 2},
    "a pact": lambda a, b: {a.group, b.group} == {1, 2} or a.group == b.group == 3,
}
# The table of each person, by their place in the room and their group.
SEATINGS = {
    "one": None,
    "mixed": lambda n, group: 1 + n % 2,
    "by group": lambda n, group: group or 1,
    "halved": lambda n, group: 2 * (group or 1) - n % 2,
}
# Each has its groups' sizes, how many have no group, its seating, whether in silos, and its taste.
ROOMS = [
    *(((8, 8, 8), 0, "one", False, taste) for taste in ("anyone", "nobody", "a feud", "a pact")),
    *(((6, 5, 3, 1), 1, "mixed", False, taste) for taste in ("anyone", "own group")),
    *(((6, 6), 0, "mixed", True, taste) for taste in ("own table", "other tables", "other groups")),
    *(((8, 8), 0, "halved", silos, "own group") for silos in (False, True)),
    ((5, 5), 1, "by group", False, "anyone"),
    ((5, 5), 1, "by group", True, "anyone"),
    ((4, 4, 4, 2), 0, "by group", True, "anyone"),
    ((3,) * 14, 4, "one", False, "own group"),
    ((2, 2, 5), 0, "one", False, "anyone"),
]


def played(seed, sizes, walk_ins, seating, silos, taste):
    dice, likes, table_of = Random(seed), TASTES[taste], SEATINGS[seating]
    groups = [n for n, size in enumerate(sizes, 1) for _ in range(size)] + [None] * walk_ins
    firm = Firm(groups, [table_of(*each) for each in enumerate(groups)] if table_of else (), seed)
    if walk_ins:
        firm.lead(AddBots(2))
    firm.begin(silos)
    for _ in range(45):
        round, seats = firm.room.round, firm.room.seats
        one = dice.choice(sorted(round.players))
        near = sorted(round.table_of(one).players - {one})
        others = [seat for seat in near if likes(seats[one], seats[seat])]
        with suppress(Refusal):
            if walk_ins and dice.random() < 0.05:
                firm.lead(dice.choice((Remove(one), Readmit(dice.choice(list(seats))))))
                firm.lead(DealIn(firm.join_as(dice.choice(groups))))
            elif others:
                firm.meet(one, *dice.sample(others, min(len(others), dice.choice((1, 1, 2)))))
    return firm


def wrong_figures(picture, facts):
    *first, last = [row.table or row.group for row in picture.rows]
    names = [each.number for each in first]
    row_of = {s: names.index(p) if p in names else len(names) for s, p in facts.part.items()}
    sizes = Counter(row_of.values())
    if [row.people for row in picture.rows] != [sizes[n] for n in range(len(names) + 1)]:
        yield "These are not the rows' sizes."
    if min(sizes.values()) < 3:
        yield "A row points at one or two people."
    held = {facts.real[seat] for seat, row in row_of.items() if row == len(names)}
    if picture.rows[-1].with_others == (held == {last and last.number} != {None}):
        yield "The last row is mislabelled."
    for a, b in product(sizes, sizes):
        if picture.cells[a][b].trades != facts.between(a, b, row_of):
            yield f"Miscounted: {a}, {b}"


def test_every_figure_and_sentence_is_true_of_its_room_and_turns_up_in_one():
    claims = about_mixing()
    for seed, room in enumerate(ROOMS):
        firm = played(seed, *room)
        report = next(iter(firm.debriefs().values())).public
        topics = [slide.topic for slide in report.slides]
        assert ("groups" in topics) == ("groups" in report.pictures)
        assert (report.network is None) == bool(report.pictures)
        for topic, picture in report.pictures.items():
            facts = Mixing(firm.lines(), picture.by)
            asked = [each for each in report.questions if each is QUESTION and facts.by == "group"]
            claims.check([replace(picture, method=[]), report.headlines[topic], asked], facts, seed)
            assert list(wrong_figures(picture, facts)) == [], seed
    claims.assert_all_were_said()
