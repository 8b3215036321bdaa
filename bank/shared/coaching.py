"""The facilitator's help, however the round is played: hints, the group's totals, and a rescue."""

from collections.abc import Callable

from msgspec.structs import replace

from bank import commands, events
from bank.pieces import Pieces
from bank.rulebooks import explaining
from bank.rules import ANYONE, Trade
from bank.shared.state import AnyBank, Bank, Hint
from bank.solver import advice
from survival.engine.game import Moment
from survival.engine.wording import Refusal


def hint(
    bank: AnyBank, asked: commands.Hint, next_trade: Callable[[AnyBank], Trade | None]
) -> events.Hinted:
    """What a hint takes from the solver is recorded, so that no later solver changes the log."""
    trade = next_trade(bank) if asked.level == "move" else None
    from_the_plan = explaining.needs_a_plan(bank.rulebook, asked.level)
    uses = (advice.uses(bank.position) if from_the_plan else None) or ()
    if (asked.level == "move" and trade is None) or (from_the_plan and not any(uses)):
        raise Refusal("There is no move to suggest now.")
    if asked.level == "dead_end":
        _require_lost(bank)
    return events.Hinted(asked.level, asked.seat, trade, uses)


def rescue(bank: Bank) -> Pieces:
    _require_lost(bank)
    if (chips := advice.rescue(bank.position).chips) is None:
        raise Refusal("No extra chips were found that would let everyone survive.")
    return chips


def with_hint(bank: AnyBank, event: events.Hinted, at: Moment) -> AnyBank:
    if event.level == "dead_end" and bank.has_formula and bank.winnable:
        raise Refusal("The game is still winnable.")
    if len(event.uses) not in (0, len(bank.rulebook.rules)):
        raise Refusal("This game has no Rule {rule}.", rule=len(event.uses))
    given = Hint(at.seq, event.level, event.trade, event.uses)
    return replace(bank, hints={**bank.hints, event.seat or ANYONE: given})


def with_counts(bank: AnyBank, shown: bool) -> AnyBank:
    return replace(bank, settings=replace(bank.settings, pooled_counts=shown))


def _require_lost(bank: Bank) -> None:
    if (winnable := advice.outlook(bank.position).winnable) is None:
        raise Refusal("The solver ran out of time, and cannot say whether everyone can survive.")
    if winnable:
        raise Refusal("The game is still winnable.")
