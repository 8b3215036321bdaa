"""The report is read from stored chapters, which are derived, nameless and never out of date."""

import asyncio
import json
import re
import sqlite3
import zlib
from contextlib import closing

import pytest
from django.db import OperationalError

from bank.game import Survival
from knockmdown.commands import Allocate, ClosePlacing, EnterThrow, UndoThrow
from survival.engine.rounds.commands import CallTime, Reveal, StartRound
from survival.people.erasing.commands import EraseSeat
from survival.review import folding, report, retention
from survival.review.models import StoredChapter
from survival.review.stored import chapters, edition, one_pass
from survival.rooms.admin.commands import Anonymise
from survival.rooms.seats.commands import AddBots, Rename
from survival.rooms.store import directory, event_rows, explained, sweeping
from survival.rooms.tables.commands import ConfigureTables, RenameTable, Split
from tests.group import NAMES
from tests.knockmdown.table import ALL_ON_SEVEN
from tests.review.workshop import page_data


@pytest.fixture
def read(group, fran_client):
    """The page's chapters, which must be those of a fold."""

    def chapters_on_the_page():
        told = page_data(fran_client.get(f"/rooms/{group.room.code}/review/"))["chapters"]
        folded = folding.Folded(event_rows.entries(group.room.pk))
        assert told == json.loads(report.build(folded, directory.load(group.room.pk)))
        return told

    return chapters_on_the_page


@pytest.fixture
def folds(monkeypatch):
    """It gains an item whenever the page folds the log."""
    seen, rounds = [], one_pass.rounds
    monkeypatch.setattr(one_pass, "rounds", lambda log: seen.append(log) or rounds(log))
    monkeypatch.setattr(folding, "of", None)
    return seen


def names(chapter):
    return [who["name"] for who, _ in chapter["named"]["results"]]


def debriefed(group):
    chapters.keep_up(group.room.pk, group.room.code, group.state)


def test_only_the_first_reader_of_an_import_waits_for_a_fold(group, read, folds):
    group.play(survivors=2)
    group.play(survivors=1)
    assert read() == read()
    assert len(folds) == 1


def test_what_happens_after_a_debrief_needs_no_fold_and_shows_at_once(group, read, folds):
    group.play(survivors=2)
    debriefed(group)
    group.move(2)
    group.ask_and_close("text", "Why?", answers=["Because"])
    group.lead(Rename(1, "</script><!-- & Zoë"), EraseSeat(3), Split(2))
    group.lead(StartRound("bank", confirmed=True))
    (chapter,) = read()
    assert names(chapter) == ["</script><!-- & Zoë", "Ben", "Player 3", "Dmitri"]
    assert not folds


def test_it_has_the_games_styles_and_the_heading_of_the_other_tabs(group, fran_client):
    group.play(survivors=2)
    group.lead(StartRound("knockmdown"), EraseSeat(3))
    page, log = (
        fran_client.get(f"/rooms/{group.room.code}/{tab}/").text for tab in ("review", "log")
    )
    sheets = re.findall(r"(\w+/(?:game|large))\.css", page)
    assert sorted(sheets) == ["bank/game", "bank/large", "knockmdown/game", "knockmdown/large"]

    def heading(html):
        return re.search("(?s)room-heading.*?</header>", html)[0].replace('aria-current="page"', "")

    assert heading(page) == heading(log)


def test_a_tables_name_is_filled_in_when_read_and_goes_with_the_other_names(group, read, folds):
    def tables():
        (chapter,) = read()
        named = [each["table"]["name"] for each in chapter["tables"]]
        assert named == [row["name"] for row in chapter["standings"]["rows"]]
        return named

    group.lead(Split(2), RenameTable(1, "Otters"), StartRound("bank", confirmed=True), CallTime())
    debriefed(group)
    assert b"Otters" not in zlib.decompress(StoredChapter.objects.get().data)
    assert tables() == ["Otters", ""]
    group.lead(RenameTable(2, "Herons"))
    assert tables() == ["Otters", "Herons"]
    group.lead(Anonymise())
    assert tables() == ["", ""]
    assert not folds


def test_a_stored_chapter_holds_no_name_and_goes_with_its_room(group):
    group.play(survivors=2)
    debriefed(group)
    stored = zlib.decompress(StoredChapter.objects.get().data).decode()
    assert "headline" in stored
    assert [name for name in NAMES[:4] if name in stored] == []
    assert "Away day" not in stored
    retention.delete(group.room.pk)
    sweeping.erase_deleted_text()
    assert not StoredChapter.objects.exists()


