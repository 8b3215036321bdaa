"""What a phone is told: the news, the offers, the queue and the hints."""

import pytest

from bank import commands, events
from bank.pieces import Pieces
from survival.engine.log import Role
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.rooms.seats.commands import Remove
from tests.bank.table import Table, pieces, trade

SWAP = {1: "r", 2: "b"}, {1: "b", 2: "r"}


def own(table, seat):
    return table.sees(seat)["view"]


def news(table, seat):
    view = own(table, seat)
    return [notice["outcome"] for notice in [view["notice"], *view["also"]] if notice]


def with_a_joker(**options):
    """Seat 1 holds a domino and a joker."""
    table = Table("rb yr bb yy rr", jokers=True, **options)
    table.agree({1: "rb", 2: "y"}, {1: "Dj"}, 1)
    return table


@pytest.mark.parametrize(("hands", "after"), [("ry by", "by"), ("rr bb", "rb")])
def test_two_people_who_propose_the_same_swap_make_it_once(hands, after):
    table = Table(hands)
    table.offer(1, *SWAP)
    table.do(2, trade(*SWAP))
    assert (table.hand(1), table.state.offers) == (after, {})
    assert news(table, 1) == news(table, 2) == ["traded"]


def test_giving_what_was_asked_for_settles_the_request():
    table = Table("rr bb")
    table.offer(2, {1: "r"}, {2: "r"})
    table.give(1, "r", to=2)
    assert (table.hand(2), table.state.offers) == ("rbb", {})


def test_proposing_what_someone_asked_the_board_for_takes_that_offer():
    table = Table("rr bb", offer_board=True)
    table.offer(1, {1: "r", 0: "b"}, {1: "b", 0: "r"})
    table.do(2, trade(*SWAP))
    assert (table.hand(1), table.state.offers) == ("rb", {})


def test_winning_a_domino_comes_before_the_offers_that_it_made_lapse():
    table = Table("rb yy rr")
    table.offer(3, {1: "b"}, {3: "b"})
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    assert (news(table, 1), news(table, 3)) == (["traded", "lapsed"], ["lapsed"])
    assert own(table, 1)["also"][0]["trade"]["gets"][0]["who"]["seat"] == 3


def test_old_news_goes_with_a_new_offer_and_stays_in_the_history():
    table = Table("rr bb")
    table.give(1, "r", to=2)
    table.do(2, commands.Decline(table.offer(1, *SWAP)))
    table.offer(1, *SWAP)
    history = round_screens.seat_history(Snapshot(table.room), 1)
    assert (news(table, 1), [notice.outcome for notice in history]) == ([], ["declined", "traded"])


def test_someone_who_arranges_a_trade_for_two_others_hears_that_it_was_done():
    table = Table("rr bb yy")
    table.do(1, commands.Accept(table.offer(3, {1: "r"}, {2: "r"})))
    assert news(table, 3) == ["traded"]


def test_every_proposer_is_shown_however_many_offers_the_others_make():
    table = Table("rr " * 16)
    for receiver, seat in enumerate((2, 3) * 5, 4):
        table.offer(seat, {1: "rr"}, {receiver: "rr"})
    for seat in range(4, 17):
        table.offer(seat, {1: "r"}, {seat: "r"})
    view = own(table, 1)
    assert [offer["proposer"]["seat"] for offer in view["offers"]] == list(range(2, 17))
    assert view["more_offers"] == 8


def test_muting_declines_a_players_offers_and_refuses_more_until_it_is_lifted():
    table, ask = Table("rr bb yy"), trade({1: "r"}, {2: "r"})
    table.do(2, ask)
    kept = table.offer(3, {1: "r"}, {3: "r"})
    table.do(1, commands.Mute(2))
    assert (list(table.state.offers), news(table, 2)) == ([kept], ["declined"])
    assert table.refusal(2, ask) == "Seat 1 is not taking offers from you."
    table.do(1, commands.Mute(2, muted=False))
    assert isinstance(table.do(2, ask)[0], events.Offered)


def test_a_player_who_is_named_for_a_colour_is_asked_for_their_joker():
    table = with_a_joker()
    table.do(1, commands.Accept(table.offer(3, {3: "b", 4: "y", 1: "r"}, {3: "Dj"}, 1)))
    table.do(4, commands.Accept(table.state.last_offer))
    assert (table.hand(1), table.hand(3)) == ("D", "bjD")


def test_a_joker_takes_a_call_for_red_on_the_board():
    table = with_a_joker(offer_board=True)
    table.do(1, commands.Accept(table.offer(3, {3: "b", 0: "r"}, {3: "r", 0: "b"})))
    assert (table.hand(1), table.hand(3)) == ("bD", "bj")


def test_one_joker_does_not_stand_for_two_chips():
    assert "no red chip" in with_a_joker().refusal(3, trade({1: "rr"}, {3: "rr"}))


def test_the_queue_says_when_each_exchange_will_be_served():
    table = Table("rb yy rb", queue_seconds=10)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    table.wait(4)
    table.agree({3: "rb", 2: "y"}, {3: "D", 2: "y"}, 1)
    assert [offer["served_at"] for offer in own(table, 2)["offers"]] == [10_000, 20_000]
    assert table.sees(Role.PLAYER)["round"]["view"]["next_served_at"] == 30_000


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: table.give(2, "y", to=3),
        lambda table: table.lead(Remove(2)),
        lambda table: table.grant(1, "y"),
    ],
)
def test_a_suggested_move_is_withdrawn_once_it_no_longer_fits(spoil):
    table = Table("rb yr rr rr rr")
    table.lead(commands.Hint("move"))
    table.give(4, "r", to=5)
    assert table.sees(Role.PROJECTOR)["round"]["view"]["hint"]
    spoil(table)
    assert table.sees(Role.PROJECTOR)["round"]["view"]["hint"] is None


def test_the_dashboard_says_who_got_a_grant():
    table = Table("rb yr")
    table.grant(2, "y")
    (share,) = table.sees(Role.FACILITATOR)["round"]["view"]["last_grant"]["trade"]["gets"]
    assert (share["who"]["seat"], Pieces(**share["pieces"])) == (2, pieces("y"))
