import pytest

from knockmdown import commands, events
from survival.engine.log import Role
from survival.engine.rounds.commands import CallTime, Pause, StartRound
from survival.rooms.seats.commands import DealIn, Readmit, Remove
from tests.knockmdown.table import place, placing, racing, shared, throw
from tests.play import FACILITATOR, Play


def test_the_classic_game_is_the_default():
    settings = Play(1).start("knockmdown").round.started.settings
    assert (settings["weights"], settings["tokens"]) == ([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 12)


@pytest.mark.parametrize(
    ("setup", "weights"),
    [
        ({"dice": "2d3"}, [1, 2, 3, 2, 1]),
        ({"dice": "d6-d6"}, [6, 10, 8, 6, 4, 2]),
        ({"weights": "1;2;3"}, [1, 2, 3]),
        ({"weights": "1/4, 3/4"}, [0.25, 0.75]),
        ({"weights": "40% 60%"}, [40, 60]),
    ],
)
def test_a_round_records_its_weights_as_plain_numbers(setup, weights):
    assert placing(**setup).round.started.settings["weights"] == weights


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"weights": "0,5,0,5"}, "decimal comma"),
        ({"weights": "1"}, "at least two numbers"),
        ({"weights": "1 20000"}, "10,000"),
        ({"dice": "d65"}, "64"),
        ({"dice": "knucklebones"}, "Write dice as"),
        ({"dice": "2d6", "weights": "1 2"}, "not both"),
        ({"tokens": 0}, "at least one token"),
        ({"tokens": 201}, "200"),
        ({"tokens": "many"}, "not well formed"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(setup, words):
    assert words in Play(1).refusal(FACILITATOR, StartRound("knockmdown", None, setup))


def test_a_player_can_change_their_mind_until_placing_closes():
    play = placing()
    play.do(1, commands.Allocate((3, 0)))
    assert play.do(1, commands.Allocate((1, 2))) == [events.Allocated(1, (1, 2))]
    play.lead(commands.ClosePlacing())
    assert play.refusal(1, commands.Allocate((0, 3))) == "The time for placing tokens is over."
    assert play.sees(1)["view"]["board"] == [1, 2]


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ((1, 1), "must add up to 3, not 2"),
        ((2, 2), "must add up to 3, not 4"),
        ((1, 1, 1), "2 in all, not 3"),
        ((4, -1), "cannot be negative"),
        ((), "one for each bin"),
    ],
)
def test_only_a_complete_board_can_be_locked_in(board, words):
    assert words in placing().refusal(1, commands.Allocate(board))


def test_nobody_locks_in_during_a_pause():
    play = placing()
    play.lead(Pause())
    assert play.refusal(1, commands.Allocate((1, 2))) == "The round is paused."


def test_players_do_not_lead_and_the_facilitator_does_not_play():
    play = placing()
    assert "may not" in play.refusal(1, commands.ClosePlacing())
    assert "may not" in play.refusal(FACILITATOR, commands.Allocate((1, 2)))


def test_placing_closes_once_and_only_with_a_board():
    play = placing()
    assert "Nobody has locked in" in play.refusal(FACILITATOR, commands.ClosePlacing())
    place(play, (1, 2))
    assert (
        play.refusal(FACILITATOR, commands.ClosePlacing()) == "The time for placing tokens is over."
    )


def test_the_facilitator_sees_who_is_not_ready_and_goes_on_without_them():
    play = placing()
    play.do(2, commands.Allocate((0, 3)))
    assert shared(play, Role.FACILITATOR)["unplaced"] == [1, 3]
    play.lead(commands.ClosePlacing())
    assert throw(play, 2, 2, 2).round.ended.results == {"rolls": {"2": 3}}


def test_a_latecomer_places_while_placing_is_open_and_otherwise_watches():
    play = placing(1)
    play.lead(DealIn(play.join()))
    place(play, (1, 2), (0, 3))
    play.lead(DealIn(play.join()))
    assert play.sees(3)["view"] == {"board": None, "finish": None}
    assert throw(play, 2, 2, 2, 1).round.ended.results == {"rolls": {"1": 4, "2": 3}}


def test_a_board_locked_in_before_a_removal_returns_with_its_player():
    play = placing()
    play.do(1, commands.Allocate((1, 2)))
    play.lead(Remove(1))
    assert shared(play, Role.PLAYER)["boards"] == 0
    play.lead(Readmit(1))
    assert play.sees(1)["view"]["board"] == [1, 2]


def test_a_readmitted_board_catches_up_with_the_rolls_that_it_missed():
    play = racing((0, 3), (1, 2), (3, 0), (2, 1))
    play.lead(Remove(1))
    play.lead(Remove(4))
    throw(play, 2, 2, 2, 1)
    assert play.sees(2)["view"]["finish"] == {"roll": 4, "place": 1}
    play.lead(Readmit(1))
    play.lead(Readmit(4))
    assert play.sees(1)["view"]["finish"] == {"roll": 3, "place": 1}
    assert play.sees(2)["view"]["finish"] == {"roll": 4, "place": 2}
    assert throw(play, 1).sees(4)["view"]["finish"] == {"roll": 5, "place": 3}


def test_removing_the_winner_moves_the_others_up_and_drops_them_from_the_results():
    play = throw(racing((0, 3), (1, 2), (3, 0)), 2, 2, 2, 1)
    play.lead(Remove(1))
    assert play.sees(2)["view"]["finish"] == {"roll": 4, "place": 1}
    play.lead(CallTime())
    assert play.round.ended.results == {"rolls": {"2": 4, "3": None}}


def test_removing_the_last_board_in_the_race_ends_it():
    play = throw(racing((0, 3), (3, 0)), 2, 2, 2)
    play.lead(Remove(2))
    assert play.round.ended.results == {"rolls": {"1": 3}}
