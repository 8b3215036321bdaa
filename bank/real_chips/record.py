"""The lines of the record: adding one, and taking one out."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from bank import words
from bank.pieces import Pieces
from bank.real_chips.state import Line, RealChipsBank, Tally
from survival.engine import limits
from survival.engine.log import Millis
from survival.engine.wording import Refusal

MOST_ENTRIES = 10_000
# Only this many of the latest entries can be changed, because those after one are checked again.
UNDOABLE = 50


def tally(bank: RealChipsBank) -> Tally:
    return Tally(bank.pool, bank.headcount, bank.exchanges, bank.rule2_uses)


def entered(bank: RealChipsBank, line: Line) -> RealChipsBank:
    if len(bank.record) >= MOST_ENTRIES:
        raise Refusal("A record holds up to {limit} entries.", limit=MOST_ENTRIES)
    if place_of(bank, line.id) is not None:
        raise Refusal("That entry is already in the record.")
    if piece := bank.pool.lacks(line.pays):
        pieces = words.counted(piece, line.pays.count(piece))
        raise Refusal("By the record, the players do not have {pieces}.", pieces=pieces)
    if not 1 <= bank.headcount + line.people <= limits.SEATS:
        raise Refusal("A round has from 1 to {limit} players.", limit=limits.SEATS)
    return _as_of(bank, _after(bank, line), (*bank.record, line))


def place_of(bank: RealChipsBank, id: int) -> int | None:
    """Among the entries that can still be changed."""
    places = range(max(0, len(bank.record) - UNDOABLE), len(bank.record))
    return next((place for place in places if bank.record[place].id == id), None)


def before_recount(bank: RealChipsBank, line: Line, recount: int) -> RealChipsBank:
    """A trade that arrived late takes its place, and the recount has that much less to explain."""
    if place_of(bank, line.id) is not None:
        raise Refusal("That entry is already in the record.")
    # The flag tells a banker's screen not to offer another try, which would count it twice.
    unplaced = Refusal(
        "It was made before the counts were corrected, so they already include it.", counted=True
    )
    if (place := place_of(bank, recount)) is None:
        raise unplaced
    following = bank.record[place]
    earliest = bank.record[place - 1].elapsed if place else 0
    if following.kind != "recount" or not earliest <= line.elapsed <= following.elapsed:
        raise Refusal("This event could not have happened.")
    try:
        return _rewritten(bank, place, [replace(line, late=True), *bank.record[place:]])
    except Refusal:
        raise unplaced from None


def without(bank: RealChipsBank, id: int) -> RealChipsBank:
    if (place := place_of(bank, id)) is None:
        raise Refusal("That entry has been undone already, or is too far back.")
    undone, *later = bank.record[place:]
    if not undone.late and any(line.kind == "recount" for line in later):
        raise Refusal("The counts were corrected after that entry, so it can no longer be undone.")
    try:
        return _rewritten(bank, place, later)
    except Refusal:
        raise Refusal(
            "A later entry depends on that one. Undo the later one first, or correct the counts."
        ) from None


def _rewritten(bank: RealChipsBank, place: int, lines: Sequence[Line]) -> RealChipsBank:
    """With these lines from `place` on. What a recount found stands, whatever comes before it."""
    bank = _as_of(bank, bank.record[place].before, bank.record[:place])
    for line in lines:
        if line.kind == "recount":
            found = line.before.pool - line.pays + line.gets
            more, fewer = Pieces.of_changes(
                {piece: found.count(piece) - bank.pool.count(piece) for piece in line.counted}
            )
            line = replace(line, gets=more, pays=fewer)
        bank = entered(bank, replace(line, before=tally(bank)))
    return bank


def _after(bank: RealChipsBank, line: Line) -> Tally:
    before = line.before
    return Tally(
        before.pool - line.pays + line.gets,
        before.headcount + line.people,
        before.exchanges + bool(line.rule),
        before.rule2_uses + bank.rulebook.takes_dominoes(line.rule),
    )


def _as_of(bank: RealChipsBank, figures: Tally, record: tuple[Line, ...]) -> RealChipsBank:
    bank = replace(bank, record=record, **asdict(figures))
    return replace(bank, safe=0, counted=False) if bank.safe > bank.headcount else bank


def in_order(earlier: Sequence[Line], elapsed: Millis, latest: Millis) -> Millis:
    """The nearest time that is neither before the entries above it nor after `latest`."""
    return max(earlier[-1].elapsed if earlier else 0, min(elapsed, latest))
