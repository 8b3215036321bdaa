"""The trades at the bank, and the banker's record of them."""

from tests.bank.debrief.conditions.moments import (
    again,
    all_undone,
    clock,
    first_at,
    joint,
    judged,
    lost_by,
    paid_by,
    seats,
    standing,
)


def all_best(trades):
    return trades and all(trade.is_best for trade in trades)


BANK = {
    "Nobody traded at the bank.": lambda f, s: not (f.at_bank or f.real),
    "Nobody bought anything from the bank.": lambda f, s: f.exact and not f.at_bank,
    "The group traded at the bank {count} time.": lambda f, s: (
        f.exact and s.count == len(f.at_bank)
    ),
    "A rewind undid {count} of those trades.": lambda f, s: (
        s.count == len(f.at_bank) - len(f.stood)
    ),
    "A rewind undid every bank trade.": lambda f, s: all_undone(f.at_bank),
    "{count} bank trade made it impossible to save everyone.": lambda f, s: (
        lost_by(f, "trade") and s.count == 1
    ),
    "{count} bank trade led into a dead end.": lambda f, s: (
        s.count == sum(trade.loses for trade in judged(f))
    ),
    "{count} bank trade made the game longer than it had to be.": lambda f, s: (
        s.count == sum(trade.wasted > 0 for trade in judged(f))
    ),
    "Detours made the way to saving everyone {count} bank trade longer.": lambda f, s: (
        f.exact and s.count == sum(trade.wasted for trade in f.stood)
    ),
    "No bank trade was wasted.": lambda f, s: f.exact and all_best(f.at_bank),
    "No bank trade could be graded.": lambda f, s: f.solver_gave_up or not judged(f),
    "Every bank trade was a best move.": lambda f, s: f.exact and all_best(f.at_bank),
    "Every bank trade that was not undone was a best move.": lambda f, s: all_best(f.stood),
    "Every bank trade that could be graded was a best move.": lambda f, s: (
        all_best(judged(f)) and f.stood == f.at_bank
    ),
    "Every bank trade that stood and could be graded was a best move.": lambda f, s: all_best(
        judged(f)
    ),
    "Nobody handed a domino back to the bank.": lambda f, s: f.exact and not f.handed_back,
    "Nobody handed a domino back to the bank until {time}.": lambda f, s: (
        f.exact and first_at(f.handed_back, s)
    ),
    "Dominoes were handed back to the bank, and a rewind undid that.": lambda f, s: all_undone(
        f.handed_back
    ),
    "Some dominoes were handed back to the bank.": lambda f, s: standing(f.handed_back),
    "People who were already safe handed their dominoes back, so that others could have one.": (
        lambda f, s: standing(f.handed_back)
    ),
    "The first dominoes were handed back to the bank.": lambda f, s: f.exact and f.handed_back,
    "Dominoes were handed back to the bank again.": lambda f, s: again(f.handed_back),
    "{names} gave up their only domino.": lambda f, s: (
        paid_by(standing(f.handed_back)[0]) == dict.fromkeys(seats(s), 1)
    ),
    "It took every domino that {names} held.": lambda f, s: (
        seats(s) == standing(f.handed_back)[0].exposed
    ),
    "People first went to the bank together.": lambda f, s: joint(f),
    "People went to the bank together again.": lambda f, s: again(joint(f)),
}
RECORD = {
    "The round was played with real chips, and a banker kept the record.": lambda f, s: f.real,
    "No bank trade was recorded.": lambda f, s: f.real and not f.at_bank,
    "The banker recorded {count} bank trade.": lambda f, s: f.real and s.count == len(f.at_bank),
    "The counts had to be corrected, so the record of bank trades is not exact.": lambda f, s: f.of(
        "recount"
    ),
    "Some bank trades are missing from the record.": lambda f, s: f.incomplete,
    "The record shows only some of the group’s dominoes.": lambda f, s: f.incomplete,
    "More people survived than the record has dominoes, so some bank trades are missing from it.": (
        lambda f, s: f.incomplete
    ),
    "Nobody came to the bank for {time}, the longest gap of the round.": lambda f, s: (
        f.exact and s.time == clock(f.longest_gap())
    ),
}
