"""What the screens may know of the record of a round with real chips."""

from msgspec import Struct

from bank.events import Correction
from bank.phones.state import Bank
from bank.pieces import Pieces
from bank.rulebook import Rulebook
from survival.engine.log import Millis

LINES_SHOWN = 20


class RealChipsView(Struct):
    dominoes: int
    # None until the facilitator has counted them.
    survivors: int | None


class LineView(Struct):
    id: int
    elapsed: Millis
    kind: int | Correction
    pays: Pieces
    gets: Pieces
    people: int
    # A trade that arrived after a recount which already included it.
    late: bool


class BankerView(Struct):
    """What a banker could see by looking round the room. It has nothing from the solver."""

    jokers: bool
    rules: Rulebook | None
    pool: Pieces
    exchanges: int
    record: list[LineView]


def real_chips_view(bank: Bank) -> RealChipsView:
    return RealChipsView(bank.pool.domino, bank.survivors)


def latest_lines(bank: Bank) -> list[LineView]:
    """The newest first."""
    return [
        LineView(line.id, line.elapsed, line.kind, line.pays, line.gets, line.people, line.late)
        for line in reversed(bank.record[-LINES_SHOWN:])
    ]


def for_banker(bank: Bank) -> BankerView:
    settings = bank.settings
    return BankerView(
        settings.jokers, settings.rules or None, bank.pool, bank.exchanges, latest_lines(bank)
    )
