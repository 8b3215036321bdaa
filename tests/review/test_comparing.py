import csv
import io
import re

import pytest

from knockmdown import commands as knockmdown
from survival.engine.rounds import commands
from survival.rooms.seats.commands import RemoveMany
from tests.bank.table import Table
from tests.group import Group
from tests.review.groups import played
from tests.review.workshop import BEST_BOARD, stored


def test_boards_are_scored_against_the_optimum_whatever_was_rolled(fran, fran_client):
    for board in (BEST_BOARD, (0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0)):
        group = Group(fran, 1)
        group.lead(commands.StartRound("knockmdown"))
        group.do(1, knockmdown.Allocate(board))
        group.lead(knockmdown.ClosePlacing(), commands.CallTime())
    # Twelve sevens take 72 rolls on average, and the optimum 31.9.
    assert group.scores() == (pytest.approx(125.5, abs=0.5), 0)
    page = fran_client.get("/rooms/compare/", {"room": group.room.code}).text
    assert "A typical board needs about 72 rolls. The best needs 32." in page


def test_rooms_are_shown_side_by_side_with_their_improvement_and_exported_as_one(fran, fran_client):
    rooms = [
        played(fran, 2, 6, title="=9a"),
        played(fran, 8, 7, title="9b"),
        played(fran, title="9c"),
    ]
    query = "&".join(f"room={group.room.code.lower()}" for group in rooms)
    page = fran_client.get(f"/rooms/compare/?{query}").text
    for words in ("Better: from 25% to 75%", "Worse: from 100% to 88%", "“9c” has no round"):
        assert words in page
    assert "differed in size" not in page
    file = fran_client.get(f"/rooms/compare.csv?{query}").content.decode("utf-8-sig")
    rows = [(r["title"], r["try"], r["improvement"]) for r in csv.DictReader(io.StringIO(file))]
    assert rows == [
        ("'=9a", "1", ""),
        ("'=9a", "2", "50.0000"),
        ("9b", "1", ""),
        ("9b", "2", "-12.5000"),
    ]


def test_the_page_says_when_rooms_are_not_alike_and_takes_only_so_many(fran, fran_client):
    codes = [played(fran, 2).room.code, played(fran, 2, bots=8).room.code]
    page = fran_client.get("/rooms/compare/", {"room": codes}).text
    assert ("differed in size" in page, "with bots" in page) == (True, True)
    assert "Choose up to 200" in fran_client.get("/rooms/compare/", {"room": range(201)}).text


def test_rooms_that_differ_only_in_open_hands_are_said_to_differ_in_that(fran, fran_client):
    codes = [played(fran, 2).room.code, played(fran, 2, open_hands=True).room.code]
    page = fran_client.get("/rooms/compare/", {"room": codes}).text
    assert re.findall('tag warn">(.*?)<', page) == ["Hidden hands", "Open hands"]
    file = fran_client.get("/rooms/compare.csv", {"room": codes}).content.decode("utf-8-sig")
    listed = [row["conditions"] for row in csv.DictReader(io.StringIO(file))]
    assert ["Open hands" in each for each in listed] == [False, True]


def test_only_those_with_a_board_or_an_answer_count_as_having_taken_part(fran, fran_client):
    def counts():
        code = group.room.code
        pages = (f"/rooms/{code}/review/", "/rooms/", f"/rooms/compare/?room={code}")
        shown = [re.search(r"(\d+) people", fran_client.get(page).text)[1] for page in pages]
        sponsor = fran_client.get(f"/rooms/{code}/sponsor/").context["page"]["document"]
        return [*map(int, shown), sponsor["people"]]

    group = Group(fran, 6)
    group.lead(commands.StartRound("knockmdown"))
    for seat in (1, 2, 3):
        group.do(seat, knockmdown.Allocate(BEST_BOARD))
    group.lead(knockmdown.ClosePlacing(), commands.CallTime())
    group.join()
    assert counts() == [3, 3, 3, 3]
    group.ask("text", "Why?", answers=["Luck"] * 5, named=True)
    # The comparison is of the game alone.
    assert counts() == [5, 5, 3, 5]


def test_five_of_eight_is_63_percent_in_the_comparison_as_it_is_in_the_report(fran, fran_client):
    page = fran_client.get("/rooms/compare/", {"room": played(fran, 1, 5).room.code}).text
    assert "from 13% to 63%" in page
    assert "62%" not in page


def test_a_round_that_someone_left_is_marked_and_every_page_counts_them(fran, fran_client):
    table = Table("rb yr rb rb")
    table.give(3, "r", to=1)
    table.lead(RemoveMany((3, 4)))
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    table.lead(commands.CallTime())
    code = stored(table, fran).code
    page = fran_client.get("/rooms/compare/", {"room": code})
    assert page.context["games"][0]["rows"][0]["cells"][0]["apart"] == [
        "People or chips came or went"
    ]
    assert "Where people or chips came or went" in page.text
    assert fran_client.get("/rooms/").context["summaries"][0].turnout.people == 3
