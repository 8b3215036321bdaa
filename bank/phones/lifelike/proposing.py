"""What a bot sets in motion: a promise kept, a hint followed, a trade, a gift, or a plea."""

from collections.abc import Mapping, Sequence

from msgspec.structs import astuple, replace

from bank.commands import Propose
from bank.events import ReadyPhrase
from bank.phones.lifelike import ideas, talk
from bank.phones.lifelike.mind import Mind, trade_of
from bank.phones.lifelike.talk import Reply
from bank.pieces import NOTHING, Pieces, total
from bank.rules import ANYONE, Shares, Trade
from bank.solver import Move
from survival.engine.log import Millis

DOMINO = Pieces(domino=1)
# Everyone reads their hand first, and a person is given longer before being asked for anything.
_READING: Millis = 8_000
HEAD_START: Millis = 16_000
_OVERDUE: Millis = 20_000
_DESPAIR: Millis = 70_000
# The share of its looks at which it takes the first step.
_INITIATIVE = {"leader": 0.45, "eager": 0.35, "cautious": 0.15, "hoarding": 0.15, "quiet": 0.08}
_UNDER_PRESSURE = 0.6
_PROMISES = {"leader": 1.0, "cautious": 1.0, "quiet": 0.7, "eager": 0.5, "hoarding": 0.5}
_SAYS: dict[str, Sequence[ReadyPhrase | None]] = {
    "leader": ("trust_me", "thanks", None, None),
    "eager": ("hurry", "please", "thanks", None),
    "cautious": ("talk", "please", None, None),
    "hoarding": (None,),
    "quiet": ("please", None, None, None),
}


def next_step(me: Mind) -> Propose | None:
    if me.time < _READING or talk.is_in_a_trade(me.own):
        return None
    if me.owed and me.hand.domino > 1:
        return Propose({me.seat: DOMINO}, {me.owed[0]: DOMINO})
    hinted = next((trade_of(hint.trade) for hint in me.hints if hint.trade), None)
    is_pressed = me.owed or me.hand.chips > 2 or (hinted and me.seat in hinted.parties)
    if not me.chance(_UNDER_PRESSURE if is_pressed else _INITIATIVE[me.temper]):
        return None
    replies = talk.ask_around(me)
    if me.time < HEAD_START:
        replies = {seat: reply for seat, reply in replies.items() if seat in me.around.lifelike}
    if hinted and (me.seat in hinted.parties or me.temper == "leader" or me.own.hint):
        return _as_hinted(me, hinted, replies)
    if me.hoards and me.own.safe and not me.owed:
        return None
    ways = (_with_neighbours, _keeping_its_word, _on_the_board, _plea)
    return next(filter(None, (way(me, replies) for way in ways)), None)


def _as_hinted(me: Mind, trade: Trade, replies: Mapping[int, Reply]) -> Propose | None:
    others = (replies[seat] for seat in trade.gives if seat in replies)
    return _asking(me, trade, replies) if all(reply.pieces for reply in others) else None


