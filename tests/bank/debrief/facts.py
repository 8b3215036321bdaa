"""What happened in a round of Survival, worked out plainly from the raw log.

It uses the tests' own searches, and nothing of the product's fold, account or solver.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise

import msgspec

from bank.pieces import ALL_COLOURS, Pieces
from bank.rulebook import Rulebook
from survival.engine.log import plain
from tests.bank import reference as classic
from tests.bank.debrief import trust_reference
from tests.bank.solver import plain_search
from tests.random_rooms.reference import fewest_exchanges, position, shares

COUNT_IN = 3000


class TooHard(Exception):
    """The plain search gave up, so nothing can be checked."""


@dataclass
class Moment:
    """Something that happened, and the group's position just after it."""

    kind: str
    time: int
    pool: Counter
    players: int
    seq: int = 0
    rule: int | None = None
    gives: dict = field(default_factory=dict)
    gets: dict = field(default_factory=dict)
    # Who came or went, or how many people or chips.
    seat: int | None = None
    amount: int = 1
    # By how many a recount changed the number of players.
    people: int = 0
    proposer: int | None = None
    crossed: bool = False
    # Its offer came with a promise.
    promised: bool = False
    # The seq to just before which a rewind went.
    back_to: int = 0
    present: frozenset = frozenset()
    holders: frozenset = frozenset()
    undone: bool = False
    # The fewest bank trades left just before it and just after, or None at a dead end.
    was: int | None = None
    left: int | None = None

    @property
    def parties(self):
        return {*self.gives, *self.gets}

    @property
    def hands_back(self):
        return bool(self.rule) and any(paid["domino"] for paid in self.gives.values())

    @property
    def is_gift(self):
        return not self.rule and not self.gives.keys() & self.gets.keys()

    @property
    def is_joint(self):
        return bool(self.rule) and len(self.gives) > 1

    @property
    def exposed(self):
        return {seat for seat, paid in self.gives.items() if paid["domino"]} - self.holders

    @property
    def loses(self):
        return self.was is not None and self.left is None

    @property
    def saves(self):
        return self.was is None and self.left is not None and self.players > 0

    @property
    def wasted(self):
        return 0 if None in (self.was, self.left) else self.left + 1 - self.was

    @property
    def is_best(self):
        return self.was is not None and self.left == self.was - 1


def lines_of(log, first_seq, table):
    """One table's lines, each with its play time, from a round's start to the next one's."""
    lines, spent, since, over = [], 0, None, False
    for entry in log[first_seq - 1 :]:
        kind, data = entry.event.kind, plain(entry.event)
        if kind == "round.started":
            if lines:
                break
            since = entry.at + COUNT_IN * data.get("count_in", False)
        time = spent + (0 if since is None else max(0, entry.at - since))
        if entry.table in (None, table) and (not over or kind.startswith("bank.")):
            lines.append({"seq": entry.seq, "time": time, "type": kind, "data": data})
            over = over or kind in ("round.ended", "table.finished")
        if kind in ("round.paused", "round.ended"):
            spent, since = time, None
        elif kind == "round.resumed":
            since = entry.at
    return lines


