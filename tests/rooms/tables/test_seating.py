"""Who sits at which table."""

from survival.engine.log import Role
from survival.rooms.seats.commands import Join, SitOut
from survival.rooms.tables.commands import ChooseTable, ConfigureTables, Split
from tests.play import FACILITATOR, Play
from tests.rooms.tables.seating import seated


def sizes(play):
    return [table["size"] for table in play.sees(Role.PROJECTOR)["seating"]]


def test_a_split_is_even_among_those_who_play_and_one_table_ends_it():
    play = Play(14)
    for seat in (1, 2, 3):
        play.lead(SitOut(seat))
    play.lead(Split(3))
    first = dict(play.room.seats)
    play.lead(Split(3))
    assert (sizes(play), play.room.seats != first) == ([4, 4, 3], True)
    play.lead(Split(1))
    assert (sizes(play), play.sees(4)["table"]) == ([], None)


def test_a_newcomer_goes_to_the_table_that_they_scanned_or_else_to_the_smallest():
    play = seated(2, 1, 2)
    for scanned in (None, 3, 99):
        play.do("server", Join("Late", "device", table=scanned))
    assert [play.sees(seat)["table"]["number"] for seat in (6, 7, 8)] == [2, 3, 1]


def test_people_choose_their_table_unless_that_is_turned_off_or_they_are_playing():
    play = seated(2, 2)
    play.do(1, ChooseTable(2))
    assert sizes(play) == [1, 3]
    assert play.refusal(1, ChooseTable(3)) == "There is no table 3."
    play.start("bank")
    assert "when this round is over" in play.refusal(1, ChooseTable(1))
    assert "when this round is over" in play.refusal(FACILITATOR, Split(2))
    play.lead(ConfigureTables(choosing=False))
    assert "facilitator chooses" in play.refusal(1, ChooseTable(1))
