"""A round with real chips at one moment: the banker's record, and what follows from it."""

from msgspec import Struct

from bank.events import Correction
from bank.pieces import Piece, Pieces
from bank.rules import by_anyone
from bank.shared.state import Bank, Movement
from bank.shared.tempo import Tempo
from survival.engine.log import Millis


class Tally(Struct, frozen=True):
    """All that an entry of the record changes."""

    pool: Pieces
    headcount: int
    exchanges: int = 0
    rule2_uses: int = 0


class Line(Struct, frozen=True):
    """An entry that stands in the record."""

    id: int
    seq: int
    elapsed: Millis
    # A rule's number, or why the counts were corrected.
    kind: int | Correction
    pays: Pieces
    gets: Pieces
    people: int
    before: Tally
    # The server's time at which it was made, if its screen said.
    made: Millis | None = None
    # The kinds of piece whose counts a recount set.
    counted: tuple[Piece, ...] = ()
    # A trade that arrived after a recount which already included it.
    late: bool = False

    @property
    def is_miscount(self) -> bool:
        """A recount, unless trades that arrived late have explained all that it found."""
        return self.kind == "recount" and (self.pays != self.gets or bool(self.people))

    @property
    def rule(self) -> int | None:
        return self.kind if isinstance(self.kind, int) else None

    @property
    def movement(self) -> Movement:
        return Movement(self.seq, self.elapsed, by_anyone(self.rule, self.pays, self.gets))


class RealChipsBank(Bank, frozen=True):
    """It knows the pool, and nobody's hand."""

    record: tuple[Line, ...] = ()
    # `safe` is 0 until the facilitator has counted the survivors.
    counted: bool = False

    @property
    def changed(self) -> bool:
        return any(line.people or line.pays != line.gets for line in self.record if not line.rule)

    @property
    def survivors(self) -> int | None:
        return self.safe if self.counted else None

    @property
    def exact(self) -> bool:
        return not (any(line.is_miscount for line in self.record) or self.incomplete)

    @property
    def tempo(self) -> Tempo:
        """From the record as it stands, so an entry that was undone never counted."""
        tempo = Tempo()
        for line in sorted(self.record, key=lambda line: line.elapsed):
            had = line.before.pool.domino
            has = had - line.pays.domino + line.gets.domino
            if line.rule:
                tempo = tempo.after_exchange(line.elapsed, had, has)
            elif line.kind == "rescue" or has != had:
                tempo = tempo.afresh(line.elapsed, has)
        return tempo

    @property
    def incomplete(self) -> bool:
        """More people survived than the record has dominoes for."""
        return self.counted and self.safe > self.pool.domino