class Facts:
    def __init__(self, lines):
        start = {**lines[0]["data"], **next(self._all(lines, "table.started"), {})}
        self.lines, self.settings = lines, start["settings"]
        rules = self.settings.get("rules")
        self.rules = rules and msgspec.convert(rules, Rulebook)
        self.real = bool(self.settings.get("real_chips"))
        self.silos = {int(seat): table for seat, table in start.get("silos", {}).items()}
        ends = ("round.ended", "table.finished")
        self.duration = next(line["time"] for line in lines if line["type"] in ends)
        chips = Counter(dict(zip(ALL_COLOURS, self.settings["chips"], strict=False)))
        self.deal = Moment("deal", 0, chips, self.settings.get("players") or len(start["seats"]))
        self.moments, self.hands, self.present = [self.deal], {}, set(start["seats"])
        self.queued, self.survivors = {}, None
        if self.real:
            self._read_record()
        else:
            self._read_play()
        self.deal.left = self.fewest(chips, self.deal.players)
        for before, moment in pairwise(self.moments):
            moment.was, moment.left = before.left, self.fewest(moment.pool, moment.players)
        self.end = self.moments[-1]
        self.players, self.dominoes = self.end.players, self.end.pool["domino"]
        self.trades = self.of("trade")
        self.at_bank = [trade for trade in self.trades if trade.rule]
        self.stood = [trade for trade in self.at_bank if not trade.undone]
        self.handed_back = [trade for trade in self.at_bank if trade.hands_back]
        self.crossings = [trade for trade in self.trades if trade.crossed]
        self.won = self.survivors == self.players > 0
        self.incomplete = self.real and (self.survivors or 0) > self.dominoes
        self.exact = not (self.incomplete or self.of("recount"))
        added = self.of("rescue", "grant", "latecomer", "recount")
        self.changed = bool(added or self.players != self.deal.players)
        self.waits, self.promises = trust_reference.waits(self), trust_reference.promises(self)

    def of(self, *kinds):
        return [moment for moment in self.moments if moment.kind in kinds]

    def fewest(self, pool, players):
        if not self.rules:
            return fewest_exchanges(position([pool]), players, self.settings["jokers"])
        found = _fewest(self.rules, Pieces(**pool), players, self.settings["jokers"])
        if found == plain_search.GAVE_UP:
            raise TooHard
        return found

    def ceiling(self):
        """How many of those who were dealt can survive, if nobody gives up a domino."""
        if not self.rules:
            return min(self.deal.players, classic.rule1_ceiling(position([self.deal.pool])))
        kept = Rulebook(self.rules.colours, tuple(r for r in self.rules.rules if not r.pays.domino))
        found = [_fewest(kept, Pieces(**self.deal.pool), n) for n in range(self.deal.players + 1)]
        if plain_search.GAVE_UP in found:
            raise TooHard
        return sum(each is not None for each in found) - 1

    def partners(self, seat):
        return {other for t in self.trades if seat in t.parties for other in t.parties} - {seat}

    def longest_gap(self):
        times = [0, *(trade.time for trade in self.trades), self.duration]
        return max(later - earlier for earlier, later in pairwise(times))

    def lost_for_good(self):
        """The moment since which not everyone could survive."""
        turns = [moment for moment in self.moments if moment.loses]
        return (turns or [self.deal])[-1] if self.end.left is None else None

    def way_out_of(self, moment):
        later = self.moments[next(n for n, m in enumerate(self.moments) if m is moment) :]
        return next((each for each in later[1:] if each.saves), None)

    @staticmethod
    def _all(lines, kind):
        return (line["data"] for line in lines if line["type"] == kind)

    def _read_play(self):
        hands, present, offers = self.hands, self.present, {}
        for line in self.lines:
            data, more = line["data"], {}
            match line["type"]:
                case "bank.dealt":
                    for seat, chips in shares(data["hands"]).items():
                        hands[seat] = hands.get(seat, Counter()) + chips
                    if (kind := data["why"]) == "deal":
                        continue
                    if kind != "latecomer":
                        more = {"amount": sum(h.total() for h in shares(data["hands"]).values())}
                case "round.entered":
                    present.add(seat := data["seat"])
                    if "silo" in data:
                        self.silos[seat] = data["silo"]
                    if seat not in hands:
                        continue
                    kind, more = "return", {"seat": seat}
                case "round.left":
                    present.remove(data["seat"])
                    kind, more = "departure", {"seat": data["seat"]}
                case "bank.rewound":
                    kind, more = "rewind", {"back_to": data["before"]}
                    hands.update(shares(data["hands"]))
                    self.queued.clear()
                    for trade in self.of("trade"):
                        trade.undone |= trade.seq >= data["before"]
                case "bank.exchanged":
                    kind = "passed_on" if data.get("passed_on") else "trade"
                    gives, gets = shares(data["gives"]), shares(data["gets"])
                    for seat in {*gives, *gets}:
                        hands[seat] = hands[seat] - gives.get(seat, Counter())
                        hands[seat] += gets.get(seat, Counter())
                    self.queued.pop(data.get("offer"), None)
                    more = {"rule": data["rule"], "gives": gives, "gets": gets}
                    more["proposer"] = offers.get(data.get("offer"), {}).get("seat")
                    more["promised"] = offers.get(data.get("offer"), {}).get("promise", False)
                    more["crossed"] = len({self.silos.get(s) for s in (*gives, *gets)}) > 1
                case other:
                    self._follow_offers(other, data, offers)
                    continue
            pool = sum((hands[seat] for seat in present), Counter())
            more["holders"] = frozenset(seat for seat in hands if hands[seat]["domino"])
            more["present"] = frozenset(present)
            self.moments.append(Moment(kind, line["time"], pool, len(present), line["seq"], **more))
        self.survivors = sum(hands[seat]["domino"] > 0 for seat in present)

    def _follow_offers(self, kind, data, offers):
        if kind == "bank.offered":
            offers[data["offer"]] = data
        elif kind == "bank.queued":
            offer = offers[data["offer"]]
            named = (*offer["trade"]["gives"], *offer["trade"]["gets"], *offer.get("takers", ()))
            self.queued[data["offer"]] = {offer["seat"], *map(int, named)}
        elif kind == "bank.accepted":
            offers[data["offer"]].setdefault("takers", []).append(data["seat"])
        elif kind == "bank.offer_closed":
            self.queued.pop(data["offer"], None)

    def _read_record(self):
        record = []
        for line in self.lines:
            entry = {"time": line["time"], **line["data"]}
            if line["type"] == "bank.recorded":
                ids = [*(each["entry"] for each in record), None]
                record.insert(ids.index(entry.get("counted_in")), entry)
            elif line["type"] == "bank.corrected":
                pool, more, fewer = self._played(record)[-1].pool, entry["more"], entry["fewer"]
                differ = {p: more.get(p, 0) - fewer.get(p, 0) for p in {*more, *fewer}}
                record.append({**entry, "found": {p: pool[p] + n for p, n in differ.items() if n}})
            elif line["type"] == "bank.undone":
                record = [each for each in record if each["entry"] != entry["entry"]]
            elif line["type"] == "bank.survivors_counted":
                self.survivors = entry["survivors"]
        self.moments = self._played(record)

    def _played(self, record):
        moments = [self.deal]
        for entry in record:
            pool, players = moments[-1].pool, moments[-1].players + entry.get("people", 0)
            if "rule" in entry:
                pays, gets = Counter(entry["pays"]), Counter(entry["gets"])
                sides = {"rule": entry["rule"], "gives": {0: pays}, "gets": {0: gets}}
                moments.append(
                    Moment("trade", entry["elapsed"], pool - pays + gets, players, **sides)
                )
            elif entry["why"] == "recount":
                found = Counter({**pool, **entry["found"]})
                if found != pool or entry["people"]:
                    moments.append(
                        Moment("recount", entry["time"], found, players, people=entry["people"])
                    )
            else:
                added, people = Counter(entry["more"]), entry["people"]
                kind = "latecomer" if people > 0 else "departure" if people else "rescue"
                pool = pool + added - Counter(entry["fewer"])
                amount = abs(people) or added.total()
                moments.append(Moment(kind, entry["time"], pool, players, amount=amount))
        return moments


# With less work, it gives up on every deal of the shortcut.
_fewest = cache(partial(plain_search.fewest, work=70_000))
