import csv
import io
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import openpyxl
import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.utils import timezone

from knockmdown.models import Practice, Try
from knockmdown.practice import pupils, retention, rules
from survival.web import network
from tests.knockmdown.table import ALL_ON_SEVEN, MIRROR, OPTIMUM

MIDDLE = (0, 0, 0, 0, 4, 4, 4, 0, 0, 0, 0)
THROTTLES = ("_each_device", "_each_link", "_all_links", "_looks_of_a_device", "_looks_at_a_link")
TEACHERS = "/games/knockmdown/practice/"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The real limits, on a clock that moves only when a test moves it."""
    clock = Clock()
    for name in THROTTLES:
        monkeypatch.setattr(getattr(pupils, name), "_clock", clock)
        monkeypatch.setattr(getattr(pupils, name), "_full_at", {})
    return clock


def post(client, path, data):
    return client.post(path, data, "application/json").json()


@pytest.fixture
def link(fran_client):
    def make(**terms):
        return Practice.objects.get(pk=post(fran_client, f"{TEACHERS}new/", {"terms": terms})["id"])

    return make


class Pupil:
    def __init__(self, practice, name="Ana", client=None, **asked):
        self.client, self.path = client or Client(), f"/games/knockmdown/try/{practice.token}/"
        self.client.get(self.path)
        self.joined = post(self.client, f"{self.path}name/", {"name": name, "word": "owl", **asked})

    def calls(self, path, **data):
        own = {"pupil": self.joined["chosen"], "key": self.joined["key"]}
        return post(self.client, self.path + path, own | data)

    def tries(self, board, number=None):
        number = number or len(self.sees()["boards"]) + 1
        return self.calls("board/", number=number, board=board).get("error")

    def sees(self):
        key = {"Pupil-Key": self.joined["key"]}
        return self.client.get(self.path, {"json": ""}, headers=key).json()["pupils"][0]


def change(client, practice, **changes):
    """Each change is what was loaded, and what is wanted."""
    data = {name: {"was": was, "now": now} for name, (was, now) in changes.items()}
    return post(client, f"{TEACHERS}{practice.pk}/change/", {"changes": data})


def test_the_teacher_sees_who_has_tried_and_each_pupils_first_and_best_board(link, fran_client):
    practice = link(title="7B")
    ana, _ = Pupil(practice, "  =Ana "), Pupil(practice, "Ben")
    for board in (ALL_ON_SEVEN, MIRROR, MIDDLE):
        assert ana.tries(board) is None
    path = f"{TEACHERS}{practice.pk}/results"
    first, second = csv.DictReader(
        io.StringIO(fran_client.get(f"{path}.csv").content.decode("utf-8-sig"))
    )
    assert (first["name"], first["tries"], second["name"], second["tries"]) == (
        "'=Ana",
        "3",
        "Ben",
        "0",
    )
    assert [round(float(first[f"{n}_expected_rolls"]), 4) for n in ("first", "best")] == [
        72,
        31.9219,
    ]
    assert (first["best_board"], first["best_percent_above_optimum"]) == (
        "[0,0,1,1,2,3,2,2,1,0,0]",
        "0.0000",
    )
    sheet = openpyxl.load_workbook(io.BytesIO(fran_client.get(f"{path}.xlsx").content)).active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=Ana", "s")


def test_a_pupil_is_sent_nothing_of_the_optimum_until_the_teacher_allows(link, fran_client):
    practice = link()
    ana = Pupil(practice)
    ana.tries(MIDDLE)
    assert ana.sees()["best"] is None
    assert "31.9" not in ana.client.get(ana.path).text
    change(fran_client, practice, showing=("later", "now"))
    assert tuple(ana.sees()["best"]["board"]) in (OPTIMUM, MIRROR)


def test_a_board_that_was_copied_from_the_optimum_is_not_a_pupils_best(link, fran_client):
    practice = link(showing="after_tries")
    ana = Pupil(practice)
    for board in (ALL_ON_SEVEN, MIDDLE, ALL_ON_SEVEN):
        assert ana.sees()["best"] is None
        ana.tries(board)
    ana.tries(ana.sees()["best"]["board"])
    (row,) = fran_client.get(f"{TEACHERS}{practice.pk}/", {"json": ""}).json()["pupils"]
    assert (row["tries"], tuple(row["best"]["board"])) == (4, MIDDLE)


def test_after_the_due_date_no_board_is_taken_and_the_optimum_can_be_shown(link):
    practice = link(due=timezone.now() + timedelta(days=1), showing="when_due")
    ana = Pupil(practice)
    assert (ana.tries(MIDDLE), ana.sees()["best"]) == (None, None)
    Practice.objects.update(due=timezone.now() - timedelta(seconds=1))
    assert "due date has passed" in ana.tries(OPTIMUM)
    assert "due date has passed" in Pupil(practice, "Ben").joined["error"]
    assert ana.sees()["best"]["fewest_rolls"] == pytest.approx(31.921907547)


def test_a_try_that_is_sent_twice_counts_once_and_tries_run_out(link):
    ana = Pupil(link(tries_allowed=2))
    assert [ana.tries(MIDDLE, 1), ana.tries(MIDDLE, 1), ana.tries(OPTIMUM)] == [None] * 3
    assert (ana.tries(MIRROR), Try.objects.count()) == ("You have used all your tries.", 2)


def test_a_twin_is_asked_first_gets_a_number_and_comes_back_without_it(link, fran_client):
    practice = link()
    ana = Pupil(practice, "Ana")
    assert Pupil(practice, "ANA").joined["taken"]
    twin = Pupil(practice, "ANA", new=True)
    assert twin.sees()["name"] == "ANA (2)"
    assert (
        "off the list"
        in twin.calls(
            "board/",
            pupil=ana.joined["chosen"],
            key=ana.joined["key"],
            number=1,
            board=MIDDLE,
        )["error"]
    )
    post(fran_client, f"{TEACHERS}{practice.pk}/remove/{ana.joined['chosen']}/", {})
    for name in ("ana", "Ana (2)"):
        assert Pupil(practice, name, twin.client).joined["chosen"] == twin.joined["chosen"]


def test_a_shared_computer_opens_a_pupils_work_only_for_their_name_and_word(link, clock):
    practice = link()
    ana = Pupil(practice, "Anastasia")
    ana.tries(MIDDLE)
    computer = ana.client
    assert "Anastasia" not in computer.get(ana.path).text + computer.get(f"{ana.path}?json").text
    ben = Pupil(practice, "Ben", computer)  # With the same word, as it happens.
    assert [pupil["name"] for pupil in ben.joined["pupils"]] == ["Ben"]
    assert ben.sees()["pad"] != ana.sees()["pad"]
    clock.now += 60
    for path, data in (("board/", {"number": 2, "board": OPTIMUM}), ("games/", {})):
        assert "off the list" in ben.calls(path, pupil=ana.joined["chosen"], **data)["error"]
    assert Pupil(practice, "Anastasia", computer, word="cat").joined["taken"]
    assert Pupil(practice, "Anastasia", computer, own_device=True).joined["taken"]
    assert (
        "Choose a secret word" in Pupil(practice, "Anastasia", computer, word=" ").joined["error"]
    )
    assert Pupil(practice, "anastasia", computer, word="OWL").sees()["boards"] == [list(MIDDLE)]


def test_a_program_needs_only_a_name_and_the_next_name_gets_nothing_of_it(link, fran_client, clock):
    practice = link(tries_allowed=3)
    path, computer = f"/games/knockmdown/try/{practice.token}/", Client()
    computer.get(path)
    ana = post(computer, f"{path}name/", {"name": "Ana"})["chosen"]
    board = {"pupil": ana, "number": 1, "board": MIDDLE}
    assert post(computer, f"{path}board/", board)["chosen"] == ana
    assert computer.get(f"{path}?json").json()["pupils"][0]["boards"] == [list(MIDDLE)]
    assert [p["name"] for p in post(computer, f"{path}name/", {"name": "Ben"})["pupils"]] == ["Ben"]
    assert "off the list" in post(computer, f"{path}board/", {**board, "number": 2})["error"]
    assert "Ben" not in computer.get(path).text + computer.get(f"{path}?json").text
    stored = post(fran_client, f"{TEACHERS}{practice.pk}/change/", {"title": "7B"})["stored"]
    assert (stored["title"], stored["tries_allowed"]) == ("7B", 3)


def test_a_device_remembers_its_owner_until_they_choose_a_word(link):
    practice = link()
    ana = Pupil(practice, "Anastasia", own_device=True)
    assert "Anastasia" in ana.client.get(ana.path).text
    assert Pupil(practice, "Anastasia", ana.client).joined["chosen"] == ana.joined["chosen"]
    assert "Anastasia" not in ana.client.get(ana.path).text


def test_the_server_plays_a_board_by_odds_that_it_does_not_send(fran_client):
    setup = {"weights": "1 3", "tokens": 2, "odds_shown": False}
    post(fran_client, f"{TEACHERS}new/", {"setup": setup})
    ana = Pupil(Practice.objects.get())
    dice = ana.joined["practice"]["dice"]
    assert (dice["chances"], dice["ways"]) == (None, None)
    assert ana.calls("games/")["error"] == "Try a board first."
    ana.tries((1, 1))
    played = ana.calls("games/")
    *wasted, last = played["rolls"]
    assert set(wasted) == {1 - last}
    # Seeing both takes 4 + 4/3 - 1 rolls on average, and two rolls with a chance of 3 in 8.
    assert sum(played["lengths"]) / 1000 == pytest.approx(13 / 3, abs=0.6)
    assert played["lengths"].count(2) == pytest.approx(375, abs=90)


def test_a_change_touches_only_its_fields_and_a_stale_one_overwrites_nothing(link, fran_client):
    practice = link(title="7B", due="2099-06-01T23:59:59-04:00", tries_allowed=3)
    due = "2099-06-02T03:59:59+00:00"
    stored = {"title": "7C", "due": due, "tries_allowed": 3, "showing": "later"}
    assert change(fran_client, practice, title=("7B", " 7C "))["stored"] == stored
    stale = change(fran_client, practice, title=("7B", "8A"), tries_allowed=(3, 4))
    assert ("changed elsewhere" in stale["error"], stale["stored"]) == (True, stored)
    for _ in range(2):  # The first answer is lost.
        moved = change(fran_client, practice, due=(due, "2099-07-01T12:00:00.000Z"))
        assert moved["stored"] == stored | {"due": "2099-07-01T12:00:00+00:00"}


def test_a_body_that_is_not_utf_8_is_refused_with_the_cause(link, fran_client):
    practice = link()
    for path, text in (
        (f"/games/knockmdown/try/{practice.token}/name/", '{"name": "Zoë", "word": "owl"}'),
        (f"{TEACHERS}new/", '{"terms": {"title": "Zoë"}}'),
        (f"{TEACHERS}{practice.pk}/change/", '{"changes": {"title": {"was": "", "now": "Zoë"}}}'),
    ):
        assert "UTF-8" in post(fran_client, path, text.encode("latin-1"))["error"]


@pytest.mark.parametrize(
    ("board", "why"),
    [([12], "tokens for each number"), ([1] * 11, "add up to 12"), ("x", "board")],
)
def test_a_bad_board_is_refused_with_the_reason(link, board, why):
    assert why in Pupil(link()).tries(board)


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"terms": {"due": "2020-01-01T00:00:00Z"}}, "already passed"),
        ({"terms": {"due": "9999-12-31T23:59:59-12:00"}}, "Check its year"),
        ({"terms": {"due": "0001-01-01T00:00:00+12:00"}}, "Check its year"),
        ({"terms": {"showing": "when_due"}}, "give a due date"),
        ({"terms": {"tries_allowed": 51}}, "50"),
        ({"setup": {"dice": "lots"}}, "Write dice as"),
    ],
)
def test_a_bad_link_is_refused_with_the_reason(fran_client, asked, why):
    assert why in post(fran_client, f"{TEACHERS}new/", asked)["error"]
    assert not Practice.objects.exists()


def test_one_pupil_and_one_class_are_each_held_to_a_rate(link, clock):
    practice, other = link(tries_allowed=50), link()
    ana = Pupil(practice)
    assert [ana.tries(MIDDLE) is None for _ in range(6)] == [True] * 4 + [False] * 2
    clock.now += 2
    assert ana.tries(MIDDLE) is None
    refused = ["error" in Pupil(practice, f"Pupil {number}").joined for number in range(70)]
    assert refused == [False] * 59 + [True] * 11
    assert "error" not in Pupil(other).joined


def test_asking_for_news_is_limited_for_each_device_and_each_link_and_costs_no_save(link, clock):
    practice = link()
    ana, ben = Pupil(practice), Pupil(practice, "Ben")

    def look(pupil):
        return pupil.client.get(pupil.path, {"json": ""}).status_code

    assert [look(ana) for _ in range(21)] == [200] * 20 + [429]
    assert (look(ben), ana.tries(MIDDLE, 1)) == (200, None)
    for _ in range(rules.MOST_PUPILS):
        pupils._looks_at_a_link.spend(practice.pk)
    assert (look(ben), look(Pupil(link()))) == (429, 200)
    clock.now += 2
    assert look(ana) == 200


def test_a_link_is_full_at_its_limit(link, monkeypatch):
    monkeypatch.setattr(rules, "MOST_PUPILS", 1)
    practice = link()
    Pupil(practice)
    assert "This link is full" in Pupil(practice, "Ben").joined["error"]


def test_names_go_with_a_removal_a_deletion_or_the_retention_period(link, fran_client):
    long_ago = timezone.now() - timedelta(days=40)
    practice, unused, still_due = link(), link(), link(due=timezone.now() + timedelta(days=1))
    ana = Pupil(practice)
    assert (
        post(fran_client, f"{TEACHERS}{practice.pk}/remove/{ana.joined['chosen']}/", {})["pupils"]
        == []
    )
    Practice.objects.filter(pk__in=[unused.pk, still_due.pk]).update(used=long_ago)
    assert [retention.delete_oldest(30) for _ in range(2)] == [True, False]
    assert set(Practice.objects.all()) == {practice, still_due}
    fran_client.post(f"{TEACHERS}{practice.pk}/delete/")
    assert ana.client.get(ana.path).status_code == 404


def test_only_an_address_that_could_work_at_home_counts_as_public():
    private = [
        "192.168.1.20:8000",
        "10.0.0.5",
        "100.64.0.1",
        "localhost",
        "laptop",
        "pc.local",
        "[fe80::1]",
    ]
    assert not any(network.is_public(f"http://{host}") for host in private)
    assert network.is_public("https://games.school.example.org")


def best_of(client, practice):
    (row,) = client.get(f"{TEACHERS}{practice.pk}/", {"json": ""}).json()["pupils"]
    return tuple(row["best"]["board"]), row["after_optimum"]


@pytest.mark.parametrize("undoing", ["more tries", "more time", "hiding it"])
def test_a_pupil_who_has_been_shown_the_optimum_has_seen_it_for_good(link, fran_client, undoing):
    tomorrow = timezone.now() + timedelta(days=1)
    terms, shown, undone = {
        "more tries": ({"showing": "after_tries", "tries_allowed": 1}, {}, {"tries_allowed": 9}),
        "more time": (
            {"showing": "when_due", "due": tomorrow},
            {"due": tomorrow - timedelta(days=2)},
            {"due": tomorrow},
        ),
        "hiding it": ({}, {"showing": "now"}, {"showing": "later"}),
    }[undoing]
    practice = link(**terms)
    ana = Pupil(practice)
    ana.tries(ALL_ON_SEVEN)
    Practice.objects.update(**shown)
    copied = ana.sees()["best"]["board"]
    Practice.objects.update(**undone)
    assert (ana.sees()["best"], ana.tries(copied)) == (None, None)
    assert best_of(fran_client, practice) == (ALL_ON_SEVEN, False)


def test_a_board_is_a_pupils_own_until_the_optimum_has_been_sent_to_them(link, fran_client):
    practice = link(showing="now")
    ana = Pupil(practice)
    assert (ana.sees()["best"], ana.tries(MIDDLE)) == (None, None)
    assert best_of(fran_client, practice) == (MIDDLE, False)

    practice = link()
    ben = Pupil(practice, "Ben")
    ben.tries(MIDDLE)
    change(fran_client, practice, showing=("later", "now"))
    ben.tries(OPTIMUM, number=2)
    assert best_of(fran_client, practice) == (OPTIMUM, False)


@pytest.mark.parametrize(
    ("showing", "stored", "marked", "shown"),
    [
        ("later", [0, 0], [0, 0], False),
        ("now", [], [], False),
        ("now", [1, 1], [0, 1], True),
        ("later", [1, 0], [0, 1], True),
        ("later", [0, 1, 0], [0, 1, 1], True),
        ("after_tries", [0, 0], [0, 0], False),
        ("after_tries", [0, 0, 0], [0, 0, 0], True),
    ],
)
def test_the_upgrade_works_out_who_had_seen_the_optimum(link, showing, stored, marked, shown):
    pupil = rules.enrol(link(showing=showing), "Ana", "device")
    for number, after in enumerate(stored, 1):
        at = timezone.now() - timedelta(minutes=10 - number)
        figures = {"board": MIDDLE, "expected_rolls": 40, "after_optimum": after}
        pupil.tries.create(number=number, at=at, **figures)
    migration = import_module("knockmdown.migrations.0003_shown_the_optimum")
    migration.work_out_from_the_tries(apps, SimpleNamespace(connection=connection))
    pupil.refresh_from_db()
    assert [each.after_optimum for each in pupil.tries.order_by("number")] == marked
    assert (pupil.shown_optimum is not None) == shown
