"""One bad thing must not take the rest down."""

import json
from itertools import count
from unittest.mock import patch

import pytest

from bank import commands as bank
from bank import events as bank_events
from bank.game import Survival
from bank.pieces import Pieces
from survival.engine import limits
from survival.engine.clock import wall_time
from survival.engine.log import Request
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.review.exports.files import export
from survival.rooms.live import heartbeat
from survival.rooms.live.opening import open_room
from survival.rooms.models import Event, Room
from survival.rooms.seats.commands import AddBots
from survival.rooms.store.ledger import Ledger
from tests.play import FACILITATOR
from tests.review.workshop import page_data

HOUR = 3_600_000
ids = count()


def lead(room, *asked):
    """Each command by a ledger that has only just read the log, as after a restart."""
    for command in asked:
        ledger = Ledger(room.pk)
        round = len(ledger.catch_up().snapshot.state.rounds)
        news = ledger.commit([Request(FACILITATOR, command, str(next(ids)), round)])
        if isinstance(news.outcomes[0], Refusal):
            raise news.outcomes[0]
    return news.snapshot


def in_play(room, seconds=None):
    return lead(room, AddBots(4), commands.StartRound("bank", seconds))


def test_a_hand_of_over_a_million_chips_can_be_passed_on_and_read_back(room):
    in_play(room)
    grant = bank.Grant(1, Pieces(red=600_000))
    state = lead(room, grant, grant, bank.PassOn(1, 2), commands.Pause()).state
    assert state.round.table(1).state.players[2].hand.red >= 1_200_000
    with pytest.raises(Refusal, match="up to 1,000,000"):
        lead(room, bank.Grant(1, Pieces(red=1_000_001)))


def test_an_event_that_could_not_be_read_back_is_not_written(room):
    before = in_play(room).state.seq
    unreadable = [bank_events.Dealt({1: Pieces(red=10**16)}, "grant")]
    with patch.object(Survival, "decide", return_value=unreadable), pytest.raises(Refusal):
        lead(room, bank.Rescue())
    assert room.events.count() == before


@pytest.mark.parametrize("damage", [{"data": "{cut"}, {"type": "bank.unheard_of"}, {"at": 0}])
def test_a_damaged_room_is_set_aside_and_can_be_exported_and_deleted(
    room, fran_client, caplog, damage
):
    in_play(room)
    in_play(other := open_room(room.owner, "Sound"))
    Event.objects.filter(room=room, type="round.started").update(**damage)
    heartbeat.recover(alone=True)
    assert f"Room {room.pk} is set aside" in caplog.text
    assert not Ledger(other.pk).catch_up().snapshot.state.running

    assert "Sound" in fran_client.get("/rooms/").text
    for page in ("review/", "log/", "keep/", "export.xlsx", "export.pptx"):
        assert "Download the archive" in fran_client.get(f"/rooms/{room.code}/{page}").text
    header, *lines = map(json.loads, export(room, "jsonl").splitlines())
    assert (len(lines), header["seats"][0]["name"]) == (room.events.count(), "Bot 1")
    fran_client.post(f"/rooms/{room.code}/delete/")
    assert list(Room.objects.all()) == [other]


def test_a_debrief_that_fails_leaves_the_report_and_the_results_standing(room, fran_client):
    in_play(room)
    lead(room, commands.CallTime())

    def chapter():
        return page_data(fran_client.get(f"/rooms/{room.code}/review/"))["chapters"][0]

    with patch.object(Survival, "debrief", side_effect=ZeroDivisionError):
        assert (chapter()["players"], chapter()["debrief"]) == (4, None)
        assert len(export(room, "csv", "results").splitlines()) == 5
    assert chapter()["debrief"]


def test_live_play_refuses_the_round_that_its_archive_could_not_import(room, monkeypatch):
    in_play(room)
    lead(room, commands.CallTime())
    for limit, value in (("ROUNDS", 1), ("ARCHIVE_BYTES_TO_BEGIN", 1_000)):
        with patch.object(limits, limit, value), pytest.raises(Refusal, match="Open a new room"):
            lead(room, commands.StartRound("bank"))
    assert lead(room, commands.StartRound("bank")).state.round.number == 2


def test_a_round_keeps_its_time_through_a_restart_under_an_earlier_clock(room, monkeypatch):
    start = wall_time()
    monkeypatch.setattr("survival.rooms.store.ledger.wall_time", lambda: time)
    time = start
    in_play(room, seconds=30)
    Room.objects.update(heartbeat=start + 10_000)
    time = start - HOUR
    ledger = Ledger(room.pk)
    assert ledger.commit([], gap=-1).snapshot.state.round.clock.spent == 10_000
    ledger.commit([Request(FACILITATOR, commands.Resume(), "a", 1)])
    for _ in range(5):
        time += 4_000
        assert ledger.snapshot.state.running
        Room.objects.update(heartbeat=time)
        ledger.commit([])
    assert ledger.snapshot.state.round.ended.reason == "deadline"
