"""The features that can meet in a round, the plans that make every pair meet, and which did."""

from itertools import combinations
from random import Random

from bank.rulebooks.puzzles import PUZZLES
from survival.engine.log import plain

OWN_RULES = "own rules"
# A round has exactly one of these, so no two of them are a pair.
RULEBOOKS = (*PUZZLES, OWN_RULES)
# Nor can its tables have been made in both of these ways.
SEATINGS = ("mixed tables", "tables by group")
PEOPLE = ("lists", "groups", "personal codes", "erasures", *SEATINGS)
OTHERS = (
    *("tables", "silos", "jokers", "queue", "real chips", "held reveals", "agendas", "questions"),
    *("shared devices", "bots", "latecomers", "leavers", "moved seats", "rewinds", "rescues"),
    *("recounts", "promises", *PEOPLE),
)
# All that a round of Knock 'm Down can have. Any other feature meets a held reveal in a round of
# Survival that is played while the dice's answer is still held back.
WITH_DICE = {"held reveals", "tables", "agendas", "questions", "shared devices", "bots"}
WITH_DICE |= {"latecomers", "leavers", "moved seats", *PEOPLE}


def pairs_of(features):
    return set(map(frozenset, combinations(features, 2)))


# A recount is of real chips, so it goes with nothing that those do not go with.
REFUSED = {
    frozenset((real, on_phones))
    for real in ("real chips", "recounts")
    for on_phones in ("silos", "queue", "bots", "rewinds", "promises")
}
PAIRS = pairs_of((*RULEBOOKS, *OTHERS)) - pairs_of(RULEBOOKS) - pairs_of(SEATINGS) - REFUSED


def met(features):
    """The pairs that count in a round with these features."""
    pairs = pairs_of(features)
    if {"silos", "real chips"} & features:  # The room has tables, but plays one game.
        one_game = {"tables", "silos", "real chips", "recounts"}
        pairs = {pair for pair in pairs if "tables" not in pair or pair <= one_game}
    if not features.isdisjoint(RULEBOOKS):
        pairs = {pair for pair in pairs if not ("held reveals" in pair and pair <= WITH_DICE)}
    return pairs


def _completed(features):
    implied = {"silos": {"tables"}, "recounts": {"real chips"}}
    implied |= {seating: {"tables", "groups"} for seating in SEATINGS}
    return features.union(*(implied[each] for each in features & implied.keys()))


def _plan_for(pair, wanted, dice):
    """That pair, and then whichever feature brings in most of the wanted pairs, while any does."""
    plan = _completed(set(pair))
    with_dice = "held reveals" in pair and pair <= WITH_DICE
    options = sorted(WITH_DICE if with_dice else (*RULEBOOKS, *OTHERS))

    def gain(feature):
        more = _completed(plan | {feature})
        # Jokers leave few ways to lose, so they meet a rewind only in the plan for that pair.
        awkward = {"jokers", "rewinds"} <= more and pair != {"jokers", "rewinds"}
        if awkward or not pairs_of(more) <= PAIRS or pair not in met(more):
            return -1
        return len(met(more) & wanted) - len(met(plan) & wanted)

    if pair == {"jokers", "rewinds"}:
        plan.add("shared-tool")
    dice.shuffle(options)
    if not with_dice and plan.isdisjoint(RULEBOOKS):
        plan.add(max((each for each in options if each in RULEBOOKS), key=gain))
    while gain(best := max(options, key=gain)) > 0:
        plan = _completed(plan | {best})
    return frozenset(plan)


def covering(seed):
    """Plans that between them hold every pair."""
    dice, wanted, plans = Random(seed), set(PAIRS), []
    while wanted:
        plans.append(_plan_for(dice.choice(sorted(wanted, key=sorted)), wanted, dice))
        wanted -= met(plans[-1])
    return plans


def drawn(log, devices, by_code):
    """For each round, the features that its log shows.

    `devices` says which seats share one, and `by_code` has the seq of each move by a personal code.
    """
    kinds = ("came back" if entry.seq in by_code else entry.event.kind for entry in log)
    lines = [(kind, e.actor, plain(e.event)) for kind, e in zip(kinds, log, strict=True)]
    starts = [n for n, (kind, _, _) in enumerate(lines) if kind == "round.started"]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        features = {*_from_the_start(lines[:start], lines[start][2], lines[start:end])}
        features |= {*_about_people(lines[:start], lines[start:end])}
        yield features | {*_from_play(lines[:start], lines[start:end], devices[start + 1])}


