"""A room's rounds as scores, and which scores of two rooms can fairly be set side by side."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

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


class Played(Struct, frozen=True):
    """What it takes to set a round beside others. It holds nothing that grows with the round."""

    score: Score
    players: int
    tables: int

    @property
    def group_size(self) -> float:
        """Of a table, if the round was played at several."""
        return self.players / self.tables

    @property
    def changes(self) -> list[Phrase]:
        """What sets it apart from every other attempt, however they were set up."""
        return [_CHANGED] if self.score.changed else []


class Attempt(Played, frozen=True):
    round: RoomRound
    # Counted from 1, among this room's scored rounds of the same game.
    number: int
    has_bots: bool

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
            size = participants.in_round(round), len(round.tables)
            bots = any(state.seats[seat].bot for seat in round.seating)
            found.append(Attempt(score, *size, round, tries[round.started.game], bots))
    return found


def differences(attempts: Sequence[Played]) -> list[list[Phrase]]:
    """For each of these attempts at one game, what it had wherever they were not all alike."""
    told = other_conditions(attempts)
    if differ_in_size(attempts):
        return [[*words, _size(attempt)] for words, attempt in zip(told, attempts, strict=True)]
    return told


def other_conditions(attempts: Sequence[Played]) -> list[list[Phrase]]:
    """The same, but for their sizes."""
    conditions = zip(*(attempt.score.conditions for attempt in attempts), strict=True)
    told = [_told_apart(each) for each in conditions if len({c.value for c in each}) > 1]
    return [[words[at] for words in told] for at in range(len(attempts))]


def differ_in_size(attempts: Sequence[Played]) -> bool:
    sizes = [attempt.group_size for attempt in attempts]
    return max(sizes) > SIMILAR_SIZE * min(sizes)


def _told_apart(conditions: Sequence[Condition]) -> list[Phrase]:
    """Two rulebooks of a facilitator's own, for example, have the same words."""
    versions = defaultdict[str, dict[Hashable, int]](dict)
    for condition in conditions:
        alike = versions[str(condition.words)]
        alike.setdefault(condition.value, len(alike) + 1)

    def words(own: Condition) -> Phrase:
        if len(alike := versions[str(own.words)]) == 1:
            return own.words
        return Phrase("{what} (version {number})", what=own.words, number=alike[own.value])

    return list(map(words, conditions))


def _size(attempt: Played) -> Phrase:
    players, tables = attempt.players, attempt.tables
    group = Plural("{count} player", "{count} players", count=players)
    if tables == 1:
        return group
    return Plural(
        "{players} at {count} table", "{players} at {count} tables", count=tables, players=group
    )
