"""From a set-up to a round's settings. Nothing is dealt: people draw their chips from a bag."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from bank.pieces import Pieces
from bank.real_chips.state import RealChipsBank
from bank.shared import table_deals
from bank.shared.settings import Settings, Setup, read_setup, settings_for
from bank.solver import advice, planner
from bank.solver.advice import Position
from bank.solver.counts import miscount
from survival.engine import limits
from survival.engine.game import Start
from survival.engine.wording import Refusal


def start(described: Mapping[str, Any], seconds: int | None) -> Start:
    """The colours are not shuffled, because the chips were counted out from the printed kit."""
    setup, rulebook = read_setup(described)
    players = _required(_headcount(setup))
    chips = planner.chips_for(setup.deal, players, seconds, rulebook=rulebook, real_chips=True)
    first = Position(rulebook, Pieces.of_chips(chips), players, setup.jokers)
    lost = None if advice.outlook(first).winnable else advice.why(first)
    # Offers and a queue are the room's own affair.
    kept = replace(setup, queue_seconds=0, offer_board=False, open_hands=False)
    return Start(
        replace(settings_for(kept, rulebook, chips), real_chips=True, players=players),
        warning=lost or miscount(chips, players),
        senseless=_only_for_phones(setup),
    )


def setup_for(described: Mapping[str, Any], players: int) -> Mapping[str, Any]:
    setup, _ = read_setup(described)
    if _headcount(setup) == players:
        return described
    return table_deals.setup_for({**described, "players": players}, players)


def opening(settings: Settings) -> RealChipsBank:
    players = _required(settings.players or 0)
    return RealChipsBank(settings, headcount=players, pool=Pieces.of_chips(settings.chips))


def _headcount(setup: Setup) -> int:
    """Counts alone say how many people play."""
    chips = setup.deal.chips if setup.deal.level == "custom" else None
    return setup.players or min(sum(chips or ()) // 2, limits.SEATS)


def _required(players: int) -> int:
    if not players:
        raise Refusal("Say how many people play with the real chips.")
    return players


def _only_for_phones(setup: Setup) -> Refusal | None:
    """The first of these choices that a round with real chips has no use for."""
    if setup.queue_seconds:
        return Refusal("With real chips, people queue at the banker, so leave the queue out.")
    if setup.offer_board:
        return Refusal("With real chips, no phone can show a board of offers, so leave it out.")
    if setup.open_hands:
        return Refusal("With real chips, no phone can show open hands, so leave them out.")
    return None
