"""Who traded with whom, and what crossed between tables."""

from collections import Counter
from itertools import combinations

from tests.bank.debrief.conditions.moments import (
    again,
    all_undone,
    clock,
    first_at,
    gifts,
    joint,
    left_out,
    seats,
    standing,
)


def no_table_can_win(f):
    (dealt,) = (n["data"] for n in f.lines if n["data"].get("why") == "deal")
    tables = {}
    for seat, table in f.lines[0]["data"]["silos"].items():
        tables.setdefault(table, []).append(Counter(dealt["hands"][str(seat)]))
    alone = [f.fewest(sum(hands, Counter()), len(hands)) for hands in tables.values()]
    return set(alone) == {None} and f.deal.left is not None


def dealings(f):
    return [pair for trade in f.trades for pair in combinations(trade.parties, 2)]


def is_one_cluster(f):
    traders = {seat for pair in dealings(f) for seat in pair}
    reached = {min(traders)}
    for _ in traders:
        reached = reached.union(*map(f.partners, reached))
    return reached == traders


PEOPLE = {
    "Nobody traded with another person.": lambda f, s: not any(map(f.partners, f.hands)),
    "Everyone traded with at least one other person.": lambda f, s: f.present and not left_out(f),
    "{count} person traded with nobody else.": lambda f, s: s.count == len(left_out(f)),
    "Nobody traded for {time}, the longest gap of the round.": lambda f, s: (
        s.time == clock(f.longest_gap())
    ),
    "Those who traded with others formed one cluster.": lambda f, s: is_one_cluster(f),
    "People traded mostly within {count} cluster.": lambda f, s: (
        s.count == len(set(f.circles.values()) - {0}) > 1
        and 2 * sum(f.circles[a] == f.circles[b] for a, b in dealings(f)) > len(dealings(f))
    ),
    "The first gift was made.": lambda f, s: gifts(f),
    "Another gift was made.": lambda f, s: again(gifts(f)),
    "It came from {names}.": lambda f, s: seats(s) == standing(gifts(f))[0].gives.keys(),
    "That was thanks to {names}.": lambda f, s: (
        seats(s)
        in [
            *(set(trade.gives) for trade in standing(joint(f))[:1]),
            *(trade.parties for trade in standing(f.crossings)[:1]),
        ]
    ),
}
SILOS = {
    "With the chips that were dealt, no table could save itself alone. The whole room could, and "
    "nothing forbade trading between tables.": lambda f, s: no_table_can_win(f),
    "No piece ever crossed from one table to another.": lambda f, s: (
        not any(moment.crossed for moment in f.moments)
    ),
    "No piece crossed between tables, but for those that were passed on.": lambda f, s: (
        {moment.kind for moment in f.moments if moment.crossed} == {"passed_on"}
    ),
    "The first piece crossed between tables after {time}.": lambda f, s: first_at(
        [moment for moment in f.moments if moment.crossed], s
    ),
    "People first traded between tables after {time}.": lambda f, s: first_at(f.crossings, s),
    "A piece crossed between tables after {time}, but a rewind undid every crossing.": (
        lambda f, s: first_at(f.crossings, s) and all_undone(f.crossings)
    ),
    "People first traded between tables.": lambda f, s: f.crossings,
    "People traded between tables again.": lambda f, s: again(f.crossings),
    "{count} trade crossed between tables.": lambda f, s: s.count == len(f.crossings),
    "{count} was undone by a rewind.": lambda f, s: s.count == sum(t.undone for t in f.crossings),
}
