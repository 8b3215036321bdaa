"""The deal as it was dealt, and the few figures that set a round of Survival beside others."""

from msgspec import Struct

from bank.pieces import Chips
from bank.shared.state import Bank
from bank.solver import advice
from bank.solver.advice import Outlook, Position
from bank.solver.general.margins import Ceiling
from survival.engine.searches import if_ready


class Deal(Struct, frozen=True):
    """The round's first position, and what the solver has proven of it."""

    position: Position
    outlook: Outlook
    # How many can survive if nobody gives up a domino.
    ceiling: Ceiling
    # People or chips have come or gone since, so its figures are no measure of the play.
    changed: bool

    @property
    def players(self) -> int:
        return self.position.players

    @property
    def needs_sacrifice(self) -> bool:
        return self.ceiling.proven and self.ceiling.survivors < self.players


class Recap(Struct):
    # Those who were there at the end.
    players: int
    # None if nobody counted them.
    survivors: int | None
    exchanges: int
    # Of any rule that takes dominoes.
    rule2_uses: int
    difficulty: str
    chips: Chips
    # These two are of the deal as dealt, to `dealt_players`. The second is how many can survive
    # if nobody gives up a domino. They say nothing unless they are `proven`.
    fewest_exchanges: int | None
    rule1_ceiling: int
    proven: bool
    dealt_players: int
    # People or chips came or went after the deal.
    changed: bool


def won_another_game(bank: Bank) -> bool:
    """Everyone survived a game that had changed, and no domino went back to the bank."""
    return bank.survivors == bank.headcount > 0 and not bank.rule2_uses and bank.changed


def was_spared(bank: Bank) -> bool:
    """The deal called for a sacrifice, and what came or went let the group win without one."""
    return won_another_game(bank) and bank.exact and as_dealt(bank).needs_sacrifice


def as_dealt(bank: Bank) -> Deal:
    start = bank.dealt_position
    return Deal(
        position=start,
        outlook=if_ready(lambda: advice.outlook(start), advice.PENDING),
        ceiling=if_ready(lambda: advice.ceiling(start), Ceiling(0, False)),
        changed=bank.changed,
    )


def recap(bank: Bank) -> Recap:
    deal = as_dealt(bank)
    proven = deal.outlook.proven and deal.ceiling.proven
    return Recap(
        players=bank.headcount,
        survivors=bank.survivors,
        exchanges=bank.exchanges,
        rule2_uses=bank.rule2_uses,
        difficulty=bank.settings.difficulty,
        chips=bank.settings.chips,
        fewest_exchanges=deal.outlook.fewest if proven else None,
        rule1_ceiling=min(deal.players, deal.ceiling.survivors),
        proven=proven,
        dealt_players=deal.players,
        changed=deal.changed,
    )
