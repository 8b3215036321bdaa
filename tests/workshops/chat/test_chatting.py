"""Who reads what, the plan, and the limits."""

import json

import pytest
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.fold import fold
from survival.engine.log import Role
from survival.engine.rounds.commands import CallTime, Pause, StartRound
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.seats.commands import Readmit, Remove
from survival.rooms.tables.commands import Split
from survival.workshops.chat.commands import AddPoint, DropPoint, Send
from survival.workshops.chat.moderating import AllowChat
from tests.play import Play
from tests.workshops.chat.talking import Chatting, gift, texts


def test_a_new_room_has_no_chat():
    play = Play(2)
    assert play.refusal(1, Send("Hello")) == "The chat is off."
    assert play.sees(Role.PLAYER)["chat"] is None


def test_people_chat_in_the_lobby_in_a_round_in_a_pause_and_afterwards():
    play = Chatting(4)
    for n, command in enumerate([StartRound("bank", None, {}, True), Pause(), CallTime()]):
        play.say(1, f"  Before\n{n}\u202e ")
        play.lead(command)
    play.say(2, "After")
    assert texts(play.chat_of(3)["latest"]) == ["Before 0", "Before 1", "Before 2", "After"]
    for role in (Role.PROJECTOR, Role.FACILITATOR):
        assert "After" not in json.dumps(play.sees(role))


def test_in_silos_each_table_keeps_its_own_chat():
    play = Chatting(12, tables=2)
    play.lead(StartRound("bank", None, {}, True, silos=True))
    play.say(1, "One")
    play.say(2, "Two")
    assert [texts(play.chat_of(seat)["latest"]) for seat in (3, 4)] == [["One"], ["Two"]]
    assert texts(play.looks_up(3, table=2)) == ["One"]
    assert texts(play.looks_up("facilitator")) == ["Two", "One"]
    assert texts(play.looks_up("facilitator", table=1)) == ["One"]


def test_a_summary_has_only_the_latest_and_the_rest_is_looked_up_page_by_page():
    play = Chatting(2)
    for n in range(300):
        play.say(1, str(n))
    assert texts(play.chat_of(2)["latest"]) == [str(n) for n in range(294, 300)]
    assert texts(play.looks_up(2, before=140)) == [str(n) for n in range(110, 140)]
    assert texts(play.looks_up(2, before=2)) == ["0", "1"]
    assert texts(play.looks_up(2, before=10**9))[-1] == "299"
    assert texts(play.looks_up("facilitator", before=130)) == [str(n) for n in range(129, 99, -1)]


def test_whoever_comes_late_changes_tables_or_is_let_back_in_looks_up_nothing_from_before():
    play = Chatting(6, tables=2)
    play.lead(Remove(3))
    play.say(1, "Earlier")
    with pytest.raises(Refusal, match="has been removed"):
        play.looks_up(3)
    play.lead(Readmit(3))
    play.seat_at(2, 1)
    play.seat_at(late := play.join(), 1)
    play.say(1, "Later")
    assert [texts(play.looks_up(seat)) for seat in (2, 3, late)] == [["Later"]] * 3
    assert texts(play.looks_up(5)) == ["Earlier", "Later"]


def test_turning_the_chat_off_hides_it_and_loses_nothing():
    play = Chatting(2)
    play.say(1, "Hello")
    play.lead(AllowChat(False))
    assert play.chat_of(2) is None
    with pytest.raises(Refusal, match="off"):
        play.looks_up(2)
    play.lead(AllowChat())
    assert texts(play.looks_up(2)) == ["Hello"]


def test_a_plan_has_six_points_that_anyone_at_the_table_can_take_off():
    play = Chatting(4, tables=2)
    first, *_ = [play.say(1, f"Point {n}", AddPoint) for n in range(6)]
    assert "Take one off first" in play.refusal(3, AddPoint("More"))
    assert play.refusal(2, DropPoint(first)) == "That is no longer in the plan."
    play.do(3, DropPoint(first))
    play.start("bank")
    assert texts(play.chat_of(3)["plan"]) == [f"Point {n}" for n in range(1, 6)]
    assert texts(play.looks_up(3))[0] == "Point 0"


def test_new_tables_have_empty_chats_and_only_the_whole_rooms_plan_goes_with_them():
    play = Chatting(4)
    play.say(1, "Count first", AddPoint)
    play.lead(Split(2))
    for seat in range(1, 5):
        chat = play.chat_of(seat)
        assert (chat["latest"], texts(chat["plan"])) == ([], ["Count first"])
    play.lead(Split(2))
    assert play.chat_of(1)["plan"] == []


@pytest.mark.parametrize(("how", "longest"), [(Send, 280), (AddPoint, 140)])
def test_a_message_has_some_words_and_not_too_many(how, longest):
    play = Chatting(1)
    assert play.refusal(1, how(" \u200b ")) == "Please type a message."
    assert f"up to {longest} characters" in play.refusal(1, how("😀" * (longest + 1)))
    play.do(1, how("😀" * longest))


def test_a_seat_types_ten_times_in_half_a_minute_and_trades_on_meanwhile():
    play = Chatting(4).start("bank")
    for _ in range(10):
        play.do(1, Send("Hey"))
        play.wait(1)
    assert "Wait a moment" in play.refusal(1, Send("Hey"))
    assert "Wait a moment" in play.refusal(1, gift(play, "Hey"))
    play.do(1, gift(play, None))
    play.do(2, Send("Hey"))
    play.wait(20)
    play.do(1, Send("Hey"))


def test_a_busy_chat_has_phones_try_again_and_slows_no_other_table():
    play = Chatting(14, tables=2)
    for seat in range(1, 13, 2):
        play.do(seat, Send("Hello"))
    with pytest.raises(NotSaved):
        play.do(13, Send("Hello"))
    play.do(2, Send("Hello"))
    play.wait(1)
    play.do(13, Send("Hello"))


def test_a_room_that_has_typed_its_fill_plays_on_and_no_limit_refuses_its_log(monkeypatch):
    play = Chatting(4).start("bank")
    for _ in range(12):
        play.say(1, "Hey")
    monkeypatch.setattr(limits, "MESSAGES", 3)
    assert "no more typed messages" in play.refusal(2, Send("Hey"))
    assert "no more typed messages" in play.refusal(1, gift(play, "Hey"))
    play.do(1, gift(play, None))
    all_at_once = fold(replace(entry, at=play.log[0].at) for entry in play.log)
    assert all_at_once.seq == play.room.seq
