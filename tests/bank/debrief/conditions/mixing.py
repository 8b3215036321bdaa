"""Who traded with whom by group or by table, counted from the raw log and shuffled plainly."""

from collections import Counter, defaultdict
from functools import cached_property
from random import Random
from statistics import fmean

from tests.random_rooms.claims import Claims

SHUFFLES = 400


class Mixing:
    """`lines` are a room's events as an archive has them, up to the end of a round."""

    def __init__(self, lines, by):
        self.by, self.group, self.bots = by, {}, set()
        for line in lines:
            self._read(line["type"], line["data"], line.get("table") or 1)
        played = self.sat.keys() - (self.gone - {seat for each in self.every for seat in each})
        if by == "group":
            self.left_out = {seat for seat in played & self.bots if not self.group[seat]}
            played -= self.left_out
        self.real = {seat: (self.group if by == "group" else self.sat)[seat] for seat in played}
        self.part = merged(self.real)
        self.trades = [each & played for each in self.every if len(each & played) > 1]
        parts_at = defaultdict(set)
        for seat, part in self.part.items():
            parts_at[self.sat[seat]].add(part)
        self.unmixed = all(len(parts) == 1 for parts in parts_at.values())
        self.at_each_table = len(parts_at) > 1 and not (self.silos and self.unmixed)

    def _read(self, kind, data, table):
        match kind:
            case "seat.joined" | "seat.group_set":
                self.group[data["seat"]] = data.get("group")
                self.bots |= {data["seat"]} if data.get("bot") else set()
            case "round.started":
                self.silos = {int(seat): n for seat, n in data.get("silos", {}).items()}
                self.sat = self.silos or dict.fromkeys(data["seats"], 1)
                self.every, self.gone = [], set()
            case "table.started":
                self.sat |= dict.fromkeys(data["seats"], table)
            case "round.entered":
                self.sat[data["seat"]] = data.get("silo", table)
                self.gone.discard(data["seat"])
            case "round.left":
                self.gone.add(data["seat"])
            case "bank.exchanged" if not data.get("passed_on"):
                self.every.append({int(seat) for seat in (*data["gives"], *data["gets"])})

    def crossings(self, part=None):
        return sum(len({(part or self.part)[seat] for seat in each}) > 1 for each in self.trades)

    def between(self, one, other, part=None):
        found = [{(part or self.part)[seat] for seat in each} for each in self.trades]
        return sum(parts == {one} if one == other else parts >= {one, other} for parts in found)

    @cached_property
    def shuffles(self):
        dice, pools, found = Random(1), defaultdict(list), []
        for seat in sorted(self.part):
            pools[self.at_each_table and self.sat[seat]].append(seat)
        for _ in range(SHUFFLES):
            swaps = (zip(p, dice.sample(p, len(p)), strict=True) for p in pools.values())
            found.append({seat: self.part[other] for swap in swaps for seat, other in swap})
        return found

    def as_far(self, direction, *pair):
        """The share of shuffles with at least as many (1) or as few (-1) crossings, or trades."""

        def count(part):
            return direction * (self.between(*pair, part) if pair else self.crossings(part))

        played = count(self.part)
        return fmean(count(part) >= played for part in self.shuffles)


def merged(real):
    sizes = Counter(real.values())
    rest = {each for each, size in sizes.items() if not each or size < 3}
    if 0 < sum(sizes[each] for each in rest) < 3 and sizes.keys() - rest:
        rest.add(max(sizes.keys() - rest, key=lambda each: (-sizes[each], each)))
    return {seat: "rest" if each in rest else each for seat, each in real.items()}


def rare(by, direction):
    return lambda f, s: f.by == by and f.as_far(direction) < 0.04


def ordinary(by):
    return lambda f, s: f.by == by and min(f.as_far(1), f.as_far(-1)) > 0.002


def crossed(by):
    return lambda f, s: (f.by, s.count, s.trades) == (by, f.crossings(), len(f.trades))


def stands_out(direction):
    return lambda f, s: f.as_far(direction, s.one.number, s.other.number) < 0.04


def about_mixing():
    conditions = {
        "No two people traded with each other.": lambda f, s: not f.trades,
        "Each table held only one group, so no trade could cross between groups.": lambda f, s: (
            f.unmixed and not f.silos
        ),
        "Each table held only one group, so this may be the seating’s doing.": lambda f, s: (
            f.unmixed and f.silos
        ),
        "We turned to our own group more than to others. Where do we do that at work?": rare(
            "group", -1
        ),
        "The groups mixed less than chance explains.": rare("group", -1),
        "The tables mixed less than chance explains.": rare("table", -1),
        "The groups mixed more than chance explains.": rare("group", 1),
        "The tables mixed more than chance explains.": rare("table", 1),
        "Chance could explain how much the groups mixed.": ordinary("group"),
        "Chance could explain how much the tables mixed.": ordinary("table"),
        "{count} trade out of {trades} crossed between groups.": crossed("group"),
        "{count} trade out of {trades} crossed between tables.": crossed("table"),
        "Chance alone would give about {expected}.": lambda f, s: (
            abs(s.expected - fmean(map(f.crossings, f.shuffles))) < 0.6 + len(f.trades) / 50
        ),
        "{one} and {other} traded more than chance explains.": stands_out(1),
        "{one} and {other} traded less than chance explains.": stands_out(-1),
        "Chance means the same trades, with everyone’s table drawn by lot.": lambda f, s: (
            f.by == "table" and not f.at_each_table
        ),
        "Chance means the same trades, with everyone’s group drawn by lot.": lambda f, s: (
            f.by == "group" and not f.at_each_table
        ),
        "Chance means the same trades, with the groups shuffled at each table.": lambda f, s: (
            f.by == "group" and f.at_each_table
        ),
        "Groups of fewer than three, and people with no group, are counted together in the last "
        "row.": lambda f, s: f.by == "group" and "rest" in f.part.values(),
        "Tables of fewer than three are counted together in the last row.": lambda f, s: (
            f.by == "table" and "rest" in f.part.values()
        ),
        "Only the eleven largest have a row of their own.": lambda f, s: (
            len(set(f.part.values())) > 12
        ),
        "Bots are left out.": lambda f, s: f.left_out,
    }
    return Claims(conditions)
