import csv
import io

import pytest

from survival.review import comparing, retention
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.review.series import filing
from survival.review.series.filing import Filed
from survival.review.series.models import Filing
from survival.review.views import history
from survival.rooms.live.opening import open_room
from tests.review.groups import filed, played


def tick(client, *rooms, **form):
    return client.post("/rooms/ticked/", {"room": [r.code for r in rooms], **form}, follow=True)


def test_ticked_rooms_join_a_series_however_it_is_spelt_and_keep_what_is_blank(fran, fran_client):
    a, b, c = (open_room(fran) for _ in range(3))
    tick(fran_client, a, b, series=" Autumn  term", label="9a")
    tick(fran_client, b, label="9b")
    tick(fran_client, c, series="AUTUMNTERM", label="9 A")
    assert [filing.stored(room.pk) for room in (a, b, c)] == [
        Filed("Autumn term", label) for label in ("9a", "9b", "9a")
    ]
    tick(fran_client, c, then="take_out")
    for query, rooms in (({"series": "autumn term"}, [b, a]), ({"q": "9B"}, [b])):
        assert [s.room for s in fran_client.get("/rooms/", query).context["summaries"]] == rooms


def test_a_search_is_ticked_on_all_its_pages(fran, fran_client, gus, monkeypatch):
    monkeypatch.setattr(history, "ROOMS_A_PAGE", 2)
    monkeypatch.setattr(comparing, "MOST_ROOMS", 2)
    wanted = [filed(open_room(fran), "", "Pilot") for _ in range(3)]
    others = [open_room(fran), filed(open_room(gus), "", "Pilot")]
    assert 'name="every" value="3"' in fran_client.get("/rooms/?q=pilot").text
    every = {"every": "3", "back": "q=pilot&page=2"}
    assert "3 rooms were changed" in tick(fran_client, wanted[0], series="Study", **every).text
    assert [filing.stored(room.pk).series for room in wanted + others] == ["Study"] * 3 + [""] * 2
    data = tick(fran_client, then="tidy_data", **every)
    assert (data.context["named"], 'name="q" value="pilot"' in data.text) == (wanted, True)
    assert "up to 2 rooms" in tick(fran_client, then="compare", **every).text


def test_bad_input_changes_nothing(fran, fran_client, gus):
    own, foreign = open_room(fran), open_room(gus)
    assert f"No room has the code {foreign.code}" in tick(fran_client, own, foreign, label="x").text
    assert "up to 80 characters" in tick(fran_client, own, label="x" * 81).text
    assert "Type a series or a label" in tick(fran_client, own, label=" ").text
    assert "Tick some rooms" in tick(fran_client, label="x").text
    assert not Filing.objects.exists()


def test_someone_with_one_room_is_shown_nothing_of_series(fran, fran_client):
    open_room(fran)
    assert 'name="room"' not in fran_client.get("/rooms/").text
    open_room(fran)
    assert fran_client.get("/rooms/").text.count('name="room"') == 2


def test_they_outlast_anonymising_and_an_archive_and_go_with_the_room(fran, fran_client, gus):
    room = filed(played(fran, 1).room, "Study", "Control")
    fran_client.post(f"/rooms/{room.code}/anonymise/")
    imported = import_archive(export(room, "jsonl"), gus)
    assert filing.stored(room.pk) == filing.stored(imported.pk) == Filed("Study", "Control")
    retention.delete(room.pk)
    assert list(Filing.objects.values_list("room", flat=True)) == [imported.pk]


def test_a_series_is_summed_up_by_label_and_try(fran, fran_client):
    filed(played(fran, 2, 6).room, "Study", "Class 10")
    filed(played(fran, 4, 6).room, "study", "class10")
    filed(played(fran, 1, open_hands=True).room, "Study", "Class 9")
    page = fran_client.get("/rooms/compare/", {"series": "Study"}).text
    assert page.count("<circle") == 5
    assert "too few rooms to tell" in page
    assert "any of those could explain a difference" in page
    file = fran_client.get("/rooms/compare.csv", {"series": "Study", "table": "labels"})
    nine, ten, again = csv.DictReader(io.StringIO(file.content.decode("utf-8-sig")))
    assert (nine["label"], nine["standard_deviation"]) == ("Class 9", "")
    assert (nine["differences"], ten["differences"]) == ("Open hands (1)", "Hidden hands (2)")
    # 25 and 50 are each 12.5 from their mean, and √(2 × 12.5²) is 17.68.
    figures = [float(ten[name]) for name in ("groups", "mean", "standard_deviation", "lowest")]
    assert figures == pytest.approx([2, 37.5, 17.68, 25], abs=0.01)
    assert (again["try"], float(again["mean_improvement"])) == ("2", 37.5)


def test_mixed_conditions_bots_and_a_damaged_room_are_each_pointed_out(fran, fran_client):
    rooms = [played(fran, 1, people=4, bots=bots, title=f"With {bots}").room for bots in (0, 4, 1)]
    for room in rooms:
        filed(room, "Study", "Control")
    rooms[2].events.filter(seq=2).update(data="{")
    page = fran_client.get("/rooms/compare/", {"series": "Study"})
    for words in ("groups of 4 to 8", "mixes unlike games", "hollow dot", "“With 1” is left out"):
        assert words in page.text
    assert fran_client.get(f"/rooms/compare.csv?{page.context['query']}").status_code == 200
