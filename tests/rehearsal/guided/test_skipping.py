"""Skipping ahead leaves an honest log, and one clock for every worker."""

import pytest

from survival.engine.clock import wall_time
from survival.engine.log import GameEvent
from survival.engine.rounds.commands import Pause, StartRound
from survival.rehearsal.guided.commands import Mark
from survival.rehearsal.guided.events import Skipped
from survival.rooms.live import heartbeat
from survival.rooms.seats.commands import Lock
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda.commands import Next
from tests.rehearsal.guided.pilot import Pilot


@pytest.fixture
def pilot(fran_client):
    playing = Pilot(fran_client)
    playing.lead(Next(), Next())
    return playing


def played(snapshot):
    return snapshot.state.round.clock.elapsed(snapshot.now())


def test_the_skipped_minute_is_played_and_every_worker_agrees_on_the_time(pilot):
    began = wall_time()
    pilot.press("skip")
    moves = [entry.at for entry in pilot.log if isinstance(entry.event, GameEvent)]
    assert len({at // 5_000 for at in moves}) > 3
    assert isinstance(pilot.log[-1].event, Skipped)
    assert pilot.log[-1].at >= began + 60_000
    other_worker = Ledger(pilot.room.pk).catch_up().snapshot
    assert other_worker.ahead == pilot.snapshot.ahead > 0
    assert (played(other_worker) >= 60_000, other_worker.state.running) == (True, True)


def test_a_restart_pauses_the_round_where_the_skip_had_left_it(pilot):
    pilot.press("skip")
    before = played(pilot.snapshot)
    heartbeat.recover(alone=True)
    restarted = Ledger(pilot.room.pk).catch_up().snapshot
    assert restarted.state.round.outage
    assert 60_000 <= played(restarted) <= before
    pilot.press("latecomer")
    assert (pilot.state.running, pilot.state.round.number) == (True, 1)


def test_a_paused_round_is_not_skipped(pilot):
    pilot.lead(Pause())
    assert "only while a round’s clock is running" in pilot.try_to_press("skip")["refusal"]


def test_a_real_room_can_neither_skip_nor_become_a_rehearsal(group, fran_client):
    group.lead(StartRound("bank", 600))
    later = wall_time() + 60_000
    assert group.refusal("server", Lock(), later_at=later) == "Only a rehearsal can skip ahead."
    assert group.refusal("server", Mark()) == "Only a new room can become a rehearsal."
    before, page = group.state, f"/rooms/{group.room.code}/rehearsal/"
    for button in ("skip", "stall", "finish"):
        assert fran_client.post(f"{page}press/", {"press": button, "at": 0}).status_code == 409
    assert group.state == before
    assert fran_client.get(page)["Location"] == f"/rooms/{group.room.code}/"


def test_two_tabs_that_press_at_once_move_the_guide_once(pilot):
    first, second = (pilot.try_to_press("latecomer", at=0) for _ in range(2))
    assert (first, len(pilot.state.seats)) == (second, 9)


@pytest.mark.parametrize("button", ["", "no_such_moment", "review"])
def test_a_press_that_makes_no_sense_is_refused_and_changes_nothing(pilot, button):
    before = pilot.state
    assert pilot.try_to_press(button)["refusal"]
    assert pilot.state == before
