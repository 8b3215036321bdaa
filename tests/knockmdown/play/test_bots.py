import json
import subprocess
import sys
from random import Random

import pytest

from knockmdown import commands
from survival.engine.log import Role
from survival.rehearsal.conductor import next_moves
from survival.rooms.seats.commands import AddBots
from tests.play import Play


def with_bots(bots, people=0):
    play = Play(people)
    play.lead(AddBots(bots))
    return play.start("knockmdown")


def conduct(play, seconds, unattended=True):
    """The facilitator's commands that the bots' conductor sends in this time."""
    led, rng = [], Random(1)
    for _ in range(seconds):
        room = play.sees(Role.FACILITATOR)
        views = room["roster"], [room["round"]]
        for _, move in next_moves(*views, play.now, True, rng, unattended):
            play.do(move.seat or "server", move.command)
            led += [] if move.seat else [move.command]
        play.wait(1)
    return led


def test_bots_that_nobody_leads_roll_at_a_watchable_pace_and_fast_forward_after_third_place():
    play = with_bots(20)
    assert conduct(play, 200) == [
        commands.ClosePlacing(),
        commands.RollEvery(1.5),
        commands.RollToTheEnd(),
    ]
    assert None not in play.round.ended.results["rolls"].values()


@pytest.mark.parametrize("people", [0, 1])
def test_in_a_room_bots_place_and_leave_the_rest_to_the_facilitator(people):
    play = with_bots(5, people)
    assert conduct(play, 30, unattended=False) == []
    assert sorted(play.state.boards) == [people + seat for seat in (1, 2, 3, 4, 5)]
    play.lead(commands.ClosePlacing())
    assert conduct(play, 30, unattended=False) == []


def test_bots_do_not_restart_rolls_that_the_facilitator_has_stopped():
    play = with_bots(3)
    while not play.state.rolls:
        conduct(play, 3)
    play.lead(commands.StopRolling())
    assert conduct(play, 30) == []


def test_a_rehearsal_plays_the_classic_game_to_the_end_with_varied_boards(tmp_path, monkeypatch):
    monkeypatch.setenv("SURVIVAL_DATA_DIR", str(tmp_path))
    archive = tmp_path / "room.jsonl"
    options = ["--game", "knockmdown", "--players", "48", "--difficulty", "brutal"]
    subprocess.run(
        [sys.executable, "-m", "survival", "rehearse", *options, "--archive", archive], check=True
    )
    _, *lines = map(json.loads, archive.read_text().splitlines())

    def data(kind):
        return [line["data"] for line in lines if line["type"] == kind]

    settings = data("round.started")[0]["settings"]
    assert (settings["weights"], settings["tokens"]) == ([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 12)
    boards = {str(each["seat"]): each["allocation"] for each in data("knockmdown.allocated")}
    assert len(boards) == 48
    assert len(set(map(tuple, boards.values()))) > 12
    rolls = [each["bin"] for each in data("knockmdown.rolled")]
    hits = [[n for n, rolled in enumerate(rolls, 1) if rolled == bin] for bin in range(11)]
    assert data("round.ended")[0]["results"]["rolls"] == {
        seat: max(hits[bin][pile - 1] for bin, pile in enumerate(board) if pile)
        for seat, board in boards.items()
    }