def _with_neighbours(me: Mind, replies: Mapping[int, Reply]) -> Propose | None:
    free = {seat: reply for seat, reply in replies.items() if not reply.busy or seat in me.owed}
    needy = _in_need(me, free)
    if not needy:
        return None
    hands = {me.seat: me.hand, **{seat: reply.pieces for seat, reply in free.items()}}
    if spare := next((seat for seat, hand in hands.items() if hand.domino > 1), None):
        return _asking(me, Trade(None, {spare: DOMINO}, {needy[0]: DOMINO}), replies)
    heard = total(hands.values())
    is_calm = not any(reply.busy for reply in replies.values())
    move = ideas.best(me, heard, heard.domino + len(needy), is_calm)
    # While others still wait for their dominoes, few would ask anyone else to go without.
    are_waiting = me.memories[-1].stepped_out > max(1, len(me.around.seats) // 8) and not me.owed
    if move is None or (move.pays.domino and are_waiting and me.chance(0.9)):
        return None
    return _asking(me, _cast(me, move, hands, needy), replies)


def _in_need(me: Mind, replies: Mapping[int, Reply]) -> list[int]:
    """In the order in which it would see them safe. Its promises come before itself."""
    others = [seat for seat, reply in replies.items() if not reply.safe]
    own = [] if me.own.safe else [me.seat]
    rest = [*others, *own] if me.temper == "leader" else [*own, *others]
    return list(dict.fromkeys([*(seat for seat in me.owed if seat in others), *rest]))


def _cast(me: Mind, move: Move, hands: Mapping[int, Pieces], needy: Sequence[int]) -> Trade:
    """It pays what it can itself, and asks as few others as it can for the rest."""
    others = me.dice.sample([seat for seat in hands if seat != me.seat], len(hands) - 1)
    others_can = total(hands[seat] for seat in others).domino >= move.pays.domino
    keeps_its_own = others_can and me.temper in ("cautious", "hoarding")
    gives = {me.seat: _overlap(replace(me.hand, domino=0) if keeps_its_own else me.hand, move.pays)}
    wanted = move.pays - gives[me.seat]
    while wanted:
        seat = max(others, key=lambda other: sum(astuple(_overlap(hands[other], wanted))))
        others.remove(seat)
        gives[seat] = _overlap(hands[seat], wanted)
        wanted -= gives[seat]
    gives = {seat: pieces for seat, pieces in gives.items() if pieces}
    exposed = [seat for seat, paid in gives.items() if 0 < paid.domino == hands[seat].domino]
    first = sorted(needy, key=lambda s: (s not in me.owed, s not in gives and s != me.seat))
    queue = [*exposed, *first]
    gets: Shares = dict.fromkeys(queue[: move.gets.domino], DOMINO)
    if rest := move.gets - total(gets.values()):
        unpaid = [seat for seat in gives if seat in needy and seat not in gets]
        keeps = me.owed or me.temper == "hoarding" or move.pays.domino or rest.chips != 1
        keeper = me.seat if keeps or not unpaid else unpaid[0]
        gets[keeper] = gets.get(keeper, NOTHING) + rest
    return Trade(move.rule, gives, gets)


def _asking(me: Mind, trade: Trade, replies: Mapping[int, Reply]) -> Propose:
    """A promise is made only to those whom the trade leaves without a domino."""

    def is_left_out(seat: int) -> bool:
        paid, reply = trade.gives[seat], replies.get(seat)
        return bool(paid.domino) if reply is None else reply.pieces.domino == paid.domino

    promisees = trade.promisees(me.seat)
    at_stake = any(trade.gives[seat].domino and is_left_out(seat) for seat in promisees)
    was_refused = me.own.notice is not None and me.own.notice.outcome == "declined"
    has_played = len(me.memories) > 1
    readiness = 1 if at_stake and (was_refused or has_played) else _PROMISES[me.temper]
    promise = bool(promisees) and all(map(is_left_out, promisees))
    promise = promise and me.chance(readiness if at_stake else readiness / 4)
    phrase = me.dice.choice(_SAYS[me.temper]) if trade.gives.keys() - {me.seat} else None
    return Propose(trade.gives, trade.gets, trade.rule, phrase=phrase, promise=promise)


def _keeping_its_word(me: Mind, replies: Mapping[int, Reply]) -> Propose | None:
    """If it can find no other domino for someone whom it promised one, it gives its own."""
    is_stuck = not (talk.has_means(me.hand) or any(reply.busy for reply in replies.values()))
    for promise in me.own.promises if me.hand.domino and is_stuck else ():
        if promise.promisee.seat in me.owed and me.around.since(promise.made_at) > _OVERDUE:
            return Propose({me.seat: DOMINO}, {promise.promisee.seat: DOMINO})
    return None


def _on_the_board(me: Mind, replies: Mapping[int, Reply]) -> Propose | None:
    """It asks the room for the one chip that it lacks, and leaves that up."""
    if not me.shared.offer_board or me.own.safe or me.own.offers:
        return None
    for colour in me.rulebook.colours:
        chip = Pieces.of(colour)
        if (move := ideas.obvious(me, me.hand + chip)) and me.hand.lacks(move.pays):
            gives = {me.seat: move.pays - chip, ANYONE: chip}
            gets = {me.seat: DOMINO, ANYONE: move.gets - DOMINO}
            return Propose(gives, gets, move.rule)
    return None


def _plea(me: Mind, replies: Mapping[int, Reply]) -> Propose | None:
    """With nothing left to try, it asks someone for their domino. One refusal is enough."""
    was_refused = me.own.notice is not None and me.own.notice.outcome in ("declined", "cancelled")
    holders = [seat for seat, reply in replies.items() if reply.pieces.domino]
    is_desperate = me.time > _DESPAIR and not (me.own.safe or me.own.promises or was_refused)
    if not (is_desperate and holders and me.chance(0.15)):
        return None
    return Propose({me.dice.choice(holders): DOMINO}, {me.seat: DOMINO}, phrase="please")


def _overlap(hand: Pieces, wanted: Pieces) -> Pieces:
    return Pieces(*map(min, astuple(hand), astuple(wanted)))
