"""What each screen may know of the group as a whole. Each way of playing adds its own part."""

from msgspec.structs import asdict

from bank import events
from bank.rulebooks import explaining
from bank.rules import ANYONE, Shares, Trade
from bank.shared.endings import ending
from bank.shared.recap import won_another_game
from bank.shared.stalls import trick_is_ahead
from bank.shared.state import Bank, Movement
from bank.shared.views import (
    FacilitatorView,
    HintPreview,
    HintView,
    MovementView,
    ProjectorView,
    PublicView,
    Share,
    TradeView,
)
from bank.solver import advice, exchanges_left
from bank.solver.advice import Outlook
from bank.solver.general.margins import Rescue
from survival.engine.searches import if_ready
from survival.engine.wording import Phrase, Who

# For the preview of a hint whose words are not known until it is sent.
_STAND_INS = {
    "rule2": Phrase("This will point to a rule that the group should look at again."),
    "mining": Phrase("This will say how often to use each rule to save everyone."),
    "move": Phrase("This will show the players exactly which trade to make next."),
}


def for_players(bank: Bank) -> PublicView:
    settings = bank.settings
    return PublicView(
        jokers=settings.jokers,
        queue_seconds=settings.queue_seconds,
        offer_board=settings.offer_board,
        open_hands=settings.open_hands,
        safe=bank.safe,
        counts=bank.pool if settings.pooled_counts else None,
        hint=hint_view(bank, ANYONE),
        rules=settings.rules or None,
    )


def for_projector(bank: Bank, public: PublicView) -> ProjectorView:
    return ProjectorView(
        **asdict(public), ending=ending(bank), won_another_game=won_another_game(bank)
    )


def for_facilitator(
    bank: Bank, wall: ProjectorView, outlook: Outlook, best: Trade | None, fatal: Movement | None
) -> FacilitatorView:
    rescue = Rescue(None, False)
    if outlook.winnable is False:
        rescue = if_ready(lambda: advice.rescue(bank.position), rescue)
    return FacilitatorView(
        **asdict(wall),
        pool=bank.pool,
        exchanges=bank.exchanges,
        left=outlook.left,
        left_with_one_fewer=_left_with_one_fewer(bank),
        best=trade_view(best) if best else None,
        fatal=movement_view(fatal) if fatal else None,
        rescue=rescue.chips,
        outlook=outlook,
        trick_is_ahead=trick_is_ahead(bank),
        rescue_proven=rescue.proven,
        crib=explaining.crib(bank.rulebook) if bank.settings.rules else None,
        hints=_hint_previews(bank, outlook),
    )


def _left_with_one_fewer(bank: Bank) -> int | None:
    """Only where a formula can tell."""
    return exchanges_left(bank.pool, bank.headcount - 1) if bank.has_formula else None


def movement_view(movement: Movement) -> MovementView:
    trade = trade_view(movement.trade, movement.passed_on)
    return MovementView(seq=movement.seq, elapsed=movement.elapsed, trade=trade)


def hint_view(bank: Bank, seat: int) -> HintView | None:
    if (hint := bank.hints.get(seat)) is None:
        return None
    trade = trade_view(hint.trade) if hint.trade else None
    text = explaining.hint(bank.rulebook, hint.level, hint.uses)
    return HintView(seq=hint.seq, level=hint.level, trade=trade, text=text)


def trade_view(trade: Trade, passed_on: bool = False) -> TradeView:
    def named(shares: Shares) -> list[Share]:
        return [Share(None if s == ANYONE else Who(s), pieces) for s, pieces in shares.items()]

    return TradeView(
        rule=trade.rule, gives=named(trade.gives), gets=named(trade.gets), passed_on=passed_on
    )


def _hint_previews(bank: Bank, outlook: Outlook) -> list[HintPreview]:
    rulebook = bank.rulebook
    from_the_plan = explaining.needs_a_plan(rulebook, "mining")
    uses = (if_ready(lambda: advice.uses(bank.position), None) if from_the_plan else None) or ()

    def preview(level: events.HintLevel, gives_answer: bool = False) -> HintPreview:
        unknown = level == "move" or (from_the_plan and level in _STAND_INS and not any(uses))
        text = _STAND_INS[level] if unknown else explaining.hint(rulebook, level, uses)
        return HintPreview(level=level, text=text, gives_answer=gives_answer)

    always = [preview("pool"), preview("rule2"), preview("mining", True), preview("move", True)]
    return [*always, preview("dead_end")] if outlook.winnable is False else always
