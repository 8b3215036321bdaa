"""What stands beside Survival's pictures and on the wall at the end, and when it is true.

These are apart from `report`, because some of the same words count other things there.
"""

from tests.bank.debrief.conditions.moments import judged, left_out
from tests.random_rooms.claims import Claims


def counts(wanted):
    """With the solver cut short, some of the trades that it should count may be unproven."""

    def condition(f, said):
        count = len(wanted(f))
        return 0 < said.count <= count if f.solver_gave_up else said.count == count > 0

    return condition


def in_doubt(f):
    """The trades that stood, and that a recount or a gap in the record keeps from a grade."""
    recounts = [n for n, moment in enumerate(f.moments) if moment.kind == "recount"]
    until = len(f.moments) if f.incomplete else max(recounts, default=0)
    return [m for m in f.moments[:until] if m.rule and (f.solver_gave_up or not m.is_best)]


def too_late(f):
    doubtful = set(map(id, in_doubt(f)))
    return [trade for trade in f.stood if trade.was is None and id(trade) not in doubtful]


TALLIES = {
    "{count} was a best move.": counts(lambda f: [t for t in f.stood if t.is_best]),
    "{count} was a detour.": counts(lambda f: [t for t in judged(f) if t.wasted]),
    "{count} was a step into a dead end.": counts(lambda f: [t for t in judged(f) if t.loses]),
    "{count} was made when the game was already lost.": counts(too_late),
    "{count} was too hard for the computer to grade.": lambda f, s: f.solver_gave_up,
    "{count} is not graded, because of a recount.": lambda f, s: (
        f.of("recount") and counts(in_doubt)(f, s)
    ),
    "{count} is not graded, because the record has gaps.": lambda f, s: (
        f.incomplete and counts(in_doubt)(f, s)
    ),
    "{count} was undone by a rewind.": lambda f, s: s.count == len(f.at_bank) - len(f.stood) > 0,
}
# Each is about the round of its own row.
CELLS = {
    "impossible": lambda f, s: f.deal.left is None,
    "not known": lambda f, s: f.solver_gave_up,
}
ENDINGS = {
    "Time is up.": lambda f, s: f.survivors is None,
    "Everyone had left before the round ended.": lambda f, s: not f.players,
    "Everyone survived!": lambda f, s: f.won,
    "So close!": lambda f, s: 0 < 4 * (f.players - f.survivors) <= f.players,
    "Not everyone survived this time.": lambda f, s: f.survivors < f.players,
}


def about_captions():
    return Claims(TALLIES | CELLS | ENDINGS)


def wrong_figures(f, report):
    """The figures to which a script only adds a label."""
    if sum(tally.words.values["count"] for tally in report.tallies) != len(f.at_bank):
        yield "The tallies do not count each bank trade once."
    for row in report.rounds:
        own, recap = f.rounds[row.number], row.recap
        handed_back = sum(trade.hands_back for trade in own.stood)
        shown = recap.survivors, recap.players, recap.exchanges, recap.rule2_uses, row.elapsed
        if shown != (own.survivors, own.players, len(own.stood), handed_back, own.duration):
            yield f"These are not the figures of round {row.number}: {shown}"
    for (graded, _), trade in zip(report.exchanges, f.at_bank, strict=True):
        right = {
            "best": trade.is_best,
            "fatal": trade.loses,
            "wasteful": graded.wasted == trade.wasted,
        }
        if graded.undone != trade.undone or not right.get(graded.grade, True):
            yield f"Misgraded: {graded}"
    if network := report.network:
        hubs = [(len(f.partners(who.seat)), count) for who, count in network.hubs]
        if network.left_out != len(left_out(f)) or any(real != said for real, said in hubs):
            yield f"These are not the figures of who traded with whom: {network}"
