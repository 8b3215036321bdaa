"""Who traded with whom: circles, hubs and people left out."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.naming import nameable
from survival.engine.wording import Who

# Above this many players the picture shows circles and not people.
DRAWN_PLAYERS = 80
DRAWN_CIRCLES = 12
HUBS = 3


class Node(Struct):
    """A player, or in a large room a whole circle. Circle 0 is those who traded with nobody."""

    circle: int
    size: int = 1
    partners: int = 0
    who: Who | None = None


class Network(Struct):
    summarised: bool
    nodes: list[Node]
    # Two places in `nodes`, and how many trades they shared.
    edges: list[tuple[int, int, int]]
    circles: list[int]
    hubs: list[tuple[Who, int]]
    left_out: int
    # More than half of all dealings between two people were inside a circle.
    mostly_within: bool

    def for_the_wall(self) -> "Network":
        """Only the hubs can be told apart."""
        hubs = {who.seat for who, _ in self.hubs}
        nodes = [n if n.who and n.who.seat in hubs else replace(n, who=None) for n in self.nodes]
        return replace(self, nodes=nodes)


def network(seats: Sequence[int], ties: Mapping[tuple[int, int], int]) -> Network:
    """Beside `seats`, it shows whoever traded with someone and then left, but never as a hub."""
    partners: dict[int, dict[int, int]] = {seat: {} for seat in seats}
    for (a, b), trades in ties.items():
        partners.setdefault(a, {})[b] = partners.setdefault(b, {})[a] = trades
    circles = _circles(partners)
    left_out = [seat for seat in seats if not partners[seat]]
    hubs = _hubs({seat: partners[seat] for seat in seats})

    summarised = len(partners) > DRAWN_PLAYERS
    if summarised:
        rest = [seat for circle in circles[DRAWN_CIRCLES - 1 :] for seat in circle]
        groups = list(enumerate([left_out, *circles[: DRAWN_CIRCLES - 1], rest]))
        nodes = [(Node(number, len(group)), group) for number, group in groups if group]
    else:
        nodes = [
            (Node(number, 1, len(partners[s]), Who(s)), [s])
            for number, group in enumerate([left_out, *circles])
            for s in group
        ]
    place = {seat: index for index, (_, group) in enumerate(nodes) for seat in group}
    edges: Counter[tuple[int, int]] = Counter()
    for a, known in partners.items():
        for b, trades in known.items():
            if place[a] < place[b]:
                edges[place[a], place[b]] += trades
    circle_of = {seat: number for number, circle in enumerate(circles) for seat in circle}
    within = sum(trades for (a, b), trades in ties.items() if circle_of[a] == circle_of[b])
    return Network(
        summarised,
        [node for node, _ in nodes],
        [(a, b, trades) for (a, b), trades in edges.items()],
        [len(circle) for circle in circles],
        [(Who(seat), len(partners[seat])) for seat in hubs],
        len(left_out),
        2 * within > sum(ties.values()),
    )


def _circles(partners: Mapping[int, Mapping[int, int]]) -> list[list[int]]:
    """Groups that trade mostly among themselves, largest first.

    Each player in turn moves to the neighbouring group that raises modularity most, which keeps a
    hub from pulling the whole room into one circle.
    """
    weight = {seat: sum(known.values()) for seat, known in partners.items() if known}
    circle, heft, everything = {seat: seat for seat in weight}, dict(weight), sum(weight.values())
    for _ in range(8):
        before = dict(circle)
        for seat in weight:
            heft[circle[seat]] -= weight[seat]
            pull: defaultdict[int, float] = defaultdict(float)
            for partner, trades in partners[seat].items():
                pull[circle[partner]] += trades
            gains = {c: trades - heft[c] * weight[seat] / everything for c, trades in pull.items()}
            circle[seat] = max(gains, key=gains.__getitem__)
            heft[circle[seat]] += weight[seat]
        if circle == before:
            break
    members: defaultdict[int, list[int]] = defaultdict(list)
    for seat, label in circle.items():
        members[label].append(seat)
    return sorted(members.values(), key=len, reverse=True)


def _hubs(partners: Mapping[int, Mapping[int, int]]) -> list[int]:
    """Those with at least three partners, and half as many again as the average."""
    average = sum(map(len, partners.values())) / max(1, len(partners))
    busiest = nameable({seat: -len(known) for seat, known in partners.items()}, HUBS)
    return [seat for seat in busiest if len(partners[seat]) >= max(3, 1.5 * average)]
