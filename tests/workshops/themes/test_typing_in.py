"""What the facilitator types in is nobody's own answer, and unlocks nobody's."""

from unittest.mock import Mock

from django.db import OperationalError

from survival.engine import limits
from survival.engine.log import Role
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.review.room_list import most_answers
from survival.review.sponsor import reading
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda import shipped
from survival.workshops.agenda.commands import Jump
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate, ShowQuestion
from survival.workshops.slides.commands import PutAway
from survival.workshops.themes.commands import TypeIn
from tests.group import Group
from tests.review.workshop import page_data
from tests.workshops.themes.written import counted, ids


def test_the_real_chips_agenda_ends_with_commitments_on_paper(fran):
    group = Group(fran, people=0)
    group.follow(shipped.AGENDAS["real-chips"]())
    group.lead(Jump(step=7), TypeIn(1, "Ask early\n\n ask early. \r\nListen"))
    wall = group.sees()
    assert (wall["phoneless"], wall["results"]["typed_in"]) == (True, 3)
    assert counted(wall["results"]["cards"]) == [("Ask early", 2), ("Listen", 1)]
    group.lead(Moderate(1, False, ids(group, "Listen")))
    assert group.sees()["results"]["shown"] == 2


def test_it_does_not_count_towards_the_three_or_as_a_person(group):
    group.ask("text", "Why?", answers=["Zqown", "Zqother"])
    group.lead(TypeIn(1, "One\nTwo\nThree"), PutAway(), ShowQuestion(1))
    results = group.sees()["results"]
    assert (results["open"], results["enough"], results["overall"]["count"]) == (True, False, 2)
    assert b"Three" in export(group.room, "jsonl")
    group.lead(Close(), Moderate(1))
    assert counted(group.sees()["results"]["cards"]) == [("One", 1), ("Two", 1), ("Three", 1)]
    assert "Zq" not in str(group.sees(Role.FACILITATOR)) + export(group.room, "jsonl").decode()
    assert most_answers([group.room]) == {group.room.pk: 2}


def test_a_typed_guess_never_touches_a_seats_own_answer(group):
    group.ask("text", "Why?")
    group.lead(TypeIn(1, "Pay"))
    for seat in (1, 2, 3):
        group.do(seat, GiveAnswer(1, text="Pay"))
    group.lead(Close())
    (guess,) = group.sees()["results"]["cards"]
    group.lead(Moderate(1, False, (guess["id"],)))
    inbox = group.sees(Role.FACILITATOR)["inbox"]
    assert (guess["typed_in"], inbox["held"]["count"], inbox["waiting"]["count"]) == (True, 1, 3)


def test_a_slip_is_taken_back_in_a_closed_room_and_is_no_longer_counted(group, fran, fran_client):
    group.ask_and_close("text", "I will…", answers=["Ask"] * 3, commitment=True)
    group.lead(Moderate(1), TypeIn(1, "Lsiten\nlsiten\nListen"))
    copy = import_archive(export(group.room, "jsonl"), fran)
    path = f"/rooms/{copy.code}/themes/1/"
    cards = page_data(fran_client.get(path))["sorting"]["ungrouped"]["cards"]
    data = {"answers": [card["id"] for card in cards if card["text"] != "Listen"]}
    body = {"id": "once", "type": "question.take_back", "data": data}
    left = fran_client.post(f"{path}change/", body, "application/json").json()["sorting"]
    assert sorted(counted(left["ungrouped"]["cards"])) == [("Ask", 3), ("Listen", 1)]
    report = reading.for_outside(import_archive(export(copy, "jsonl"), fran)).document
    assert report.commitments == 4
    (own,) = page_data(fran_client.get(f"/rooms/{copy.code}/sponsor/"))["document"]["voices"]
    assert (own["answers"], own["typed_in"]) == (4, 1)


def test_too_much_or_nothing_is_refused_whole(group, monkeypatch):
    def refused(text):
        return group.refusal("facilitator", TypeIn(1, text))

    group.ask("text", "Why?")
    assert "type an answer" in refused(" \n")
    assert "500 characters" in refused("Fine\n" + "x" * 501)
    assert "100 answers at a time" in refused("x\n" * 101)
    monkeypatch.setattr(limits, "TYPED_IN", 2)
    assert "up to 2 answers" in refused("a\nb\nc")


def test_a_batch_is_called_refused_only_if_it_is_sure_not_to_be_stored(
    group, fran_client, monkeypatch
):
    def verdicts(text):
        body = {"id": "once", "type": "question.type_in", "data": {"text": text}}
        path = f"/rooms/{group.room.code}/themes/1/change/"
        return fran_client.post(path, body, "application/json").json().keys() & both

    both = {"refused", "unanswered"}
    group.ask("text", "Why?")
    assert (verdicts("x" * 501), verdicts("Ask")) == ({"refused"}, set())
    monkeypatch.setattr(Ledger, "commit", Mock(side_effect=OperationalError))
    assert verdicts("Ask") == {"unanswered"}
