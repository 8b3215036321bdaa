"""What a reader may be shown of a game, in a room that may still be playing it."""

from collections.abc import Iterable, Sequence

from survival.engine.game import game_named, game_of
from survival.engine.log import Event, GameEvent
from survival.engine.room_round import RoomRound
from survival.engine.wording import Phrase


def idea(game: str, rounds: Iterable[RoomRound]) -> Sequence[Phrase]:
    """What a game teaches, answer and all. There is nothing while a round holds its answer back."""
    own = [round for round in rounds if round.started.game == game]
    if any(round.held for round in own):
        return []
    return game_named(game).ideas([r.tables[r.last_playing].state for r in own if r.ended])


def gives_away(event: Event) -> bool:
    """Whether an event shows a hand or an answer, as a player's own words may."""
    if event.speaker():
        return True
    return isinstance(event, GameEvent) and not isinstance(event, game_of(event).public_events)
