"""A room's rounds as scores, and which scores of two rooms can fairly be set side by side."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from survival.engine.room_round import RoomRound
from survival.engine.rounds import participants
from survival.engine.rounds.each_table import as_played
from survival.engine.scoring import Condition, Score
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural

# The larger of two groups may be this many times the smaller.
SIMILAR_SIZE = 1.25
_CHANGED = Phrase("People or chips came or went")


class Attempt(Struct, frozen=True):
    round: RoomRound
    # Counted from 1, among this room's scored rounds of the same game.
    number: int
    score: Score
    # Of a table, if the round was played at several.
    group_size: float
    has_bots: bool

    @property
    def changes(self) -> list[Phrase]:
        """What sets it apart from every other attempt, however they were set up."""
        return [_CHANGED] if self.score.changed else []

    def is_like(self, other: "Attempt") -> bool:
        """The same game under the same conditions, in groups of about one size."""
        same_game = self.round.started.game == other.round.started.game
        return same_game and not (self.changes or other.changes or any(differences([self, other])))

    def compares_with(self, other: "Attempt") -> bool:
        """Between rooms. A second try is no match for a first."""
        human = not (self.has_bots or other.has_bots)
        return human and self.number == other.number and self.is_like(other)


def attempts(state: RoomState) -> list[Attempt]:
    found, tries = [], Counter[str]()
    for round in state.rounds:
        # A score may be measured against the answer that a held round keeps back.
        scored = round.ended and round.size and not round.held
        if not (scored and (scoring := round.game.scoring)):
            continue
        if score := scoring.score([as_played(table) for table in round.tables.values()]):
            tries[round.started.game] += 1
            size = participants.in_round(round) / len(round.tables)
            bots = any(state.seats[seat].bot for seat in round.seating)
            found.append(Attempt(round, tries[round.started.game], score, size, bots))
    return found


def differences(attempts: Sequence[Attempt]) -> list[list[Phrase]]:
    """For each of these attempts at one game, what it had wherever they were not all alike."""
    conditions = zip(*(attempt.score.conditions for attempt in attempts), strict=True)
    told = [_told_apart(each) for each in conditions if len({c.value for c in each}) > 1]
    sizes = [attempt.group_size for attempt in attempts]
    if max(sizes) > SIMILAR_SIZE * min(sizes):
        told.append([_size(attempt) for attempt in attempts])
    return [[words[at] for words in told] for at in range(len(attempts))]


def _told_apart(conditions: Sequence[Condition]) -> list[Phrase]:
    """Two rulebooks of a facilitator's own, for example, have the same words."""

    def words(own: Condition) -> Phrase:
        alike = list(dict.fromkeys(c.value for c in conditions if str(c.words) == str(own.words)))
        if len(alike) == 1:
            return own.words
        return Phrase(
            "{what} (version {number})", what=own.words, number=alike.index(own.value) + 1
        )

    return list(map(words, conditions))


def _size(attempt: Attempt) -> Phrase:
    players, tables = participants.in_round(attempt.round), len(attempt.round.tables)
    group = Plural("{count} player", "{count} players", count=players)
    if tables == 1:
        return group
    return Plural(
        "{players} at {count} table", "{players} at {count} tables", count=tables, players=group
    )
