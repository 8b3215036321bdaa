"""Who is within earshot of a bot, and what they say when it asks: “What have you got?”

This is all that a bot ever learns of another's hand. A person is taken to answer as a bot would.
"""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct

from bank.phones.lifelike import insight
from bank.phones.lifelike.mind import HOARDING, Mind
from bank.phones.seat_screens import SeatView
from bank.pieces import NOTHING, Pieces
from bank.rules import ANYONE, MOST_PARTIES
from survival.engine.lifelike import Bot, as_struct
from survival.engine.log import Millis

# How many seats to each side it talks to, and how many more once it thinks of the whole group.
_REACH = {"leader": 4, "eager": 2, "cautious": 2, "hoarding": 1, "quiet": 1}
_FURTHER = 2
# After a while it gets up, and meets a few others at a time.
STAYS_SEATED: Millis = 20_000
_STROLL: Millis = 10_000
_MEETS = {"leader": 3, "eager": 3, "cautious": 2, "hoarding": 2, "quiet": 1}
# How long someone is left alone after a refusal: a bot, and a person.
_SULK: Millis = 6_000
PEACE: Millis = 30_000
# How long someone who has promised dominoes is left to get on with it.
_AT_WORK: Millis = 60_000


class Reply(Struct, frozen=True):
    # What they are ready to talk about.
    pieces: Pieces
    safe: bool
    # They are in the middle of a trade, of a quarrel, or of buying back what they have promised.
    busy: bool = False


def ask_around(me: Mind) -> dict[int, Reply]:
    """The nearest come first."""
    phones = ((seat, me.around.phone(seat)) for seat in _within_earshot(me))
    return {seat: _reply(me, seat, as_struct(phone, SeatView)) for seat, phone in phones if phone}


def is_in_a_trade(view: SeatView) -> bool:
    """An offer on the board ties nobody up."""
    return any(ANYONE not in offer.waiting_for for offer in view.offers)


def has_means(hand: Pieces) -> bool:
    """More than was dealt, as someone holds who has been paid for others' dominoes."""
    return hand.chips > 2 or bool(hand.key or hand.crown)


def _within_earshot(me: Mind) -> list[int]:
    seats, silos = me.around.seats, me.around.silos
    if silos and not insight.thinks_of_crossing(me.bot, me.memories):
        seats = [seat for seat in seats if silos.get(seat) == silos.get(me.seat)]
    met = _strolling(me, seats) if me.time >= STAYS_SEATED else []
    place, reach = bisect_left(seats, me.seat), _REACH[me.temper] + _FURTHER * bool(me.insight)
    near = [seats[(place + way * n) % len(seats)] for n in range(1, reach + 1) for way in (1, -1)]
    waiting = [seat for seat in me.owed if seat in seats]
    everyone = dict.fromkeys([me.seat, *waiting, *near[:4], *met, *near[4:]])
    return list(everyone)[1:MOST_PARTIES]


def _strolling(me: Mind, seats: Sequence[int]) -> list[int]:
    stroll = me.around.round, me.time // _STROLL
    lucks = (me.bot.luck("meets", stroll, n) for n in range(_MEETS[me.temper]))
    return [seats[int(luck * len(seats))] for luck in lucks]


def _reply(me: Mind, seat: int, view: SeatView) -> Reply:
    is_a_bot, hand = seat in me.around.lifelike, view.hand - view.at_the_bank
    if any(muted.seat == me.seat for muted in view.muted):
        return Reply(NOTHING, view.safe)
    if is_in_a_trade(view):
        # A person who is slow to answer does not hold the others up.
        return Reply(NOTHING, view.safe, busy=is_a_bot)
    if _is_at_work(me, seat, view):
        return Reply(NOTHING, view.safe, busy=True)
    if _wants_peace(me, seat, view, _SULK if is_a_bot else PEACE):
        return Reply(NOTHING, view.safe, busy=is_a_bot)
    hoards = is_a_bot and Bot(me.bot.seed, seat).temper == "hoarding" and me.time < HOARDING
    return Reply(NOTHING if hoards and view.safe and not me.insight else hand, view.safe)


def _is_at_work(me: Mind, seat: int, view: SeatView) -> bool:
    made = (p.made_at for p in view.promises if p.promiser.seat == seat and not p.made_good)
    return has_means(view.hand) and any(me.around.since(moment) < _AT_WORK for moment in made)


def _wants_peace(me: Mind, seat: int, view: SeatView, peace: Millis) -> bool:
    """They have just said no, or have let an offer go unanswered."""
    for notice in filter(None, (view.notice, *view.also)):
        by_them = notice.who is not None and notice.who.seat == seat
        refused = notice.outcome == ("declined" if by_them else "cancelled")
        if refused and me.around.since(notice.elapsed) < peace:
            return True
    return False
