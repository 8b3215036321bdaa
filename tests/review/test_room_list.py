import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from survival.engine.rounds import commands
from survival.review.views.history import ROOMS_A_PAGE
from survival.rooms.live.opening import open_room
from survival.rooms.models import Room
from survival.rooms.seats.commands import Remove
from tests.review.workshop import TITLE, Watched, stored


def listed(client, **query):
    return client.get("/rooms/", query).context["summaries"]


def test_a_first_timer_is_shown_how_to_start(fran_client):
    page = fran_client.get("/rooms/").text
    for words in ("put its code on the projector", "/games/bank/", "/games/knockmdown/"):
        assert words in page
    assert "Search" not in page


def test_each_room_shows_its_date_size_rounds_and_results(fran_client, played, workshop):
    (summary,) = listed(fran_client)
    won = min(roll for roll in workshop.round.ended.results["rolls"].values() if roll)
    assert (summary.date.date().isoformat(), summary.turnout.people) == ("2021-01-15", 8)
    assert [(round.game, round.headline) for round in summary.rounds] == [
        ("Survival", "7 of 7 survived."),
        (
            "Knock ’m Down",
            f"The first board cleared on roll {won}. In all, 4 boards out of 4 cleared.",
        ),
    ]


def test_someone_who_left_is_not_counted_and_an_open_round_has_no_result(fran_client, fran):
    play = Watched(5).start("bank")
    play.lead(Remove(5))
    play.lead(commands.CallTime())
    stored(play.start("bank"), fran)
    assert [r.headline for r in listed(fran_client)[0].rounds] == ["0 of 4 survived.", ""]


def test_the_list_asks_no_more_of_the_database_for_more_rooms(fran_client, fran, workshop):
    def queries_after_adding(rooms):
        for _ in range(rooms):
            stored(workshop, fran)
        fran_client.get("/rooms/")  # A worker reads each room's key once.
        with CaptureQueriesContext(connection) as queries:
            listed(fran_client)
        return len(queries)

    assert queries_after_adding(1) == queries_after_adding(4) > 0


@pytest.mark.parametrize("typed", ["ÅSA", "asa’s", "bjork", " 李雷 ", "away\0"])
def test_search_finds_a_title_or_a_name_whatever_the_case_and_accents(fran_client, played, typed):
    open_room(played.owner, "Board meeting")
    assert [summary.room for summary in listed(fran_client, q=typed)] == [played]


def test_search_finds_a_code_as_people_type_it_and_takes_wildcards_literally(fran_client, played):
    assert len(listed(fran_client, q=f"{played.code[:3]}-{played.code[3:]}".lower())) == 1
    assert listed(fran_client, q="%") == []


def test_a_facilitator_sees_only_rooms_that_they_lead(gus, gus_client, played, room):
    room.cohosts.add(gus)
    assert [summary.room for summary in listed(gus_client)] == [room]
    assert listed(gus_client, q="bjork") == []


def test_rooms_come_newest_first_in_pages_that_keep_the_search(fran_client, fran):
    for number in range(ROOMS_A_PAGE + 1):
        open_room(fran, f"Class {number}")
    assert "?q=class&amp;page=2" in fran_client.get("/rooms/?q=class").text
    assert [summary.room.title for summary in listed(fran_client, page=2)] == ["Class 0"]


def test_an_upload_becomes_the_uploaders_room(gus, gus_client, archived):
    response = gus_client.post("/rooms/import/", {"archive": SimpleUploadedFile("a", archived)})
    room = Room.objects.get()
    assert (room.owner, room.title, response.url) == (gus, TITLE, f"/rooms/{room.code}/review/")


def test_a_search_finds_its_words_in_any_order_and_in_any_place(fran, fran_client):
    open_room(fran, "Acme Finance away day")
    open_room(fran, "Acme Sales")
    for typed in ("acme away", "DAY  finance"):
        page = fran_client.get("/rooms/", {"q": typed}).text
        assert ("Acme Finance" in page, "Acme Sales" in page) == (True, False)
