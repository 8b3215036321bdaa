"""Survival when a room is split: the standings, and what the wall shows beside them."""

from collections.abc import Sequence

from msgspec import Struct

from bank import commands
from bank.phones.state import PhoneBank
from bank.rulebook import Rulebook
from bank.rules import ANYONE
from bank.shared.recap import as_dealt
from bank.shared.screens import hint_view
from survival.engine import figures
from survival.engine.log import GameCommand, Millis
from survival.engine.scoring import TableScore
from survival.engine.wording import Phrase

METHOD = Phrase(
    "Tables that saved everyone come first, and the fastest wins. Speed is measured in seconds for "
    "each bank trade that the table needed. The others are ranked by the share of "
    "people who are safe."
)


class SharedView(Struct):
    jokers: bool
    safe: int
    players: int
    # A hint that every table still playing has been given: its seq and its level.
    hint: tuple[int, str] | None
    hint_text: Phrase | None
    rules: Rulebook | None


def seat_named(command: GameCommand) -> int | None:
    if isinstance(command, commands.Hint | commands.Rescue | commands.Grant | commands.PassOn):
        return command.seat
    return None


def score(bank: PhoneBank, elapsed: Millis) -> TableScore:
    safe, players = bank.safe, bank.headcount
    if safe == players > 0:
        pace = elapsed / 1000 / max(1, _work(bank))
        figure = Phrase(
            "All safe, in {pace} seconds per trade needed", pace=figures.rounded(pace, 1)
        )
        return TableScore(1, figure, (0, figures.rounded(pace, 1)))
    trouble = None
    if not bank.winnable:
        trouble = Phrase("Dead end")
    elif bank.pool.domino > safe:
        trouble = Phrase("Hoarding dominoes")
    share, figure = (
        safe / max(1, players),
        Phrase("{safe} of {players} safe", safe=safe, players=players),
    )
    return TableScore(share, figure, (1, -share), trouble, not bank.winnable, not bank.queue)


def _work(bank: PhoneBank) -> int:
    """The exchanges that a table needed to win, whoever came or went."""
    deal = as_dealt(bank)
    fewest = None if deal.changed else deal.outlook.fewest
    return fewest or bank.exchanges - bank.wasted


def shared_view(banks: Sequence[PhoneBank]) -> SharedView:
    hints = [hint_view(bank, ANYONE) for bank in banks if bank.safe < bank.headcount]
    said = {(hint.level, str(hint.text)) if hint else ("", "") for hint in hints}
    for_all = len(hints) > 1 and len(said) == 1 and min(said)[0] in ("pool", "rule2", "mining")
    latest = max(filter(None, hints), key=lambda hint: hint.seq) if for_all else None
    return SharedView(
        jokers=banks[0].settings.jokers,
        safe=sum(bank.safe for bank in banks),
        players=sum(bank.headcount for bank in banks),
        hint=(latest.seq, latest.level) if latest else None,
        hint_text=latest.text if latest else None,
        rules=banks[0].settings.rules or None,
    )