def test_a_bot_whose_seat_a_person_takes_is_no_longer_called_one(group, read, folds):
    group.lead(AddBots(1), StartRound("bank", confirmed=True), CallTime())
    debriefed(group)
    assert read()[0]["named"]["results"][-1][0]["bot"]
    group.move(5)
    assert "bot" not in read()[0]["named"]["results"][-1][0]
    assert not folds


def test_tables_lose_their_places_when_ranking_is_turned_off(group, read):
    group.lead(Split(2), StartRound("bank", confirmed=True), CallTime())
    assert read()[0]["standings"]["rows"]
    group.lead(ConfigureTables(standings=False))
    assert read()[0]["standings"]["rows"] == []


def test_a_round_that_goes_on_after_its_end_has_no_chapter_meanwhile(group, read):
    group.lead(StartRound("knockmdown", setup={"tokens": 1}))
    group.do(1, Allocate(tuple(min(tokens, 1) for tokens in ALL_ON_SEVEN)))
    group.lead(ClosePlacing(), EnterThrow("7"))
    assert len(won := read()) == 1
    group.lead(UndoThrow())
    assert read() == []
    group.lead(EnterThrow("6"), EnterThrow("7"))
    assert read() not in ([], won)


def test_a_reveal_rewrites_the_rounds_that_it_had_held(group, read, folds):
    for _ in range(2):
        group.lead(StartRound("knockmdown", setup={"reveal": "held"}))
        group.do(1, Allocate(ALL_ON_SEVEN))
        group.lead(ClosePlacing(), EnterThrow("7"), CallTime())
        debriefed(group)
    held = read()
    group.lead(Reveal("knockmdown"))
    debriefed(group)
    assert all(before != after for before, after in zip(held, read(), strict=True))
    assert not folds
    StoredChapter.objects.all().delete()
    assert read() != held
    assert StoredChapter.objects.count() == 2


def test_an_upgrade_rebuilds_it(group, read, folds, monkeypatch):
    group.play(survivors=2)
    debriefed(group)
    StoredChapter.objects.update(data=zlib.compress(b'{"from": "the last release"}'))
    monkeypatch.setattr(edition, "digest", lambda: "the next release")
    assert read() == read()
    assert (len(folds), StoredChapter.objects.count()) == (1, 1)


def test_a_change_to_any_games_code_is_another_edition(tmp_path, monkeypatch):
    monkeypatch.setattr(edition.apps.get_app_config("knockmdown"), "path", str(tmp_path))
    (tmp_path / "debrief").mkdir()
    editions = set()
    for sentence in ("Well played.", "Nicely played.", "Well played."):
        (tmp_path / "debrief" / "stories.py").write_text(f"STORY = {sentence!r}")
        editions.add(edition.digest.__wrapped__())
    assert len(editions) == 2


def test_a_damaged_chapter_is_written_anew(group, read, folds):
    group.play(survivors=2)
    debriefed(group)
    StoredChapter.objects.update(data=b"torn")
    assert read() == read()
    assert len(folds) == 1


def test_a_round_that_could_not_be_explained_is_tried_again(group, read, monkeypatch):
    group.play(survivors=2)
    explained._kept.clear()
    with monkeypatch.context() as broken:
        broken.setattr(Survival, "debrief", None)
        assert read()[0]["debrief"] is None
    assert read()[0]["debrief"]


def test_it_can_be_read_when_nothing_can_be_written(group, read, monkeypatch):
    def full(*rows, **options):
        raise OperationalError("database or disk is full")

    group.play(survivors=2)
    monkeypatch.setattr(StoredChapter.objects, "bulk_create", full)
    assert names(read()[0]) == NAMES[:4]


async def test_a_live_room_stores_a_round_with_nobody_reading(server, site):
    def is_stored():
        with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database:
            query = "SELECT 1 FROM review_storedchapter JOIN rooms_room r ON r.id = room_id"
            return database.execute(f"{query} WHERE code = ?", [code]).fetchone()

    lead = await site.lead(code := site.new_room())
    await lead.perform(AddBots(4))
    await lead.perform(StartRound("bank", confirmed=True))
    await lead.perform(CallTime(), {"number": 1, "take": 1})
    async with asyncio.timeout(60):
        while not is_stored():
            await asyncio.sleep(0.1)
    await lead.close()
