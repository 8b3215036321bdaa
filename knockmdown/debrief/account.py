"""The one account of a round, from which every slide, sentence and story is drawn.

`Facts` are what the log says. An `Account` adds what the solver says of them. Whatever may be
shown while the optimum is held back takes only `Facts`, and so cannot depend on it.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from knockmdown import events
from knockmdown.debrief import best, progress
from knockmdown.debrief.best import Best
from knockmdown.debrief.progress import Measured, Played
from knockmdown.limits import Board
from knockmdown.play.state import Standing
from knockmdown.solver.score import Score
from knockmdown.solver.scoring import score_room
from knockmdown.solver.simulation import long_run
from survival.engine.log import Event, GameEvent
from survival.engine.rounds.history import History, Intervention
from survival.engine.wording import Phrase


class Happening(Struct, frozen=True):
    seq: int
    event: GameEvent
    # A throw that was taken back, a board that was replaced, or a closing that was reopened.
    undone: bool = False


class Facts(Struct, frozen=True):
    # The game as it was set, and the boards of those who took part.
    this: Played
    odds_shown: bool
    # In the order of the race.
    standings: Sequence[Standing]
    # The boards of those who left the round. They count in no figure.
    set_aside: Sequence[Board]
    happenings: Sequence[Happening]
    interventions: list[Intervention]
    # The latest rounds of this game that got past placing, the earliest first.
    earlier: Sequence[Played]
    # A number of simulated rolls, and how often each bin had come up by then.
    long_run: list[tuple[int, list[int]]]

    @property
    def rolled(self) -> list[Happening]:
        """The rolls that stood."""
        return [h for h in self.happenings if isinstance(h.event, events.Rolled) and not h.undone]

    @property
    def throws_undone(self) -> int:
        return sum(isinstance(h.event, events.Rolled) and h.undone for h in self.happenings)

    @property
    def hits(self) -> list[int]:
        return [self.this.rolls.count(bin) for bin in range(len(self.this.dice.labels))]

    @property
    def average(self) -> list[float]:
        boards = self.this.boards.values()
        piles = [sum(pile) / len(boards) for pile in zip(*boards, strict=True)]
        return piles or [0] * len(self.this.dice.labels)

    @property
    def winners(self) -> list[Standing]:
        return [each for each in self.standings if each.roll and each.place == 1]


class Account(Facts, frozen=True):
    best: Best
    scores: Mapping[int, Score]
    # `earlier` against their own optima, and then this round if it got past placing.
    rounds: Sequence[Measured]

    @property
    def measured(self) -> Measured:
        above = {seat: score.percent_above for seat, score in self.scores.items()}
        return Measured(self.this, self.best.rolls, above)

    @property
    def upset(self) -> bool:
        """The race was won by a board that was not the best in the room."""
        return bool(self.winners) and all(self.scores[w.seat].place > 1 for w in self.winners)


def facts(history: History) -> Facts:
    race, this = history.round.state, progress.played(history.round)
    return Facts(
        this,
        race.settings.odds_shown,
        race.standings(),
        list(race.set_aside.values()),
        _happenings(history),
        history.interventions(_intervention),
        progress.earlier(history.round, history.earlier),
        # Seeded by the round, so that every screen and every later report shows the same series.
        long_run(this.dice.weights, seed=abs(history.entries[0].at)),
    )


def solved(known: Facts) -> Account:
    this, seats = known.this, [standing.seat for standing in known.standings]
    reveal = score_room([this.boards[seat] for seat in seats], this.dice, this.tokens, this.rolls)
    account = Account(
        **asdict(known),
        best=best.of(this, reveal),
        scores=dict(zip(seats, reveal.scores, strict=True)),
        rounds=[progress.measured(each) for each in known.earlier],
    )
    return replace(account, rounds=[*account.rounds, account.measured]) if this.raced else account


def _happenings(history: History) -> list[Happening]:
    found: list[Happening] = []
    rolls: list[int] = []
    boards: dict[int, int] = {}
    closing = 0

    def undo(at: int) -> None:
        found[at] = replace(found[at], undone=True)

    for entry in history.entries:
        match event := entry.event:
            case events.Rolled():
                rolls.append(len(found))
            case events.ThrowUndone():
                undo(rolls.pop())
            case events.Allocated(seat):
                if seat in boards:
                    undo(boards[seat])
                boards[seat] = len(found)
            case events.PlacingClosed():
                closing = len(found)
            case events.PlacingReopened():
                undo(closing)
        if isinstance(event, GameEvent):
            found.append(Happening(entry.seq, event))
    return found


def _intervention(event: Event) -> Phrase | None:
    match event:
        case events.OddsShown(shown=True):
            return Phrase("The odds were shown.")
        case events.PlacingReopened():
            return Phrase("People could change their boards again.")
        case events.ThrowUndone():
            return Phrase("The latest throw was taken back.")
    return None
