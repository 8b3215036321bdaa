"""Mechanical bots. They know what the facilitator's view says, and act by ordinary commands."""

from random import Random

from msgspec.structs import replace

from bank import commands
from bank.phones import coach, silos
from bank.phones.lifelike.mind import trade_of
from bank.pieces import NOTHING, Hands, Pieces, total
from bank.rulebook import CLASSIC, Rulebook
from bank.rules import ANYONE, Trade
from bank.shared.views import FacilitatorView, OfferView
from bank.solver import advice
from bank.solver.advice import Position
from survival.engine.game import BotMove, BotView
from survival.engine.log import Millis
from survival.engine.wording import read_view

# How long bots leave people to read their hands, to answer, and in peace after a refusal.
HEAD_START: Millis = 8_000
TIME_TO_ANSWER: Millis = 25_000
PEACE: Millis = 20_000


def moves(seen: BotView, rng: Random) -> list[BotMove] | None:
    view = read_view(seen.view, FacilitatorView)
    # Bots come first, so that people are asked for their pieces only when nobody else has them.
    rows = sorted(view.hands, key=lambda row: row.seat not in seen.bots)
    hands = {row.seat: row.hand for row in rows if not row.away}
    if answers := [move for offer in view.offers for move in _answers(seen, view, hands, offer)]:
        return answers
    ours = any(offer.proposer.seat in seen.bots for offer in view.offers)
    if ours or view.queue_length or (seen.people and seen.patient and seen.elapsed < HEAD_START):
        return []
    for group in _groups(seen, view, hands):
        if trade := _next_trade(seen, view, hands, group, rng):
            proposer = next(seat for seat in (*trade.gives, *sorted(group)) if seat in seen.bots)
            return [BotMove(proposer, commands.Propose(trade.gives, trade.gets, trade.rule))]
    return [] if seen.people else None


def _groups(seen: BotView, view: FacilitatorView, hands: Hands) -> list[Hands]:
    """Who may trade together. In silos, bots cross first only if there is no person to do it."""
    tables = [t for t in silos.by_table(view.apart, hands) if not seen.bots.keys().isdisjoint(t)]
    waits_for_people = view.apart and len(seen.people) > len(seen.other_bots)
    return [*tables] if waits_for_people else [*tables, hands]


def _answers(seen: BotView, view: FacilitatorView, hands: Hands, offer: OfferView) -> list[BotMove]:
    trade, proposer = trade_of(offer.trade), offer.proposer.seat
    asked = [seat for seat in offer.waiting_for if seat in seen.bots]
    if ANYONE in offer.waiting_for:
        for seat in seen.bots.keys() - trade.parties:
            near = not silos.crosses(view.apart, (proposer, seat))
            able = near and not hands[seat].lacks(trade.gives.get(ANYONE, NOTHING))
            if able and _agrees(seen, view, hands, trade.taken_by(seat), seat):
                return [BotMove(seat, commands.Accept(offer.id))]
    for seat in asked:
        if proposer not in seen.bots and not _agrees(seen, view, hands, trade, seat):
            return [BotMove(seat, commands.Decline(offer.id))]
    if not asked and proposer in seen.bots and seen.elapsed - offer.made_at > TIME_TO_ANSWER:
        return [BotMove(proposer, commands.Cancel(offer.id))]
    return [BotMove(seat, commands.Accept(offer.id)) for seat in asked]


def _agrees(seen: BotView, view: FacilitatorView, hands: Hands, trade: Trade, seat: int) -> bool:
    if seen.bots[seat] == "selfish":
        kept = hands[seat] - trade.gives.get(seat, NOTHING) + trade.gets.get(seat, NOTHING)
        return not _rulebook(view).takes_dominoes(trade.rule) and kept.domino >= hands[seat].domino
    return seen.bots[seat] == "careless" or not _is_fatal(_position(view, hands), trade)


def _next_trade(
    seen: BotView, view: FacilitatorView, hands: Hands, group: Hands, rng: Random
) -> Trade | None:
    """Within `group`, which is everyone, or in silos one table."""
    unsafe = [seat for seat, hand in group.items() if not hand.domino]
    has_enough = total(group.values()).domino >= len(group)
    in_peace = view.refused_at is not None and seen.elapsed - view.refused_at < PEACE
    deaf = {row.seat for row in view.hands if not seen.bots.keys().isdisjoint(row.muted)}
    willing = {
        seat: replace(hand, domino=0) if seen.bots.get(seat) == "selfish" else hand
        for seat, hand in group.items()
        if seat in seen.bots or not (in_peace or seat in deaf)
    }
    own = {seat: hand for seat, hand in willing.items() if seat in seen.bots}
    if gift := coach.spare_domino(willing if has_enough else own, unsafe):
        return gift
    move = advice.best_move(_position(view, group)._replace(pool=total(willing.values())))
    if move is None or has_enough:
        return None
    trade = coach.cast(move, willing if total(own.values()).lacks(move.pays) else own, unsafe)
    kinds = [seen.bots[seat] for seat in trade.gives if seat in seen.bots]
    kind = kinds[0] if kinds else seen.bots[min(seen.bots)]
    if kind == "selfish" and _rulebook(view).takes_dominoes(trade.rule):
        return None
    if kind == "careless" and not view.jokers:
        return _in_random_colours(trade, _rulebook(view), rng)
    # The move was chosen for only some of the room's pieces, so it may be wrong for all of them.
    is_partial = in_peace or len(group) < len(hands)
    return None if is_partial and _is_fatal(_position(view, hands), trade) else trade


def _in_random_colours(trade: Trade, rulebook: Rulebook, rng: Random) -> Trade:
    """`coach.cast` gives all the chips to one person, and only those that are chosen change."""
    payout = rulebook.rules[(trade.rule or 1) - 1].gets
    fixed = Pieces.of_chips(payout.named.in_colours(rulebook.colours))

    def recoloured(pieces: Pieces) -> Pieces:
        higher = pieces - Pieces.of_chips(pieces.in_colours(rulebook.colours))
        return higher + fixed + Pieces.of(*rng.choices(rulebook.colours, k=payout.choice))

    return replace(trade, gets={s: recoloured(p) if p.chips else p for s, p in trade.gets.items()})


def _is_fatal(before: Position, trade: Trade) -> bool:
    pool = before.pool - total(trade.gives.values()) + total(trade.gets.values())
    lost = advice.outlook(before._replace(pool=pool)).winnable is False
    return lost and advice.outlook(before).winnable is not False


def _rulebook(view: FacilitatorView) -> Rulebook:
    return view.rules or CLASSIC


def _position(view: FacilitatorView, hands: Hands) -> Position:
    return Position(_rulebook(view), view.pool, len(hands), view.jokers)
