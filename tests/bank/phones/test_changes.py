"""An offer is answered with a change, carries a note, and is never open twice."""

import json

import pytest
from msgspec.structs import replace

from bank import commands, events
from bank.phones import fold
from bank.rules import ANYONE
from survival.engine.game import Moment
from survival.engine.log import Role
from survival.engine.wording import Refusal
from tests.bank.table import Table, trade

FOR_ANA = ({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
FOR_BEN = ({1: "rb", 2: "y"}, {2: "D", 1: "y"}, 1)
ALL_FOR_ANA = ({1: "rb", 2: "y"}, {1: "Dy"}, 1)


def proposal(terms, **more):
    return replace(trade(*terms), **more)


def offers(table, seat):
    return table.sees(seat)["view"]["offers"]


def test_a_change_takes_the_place_of_the_offer_and_waits_for_its_proposer():
    table = Table("rb yy rr")
    first = table.offer(1, *FOR_ANA)
    table.do(2, proposal(FOR_BEN, replaces=first))
    (change,) = offers(table, 1)
    assert (change["is_a_change"], change["waiting_for"]) == (True, [1])
    assert table.sees(1)["view"]["notice"]["outcome"] == "changed"
    assert table.refusal(2, commands.Accept(first)) == "That offer is no longer open."
    table.do(1, commands.Accept(change["id"]))
    assert (table.hand(1), table.hand(2)) == ("y", "yD")


def test_whoever_had_agreed_is_asked_again():
    table = Table("rr bb yy")
    first = table.offer(1, {1: "r", 2: "b", 3: "y"}, {1: "Dr"}, 1)
    table.do(2, commands.Accept(first))
    table.do(3, proposal(({1: "r", 2: "b", 3: "y"}, {3: "Dr"}, 1), replaces=first))
    assert offers(table, 2)[0]["waiting_for"] == [1, 2]


def test_a_change_says_whether_a_promise_came_or_went():
    table = Table("rb yy rr")

    def changed(seat, terms, promise):
        table.do(seat, proposal(terms, promise=promise, replaces=table.state.last_offer))
        (offer,) = offers(table, 1)
        return offer["promise_added"], offer["promise_dropped"]

    table.offer(1, *FOR_ANA)
    assert changed(1, FOR_ANA, True) == (True, False)
    assert changed(1, ALL_FOR_ANA, True) == (False, False)
    assert changed(2, FOR_BEN, True) == (True, True)
    assert changed(1, FOR_ANA, False) == (False, True)
    assert changed(2, FOR_BEN, False) == (False, False)


def test_a_change_that_changes_nothing_does_not_accept_the_offer():
    table = Table("rb yy rr")
    asking = proposal(FOR_ANA, replaces=table.offer(1, *FOR_ANA), phrase="talk")
    assert table.refusal(2, asking) == "Change something first, or accept the offer as it is."


def test_a_refused_change_leaves_the_offer_open():
    table = Table("rb yy rr")
    first = table.offer(1, *FOR_ANA)
    assert "no yellow chip" in table.refusal(2, proposal(({1: "y"}, {2: "y"}), replaces=first))
    assert [offer["id"] for offer in offers(table, 2)] == [first]


@pytest.mark.parametrize(
    ("seat", "replaces", "reason"),
    [(3, 1, "asks nothing of you"), (4, 1, "no longer open"), (2, 0, "no longer open")],
    ids=["it only gives to them", "it is not theirs", "there is none"],
)
def test_only_its_proposer_or_a_giver_can_change_an_offer(seat, replaces, reason):
    table = Table("rb yr rr rr")
    table.offer(1, {1: "rb", 2: "y"}, {3: "Dy"}, 1)
    assert reason in table.refusal(seat, proposal(({seat: "r"}, {1: "r"}), replaces=replaces))


def test_a_trade_in_the_queue_cannot_be_changed():
    table = Table("rb yy rr", queue_seconds=5)
    table.agree(*FOR_ANA)
    assert "cannot be changed" in table.refusal(2, proposal(({2: "y"}, {1: "y"}), replaces=1))


def test_a_stored_change_must_follow_the_closing_of_its_offer():
    table = Table("rb yy rr")
    table.offer(1, *FOR_ANA)
    offer = table.state.offer(1)
    with pytest.raises(Refusal, match="no longer open"):
        fold.apply(table.state, events.Offered(2, 2, offer.trade, replaces=1), Moment(99, 0, 2))


def test_the_same_offer_is_not_open_twice_whoever_makes_it():
    table = Table("rb yy rr", offer_board=True)
    for terms in (FOR_ANA, ({ANYONE: "y"}, {1: "y"})):
        table.offer(1, *terms)
        for seat in (1, 3):
            assert table.refusal(seat, trade(*terms)) == "That offer is already open."
    table.do(1, commands.Cancel(1))
    assert table.offer(1, *FOR_ANA) == 3


def test_a_note_goes_with_an_offer_and_with_a_gift_unless_its_writer_is_muted():
    table = Table("rb yy rr")
    table.do(1, proposal(({2: "y"}, {1: "y"}), phrase="please"))
    assert offers(table, 2)[0]["note"]["phrase"] == "please"
    table.do(1, proposal(({1: "r"}, {3: "r"}), phrase="thanks", note="For you"))
    note = table.sees(3)["view"]["notice"]["note"]
    assert (table.hand(3), note["phrase"], bool(note["typed"])) == ("rrr", "thanks", True)
    table.do(3, commands.Mute(1))
    assert table.sees(3)["view"]["notice"]["note"] is None


def test_a_note_has_up_to_140_characters_and_a_blank_one_is_none():
    table = Table("rb yy rr")
    assert "up to 140 characters" in table.refusal(1, proposal(FOR_ANA, note="é" * 141))
    assert [e.kind for e in table.do(1, proposal(FOR_BEN, note=" \n"))] == ["bank.offered"]
    assert table.do(1, proposal(FOR_ANA, note="é" * 140))[-1].kind == "bank.noted"


@pytest.mark.parametrize("role", [Role.PROJECTOR, Role.FACILITATOR])
def test_no_note_reaches_a_screen_that_the_room_may_see(role):
    table = Table("rb yy rr", offer_board=True, queue_seconds=5)
    words = {"phrase": "trust_me", "note": "Between us"}
    table.do(1, proposal(FOR_ANA, **words))
    table.do(2, commands.Accept(1))
    table.do(3, proposal(({ANYONE: "y"}, {3: "y"}), **words))
    assert "trust_me" in json.dumps(table.sees(Role.PLAYER))
    view = table.sees(role)["round"]["view"]
    assert len(view["board"]) == 1
    assert not any(word in json.dumps(view) for word in ("trust_me", '"said"'))
