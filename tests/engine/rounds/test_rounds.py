import pytest

from survival.engine.draft import Draft
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.rooms.seats.commands import DealIn, Readmit, Remove, SitOut
from tests.bank.table import Table, trade
from tests.play import FACILITATOR, Play

GIFT = trade({1: "r"}, {2: "r"})


def seconds_left(play):
    clock = play.round.clock
    return (clock.limit - clock.elapsed(play.now)) / 1000


def test_a_round_ends_once_at_its_deadline_however_late_that_is_noticed():
    table = Table("rb yy", seconds=60)
    started = table.now
    (ended,) = table.wait(3600)
    assert (ended.reason, table.log[-1].at - started) == ("deadline", 60_000)
    assert table.wait(3600) == []
    assert table.refusal(1, GIFT) == "The round is over."


def test_a_pause_keeps_the_time_left_and_stops_the_trading():
    table = Table("rb yy", seconds=60)
    table.wait(20)
    table.lead(commands.Pause())
    assert table.wait(900) == []
    assert table.refusal(1, GIFT) == "The round is paused."
    table.lead(commands.Resume())
    assert seconds_left(table) == 40


def test_a_sprint_is_followed_by_its_planning_break():
    play = Play(4)
    play.lead(commands.StartRound("bank", 60, break_seconds=120))
    started = play.now
    play.wait(61)
    assert play.sees(Role.PLAYER)["round"]["break_until"] == started + 180_000


def test_added_time_moves_the_deadline():
    table = Table("rb yy", seconds=30)
    table.lead(commands.AddTime(60))
    assert table.wait(89) == []
    assert table.wait(1)[0].reason == "deadline"


def test_an_untimed_round_waits_for_the_facilitator():
    table = Table("rb yy")
    assert table.wait(40_000) == []
    assert table.refusal(FACILITATOR, commands.AddTime(60)) == "This round has no time limit."
    assert table.lead(commands.CallTime())[0].reason == "called"


@pytest.mark.parametrize("seconds", [29, 7201, 0, -5])
def test_a_round_lasts_from_30_seconds_to_2_hours(seconds):
    refusal = Play(4).refusal(FACILITATOR, commands.StartRound("bank", seconds))
    assert "30 seconds to 2 hours" in refusal


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (commands.StartRound("bank"), "A round is still being played."),
        (commands.Resume(), "The round is not paused."),
        (commands.AddTime(7200), "2 hours"),
        (DealIn(1), "Seat 1 is already in this round."),
        (DealIn(9), "There is no seat 9."),
        (Readmit(1), "Seat 1 has not been removed."),
        (commands.ShowSlide(0), "The debrief is ready when a round has ended."),
        (commands.Brief("bank"), "A round is still being played."),
        (commands.StartRound("chess"), "There is no game called “chess”."),
    ],
)
def test_a_command_out_of_turn_is_refused(command, why):
    assert why in Table("rb yy", seconds=60).refusal(FACILITATOR, command)


def test_an_empty_room_cannot_start():
    assert (
        Play(0).refusal(FACILITATOR, commands.StartRound("bank")) == "Nobody is here to play yet."
    )


def test_a_command_from_an_earlier_round_is_refused():
    table = Table("rb yy")
    table.lead(commands.CallTime())
    table.start("bank")
    assert table.refusal(1, GIFT, round=1) == "That was meant for another round."
    assert (
        table.refusal(FACILITATOR, commands.CallTime(), round=1)
        == "That was meant for another round."
    )
    assert table.refusal(1, GIFT, round=None) == "This command must name its round."


def test_those_sitting_out_or_removed_are_not_dealt_in():
    play = Play(6)
    play.lead(SitOut(2))
    play.lead(Remove(5))
    assert play.start("bank").round.players == {1, 3, 4, 6}


def test_an_outage_pauses_the_round_at_the_last_heartbeat():
    table = Table("rb yy", seconds=60)
    draft = Draft(table.room, table.rng)
    draft.interrupt(last_heartbeat=table.now + 25_000)
    draft.advance(table.now + 3_600_000)
    assert (draft.state.round.outage, draft.state.round.clock.spent) == (True, 25_000)


def test_after_a_round_the_screens_can_go_back_to_the_rules():
    table = Table("rb yy")
    table.lead(commands.CallTime())
    table.lead(commands.ShowSlide(2))
    table.lead(commands.Brief("bank"))
    wall = table.sees(Role.PROJECTOR)
    assert (wall["slide"], wall["briefing"]) == (None, "bank")
