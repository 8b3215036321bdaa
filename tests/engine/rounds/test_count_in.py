"""The 3-2-1 before a round costs no play time."""

from random import Random

import pytest

from knockmdown import commands as dice
from survival.engine.draft import Draft
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.snapshot import Snapshot
from survival.rehearsal import conductor
from survival.review import archive, replay
from survival.review.archive.reading import read_archive
from survival.review.folding import Folded
from survival.rooms.notes.commands import SendNote
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from tests.play import Play
from tests.review.workshop import record_of


def counted_in(play, game="bank"):
    play.lead(commands.StartRound(game, 60, confirmed=True, count_in=True))
    return play


@pytest.mark.parametrize("tables", [1, 2])
def test_a_minute_that_is_counted_in_ends_after_63_seconds(tables):
    play = Play(8)
    play.lead(Split(tables))
    started = counted_in(play).now
    clock = play.sees(Role.PLAYER, 1)["round"]["clock"]
    assert clock == {"limit": 60_000, "spent": 0, "running_since": started + 3_000}
    assert play.wait(62.999) == []
    play.wait(5)
    assert play.log[-1].at == started + 63_000
    assert [table.clock.spent for table in play.room.round.tables.values()] == [60_000] * tables


def test_a_pause_during_the_count_leaves_the_whole_time():
    play = counted_in(Play(4))
    play.wait(1)
    play.lead(commands.Pause())
    play.wait(100)
    play.lead(commands.Resume())
    assert play.round.deadline == play.now + 60_000


def test_an_outage_during_the_count_leaves_the_whole_time():
    play = counted_in(Play(4))
    draft = Draft(play.room, play.rng)
    draft.interrupt(play.now + 1_000, resume_at=play.now + 20_000)
    assert draft.state.round.deadline == play.now + 80_000


def test_automatic_rolls_are_timed_from_the_end_of_the_count():
    play = counted_in(Play(1), "knockmdown")
    play.do(1, dice.Allocate((0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0)))
    play.lead(dice.ClosePlacing())
    play.lead(dice.RollEvery(2))
    assert (len(play.wait(4.999)), len(play.wait(0.001))) == (0, 1)


def test_the_replay_and_the_debrief_leave_the_count_out():
    play = counted_in(Play(4))
    for seconds in (1, 12):
        play.wait(seconds)
        play.lead(SendNote("Hello"))
    play.lead(commands.CallTime())
    assert replay.timeline(Folded(play.log), play.room.round).times == [0, 0, 10_000, 10_000]
    assert [each.elapsed for each in play.history().interventions(lambda _: None)] == [0, 10_000]


def test_bots_wait_for_the_end_of_the_count():
    play = Play(0)
    play.lead(AddBots(4))
    views = conductor.facilitator_views(Snapshot(counted_in(play, "knockmdown").room))

    def moves(after):
        tries = (Random(seed) for seed in range(20))
        return [
            m for rng in tries for m in conductor.next_moves(*views, play.now + after, True, rng)
        ]

    assert not moves(2_999)
    assert moves(3_000)


@pytest.mark.parametrize("count_in", [False, True])
def test_an_archive_says_whether_a_round_was_counted_in(count_in):
    play = Play(4)
    play.lead(commands.StartRound("bank", 60, count_in=count_in))
    play.wait(70)
    written = archive.write(record_of(play))
    assert (b"count_in" in written) == count_in
    assert Folded(read_archive(written).entries).state == play.room
