"""A round of Survival as one figure, to predict and to set beside other groups'."""

from collections.abc import Sequence

from bank.rulebooks import explaining
from bank.shared.endings import DESERTED
from bank.shared.settings import Settings
from bank.shared.state import Bank
from survival.engine.scoring import Condition, Outcome, Score
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Plural

FORECAST = Phrase("How many of us will survive?")
MEANING = Phrase("The share of the group that survived")
NOT_COUNTED = Phrase("The survivors have not been counted.")
_DEALS = {
    "easy": Phrase("An easy deal"),
    "medium": Phrase("A medium deal"),
    "hard": Phrase("A hard deal"),
    "brutal": Phrase("A brutal deal"),
    "impossible": Phrase("An impossible deal"),
    "silos": Phrase("A deal that no table could win alone"),
}


def outcome(banks: Sequence[Bank]) -> Outcome:
    if banks[0].survivors is None:
        return Outcome(NOT_COUNTED, None)
    survivors, players = sum(b.safe for b in banks), sum(b.headcount for b in banks)
    return Outcome(survived(survivors, players), survivors)


def survived(survivors: int, players: int) -> Phrase:
    if not players:
        return DESERTED
    return Phrase("{survivors} of {players} survived.", survivors=survivors, players=players)


def score(tables: Sequence[Round]) -> Score | None:
    banks: list[Bank] = [table.state for table in tables]
    if all(table.ended and table.ended.reason == "called" for table in tables) and not any(
        bank.exchanges for bank in banks
    ):
        return None  # A false start.
    if banks[0].survivors is None:
        return None
    settings, limit = banks[0].settings, tables[0].clock.limit
    deal = _DEALS.get(settings.difficulty, Phrase("Chips chosen by hand"))
    setup = Phrase("{deal}, with no time limit", deal=deal)
    if limit is not None:
        setup = Phrase("{deal}, with {time} on the clock", deal=deal, time=_on_a_clock(limit))
    if settings.rules:
        setup = Phrase("{puzzle}. {deal}", puzzle=explaining.title(settings.rules), deal=setup)
    if settings.real_chips:
        setup = Phrase("{deal}, and real chips", deal=setup)
    return Score(
        100 * sum(bank.safe for bank in banks) / sum(bank.headcount for bank in banks),
        _conditions(settings, limit, deal),
        setup,
        changed=any(bank.changed for bank in banks),
    )


def _conditions(settings: Settings, limit: int | None, deal: Phrase) -> tuple[Condition, ...]:
    # A named difficulty is the same for any size of group. Other deals must match chip for chip.
    chips = () if settings.difficulty in _DEALS else tuple(sorted(settings.chips, reverse=True))
    if chips:
        deal = Phrase("{deal} ({chips})", deal=deal, chips=list(chips))
    clock = Phrase("No time limit")
    if limit is not None:
        clock = Phrase("{time} on the clock", time=_on_a_clock(limit))
    queue = Phrase("No queue at the bank")
    if settings.queue_seconds:
        queue = Plural(
            "A queue of {count} second at the bank",
            "A queue of {count} seconds at the bank",
            count=settings.queue_seconds,
        )
    return (
        Condition(settings.rulebook, explaining.title(settings.rulebook)),
        Condition(chips or settings.difficulty, deal),
        Condition(limit, clock),
        Condition(settings.queue_seconds, queue),
        _switch(bool(settings.real_chips), Phrase("With real chips"), Phrase("On phones")),
        _switch(settings.jokers, Phrase("With jokers"), Phrase("No jokers")),
        _switch(settings.open_hands, Phrase("Open hands"), Phrase("Hidden hands")),
        _switch(
            settings.pooled_counts,
            Phrase("The group’s totals shown"),
            Phrase("The group’s totals hidden"),
        ),
        _switch(
            settings.offer_board, Phrase("With offers to everyone"), Phrase("No offers to everyone")
        ),
    )


def _switch(is_on: bool, on: Phrase, off: Phrase) -> Condition:
    return Condition(is_on, on if is_on else off)


def _on_a_clock(limit: int) -> str:
    return f"{limit // 60_000}:{limit // 1000 % 60:02}"
