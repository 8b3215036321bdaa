"""Survival when a room is split: the standings, and what the wall shows beside them."""

from collections.abc import Sequence

from msgspec import Struct

from bank import commands
from bank.phones.state import PhoneBank
from bank.rulebook import Rulebook
from bank.rules import ANYONE
from bank.shared.recap import as_dealt
from bank.shared.screens import hint_view
from bank.shared.stalls import stuck_since
from survival.engine.log import GameCommand, Millis
from survival.engine.scoring import Allowance, TableScore
from survival.engine.wording import Phrase

METHOD = Phrase(
    "Tables that saved everyone come first, and the fastest wins. The others are ranked by the "
    "share of people who are safe."
)
_WITH_AN_ALLOWANCE = Phrase(
    "A table that needed more bank trades to save everyone is allowed more time, so a slower table "
    "can be placed higher. Tables that did not save everyone follow, by the share who are safe."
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
        # In the whole seconds that people see, so that equal tables with equal times tie.
        seconds = elapsed // 1000
        excused = Phrase("All safe, in a game that needed more trades")
        allowance = Allowance(seconds, excused, _WITH_AN_ALLOWANCE)
        rank = (0, seconds / max(1, _work(bank)))
        return TableScore(1, Phrase("All safe"), rank, allowance=allowance)
    trouble = None
    if not bank.winnable:
        trouble = Phrase("Dead end")
    elif bank.pool.domino > safe:
        trouble = Phrase("Hoarding dominoes")
    share, figure = (
        safe / max(1, players),
        Phrase("{safe} of {players} safe", safe=safe, players=players),
    )
    lost, since = not bank.winnable, stuck_since(bank, bank.tempo)
    return TableScore(share, figure, (1, -share), trouble, lost, not bank.queue, stuck_since=since)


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
