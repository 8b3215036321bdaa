"""A round's figures, counted plainly from its archive's lines, with none of the product's logic."""

from collections import Counter
from functools import cache

from bank.pieces import Pieces
from bank.rulebooks import files
from tests.bank import reference as bank
from tests.bank.solver import plain_search
from tests.knockmdown.reference import every_board, exact_rolls

KINDS = ("red", "blue", "yellow", "joker", "domino")
fewest_exchanges = cache(bank.fewest_exchanges)
fewest_under = cache(plain_search.fewest)


def position(hands):
    total = sum(hands, Counter())
    counts = [total[kind] for kind in KINDS]
    return *sorted(counts[:3]), *counts[3:]


def shares(data):
    return {int(seat): Counter(pieces) for seat, pieces in data.items()}


def at_table(lines, number):
    """A round's lines as one table would have written them alone."""
    if "tables" not in lines[0]["data"]:
        return lines
    return [line for line in lines if line.get("table") == number]


def survival(lines):
    """Hands, players, and the trades that stood, each with its grade and whom it left unsafe."""
    players, jokers = set(lines[0]["data"]["seats"]), lines[0]["data"]["settings"]["jokers"]
    hands, trades, dealt = {}, [], []
    rules = lines[0]["data"]["settings"].get("rules")

    def to_go():
        if rules:
            pool = Pieces(**sum((hands[seat] for seat in players), Counter()))
            return fewest_under(files.from_json(rules).rulebook, pool, len(players), jokers)
        return fewest_exchanges(position(hands[s] for s in players), len(players), jokers)

    for line in lines[1:]:
        kind, data = line["type"], line["data"]
        if kind in ("round.entered", "round.left"):
            players ^= {data["seat"]}
        elif kind == "bank.dealt":
            for seat, chips in shares(data["hands"]).items():
                hands[seat] = hands.get(seat, Counter()) + chips
                dealt += [chips] if data["why"] == "deal" else []
        elif kind == "bank.rewound":
            hands = shares(data["hands"])
            trades = [trade for trade in trades if trade["seq"] < data["before"]]
        elif kind == "bank.exchanged":
            gives, gets = shares(data["gives"]), shares(data["gets"])
            before = data["rule"] and to_go()
            for seat in {*gives, *gets}:
                hands[seat] = hands[seat] - gives.get(seat, Counter()) + gets.get(seat, Counter())
            if not data.get("passed_on"):
                unsafe = {s for s in gives if gives[s]["domino"] and not hands[s]["domino"]}
                trade = {"seq": line["seq"], "rule": data["rule"], "unsafe": unsafe}
                trade["grade"] = data["rule"] and grade(before, to_go())
                trade["pays_dominoes"] = data["rule"] and any(p["domino"] for p in gives.values())
                trades.append({**trade, "gives": set(gives), "gets": set(gets)})
    return {
        "hands": hands,
        "players": players,
        "trades": trades,
        "dealt": (position(dealt), len(dealt)),
        "classic": not rules,
    }


def real_chips(lines):
    """The head count, the exchanges that stand, and the survivors if they were counted."""
    standing, survivors = {}, None
    for line in lines[1:]:
        kind, data = line["type"], line["data"]
        if kind in ("bank.recorded", "bank.corrected"):
            standing[data["entry"]] = data
        elif kind == "bank.undone":
            del standing[data["entry"]]
        elif kind == "bank.survivors_counted":
            survivors = data["survivors"]
    changes = sum(entry.get("people", 0) for entry in standing.values())
    exchanges = sum("rule" in entry for entry in standing.values())
    return lines[0]["data"]["settings"]["players"] + changes, exchanges, survivors


def grade(before, after):
    if plain_search.GAVE_UP in (before, after):
        return plain_search.GAVE_UP
    if before is None:
        return "ungraded"
    return "fatal" if after is None else "best" if after < before else "wasteful"


def knockmdown(lines):
    """For each player with a board: its clearing roll, and how far it is above the best board."""
    settings, players = lines[0]["data"]["settings"], set(lines[0]["data"]["seats"])
    weights, boards, rolls = tuple(settings["weights"]), {}, []
    for line in lines[1:]:
        kind, data = line["type"], line["data"]
        if kind in ("round.entered", "round.left"):
            players ^= {data["seat"]}
        elif kind == "knockmdown.allocated":
            boards[data["seat"]] = tuple(data["allocation"])
        elif kind == "knockmdown.rolled":
            rolls.append(data["bin"])
        elif kind == "knockmdown.throw_undone":
            rolls.pop()
    fewest = min(exact_rolls(b, weights) for b in every_board(settings["tokens"], len(weights)))

    def clears(board):
        enough = (
            all(rolls[:n].count(b) >= pile for b, pile in enumerate(board))
            for n in range(len(rolls) + 1)
        )
        return next((n for n, done in enumerate(enough) if done), None)

    return rolls, {
        seat: (clears(board), float(100 * (exact_rolls(board, weights) / fewest - 1)))
        for seat, board in boards.items()
        if seat in players
    }
