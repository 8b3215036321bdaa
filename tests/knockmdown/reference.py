"""Knock 'm Down played out in exact fractions, sharing nothing with the solver."""

import re
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from random import Random
from statistics import median

import msgspec

TWO_DICE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
CLASSIC_OPTIMUM = (0, 0, 1, 2, 2, 3, 2, 1, 1, 0, 0)


def knock(board, bin):
    return tuple(pile - (index == bin and pile > 0) for index, pile in enumerate(board))


def moved(board, source, target):
    return tuple(pile - (bin == source) + (bin == target) for bin, pile in enumerate(board))


@cache
def exact_rolls(board, weights):
    useful = {bin: weights[bin] for bin, pile in enumerate(board) if pile}
    if not useful:
        return Fraction(0)
    onward = sum(weight * exact_rolls(knock(board, bin), weights) for bin, weight in useful.items())
    return (sum(weights) + onward) / sum(useful.values())


@cache
def exact_odds(x, y, weights):
    if not any(x) or not any(y):
        return Fraction(any(y)), Fraction(x == y), Fraction(any(x))
    useful = [bin for bin in range(len(x)) if x[bin] or y[bin]]
    return tuple(
        sum(weights[bin] * exact_odds(knock(x, bin), knock(y, bin), weights)[way] for bin in useful)
        / sum(weights[bin] for bin in useful)
        for way in range(3)
    )


def exact_clearing(board, weights, rolls):
    """The chance that the board is clear after 0, 1, … rolls."""
    ways, empty = Counter({board: 1}), (0,) * len(board)
    for played in range(rolls + 1):
        yield Fraction(ways[empty], sum(weights) ** played)
        before, ways = ways, Counter()
        for left, count in before.items():
            for bin, weight in enumerate(weights):
                ways[knock(left, bin)] += count * weight


def every_board(tokens, bins):
    for walls in combinations(range(tokens + bins - 1), bins - 1):
        yield tuple(b - a - 1 for a, b in pairwise((-1, *walls, tokens + bins - 1)))


@cache
def every_optimum(tokens, weights):
    rolls = {board: exact_rolls(board, weights) for board in every_board(tokens, len(weights))}
    fewest = min(rolls.values())
    return [board for board in rolls if rolls[board] == fewest]


def small_game(seed):
    """Tokens, weights and two boards."""
    rng = Random(seed)
    heaviest = rng.choice([2, 4, 9, 100, 10_000])
    weights = tuple(rng.randint(1, heaviest) for _ in range(rng.randint(2, 4)))
    tokens = rng.randint(1, 8)
    return tokens, weights, *rng.choices(list(every_board(tokens, len(weights))), k=2)


def cleared_on(board, rolls):
    for number, bin in enumerate(rolls, 1):
        if not any(board := knock(board, bin)):
            return number
    return None


@dataclass
class Race:
    """One table's round, read from the raw log."""

    number: int
    split: bool
    held: bool
    settings: dict
    players: set
    placed: dict = field(default_factory=dict)
    # The seq and the bin of each roll that stood.
    thrown: list = field(default_factory=list)
    taken_back: list = field(default_factory=list)
    placing: bool = True
    # Every event of its own, by seq.
    events: dict = field(default_factory=dict)
    # The same people's earlier races.
    before: list = field(default_factory=list)

    def hear(self, seq, kind, data):
        self.events[seq] = (kind, data)
        match kind.partition(".")[2]:
            case "allocated":
                self.placed[data["seat"]] = tuple(data["allocation"])
            case "placing_closed" | "placing_reopened":
                self.placing = kind.endswith("reopened")
            case "rolled":
                self.thrown.append((seq, data["bin"]))
            case "throw_undone":
                self.taken_back.append(self.thrown.pop()[0])
            case "odds_shown":
                self.settings = {**self.settings, "odds_shown": data["shown"]}
            case "entered":
                self.players.add(data["seat"])
            case "left":
                self.players.remove(data["seat"])

    @property
    def weights(self):
        return tuple(self.settings["weights"])

    @property
    def tokens(self):
        return self.settings["tokens"]

    @property
    def labels(self):
        name = self.settings["dice"]
        first = (
            1 if name == "spinner" else 0 if "-" in name else int(re.match(r"\d*", name)[0] or 1)
        )
        return [str(first + bin) for bin in range(len(self.weights))]

    @property
    def odds(self):
        """Equal for the same game, whatever its numbers are called."""
        return sorted(Fraction(weight, sum(self.weights)) for weight in self.weights)

    @property
    def rolls(self):
        return [bin for _, bin in self.thrown]

    @property
    def boards(self):
        return {seat: board for seat, board in self.placed.items() if seat in self.players}

    @property
    def raced(self):
        return bool(self.boards) and not self.placing

    @property
    def finishes(self):
        rolls = {seat: cleared_on(board, self.rolls) for seat, board in self.boards.items()}
        return {seat: roll for seat, roll in rolls.items() if roll}

    @property
    def optima(self):
        return every_optimum(self.tokens, self.weights)

    @property
    def fewest(self):
        return exact_rolls(self.optima[0], self.weights)

    @property
    def needs(self):
        return {seat: exact_rolls(board, self.weights) for seat, board in self.boards.items()}

    @property
    def typical(self):
        return median(self.needs.values())


def raw(log):
    """Each entry as it is stored: its seq, its table, its kind and its JSON."""
    for entry in log:
        data = msgspec.json.decode(msgspec.json.encode(entry.event))
        yield entry.seq, entry.table or 1, entry.event.kind, data


def races(log):
    """By round and table."""
    found, number, started = {}, 0, {}
    for seq, table, kind, data in raw(log):
        if kind == "round.started":
            number, started = number + 1, data
        if started.get("game") != "knockmdown":
            continue
        if kind == "table.started" or (kind == "round.started" and "tables" not in data):
            set_as = "tables" in started, bool(started.get("held")), data["settings"]
            found[number, table] = Race(number, *set_as, set(data["seats"]))
        elif (number, table) in found and re.search(r"^knockmdown\.|\.(entered|left)$", kind):
            found[number, table].hear(seq, kind, data)
    for race in found.values():
        race.before = [r for r in found.values() if r.number < race.number and same_group(r, race)]
    return found


def same_group(one, other):
    most = max(len(one.players), len(other.players))
    return not (one.split or other.split) or 2 * len(one.players & other.players) > most
