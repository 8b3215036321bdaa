"""How a bot answers an offer: yes, no, or a change in its own favour."""

from bank.commands import Accept, Cancel, Decline, Propose
from bank.phones.lifelike.insight import Insight
from bank.phones.lifelike.mind import Mind, trade_of
from bank.phones.lifelike.proposing import DOMINO
from bank.phones.lifelike.talk import has_means
from bank.pieces import NOTHING
from bank.rules import ANYONE, Trade
from bank.shared.views import OfferView
from survival.engine.log import Command, Millis

_READING: Millis = 3_000
# How long a person has to answer, and to take an offer from the board before any bot does.
TIME_TO_ANSWER: Millis = 30_000
_FIRST_PICK: Millis = 6_000
# How often it parts with a chip for someone else's domino, while it has none itself.
_GENEROSITY = {"leader": 1.0, "eager": 0.95, "quiet": 0.9, "cautious": 0.65, "hoarding": 0.4}
# How often it hands in its only domino: with no promise, and with one. Each goes by its insight.
_COURAGE = {
    "leader": ((0.5, 0.6, 0.9, 1.0), (0.9, 1.0, 1.0, 1.0)),
    "eager": ((0.4, 0.5, 0.8, 0.9), (0.9, 0.9, 1.0, 1.0)),
    "quiet": ((0.1, 0.2, 0.4, 0.7), (0.6, 0.7, 0.9, 0.95)),
    "cautious": ((0.0, 0.0, 0.0, 0.0), (0.5, 0.6, 0.8, 0.9)),
    "hoarding": ((0.0, 0.0, 0.0, 0.1), (0.1, 0.2, 0.4, 0.6)),
}


def response(me: Mind) -> Command | None:
    for offer in (offer for offer in me.own.offers if offer.place is None):
        age = me.around.since(offer.made_at)
        if me.seat in offer.waiting_for and age >= _READING:
            return _answer(me, offer)
        unanswered = any(s != ANYONE and s not in me.around.lifelike for s in offer.waiting_for)
        if offer.proposer.seat == me.seat and unanswered and age > TIME_TO_ANSWER:
            return Cancel(offer.id)
    return _from_the_board(me)


def _answer(me: Mind, offer: OfferView) -> Command:
    trade = trade_of(offer.trade)
    if me.chance(_willingness(me, offer, trade, me.seat in offer.promised_to)):
        return Accept(offer.id)
    return _change(me, offer, trade) or Decline(offer.id)


def _willingness(me: Mind, offer: OfferView, trade: Trade, promised: bool) -> float:
    paid, got = trade.gives.get(me.seat, NOTHING), trade.gets.get(me.seat, NOTHING)
    is_safe_after = me.hand.domino - paid.domino + got.domino > 0
    if paid.domino and not is_safe_after:
        if trade.rule is None:
            return _COURAGE[me.temper][True][me.insight] / 2 if promised else 0
        insight = Insight.TRICK if me.is_hinted(trade) else me.insight
        return _COURAGE[me.temper][promised][insight]
    if got.domino or me.is_hinted(trade):
        return 1
    if me.owed and has_means(me.hand):  # These pieces are spoken for.
        return float(any(trade.gets.get(seat, NOTHING).domino for seat in me.owed))
    if me.hoards:
        return _GENEROSITY["hoarding"]
    is_easy = is_safe_after or promised or me.insight or offer.is_a_change
    return 0.95 if is_easy else _GENEROSITY[me.temper]


def _change(me: Mind, offer: OfferView, trade: Trade) -> Propose | None:
    """“Why should the domino be yours?” The two swap what they get."""
    winner = next((seat for seat, got in trade.gets.items() if got.domino), None)
    is_for_chips = trade.rule and not any(paid.domino for paid in trade.gives.values())
    if not (winner and is_for_chips) or offer.is_a_change or me.own.safe or me.chance(0.4):
        return None
    gets = {**trade.gets, me.seat: trade.gets[winner], winner: trade.gets.get(me.seat, NOTHING)}
    if ANYONE in trade.parties or not gets[me.seat].domino or gets[winner] == DOMINO:
        return None
    is_wary = me.temper == "cautious"
    return Propose(
        trade.gives, gets, trade.rule, phrase="talk" if is_wary else None, replaces=offer.id
    )


def _from_the_board(me: Mind) -> Accept | None:
    board = me.shared.board if me.own.board is None else me.own.board
    for offer in board if not (me.own.offers or me.hoards) else ():
        trade = trade_of(offer.trade)
        if me.seat in (offer.proposer.seat, *trade.parties):
            continue
        taken = trade.taken_by(me.seat).with_jokers(me.seat, me.hand)
        is_able = not me.hand.lacks(taken.gives.get(me.seat, NOTHING))
        if is_able and me.around.since(offer.made_at) > _FIRST_PICK:
            # It makes up its mind about each once, and does not go on tossing a coin.
            whim = me.bot.luck("takes", me.around.round, offer.id)
            if whim < _willingness(me, offer, taken, ANYONE in offer.promised_to):
                return Accept(offer.id)
    return None
