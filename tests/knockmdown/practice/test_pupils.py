import pytest
from django.test import Client

from knockmdown.models import Practice, Try
from tests.knockmdown.practice.visiting import MIDDLE, TEACHERS, Pupil, post
from tests.knockmdown.table import MIRROR, OPTIMUM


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


@pytest.mark.parametrize(
    ("board", "why"),
    [([12], "tokens for each number"), ([1] * 11, "add up to 12"), ("x", "board")],
)
def test_a_bad_board_is_refused_with_the_reason(link, board, why):
    assert why in Pupil(link()).tries(board)
