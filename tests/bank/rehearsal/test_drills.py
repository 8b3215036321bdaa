"""Each hard moment alone: it really happens, and the guide's account follows the log."""

from functools import partial
from random import Random

import pytest

from bank import commands
from bank.rehearsal.script import SCRIPT
from survival.engine.rounds.commands import CallTime, Pause, StartRound
from survival.review.archive.importing import import_archive
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.seats.commands import AddBots, DealIn, Join, Lock, Readmit, Remove, RemoveMany
from survival.rooms.seats.screens import roster
from survival.rooms.store import ledger
from survival.rooms.tables.commands import Split
from survival.workshops.agenda.commands import DropAgenda, Next
from survival.workshops.questions import anonymity
from survival.workshops.questions.commands import Close, Moderate
from survival.workshops.questions.state import all_asked
from tests.rehearsal.guided.pilot import Pilot


@pytest.fixture
def pilot(fran_client, monkeypatch):
    monkeypatch.setattr(ledger, "SystemRandom", partial(Random, 1))
    return Pilot(fran_client)


def test_a_latecomer_watches_until_dealt_in(pilot):
    pilot.press("latecomer")
    assert (pilot.seat, pilot.state.round.players) == (9, set(range(1, 9)))
    assert "Bot 9 has come in late" in pilot.says
    pilot.lead(DealIn(9))
    happened, did, taken = pilot.look_back()
    assert "They were dealt two chips" in happened
    assert ("Bot 9 entered the round" in did, taken) == (True, ["Deal them in"])


def test_a_stall_outlasts_silence_and_ends_with_the_trick(pilot):
    pilot.press("stall")
    stalled, played = pilot.bank, pilot.state.round.clock.elapsed(pilot.snapshot.now())
    assert 0 < stalled.safe < 8
    assert played - stalled.recent_exchanges[-1] >= 60_000
    pilot.press("skip")
    assert pilot.bank.rule2_uses == 0
    pilot.lead(commands.Hint("mining"))
    for _ in range(4):
        if not pilot.bank.rule2_uses:
            pilot.press("skip")
    # The skip has stopped at the sacrifice, so that the facilitator sees it.
    assert (pilot.bank.feed[-1].trade.rule, pilot.state.running) == (2, True)
    happened, did, taken = pilot.look_back()
    assert f"with {stalled.safe} of 8 safe" in happened
    assert "They gave them up after 1 hint." in happened
    assert ("A hint for everyone" in did, taken) == (True, ["Give the answer away"])

    # These bots know the trick now, so it takes others to stall again.
    pilot.press("stall")
    assert pilot.state.round.players == set(range(9, 17))
    assert pilot.look_back()[1:] == ("You used none of the controls.", ["Stay silent"])


@pytest.mark.parametrize(
    ("command", "choice", "winnable"),
    [
        (commands.Rewind(), "Rewind", True),
        (commands.Rescue(), "Give them chips", True),
        (commands.Hint("dead_end"), "Tell them", False),
        (Pause(), "Let them find out", False),
    ],
)
def test_a_dead_end_has_four_ways_out(pilot, command, choice, winnable):
    pilot.press("dead_end")
    assert 0 in pilot.bank.pool.colours
    assert (pilot.bank.pool.domino < 3, pilot.bank.dead_end.cause.trade.rule) == (True, 1)
    pilot.lead(command)
    happened, _, taken = pilot.look_back()
    assert (taken, "and all could still be" in happened) == ([choice], winnable)


def test_a_leaver_goes_offline_and_removing_the_wrong_bot_can_be_mended(pilot):
    pilot.press("leaver")
    seat, other = pilot.seat, pilot.seat % 8 + 1
    assert [row.seat for row in roster(pilot.snapshot) if not row.connected] == [seat]
    pilot.lead(Remove(other))
    assert f"It is Bot {seat} who left, but you removed Bot {other}." in pilot.says
    pilot.lead(Readmit(other), commands.PassOn(seat, other), Remove(seat))
    happened, _, taken = pilot.look_back()
    assert "their pieces stayed in the game" in happened
    assert taken == ["Remove them, and pass their pieces on"]


