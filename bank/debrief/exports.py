"""Survival's columns and sheets in the exports."""

from collections.abc import Iterator
from typing import cast

from bank import events
from bank.debrief.report import Report
from bank.pieces import ALL_PIECES, PIECES, total
from bank.rules import ANYONE, Trade, by_anyone
from survival.engine.game import Debrief, GameSheet
from survival.engine.log import Entry
from survival.engine.rounds.history import History
from survival.engine.wording import Phrase

RESULT_COLUMNS = {
    "survived": Phrase("Survived"),
    "dominoes": Phrase("Dominoes"),
    "chips": Phrase("Chips"),
    "trades": Phrase("Trades"),
    "bank_exchanges": Phrase("Bank trades"),
    "gifts": Phrase("Gifts"),
}
# The report's table leaves these out, so that it names nobody for a promise that was left open.
TRUST_COLUMNS = (
    *("went_without", "without_ms", "got_one_back"),
    *("promises_made", "promises_kept", "promises_received", "promises_made_good"),
)
_EXCHANGE_COLUMNS = (
    *("kind", "givers", "receivers"),
    *(f"{side}_{piece}" for side in ("given", "received") for piece in PIECES),
    *("grade", "wasted", "undone"),
    *(f"{side}_{piece}" for side in ("given", "received") for piece in ALL_PIECES[len(PIECES) :]),
)


def exchanges(
    history: History, debrief: Debrief | None
) -> Iterator[tuple[Entry, dict[str, object]]]:
    grades = {g.seq: g for g, _ in cast(Report, debrief.full).exchanges} if debrief else {}
    taken_back = history.round.game.undone(history)
    for entry, event in _exchanged(history):
        sides = {"given": total(event.gives.values()), "received": total(event.gets.values())}
        graded = grades.get(entry.seq)
        figures: dict[str, object] = {
            "kind": "passed_on" if event.passed_on else kind_of(event.trade),
            "givers": sorted(event.gives.keys() - {ANYONE}),
            "receivers": sorted(event.gets.keys() - {ANYONE}),
            **{
                f"{side}_{piece}": sides[side].count(piece)
                for side in sides
                for piece in ALL_PIECES
            },
            "grade": graded.grade if graded else None,
            "wasted": graded.wasted if graded else None,
            "undone": entry.seq in taken_back,
        }
        yield entry, figures


SHEETS = {"exchanges": GameSheet(Phrase("Trades"), _EXCHANGE_COLUMNS, exchanges)}


def _exchanged(history: History) -> Iterator[tuple[Entry, events.Exchanged]]:
    for entry in history.entries:
        match entry.event:
            case events.Exchanged() as event:
                yield entry, event
            case events.Recorded(rule=rule, pays=pays, gets=gets):
                yield entry, events.Exchanged.of(by_anyone(rule, pays, gets))


def kind_of(trade: Trade) -> str:
    if trade.rule:
        return f"rule{trade.rule}"
    return "gift" if trade.gives.keys().isdisjoint(trade.gets) else "swap"
