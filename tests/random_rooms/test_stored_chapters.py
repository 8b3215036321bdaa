"""A stored report says what a folded one does, whatever happened after it was stored."""

import pytest

from survival.engine.snapshot import Snapshot
from survival.engine.table_names import NamedAnew
from survival.review import report
from survival.review.folding import Folded
from survival.review.stored import blanks, one_pass, outline
from survival.rooms.store import explained
from tests.random_rooms.playing import RandomRoom


def needed(rounds, room):
    bots = {number: seat.bot for number, seat in room.seats.items()}
    return [round.debrief_key for round in rounds], bots, room.standings, NamedAnew.of(room)


@pytest.mark.parametrize("seed", range(0, 300, 5))
def test_an_outline_and_chapters_from_one_pass_give_the_folded_report(seed):
    play, kinds = RandomRoom(seed), outline.kinds()
    folded = Folded(play.log)
    for state in folded.states(range(1, play.room.seq + 1)):
        read = outline.of(entry for entry in play.log[: state.seq] if entry.event.kind in kinds)
        assert needed(*read) == needed(state.rounds, state)

    def written(state, round, played):
        debriefs = explained.if_possible(None, round, played.copy)
        return blanks.encode(report.chapter(state, blanks.stand_in(round), round, played, debriefs))

    def key(state, round):
        return round.debrief_key, round.is_split and state.standings

    stored = {
        key(state, state.round): written(state, state.round, played)
        for state, played in one_pass.rounds(play.log)
        if played
    }
    parts = [
        stored.get(key(play.room, round)) or written(play.room, round, folded.histories(round))
        for round in play.room.rounds
    ]
    whole = blanks.filled(b"[%s]" % b",".join(parts), Snapshot(read.room, play.directory))
    assert whole == report.build(folded, play.directory)