def test_a_dead_phone_is_moved_to_this_browser_by_the_real_link(pilot):
    assert pilot.press("dead_phone")["phone"]["address"] is None
    seat, hand = pilot.seat, pilot.bank.players[pilot.seat].hand
    pilot.lead(CreateLink("seat", seat))
    link = pilot.guide["phone"]["to_scan"]
    assert pilot.client.get(link)["X-Frame-Options"] == "SAMEORIGIN"
    pilot.client.post(link)
    guide = pilot.guide
    assert (guide["phone"]["address"], guide["warning"]) == (f"/join/{pilot.room.code}/", None)
    assert pilot.bank.players[seat].hand == hand
    assert pilot.look_back()[2] == ["Move the seat to another phone"]
    # Nobody plays that seat now, so the next round goes on without it.
    pilot.press("dead_end")
    assert pilot.state.round.players == set(range(1, 10)) - {seat}


def test_a_phone_that_was_left_dead_is_back_for_the_next_moment(pilot):
    pilot.press("dead_phone")
    assert "stayed on the dead phone" in pilot.look_back()[0]
    pilot.press("latecomer")
    assert all(row.connected for row in roster(pilot.snapshot))


def test_a_loss_runs_out_of_time_and_next_leads_to_the_answer(pilot):
    pilot.press("loss")
    ended = pilot.state.round.ended
    assert (ended.reason, pilot.seat in ended.results["survivors"]) == ("deadline", False)
    pilot.lead(Next())
    assert pilot.log[-1].event.topic == "film"
    pilot.lead(Next(), Next(), Next())
    happened, _, taken = pilot.look_back()
    assert f"{len(ended.results['survivors'])} of 8 survived" in happened
    assert taken == ["Go through what happened, and then the answer"]


def test_an_unkind_answer_can_be_shown_by_mistake_and_hidden_again(pilot):
    pilot.press("unkind_answer")
    pilot.lead(Close(), Moderate(1))
    assert "is aimed at a person" in pilot.says
    answers = anonymity.disclosed(pilot.snapshot, all_asked(pilot.state)[0]).answers
    (unkind,) = (answer for answer in answers if "Bot " in answer.text)
    pilot.lead(Moderate(1, shown=False, answers=(unkind.id,)))
    happened, _, taken = pilot.look_back()
    assert ("You hid it" in happened, "You showed 7 of the other 7." in happened) == (True, True)
    assert taken == ["Show the others, and not that one"]
    for page in ("/rooms/", f"/rooms/{pilot.room.code}/review/"):
        text = pilot.client.get(page).text
        assert ("8 bots" in text, "8 people" in text) == (True, False)


MISCHIEF = {
    "latecomer": [CallTime(), Next(), Split(2), Lock(), AddBots(30, "optimal")],
    "stall": [CallTime(), DropAgenda(), StartRound("knockmdown")],
    "dead_end": [Pause(), RemoveMany(())],
    "leaver": [CallTime(), Anonymise()],
    "dead_phone": [Pause()],
    "loss": [StartRound("bank", None, {"real_chips": True, "players": 8})],
    "unkind_answer": [Next(), Anonymise()],
}


def test_no_mischief_strands_the_facilitator_and_the_log_stays_lawful(pilot, fran):
    assert [drill.name for drill in SCRIPT.drills] == list(MISCHIEF)
    for drill, commands_ in MISCHIEF.items():
        pilot.press(drill)
        for command in commands_:
            if isinstance(command, RemoveMany):
                command = RemoveMany(tuple(pilot.state.seats))
            pilot.lead(command)
            assert pilot.guide["advice"]["buttons"][0]["press"] == "review"
        pilot.look_back()
    assert pilot.guide["advice"]["buttons"][0]["press"] == "finish"
    assert "7 of the 7" in pilot.press("finish")["advice"]["says"]
    archive = pilot.client.get(f"/rooms/{pilot.room.code}/export.jsonl").getvalue()
    assert import_archive(archive, fran).seq == pilot.state.seq
    for page in ("review", "log", "replay/1"):
        assert pilot.client.get(f"/rooms/{pilot.room.code}/{page}/").status_code == 200


def test_no_bot_writes_an_unkind_answer_among_real_people(pilot):
    for name in ("Ana", "Ben"):
        hub.perform(pilot.room, Join(name, name))
    guide = pilot.try_to_press("unkind_answer")
    assert ("two people have joined" in guide["refusal"], all_asked(pilot.state)) == (True, ())
    assert guide["advice"]["buttons"][-1] == {
        "press": "finish",
        "label": "Leave this one out",
        "primary": False,
    }
