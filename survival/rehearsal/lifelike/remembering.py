"""What a bot has been through in a room: its rounds, and the slides of their debriefs."""

from collections.abc import Mapping, Sequence

from survival.engine.lifelike import Played
from survival.engine.log import Entry, Millis
from survival.engine.parts import Part
from survival.engine.rounds.showing import SlideShown
from survival.engine.state import RoomState

ROUNDS_REMEMBERED = 12


class SlidesSeen(Part, frozen=True):
    # Their topics, by round.
    topics: Mapping[int, frozenset[str]] = {}


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    event, round = entry.event, after.round
    if not (isinstance(event, SlideShown) and round and event.slide is not None):
        return after
    if round.is_split and not (event.table or event.topic):  # The tables are being compared.
        return after
    earlier = [each.tables[each.last_playing] for each in after.earlier[-ROUNDS_REMEMBERED:]]
    table = round.tables[event.table or round.last_playing]
    shown = [event.topic] if event.topic else round.game.topics(table, earlier)[event.slide :][:1]
    seen = SlidesSeen.of(after).topics
    now = seen.get(round.number, frozenset()).union(shown)
    return after.with_part(SlidesSeen({**seen, round.number: now}))


def memories(room: RoomState, game: str, seat: int, now: Millis) -> Sequence[object]:
    """Of this seat's rounds of one game, oldest first."""
    seen, found = SlidesSeen.of(room).topics, []
    for round in room.rounds[-ROUNDS_REMEMBERED:]:
        if round.started.game == game and seat in round.seating and round.game.lifelike:
            table, slides = round.tables[round.seating[seat]], seen.get(round.number, ())
            lasted = table.finish.elapsed if table.finish else round.clock.elapsed(now)
            played = Played(round.number, table.state, lasted, round.held, slides)
            found.append(round.game.lifelike.memory(played, seat))
    return found