def _data(lines, *kinds):
    return [data for kind, _, data in lines if kind in kinds]


def _from_the_start(before, started, lines):
    settings, exchanges = started["settings"], _data(lines, "bank.exchanged", "bank.recorded")
    if any(exchange["rule"] for exchange in exchanges):
        rules = settings.get("rules") or plain(PUZZLES["classic"].rulebook)
        named = (name for name, puzzle in PUZZLES.items() if plain(puzzle.rulebook) == rules)
        yield next(named, OWN_RULES)
    elif started["game"] == "bank":
        return
    real = _data(lines, "bank.recorded")
    holds = [
        kind == "round.started"
        for kind, _, data in (*before, lines[0])
        if data.get("held") or kind == "room.revealed"
    ]
    splits = [split["tables"] for split in _data(before, "room.split")]
    silos = len(set(started.get("silos", {}).values())) > 1
    found = {
        "real chips": real,
        "silos": silos,
        "tables": started.get("tables", 1) > 1 or silos or (real and splits and splits[-1] > 1),
        "jokers": any("joker" in str(each["gets"]) for each in exchanges if each["rule"]),
        "held reveals": holds and holds[-1],
        "agendas": before[-1][0] == "agenda.reached",
    }
    yield from (feature for feature, happened in found.items() if happened)


def _from_play(before, lines, devices):
    started, ends = lines[0][2], [n for n, line in enumerate(lines) if line[0] == "round.ended"]
    during = lines[: ends[-1]] if ends else lines
    actors = {actor for _, actor, _ in during if isinstance(actor, int)}
    # Real chips need no phones, so there it is enough that the seats answer the round's question.
    actors |= {actor for _, actor, _ in lines if isinstance(actor, int) and not started["seats"]}
    bots = {joined["seat"] for joined in _data(before + lines, "seat.joined") if joined.get("bot")}
    corrections = _data(lines, "bank.corrected")
    people = [each["people"] for each in corrections]
    entered = {each["seat"] for each in _data(during, "round.entered")}
    moved = {each["seat"] for each in _data(during, "seat.moved")}
    promised = {each["offer"] for each in _data(lines, "bank.offered") if each.get("promise")}
    found = {
        "promises": any(each.get("offer") in promised for each in _data(lines, "bank.exchanged")),
        "queue": _data(lines, "bank.queued"),
        "questions": _data(lines, "question.answered"),
        "shared devices": any(set(seats) <= actors for seats in devices),
        "bots": actors & bots,
        "latecomers": entered - set(started["seats"]) or any(n > 0 for n in people),
        "leavers": _data(during, "round.left") or any(n < 0 for n in people),
        "moved seats": moved & {*started["seats"], *entered} if started["seats"] else moved,
        "rewinds": _data(lines, "bank.rewound"),
        "rescues": any(
            each["why"] == "rescue" for each in corrections + _data(lines, "bank.dealt")
        ),
        "recounts": any(each["why"] == "recount" for each in corrections),
    }
    yield from (feature for feature, happened in found.items() if happened)


def _about_people(before, lines):
    ends = [n for n, line in enumerate(lines) if line[0] == "round.ended"]
    during, joined = lines[: ends[-1]] if ends else lines, _data(before, "seat.joined")
    # With real chips no seat plays, so any will do.
    players = {*lines[0][2]["seats"]} or {each["seat"] for each in joined}
    players |= {each["seat"] for each in _data(during, "round.entered")}
    here, splits = [each for each in joined if each["seat"] in players], _data(before, "room.split")
    found = {
        "lists": any(each.get("listed") for each in here),
        "groups": len({each.get("group") for each in here} - {None}) > 1,
        "mixed tables": splits and splits[-1].get("by") == "mixed",
        "tables by group": splits and splits[-1].get("by") == "group",
        "personal codes": players & {each["seat"] for each in _data(during, "came back")},
        "erasures": players & {each["seat"] for each in _data(during, "seat.erased")},
    }
    yield from (feature for feature, happened in found.items() if happened)
