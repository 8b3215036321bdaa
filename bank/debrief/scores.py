"""A round of Survival as one figure, to predict and to set beside other groups'."""

from collections.abc import Sequence

from bank.phones.state import Bank
from bank.rulebooks import explaining
from bank.shared.recap import has_changed
from bank.shared.settings import Settings
from survival.engine.scoring import Condition, Outcome, Score
from survival.engine.table_round import Round
from survival.engine.wording import Phrase, Plural

FORECAST = Phrase("How many of us will survive?")
MEANING = Phrase("The share of the group that survived")
NOT_COUNTED = Phrase("The survivors have not been counted.")
DESERTED = Phrase("Everyone had left before the round ended.")
# The share of survivors from which a defeat is a near miss.
NEARLY = 0.75
_DEALS = {
    "easy": Phrase("An easy deal"),
    "medium": Phrase("A medium deal"),
    "hard": Phrase("A hard deal"),
    "brutal": Phrase("A brutal deal"),
    "impossible": Phrase("An impossible deal"),
    "silos": Phrase("A deal that no table could win alone"),
}

# Each switch of a set-up, when it is off and when it is on.
_SWITCHES = {
    "real_chips": (Phrase("On phones"), Phrase("With real chips")),
    "jokers": (Phrase("No jokers"), Phrase("With jokers")),
    "open_hands": (Phrase("Hidden hands"), Phrase("Open hands")),
    "pooled_counts": (Phrase("The group’s totals hidden"), Phrase("The group’s totals shown")),
    "offer_board": (Phrase("No offers to everyone"), Phrase("With offers to everyone")),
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


def ending(bank: Bank) -> Phrase:
    """The wall's headline if the round ends like this. It cannot wait for the debrief."""
    if bank.survivors is None:
        return Phrase("Time is up.")
    if not bank.headcount:
        return DESERTED
    if bank.survivors == bank.headcount:
        return Phrase("Everyone survived!")
    if bank.survivors >= NEARLY * bank.headcount:
        return Phrase("So close!")
    return Phrase("Not everyone survived this time.")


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
        changed=any(map(has_changed, banks)),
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
    switches = ((bool(getattr(settings, name)), words) for name, words in _SWITCHES.items())
    return (
        Condition(settings.rulebook, explaining.title(settings.rulebook)),
        Condition(chips or settings.difficulty, deal),
        Condition(limit, clock),
        Condition(settings.queue_seconds, queue),
        *(Condition(on, words[on]) for on, words in switches),
    )


def _on_a_clock(limit: int) -> str:
    return f"{limit // 60_000}:{limit // 1000 % 60:02}"
