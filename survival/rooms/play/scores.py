"""A room's rounds as scores, and which scores of two rooms can fairly be set side by side."""

from collections import Counter

from msgspec import Struct

from survival.rooms.optional import KeepsScore, Score
from survival.rooms.play.histories import as_played
from survival.rooms.play.room_round import RoomRound
from survival.rooms.play.state import RoomState

# The larger of two groups may be this many times the smaller.
SIMILAR_SIZE = 1.25


class Attempt(Struct, frozen=True):
    round: RoomRound
    # Counted from 1, among this room's scored rounds of the same game.
    number: int
    score: Score
    # Of a table, if the round was played at several.
    group_size: float
    has_bots: bool

    def is_like(self, other: "Attempt") -> bool:
        """The same game under the same conditions, in groups of about one size."""
        smaller, larger = sorted((self.group_size, other.group_size))
        return (
            self.round.started.game == other.round.started.game
            and self.score.conditions == other.score.conditions
            and larger <= SIMILAR_SIZE * smaller
        )

    def compares_with(self, other: "Attempt") -> bool:
        """Between rooms. A second try is no match for a first."""
        human = not (self.has_bots or other.has_bots)
        return human and self.number == other.number and self.is_like(other)


def attempts(state: RoomState) -> list[Attempt]:
    found, tries = [], Counter[str]()
    for round in state.rounds:
        # A score may be measured against the answer that a held round keeps back.
        scored = round.ended and round.size and not round.held
        if not (scored and isinstance(game := round.game, KeepsScore)):
            continue
        if score := game.score([as_played(table) for table in round.tables.values()]):
            tries[round.started.game] += 1
            size = round.size / len(round.tables)
            bots = any(state.seats[seat].bot for seat in round.seating)
            found.append(Attempt(round, tries[round.started.game], score, size, bots))
    return found
