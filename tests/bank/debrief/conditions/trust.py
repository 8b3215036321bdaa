"""What is said of those who went without and of promises, and when it is true."""

from collections import Counter

from msgspec.structs import asdict

from tests.bank.debrief.conditions.moments import clock
from tests.bank.debrief.trust_reference import gave_up


def ended(f, ending):
    return sum(wait.ending == ending for wait in f.waits.values())


def lengths(f):
    return [wait.length for wait in f.waits.values()]


def handed_back(f):
    return sum(paid["domino"] for trade in f.stood for paid in trade.gives.values())


def may_be_told(f):
    """Nobody could guess from the figures whose promise was left open."""
    promisers, fates = {p[0] for p in f.promises}, {p[2] for p in f.promises}
    return f.survivors == f.players or (len(promisers) >= 3 and fates != {"still_open"})


def told(fate):
    return lambda f, s: may_be_told(f) and s.count == sum(p[2] == fate for p in f.promises) > 0


TRUST = {
    "The record shows no domino handed back to the bank.": lambda f, s: (
        f.real and not handed_back(f)
    ),
    "The record shows {count} domino handed back to the bank.": lambda f, s: (
        f.real and s.count == handed_back(f)
    ),
    "A banker’s record cannot show who went without, for how long, or what was promised.": (
        lambda f, s: f.real
    ),
    "A rewind undid every trade in which someone gave up their last domino.": lambda f, s: (
        gave_up(f, undone=True) and not f.waits
    ),
    "Nobody gave up their last domino.": lambda f, s: (
        not (f.real or f.waits or gave_up(f, undone=True))
    ),
    "{count} person went without a domino for the group, and got one back.": lambda f, s: (
        s.count == len(f.waits) == ended(f, "got_back")
    ),
    "{count} person went without a domino for the group.": lambda f, s: s.count == len(f.waits),
    "{count} got one back.": lambda f, s: s.count == ended(f, "got_back"),
    "{count} was still waiting at the end.": lambda f, s: s.count == ended(f, "waiting"),
    "{count} left without getting one back.": lambda f, s: s.count == ended(f, "left"),
    "Their waits add up to {total}, and the longest was {longest}.": lambda f, s: (
        (s.total, s.longest) == (clock(sum(lengths(f))), clock(max(lengths(f))))
    ),
    "The wait lasted {time}.": lambda f, s: [s.time] == list(map(clock, lengths(f))),
    "{count} promise of a domino was made.": lambda f, s: s.count == len(f.promises),
    "{count} was kept.": told("kept"),
    "{count} was made good by others.": told("by_others"),
    "{count} no longer mattered.": told("not_needed"),
    "{count} was still open at the end.": told("still_open"),
    "What became of {count} is not shown, so that nobody is singled out.": lambda f, s: (
        not may_be_told(f) and s.count == len(f.promises)
    ),
    "What does a team owe to those who go without for it?": lambda f, s: ended(f, "waiting"),
    "What made a promise worth believing, or hard to believe?": lambda f, s: f.promises,
    "If you gave up a domino, what made you trust the others?": lambda f, s: (
        f.waits or handed_back(f)
    ),
    "What would you need to hear before you gave up your only domino?": lambda f, s: not f.waits,
}


def given(f, seat):
    return Counter(fate for promiser, _, fate in f.promises if promiser == seat)


def received(f, seat):
    return Counter(fate for _, promisee, fate in f.promises if promisee == seat)


def own_wait(ending):
    return lambda f, s: (clock(f.waits[f.seat].length), f.waits[f.seat].ending) == (s.time, ending)


def own_promises(fate):
    return lambda f, s: s.count == given(f, f.seat)[fate] > 0


OWN_PART = {
    "You went without for {time}, and got a domino back.": own_wait("got_back"),
    "You went without for {time}, to give the others a chance.": own_wait("waiting"),
    "You kept {count} promise.": own_promises("kept"),
    "Others made good {count} promise of yours.": own_promises("by_others"),
    "{count} promise of yours no longer mattered.": own_promises("not_needed"),
    "The round ended with {count} promise of yours still open.": own_promises("still_open"),
    "You were promised a domino, and the round ended before it came.": lambda f, s: (
        received(f, f.seat)["still_open"] and not f.hands[f.seat]["domino"]
    ),
    "You were promised a domino, and it came.": lambda f, s: (
        received(f, f.seat).keys() & {"kept", "by_others"}
    ),
    "You gave up your place in the shelter for the others. That took courage.": lambda f, s: (
        f.seat in f.waits and not f.hands[f.seat]["domino"]
    ),
    "The result belongs to the whole group, and not to you alone.": lambda f, s: (
        not f.hands[f.seat]["domino"]
    ),
}


def figures(f):
    """The struct `Trust`, as plain values."""
    fates = Counter(fate for _, _, fate in f.promises)
    without = {
        "people": len(f.waits),
        **{ending: ended(f, ending) for ending in ("got_back", "waiting", "left")},
        "total": sum(lengths(f)),
        "longest": max(lengths(f), default=0),
        "undone": len(gave_up(f, undone=True) - f.waits.keys()),
    }
    promises = {fate: fates[fate] for fate in ("kept", "by_others", "not_needed", "still_open")}
    return without, {"made": len(f.promises), "untold": 0, **promises}


def wrong_trust(f, debrief, results):
    exact, shared = debrief.full.trust, debrief.public.trust
    if exact.handed_back != handed_back(f) or f.real != (exact.without is None):
        yield f"These are not the round's figures of trust: {exact}"
    if f.real:
        return
    if (asdict(exact.without), asdict(exact.promises)) != figures(f):
        yield f"The figures of trust are {exact}, and not {figures(f)}"
    untold = 0 if may_be_told(f) else len(f.promises)
    if shared.promises.untold != untold or debrief.public.went_without:
        yield f"A shared screen gets the wrong part of the figures: {shared}"
    bars = [(bar.length, bar.ending) for bar in debrief.public.trust_slide.bars]
    if sorted(bars) != sorted(f.waits.values()):
        yield f"These are not the waits: {bars}"
    for row in debrief.public.rounds:
        own = f.rounds[row.number]
        if row.promises != (None if own.real else len(own.promises)):
            yield f"Round {row.number} had not {row.promises} promises."
    for seat, row in results.items():
        wait, made, got = f.waits.get(seat), given(f, seat), received(f, seat)
        right = {
            "went_without": bool(wait),
            "without_ms": wait.length if wait else 0,
            "got_one_back": wait and wait.ending == "got_back",
            "promises_made": made.total(),
            "promises_kept": made["kept"],
            "promises_received": got.total(),
            "promises_made_good": got["kept"] + got["by_others"],
        }
        if not right.items() <= row.items():
            yield f"Seat {seat} has the results {row}, and not {right}"
