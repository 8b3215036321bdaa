"""What one player is told of their own round."""

from tests.bank.debrief.conditions.moments import (
    all_undone,
    first_at,
    gifts,
    joint,
    paid_by,
    standing,
)
from tests.bank.debrief.conditions.trust import OWN_PART
from tests.random_rooms.claims import Claims


def own(f):
    return [trade for trade in f.trades if f.seat in trade.parties]


def gave_up(f, at_the_bank):
    only = [trade for trade in standing(own(f)) if paid_by(trade).get(f.seat) == 1]
    return any(bool(trade.rule) == at_the_bank for trade in only)


def was_first(f, trades):
    return f.seat in trades[0].gives and not trades[0].undone


STORIES = {
    "You took part in {count} trade.": lambda f, s: s.count == len(standing(own(f))),
    "A rewind undid {count} other trade of yours.": lambda f, s: (
        s.count == sum(trade.undone for trade in own(f))
    ),
    "Your trades were undone when the game was rewound.": lambda f, s: all_undone(own(f)),
    "No trade included you this time.": lambda f, s: not own(f),
    "You traded with {count} person.": lambda f, s: s.count == len(f.partners(f.seat)),
    "You arranged {count} trade for others.": lambda f, s: (
        s.count == sum(t.proposer == f.seat and f.seat not in t.parties for t in standing(f.trades))
    ),
    "Your bank trade was still in the queue when the round ended.": lambda f, s: any(
        f.seat in involved for involved in f.queued.values()
    ),
    "You first held a domino after {time}.": lambda f, s: first_at(
        [moment for moment in f.moments if f.seat in moment.holders], s
    ),
    "You made the round’s first gift.": lambda f, s: was_first(f, gifts(f)),
    "You gave pieces away and asked for nothing back.": lambda f, s: any(
        f.seat in gift.gives for gift in standing(gifts(f))
    ),
    "You were among the first to go to the bank together.": lambda f, s: was_first(f, joint(f)),
    "You gave your only domino back to the bank.": lambda f, s: gave_up(f, True),
    "You gave up your only domino for Rule 2, so that others could live.": lambda f, s: (
        gave_up(f, True) and not f.rules
    ),
    "You handed your only domino to someone else.": lambda f, s: gave_up(f, False),
    "You gave up all the dominoes that you held.": lambda f, s: any(
        paid_by(trade).get(f.seat, 0) > 1 for trade in standing(own(f))
    ),
    "You ended with a spare domino. It could have saved someone.": lambda f, s: (
        f.hands[f.seat]["domino"] > 1 and not f.won
    ),
    "You survived.": lambda f, s: f.hands[f.seat]["domino"],
    "You ended without a domino.": lambda f, s: not f.hands[f.seat]["domino"],
}


def about_people():
    none = "No trade included you this time."
    some = ("You took part in {count} trade.", "Your trades were undone when the game was rewound.")
    return Claims(STORIES | OWN_PART, contradictions=[(none, some), some])
