"""What the screens of each role share. Hands and answers are the facilitator's."""

from typing import assert_never

from msgspec.structs import replace

from bank.phones import coach, dead_ends, pacing, rewinding
from bank.phones.offer_lists import offer_view, on_the_board, queued, without_notes
from bank.phones.state import PhoneBank
from bank.shared import screens
from bank.shared.views import (
    FacilitatorView,
    HandRow,
    ProjectorView,
    PublicView,
    RewindView,
    SacrificeView,
)
from survival.engine.log import Role
from survival.engine.searches import if_ready
from survival.engine.wording import Who

QUEUE_ON_THE_PROJECTOR = 8


def for_role(bank: PhoneBank, role: Role) -> PublicView:
    match role:
        case Role.FACILITATOR:
            return for_facilitator(bank)
        case Role.PROJECTOR:
            return for_projector(bank)
        case Role.PLAYER | Role.BANKER:
            return for_players(bank)
    assert_never(role)


def for_players(bank: PhoneBank) -> PublicView:
    settings = bank.settings
    return replace(
        screens.for_players(bank),
        board=on_the_board(bank) if settings.offer_board and not bank.apart else [],
        next_served_at=bank.served_at(len(bank.queue) + 1),
        listing_version=bank.players_version if settings.open_hands else 0,
    )


def for_projector(bank: PhoneBank) -> ProjectorView:
    places = range(1, len(bank.queue) + 1)[:QUEUE_ON_THE_PROJECTOR]
    public = for_players(bank)
    return replace(
        screens.for_projector(bank, public),
        board=without_notes(public.board),
        stepped_out=bank.stepped_out,
        queue=without_notes([queued(bank, place) for place in places]),
        queue_length=len(bank.queue),
        sacrifice=_sacrifice(bank),
    )


def for_facilitator(bank: PhoneBank) -> FacilitatorView:
    outlook, best = bank.outlook, if_ready(lambda: coach.next_trade(bank), None)
    dead_end = if_ready(lambda: dead_ends.find(bank), None)
    fatal = dead_end.cause if dead_end else None
    view = screens.for_facilitator(bank, for_projector(bank), outlook, best, fatal)
    return replace(
        view,
        hands=_hands(bank),
        offers=without_notes([offer_view(offer) for offer in bank.offers.values()]),
        refused_at=bank.refused_at,
        feed=[screens.movement_view(movement) for movement in reversed(bank.feed)],
        stall=pacing.stall(bank, outlook, best),
        recent_exchanges=bank.recent_exchanges,
        rewind=if_ready(lambda: _rewind(bank), None) if fatal else None,
        rescue_for=Who(coach.neediest(bank)) if view.rescue and bank.players else None,
        last_grant=screens.movement_view(bank.last_grant) if bank.last_grant else None,
        apart=bank.apart,
    )


def _hands(bank: PhoneBank) -> list[HandRow]:
    return [
        HandRow(
            seat=seat,
            hand=player.hand,
            traded=player.traded,
            away=player.away,
            muted=tuple(sorted(player.muted)) if player.muted else (),
        )
        for seat, player in bank.players.items()
    ]


def _rewind(bank: PhoneBank) -> RewindView | None:
    if (plan := rewinding.plan(bank)) is None:
        return None
    leavers = [Who(seat) for seat in plan.leavers]
    return RewindView(leavers=leavers, heir=Who(plan.heir), still_lost=plan.still_lost)


def _sacrifice(bank: PhoneBank) -> SacrificeView | None:
    """Someone who has since been removed from the room is not named on the wall."""
    if bank.sacrifice is None:
        return None
    who = [Who(seat) for seat in bank.sacrifice.seats if not bank.players[seat].away]
    return SacrificeView(seq=bank.sacrifice.seq, who=who) if who else None
