"""Survival's settings and figures in the tidy data, however a round is played."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import asdict, astuple

from bank import events
from bank.debrief import tidy_columns
from bank.pieces import ALL_COLOURS, ALL_PIECES, NOTHING, Pieces, total
from bank.shared.recap import recap
from bank.shared.settings import Options, Settings
from bank.shared.state import Bank
from bank.solver.planner import DealChoice
from survival.engine import tokens
from survival.engine.log import Event, plain, read
from survival.engine.round_events import RoundStarted
from survival.engine.tidy import Tidy, Transfer
from survival.engine.wording import Refusal


class TidyBank(Tidy):
    round_columns = tidy_columns.ROUNDS
    player_columns = tidy_columns.PLAYERS

    def settings(self, started: RoundStarted) -> Mapping[str, object]:
        settings, deal = read(started.settings, Settings), None
        with suppress(Refusal):  # The fold never reads the set-up, so an import's may be anything.
            deal = plain(read(started.setup.get("deal", {}), DealChoice))
        return {
            **{name: getattr(settings, name) for name in Options.__struct_fields__},
            "real_chips": bool(settings.real_chips),
            "rules": _rules(settings, started.setup.get("rules")),
            "deal": deal,
            "difficulty": settings.difficulty,
        }

    def figures(self, states: Sequence[Bank]) -> Mapping[str, object]:
        recaps = [recap(bank) for bank in states]
        dealt = total(Pieces.of_chips(bank.settings.chips) for bank in states)
        return {
            "survivors": _sum(bank.survivors for bank in states),
            "bank_exchanges": sum(bank.exchanges for bank in states),
            "rule2_uses": sum(bank.rule2_uses for bank in states),
            "undone_exchanges": sum(bank.undone_exchanges for bank in states),
            "fewest_exchanges": _sum(each.fewest_exchanges for each in recaps),
            "rule1_ceiling": _sum(each.rule1_ceiling if each.proven else None for each in recaps),
            "promises_made": _sum(bank.promises_made() for bank in states),
            "changed": any(bank.changed for bank in states),
            "exact": all(bank.exact for bank in states),
            "dealt": {colour: dealt.count(colour) for colour in ALL_COLOURS},
            "pool": asdict(total(bank.pool for bank in states)),
        }


class TidyPool(TidyBank):
    """With real chips, only the whole group's pieces are known."""

    def opening_transfers(self, state: Bank) -> Iterator[Transfer]:
        return changes(None, NOTHING, state.pool, "deal")

    def transfers(self, before: Bank, after: Bank, event: Event) -> Iterator[Transfer]:
        match event:
            case events.Recorded(rule=rule):
                yield from changes(None, before.pool, after.pool, f"rule{rule}")
            case events.Corrected(why=why):
                yield from changes(None, before.pool, after.pool, why)
            case events.Undone():
                yield from changes(None, before.pool, after.pool, "undo")


def changes(seat: int | None, before: Pieces, after: Pieces, cause: str) -> Iterator[Transfer]:
    for piece, had, has in zip(ALL_PIECES, astuple(before), astuple(after), strict=True):
        if has != had:
            yield Transfer(seat, piece, has - had, cause)


def _rules(settings: Settings, chosen: object) -> str:
    if not settings.rules:
        return "classic"
    if isinstance(chosen, str):
        return chosen
    return f"own-{tokens.digest(msgspec.json.encode(settings.rules).decode())[:8]}"


def _sum(counts: Iterable[int | None]) -> int | None:
    """Unknown if any table's is."""
    each = list(counts)
    return None if None in each else sum(filter(None, each))
