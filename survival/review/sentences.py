"""Every event in plain words, and whom it involves. Each game and feature has its own words."""

from collections.abc import Mapping

from survival.engine.feature import RoomEvent, quoting
from survival.engine.game import game_of
from survival.engine.log import Entry, GameEvent
from survival.engine.rounds import sentences
from survival.engine.wording import Phrase
from survival.review.folding import Placed


def sentence(placed: Placed, typed: Mapping[int, str]) -> Phrase:
    """`typed` is the text that it may quote, by the seq of its event."""
    words, table = _sentence(placed, typed), placed.entry.table
    return Phrase("Table {number}: {event}", number=table, event=words) if table else words


def involved(entry: Entry) -> set[int]:
    actor = {entry.actor} if isinstance(entry.actor, int) else set()
    match event := entry.event:
        case GameEvent():
            return actor.union(game_of(event).involved(event))
        case RoomEvent():
            return actor.union(event.involved())
    return actor.union(sentences.involved(event))


def _sentence(placed: Placed, typed: Mapping[int, str]) -> Phrase:
    event = placed.entry.event
    if isinstance(event, RoomEvent):
        return event.sentence(typed.get(placed.entry.seq))
    if isinstance(event, GameEvent) and placed.started:
        words = game_of(event).sentence(event, placed.started)
        return quoting(words, typed.get(placed.entry.seq))
    assert isinstance(event, sentences.RoundsOwn)
    return sentences.sentence(event, placed.round)
