"""Removing, silencing and muting."""

from msgspec.structs import replace

from bank import commands as bank
from survival.engine.log import Role
from survival.engine.rounds.commands import CallTime
from survival.people.erasing.commands import EraseSeat
from survival.workshops.chat.commands import AddPoint, DropPoint, Mute, Send
from survival.workshops.chat.moderating import AllowChat, Remove, Silence
from tests.workshops.chat.talking import Chatting, gift, texts


def told(play, seat):
    return [each["what"] for each in play.sees(seat)["moderated"]]


def muted(play, seat):
    return [who["seat"] for who in play.sees(seat)["muted"]]


def test_a_removed_message_leaves_the_chat_and_the_plan_and_only_its_author_is_told():
    play = Chatting(3)
    rude, _ = play.say(1, "Rude", AddPoint), play.say(1, "Kind")
    before = play.chat_of(2)["revised"]
    for wrong in (Remove(2, rude), Remove(1, rude - 1), Remove(1, 10**30), Remove(3)):
        assert play.refusal("facilitator", wrong) == "There is no such message."
    play.lead(Remove(1, rude))
    chat = play.chat_of(2)
    assert (texts(chat["latest"]), chat["plan"]) == ([None, "Kind"], [])
    assert chat["revised"] > before
    assert (told(play, 1), told(play, 2)) == (["removed"], [])


def test_a_note_is_read_and_removed_with_the_chat_off():
    play = Chatting(4).start("bank")
    play.lead(AllowChat(False))
    play.do(1, gift(play, "Rude"))
    (note,) = play.looks_up("facilitator")
    assert (note["form"], note["words"]["text"]) == ("note", "Rude")
    assert "Rude" in str(play.sees(2))
    play.lead(Remove(1, note["words"]["said"]))
    assert "Rude" not in str(play.sees(2))
    assert told(play, 1) == ["removed"]


def test_someone_who_is_silenced_types_nothing_but_trades_and_uses_ready_made_phrases():
    play = Chatting(4).start("bank")
    point = play.say(2, "Count", AddPoint)
    play.lead(Silence(1))
    for command in (Send("Hey"), AddPoint("Hey"), DropPoint(point), gift(play, "Hey")):
        assert "has silenced you" in play.refusal(1, command)
    play.do(1, replace(gift(play, None), phrase="please"))
    assert (play.sees(1)["silenced"], told(play, 1)) == (True, ["silenced"])
    assert [who["seat"] for who in play.sees(Role.FACILITATOR)["talk"]["silenced"]] == [1]
    play.lead(Silence(1, False))
    play.do(1, Send("Sorry"))
    assert told(play, 1) == []


def test_muting_in_the_chat_and_on_an_offer_are_one_and_either_undoes_the_other():
    play = Chatting(4).start("bank")
    for mute, unmute in ((Mute, bank.Mute), (bank.Mute, Mute)):
        play.do(1, mute(2))
        assert (muted(play, 1), play.state.players[1].muted) == ([2], {2})
        play.do(1, unmute(2, False))
        assert (muted(play, 1), play.state.players[1].muted) == ([], set())


def test_a_mute_lasts_through_rounds_while_there_is_a_chat_to_unmute_in():
    play = Chatting(4)
    assert play.refusal(1, Mute(1)) == "You cannot mute yourself."
    assert play.refusal(1, Mute(9)) == "There is no seat 9."
    play.do(1, Mute(2))
    play.start("knockmdown").do(1, Mute(3))
    assert (muted(play, 1), muted(play, 2)) == ([2, 3], [])
    play.lead(CallTime())
    play.lead(AllowChat(False))
    assert muted(play.start("bank"), 1) == []


def test_whoever_takes_an_erased_persons_seat_has_nothing_of_theirs():
    play = Chatting(3)
    play.say(1, "Mine", AddPoint)
    play.do(1, Mute(2))
    play.lead(Silence(1))
    play.lead(EraseSeat(1))
    assert (muted(play, 1), told(play, 1), play.looks_up(1)) == ([], [], [])
    assert (texts(play.chat_of(2)["latest"]), play.chat_of(2)["plan"]) == ([None], [])
