"""What each screen may know of a round with real chips."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from bank.pieces import Pieces
from bank.real_chips import coach, record
from bank.real_chips.state import RealChipsBank
from bank.rulebook import Rulebook
from bank.shared import screens, stalls
from bank.shared.state import RECENT_EXCHANGES
from bank.shared.views import FacilitatorView, LineView, ProjectorView, PublicView, RealChipsView
from survival.engine.log import Role
from survival.engine.searches import if_ready

LINES_SHOWN = 20


class BankerView(Struct):
    """What a banker could see by looking round the room. It has nothing from the solver."""

    jokers: bool
    rules: Rulebook | None
    pool: Pieces
    exchanges: int
    record: list[LineView]


def for_role(bank: RealChipsBank, role: Role) -> PublicView | BankerView:
    match role:
        case Role.FACILITATOR:
            return for_facilitator(bank)
        case Role.PROJECTOR:
            return for_projector(bank)
        case Role.PLAYER:
            return for_players(bank)
        case Role.BANKER:
            return for_banker(bank)
    assert_never(role)


def for_players(bank: RealChipsBank) -> PublicView:
    return replace(screens.for_players(bank), real_chips=counts(bank))


def for_projector(bank: RealChipsBank) -> ProjectorView:
    return screens.for_projector(bank, for_players(bank))


def for_facilitator(bank: RealChipsBank) -> FacilitatorView:
    outlook, best = bank.outlook, if_ready(lambda: coach.next_trade(bank), None)
    fatal = if_ready(lambda: coach.fatal_exchange(bank), None)
    times = [line.elapsed for line in bank.record[-record.UNDOABLE :] if line.rule]
    return replace(
        screens.for_facilitator(bank, for_projector(bank), outlook, best, fatal),
        stall=stalls.stall(bank, bank.tempo, outlook, best),
        recent_exchanges=times[-RECENT_EXCHANGES:],
        record=_latest_lines(bank),
    )


def for_banker(bank: RealChipsBank) -> BankerView:
    return BankerView(
        jokers=bank.settings.jokers,
        rules=bank.settings.rules or None,
        pool=bank.pool,
        exchanges=bank.exchanges,
        record=_latest_lines(bank),
    )


def counts(bank: RealChipsBank) -> RealChipsView:
    return RealChipsView(dominoes=bank.pool.domino, survivors=bank.survivors)


def _latest_lines(bank: RealChipsBank) -> list[LineView]:
    """The newest first."""
    return [
        LineView(
            id=line.id,
            elapsed=line.elapsed,
            kind=line.kind,
            pays=line.pays,
            gets=line.gets,
            people=line.people,
            late=line.late,
        )
        for line in reversed(bank.record[-LINES_SHOWN:])
    ]
