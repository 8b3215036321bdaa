"""One bad thing must not take the rest down."""

import json
from itertools import count
from unittest.mock import patch

import pytest
from websockets.asyncio.client import connect

from bank import commands as bank
from bank import events as bank_events
from bank.game import Survival
from bank.pieces import Pieces
from survival.engine import limits
from survival.engine.clock import SteadyTime, wall_time
from survival.engine.log import Request
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.review import archive
from survival.review.archive.reading import read_archive
from survival.review.exports.files import export
from survival.rooms.live import heartbeat
from survival.rooms.live.opening import open_room
from survival.rooms.models import Event, Room
from survival.rooms.seats.commands import AddBots, Join, Readmit, Remove, RemoveMany
from survival.rooms.store.ledger import Ledger
from tests.play import FACILITATOR, Play
from tests.review.workshop import page_data, record_of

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
    for page in ("review/", "log/", "keep/", "export.xlsx"):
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


def test_a_huge_header_is_refused_unread():
    header = (
        b'{"format":"survival-room","version":1,"seats":[],"x":[' + b"{}," * 6_000_000 + b"{}]}"
    )
    with pytest.raises(Refusal, match="Line 1: This line is longer than any header"):
        read_archive(header)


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


def test_the_servers_time_carries_on_when_the_clock_is_set_back_and_follows_it_forward():
    system, monotonic = 5_000, 0
    now = SteadyTime(lambda: system * 10**9, lambda: monotonic * 10**9)
    system, monotonic = system - 3_600 + 2, 2
    assert now() == 5_002_000
    system = 9_000
    assert now() == 9_000_000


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


@pytest.mark.parametrize(
    "value", ["NaN", "1e400", r'"\ud83d"', "[" * 20 + "]" * 20, f'"{"x" * 20_000}"'], ids=range(5)
)
async def test_an_unreadable_command_is_refused_under_its_own_id(site, value):
    url = f"{site.url.replace('http', 'ws')}/live/{site.new_room()}/?role=facilitator"
    async with connect(url, additional_headers={"Authorization": f"Bearer {site.token}"}) as socket:
        await socket.send(f'{{"data": {{"id": "no", "title": {value}}}, "id": "k3", "type": "x"}}')
        while "reply" not in (frame := json.loads(await socket.recv())):
            pass
    assert (frame["reply"]["id"], frame["reply"]["ok"]) == ("k3", False)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"deal": {"pace": 0}}, "“pace” must be at least 0.001"),
        ({"deal": {"pace": "5s"}}, "“pace” must be a number, without quotation marks"),
        ({"queue_seconds": 2.5}, "“queue_seconds” must be a whole number"),
        ({"colour": "red"}, "“colour” does not belong there"),
    ],
)
def test_a_wrong_shape_is_refused_in_plain_words(setup, words):
    refusal = Play(4).refusal(FACILITATOR, commands.StartRound("bank", None, setup))
    assert refusal == f"That is not well formed: {words}."
