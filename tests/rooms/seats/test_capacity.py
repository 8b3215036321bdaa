from survival.engine import limits
from survival.review import archive
from survival.review.archive.reading import read_archive
from survival.rooms.seats.commands import AddBots, Join, Readmit, Remove, RemoveMany
from tests.play import FACILITATOR, Play
from tests.review.workshop import record_of


def test_removed_seats_give_their_places_back_but_never_their_numbers():
    play = Play(3)
    play.lead(AddBots(limits.SEATS - 3))
    assert "full" in play.refusal("server", Join("Late", "device"))
    play.lead(RemoveMany(tuple(range(4, limits.SEATS + 1))))
    assert (play.join(), play.room.present) == (limits.SEATS + 1, 4)
    play.start("bank")
    assert len(read_archive(archive.write(record_of(play))).entries) == len(play.log)


def test_a_full_room_readmits_nobody():
    play = Play(1)
    play.lead(Remove(1))
    play.lead(AddBots(limits.SEATS))
    assert "full" in play.refusal(FACILITATOR, Readmit(1))
