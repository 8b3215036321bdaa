"""The film that opens a debrief."""

from bank import commands
from survival.engine.fold import fold
from survival.engine.log import Entry, Role, read
from survival.engine.rounds.commands import CallTime, ShowSlide
from survival.engine.rounds.showing import SlideShown
from tests.bank.table import Table, killed, play_best, three_safe


def film_of(table):
    if not table.round.ended:
        table.lead(CallTime())
    return table.debrief().public.film


def test_it_stops_where_three_people_step_out_and_shows_that_change_alone():
    table = three_safe(seconds=600)
    table.wait(40)
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "rrbbbyy"}, 2)
    table.wait(500)
    film = film_of(table)
    [at] = [stop.frame for stop in film.stops if stop.point.kind == "rule2"]
    assert film.frames[at - 1 : at + 1] == [(0, 5, 3, 0, 3), (40_000, 5, 0, 3, 0)]
    assert (film.duration, film.limit, str(film.ending)) == (540_000, 600_000, "0 of 5 survived.")


def test_it_tells_a_group_nothing_that_the_group_did_not_find():
    table = three_safe()
    table.lead(commands.Hint("rule2"))
    table.lead(commands.Hint("mining"))
    table.wait(30)
    film = film_of(table)
    assert [stop.point.kind for stop in film.stops] == ["joint", "stall"]
    assert not any(stepped_out for _, _, _, stepped_out, _ in film.frames)


def test_a_rewind_takes_people_out_of_the_shelter_and_honours_nobody_for_it():
    table = killed()
    table.wait(10)
    table.lead(commands.Rewind())
    film = film_of(table)
    assert [frame[2:4] for frame in film.frames] == [(0, 0), (1, 0), (0, 0)]


def test_its_size_does_not_grow_with_the_round():
    table = Table("rb yy")
    for _ in range(100):
        for giver, taker in ((1, 2), (2, 1)):
            table.wait(1)
            table.give(giver, "r", taker)
    assert 55 <= len(film_of(table).frames) <= 70


def test_it_is_the_first_slide_and_showing_it_again_tells_the_wall_to_start_over():
    play_best(table := three_safe())
    assert table.debrief().public.slides[0].topic == "film"
    showings = set()
    for _ in range(2):
        table.lead(ShowSlide(0))
        showings.add(table.sees(Role.PROJECTOR)["slide_seq"])
    assert len(showings) == 2


def test_a_slide_that_was_stored_by_its_number_before_there_was_a_film_is_still_that_slide():
    play_best(table := three_safe())
    slides = table.debrief().public.slides
    stored = Entry(table.room.seq + 1, table.now, "facilitator", read({"slide": 4}, SlideShown))
    assert slides[fold([stored], table.room).activity.slide].topic == "network"
    table.lead(ShowSlide(0))
    assert table.sees(Role.PROJECTOR)["slide"] == 0
