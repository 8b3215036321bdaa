"""The moments that put the goal out of reach, or within it."""

from tests.bank.debrief.conditions.moments import gifts, joint, losses, lost_by, standing


def saved_by(f, *kinds):
    return any(moment.saves for moment in f.of(*kinds))


DEAD_ENDS = {
    "A dead end: from here, not everyone could survive.": lambda f, s: losses(f, "trade"),
    "After {time}, the group reached a dead end.": lambda f, s: losses(f, "trade", said=s),
    "After {time}, the group reached a dead end, and a rewind undid it.": lambda f, s: any(
        m.undone and f.way_out_of(m) for m in losses(f, "trade", said=s)
    ),
    "After {time}, the group reached a dead end, and extra chips rescued it.": lambda f, s: any(
        f.way_out_of(m).kind in ("rescue", "grant")
        for m in losses(f, "trade", said=s)
        if f.way_out_of(m)
    ),
    "The group reached a dead end, from which not everyone could survive.": lambda f, s: lost_by(
        f, "trade"
    ),
    "Someone left, and not everyone who stayed could survive.": lambda f, s: (
        f.players and losses(f, "departure")
    ),
    "After {time}, someone left, and not everyone who stayed could survive.": lambda f, s: (
        f.players and losses(f, "departure", said=s)
    ),
    "Everyone could have survived until someone left.": lambda f, s: lost_by(f, "departure"),
    "The group grew, and its pieces could no longer save everyone.": lambda f, s: losses(
        f, "latecomer", "return"
    ),
    "After {time}, the group grew, and its pieces could no longer save everyone.": lambda f, s: (
        losses(f, "latecomer", "return", said=s)
    ),
    "By the corrected counts, not everyone could survive.": lambda f, s: (
        f.of("recount")[-1].left is None
    ),
    "These chips were not enough for everyone to survive.": lambda f, s: (
        f.end.left is None and not (f.exact and (lost_by(f, "trade") or lost_by(f, "departure")))
    ),
    "A rewind undid that.": lambda f, s: any(trade.undone for trade in f.trades),
    "Extra chips put the goal within reach.": lambda f, s: saved_by(f, "rescue", "grant"),
    "Passing on a leaver’s pieces put the goal within reach.": lambda f, s: saved_by(
        f, "passed_on"
    ),
    "The goal came within reach when someone left.": lambda f, s: saved_by(f, "departure"),
    "The goal came within reach when someone joined.": lambda f, s: saved_by(f, "latecomer"),
    "The goal came within reach when someone came back.": lambda f, s: saved_by(f, "return"),
    "This round had no turning points.": lambda f, s: (
        not (
            f.handed_back
            or gifts(f)
            or joint(f)
            or f.crossings
            or f.of("departure", "rescue", "rewind")
        )
    ),
}


def misplaced(f):
    """The turning points that are not dated when such a thing happened, or was undone."""
    feats = {"gift": gifts(f), "joint": joint(f), "rule2": f.handed_back, "crossing": f.crossings}
    dates = {kind: standing(trades)[:1] for kind, trades in feats.items()}
    dates |= {
        f"{kind} undone": [t for t in trades[:1] if t.undone] for kind, trades in feats.items()
    }
    dates["dead_end"] = [m for m in f.moments if m.loses or (m.kind, m.left) == ("recount", None)]
    return [
        point
        for point in f.report.points
        if point.kind in dates and point.elapsed not in [m.time for m in dates[point.kind]]
    ]
