"""A round of Survival as one figure, to predict and to set beside other groups'."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import astuple, replace

from bank.play.state import Bank
from bank.rulebooks import explaining
from survival.rooms.optional import Outcome, Score
from survival.rooms.rounds import Round
from survival.rooms.wording import Phrase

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
    words = Phrase("{survivors} of {players} survived.", survivors=survivors, players=players)
    return Outcome(words, survivors)


def score(tables: Sequence[Round]) -> Score | None:
    banks: list[Bank] = [table.state for table in tables]
    if all(table.ended and table.ended.reason == "called" for table in tables) and not any(
        bank.exchanges for bank in banks
    ):
        return None  # A false start.
    if banks[0].survivors is None:
        return None
    settings, limit = banks[0].settings, tables[0].clock.limit
    # A named difficulty is the same for any size of group. Other deals must match chip for chip.
    chips = () if settings.difficulty in _DEALS else tuple(sorted(settings.chips))
    deal = _DEALS.get(settings.difficulty, Phrase("Chips chosen by hand"))
    setup = Phrase("{deal}, with no time limit", deal=deal)
    if limit is not None:
        time = f"{limit // 60_000}:{limit // 1000 % 60:02}"
        setup = Phrase("{deal}, with {time} on the clock", deal=deal, time=time)
    if settings.rules:
        setup = Phrase("{puzzle}. {deal}", puzzle=explaining.title(settings.rules), deal=setup)
    if settings.real_chips:
        setup = Phrase("{deal}, and real chips", deal=setup)
    return Score(
        100 * sum(bank.safe for bank in banks) / sum(bank.headcount for bank in banks),
        (limit, chips, *astuple(replace(settings, chips=(0, 0, 0), players=UNSET))),
        setup,
    )
