"""What reaches into a round from outside the trading: deals, departures, hints and rewinds.

Deals and passed-on pieces also change the hands that a dead end remembers, to outlast a rewind.
"""

from collections.abc import Callable

from msgspec.structs import replace

from bank import events, rules
from bank.phones import dead_ends, promises
from bank.phones.state import Notice, PhoneBank, Player
from bank.phones.trading import move_pieces
from bank.pieces import NOTHING, Hands, Pieces, total
from bank.shared import coaching
from bank.shared.state import Movement
from survival.engine.game import Moment
from survival.engine.wording import Refusal


def deal(bank: PhoneBank, event: events.Dealt, at: Moment) -> PhoneBank:
    players, dealt = {seat: bank.player(seat) for seat in event.hands}, total(event.hands.values())
    chips = dealt.in_colours(bank.rulebook.colours)
    if not dealt or dealt != Pieces.of_chips(chips) or isinstance(at.actor, int):
        raise Refusal("Only the facilitator deals, and only chips in the game’s colours.")
    first = event.why in ("deal", "latecomer")
    if first and any(players[s].dealt or hand.chips != 2 for s, hand in event.hands.items()):
        raise Refusal("Each player is dealt two chips, once.")
    if event.why == "deal" and chips != bank.settings.chips:
        raise Refusal("The deal does not match the round’s settings.")
    grant = Movement(at.seq, at.elapsed, rules.Trade(None, {}, event.hands))

    def dealt_to(seat: int, player: Player) -> Player:
        if not first:
            own = rules.Trade(None, {}, {seat: event.hands[seat]})
            player = player.told(Notice(at.seq, at.elapsed, "granted", own))
        return replace(player, hand=player.hand + event.hands[seat], dealt=True)

    after = bank.with_players({seat: dealt_to(seat, player) for seat, player in players.items()})
    after = dead_ends.noting(bank, after, grant, "deal")
    return _outlast_rewind(
        replace(after, dealt=bank.dealt + dealt, last_grant=bank.last_grant if first else grant),
        lambda hands: {s: hands[s] + chips for s, chips in event.hands.items()},
    )


def set_away(bank: PhoneBank, seat: int, away: bool, at: Moment) -> PhoneBank:
    after = bank.with_players({seat: replace(bank.players.get(seat, Player()), away=away)})
    no_pieces = Movement(at.seq, at.elapsed, rules.Trade(None, {}, {}))
    after = dead_ends.noting(bank, after, no_pieces, "deal")
    return _outlast_rewind(after, lambda hands: {seat: hands.get(seat, NOTHING)})


def pass_on(bank: PhoneBank, event: events.Exchanged, at: Moment) -> PhoneBank:
    rules.check(event.trade, bank.settings.jokers, bank.rulebook)
    (seat, pieces), heir = next(iter(event.gives.items())), next(iter(event.gets))
    whole_hand = seat in bank.players and pieces == bank.players[seat].hand
    one_to_one = len(event.gives) == len(event.gets) == 1
    if event.rule or not (whole_hand and one_to_one) or at.actor != "facilitator":
        raise Refusal("The facilitator passes on one whole hand to one player.")
    bank.require_affordable(event.trade, at.actor)
    parties = {seat: bank.players[seat], heir: bank.player(heir)}
    after = move_pieces(bank, event.trade, at, parties, passed_on=True)
    after = dead_ends.noting(bank, after, after.feed[-1], "passed_on")
    return _outlast_rewind(after, lambda hands: {seat: NOTHING, heir: hands[heir] + hands[seat]})


def hint(bank: PhoneBank, event: events.Hinted, at: Moment) -> PhoneBank:
    after = coaching.with_hint(bank, event, at)
    if event.seat is not None:
        bank.player(event.seat)
    return after


def rewind(bank: PhoneBank, event: events.Rewound, at: Moment) -> PhoneBank:
    dead_end = dead_ends.caused_by(bank, event.before)
    if dead_end is None or dead_end.hands != event.hands:
        raise Refusal("A rewind goes back to just before the trade that caused a dead end.")
    notice = Notice(at.seq, at.elapsed, "rewound")
    after = bank.with_players(
        {
            seat: _rewound(player, event.before, event.hands[seat]).told(notice)
            for seat, player in bank.players.items()
        }
    )
    feed = tuple(movement for movement in bank.feed if movement.seq < event.before)
    after = replace(
        after,
        exchanges=dead_end.exchanges,
        rule2_uses=dead_end.rule2_uses,
        undone_exchanges=bank.undone_exchanges + bank.exchanges - dead_end.exchanges,
        feed=feed,
    )
    return replace(
        after, offers={}, queue=(), serve_at=None, dead_end=None, trail=(), hints={}, sacrifice=None
    )


def _rewound(player: Player, since: int, hand: Pieces) -> Player:
    history = tuple(
        replace(n, undone=True)
        if n.seq >= since and n.outcome == "traded" and not n.passed_on
        else n
        for n in player.history
    )
    was_safe = hand.domino or (player.first_safe or since) < since
    return replace(
        player,
        hand=hand,
        history=history,
        promises=promises.as_before(player, since),
        first_safe=(player.first_safe or since) if was_safe else None,
    )


def _outlast_rewind(bank: PhoneBank, change: Callable[[Hands], Hands]) -> PhoneBank:
    if bank.dead_end is None:
        return bank
    hands = {**bank.dead_end.hands, **change(bank.dead_end.hands)}
    return replace(bank, dead_end=replace(bank.dead_end, hands=hands))
