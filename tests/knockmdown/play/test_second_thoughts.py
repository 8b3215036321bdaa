"""Taking back a typed throw, and reopening placing."""

from knockmdown import commands
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.review import archive, room_list
from survival.review.archive.reading import read_archive
from survival.rooms.seats.commands import Remove
from tests.knockmdown.table import place, placing, racing, shared, throw
from tests.play import FACILITATOR
from tests.review.workshop import record_of, stored

UNDO = commands.UndoThrow()


def won_by_a_typing_mistake():
    """The last throw was really a 2."""
    return throw(racing((2, 1), (2, 1), (1, 2), weights="1 2", tokens=3), 2, 2, 1, 1)


def test_a_throw_that_is_taken_back_never_happened():
    play = throw(racing((1, 2), (3, 0)), 2, 2)
    before = play.state
    throw(play, 1).lead(UNDO)
    assert play.state == before
    assert shared(play, Role.FACILITATOR)["throws"] == [1, 1]


def test_taking_back_the_throw_that_ended_the_round_lets_it_go_on_with_its_clock_as_it_was():
    play = won_by_a_typing_mistake()
    play.lead(room.ShowSlide(0))
    play.wait(60)
    play.lead(UNDO)
    assert (play.sees(Role.PLAYER)["round"]["phase"], play.sees(Role.PROJECTOR)["slide"]) == (
        "running",
        None,
    )
    throw(play, 2, 1)
    assert play.round.ended.results == {"rolls": {"1": 5, "2": 5, "3": 3}}
    assert (play.round.clock.spent, play.debrief().public.rolls) == (0, [1, 1, 0, 1, 0])


def test_someone_removed_after_the_end_is_not_in_the_round_that_goes_on():
    play = won_by_a_typing_mistake()
    play.lead(Remove(1))
    play.lead(UNDO)
    assert (play.round.players, play.round.ended) == ({2, 3}, None)


def test_a_reopened_round_is_archived_whole_and_listed_as_unfinished(fran):
    play = won_by_a_typing_mistake()
    play.lead(UNDO)
    written = archive.write(record_of(play))
    assert len(read_archive(written).entries) == len(play.log)
    assert room_list.summaries([stored(play, fran)])[0].rounds[0].headline == ""


def test_two_facilitators_who_take_back_the_same_throw_take_back_one():
    play = throw(racing((3, 0)), 2, 2)
    play.lead(commands.UndoThrow(roll=2))
    assert "no longer the latest" in play.refusal(FACILITATOR, commands.UndoThrow(roll=2))


def test_the_servers_own_roll_and_a_round_that_was_called_stand():
    play = throw(racing((3, 0)), 2)
    play.lead(commands.Roll())
    assert "only if it was typed" in play.refusal(FACILITATOR, UNDO)
    throw(play, 2).lead(room.CallTime())
    assert play.refusal(FACILITATOR, UNDO) == "The round is over."


def test_placing_reopens_until_the_first_roll():
    play = place(placing(2), (1, 2))
    play.lead(commands.RollEvery(5))
    play.lead(commands.ReopenPlacing())
    assert play.wait(10) == []
    play.do(2, commands.Allocate((0, 3)))
    play.lead(commands.ClosePlacing())
    assert list(throw(play, 2).state.racing) == [1, 2]
    assert "too late" in play.refusal(FACILITATOR, commands.ReopenPlacing())
