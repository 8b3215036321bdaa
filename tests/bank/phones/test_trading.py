import pytest

from bank import commands
from bank.rules import MOST_OPEN_OFFERS
from survival.engine.rounds import commands as room
from tests.bank.table import Table, three_safe, trade
from tests.play import FACILITATOR, Play


def test_every_seat_is_dealt_two_chips_of_the_chosen_deal():
    play = Play(48).start("bank", deal={"level": "brutal"})
    assert {player.hand.chips for player in play.state.players.values()} == {2}
    assert sorted(play.state.pool.colours) == [1, 3, 92]


def test_which_colour_is_plentiful_is_shuffled():
    pools = [Play(6, seed).start("bank", deal={"level": "brutal"}).state.pool for seed in range(20)]
    assert {pool.colours.index(8) for pool in pools} == {0, 1, 2}


def test_the_deal_fits_the_24_who_came():
    assert Play(24).start("bank").state.pool.colours == (16, 16, 16)


def test_with_three_players_the_facilitator_must_confirm_that_not_all_can_survive():
    refusal = Play(3).refusal(FACILITATOR, room.StartRound("bank"))
    assert "Not everyone can survive" in refusal
    assert "Confirm" in refusal


def test_a_gift_needs_nobodys_consent():
    table = Table("rb yy")
    table.give(1, "r", to=2)
    assert (table.hand(1), table.hand(2)) == ("b", "ryy")


def test_a_swap_waits_for_the_other_giver():
    table = Table("rb yy")
    offer = table.offer(1, {1: "r", 2: "y"}, {1: "y", 2: "r"})
    assert table.hand(1) == "rb"
    table.do(2, commands.Accept(offer))
    assert (table.hand(1), table.hand(2)) == ("by", "ry")


def test_a_full_set_trades_alone_at_the_bank():
    table = Table("rb yy")
    table.give(2, "y", to=1)
    table.do(1, trade({1: "rby"}, {1: "bD"}, 1))
    assert table.hand(1) == "bD"


def test_a_three_way_contract_runs_only_when_all_have_agreed():
    table = Table("rr bb yy")
    offer = table.offer(1, {1: "r", 2: "b", 3: "y"}, {2: "D", 3: "r"}, 1)
    table.do(2, commands.Accept(offer))
    assert table.state.exchanges == 0
    table.do(3, commands.Accept(offer))
    assert [table.hand(seat) for seat in (1, 2, 3)] == ["r", "bD", "ry"]


def test_three_dominoes_buy_seven_chips():
    table = three_safe()
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "bbb", 2: "byyy"}, 2)
    assert [table.hand(seat) for seat in (1, 2, 3)] == ["bbb", "byyy", ""]


def test_a_joker_stands_for_any_colour():
    table = Table("rb yr bb", jokers=True)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "j"}, 1)
    table.agree({2: "rj", 3: "b"}, {2: "D", 3: "j"}, 1)
    assert table.hand(3) == "bj"


@pytest.mark.parametrize(
    ("gives", "gets", "rule", "why"),
    [
        ({1: "rb"}, {1: "rD"}, 1, "Rule 1 needs a yellow chip too."),
        ({1: "rb", 2: "yy"}, {1: "rD"}, 1, "Rule 1 takes exactly one chip of each colour."),
        ({1: "rbD"}, {1: "rD"}, 1, "Rule 1 takes chips, not dominoes."),
        ({1: "rb", 2: "y"}, {1: "D"}, 1, "Choose the colour of the chip that the bank gives back."),
        ({1: "rb", 2: "y"}, {1: "rDD"}, 1, "Rule 1 pays a domino and one chip."),
        ({1: "rb", 2: "y"}, {1: "jD"}, 1, "This round has no jokers. Choose a colour."),
        ({1: "DD"}, {1: "rrrrrrr"}, 2, "Rule 2 takes exactly 3 dominoes."),
        ({1: "DDD"}, {1: "rrrrrrrr"}, 2, "Rule 2 pays exactly 7 chips."),
        ({1: "DDD"}, {1: "rrrrrrr"}, 2, "You have no domino to spare for that."),
        ({1: "r"}, {2: "rr"}, None, "every piece that is given must go to someone"),
        ({1: "r"}, {1: "r"}, None, "That trade would change nothing."),
        ({}, {}, None, "Choose some pieces first."),
        ({2: "r"}, {1: "r"}, None, "Seat 2 has no red chip to spare for that."),
        ({1: "r"}, {9: "r"}, None, "Seat 9 is not playing in this round."),
        ({0: "y"}, {1: "y"}, None, "This round has no board of open offers."),
        ({1: "r" * 13}, dict.fromkeys(range(2, 15), "r"), None, "up to 12 people"),
    ],
)
def test_a_refusal_says_why(gives, gets, rule, why):
    assert why in Table("rb yy").refusal(1, trade(gives, gets, rule))


def test_with_jokers_the_bank_pays_no_colours():
    refusal = Table("rb yy", jokers=True).refusal(1, trade({1: "rb", 2: "y"}, {1: "rD"}, 1))
    assert refusal == "In this round the bank pays jokers."


def test_when_two_offers_race_for_one_chip_the_loser_lapses_with_the_reason():
    table = Table("rb rb yr")
    first = table.offer(1, {1: "rb", 3: "y"}, {1: "rD"}, 1)
    second = table.offer(2, {2: "rb", 3: "y"}, {2: "rD"}, 1)
    table.do(3, commands.Accept(first))
    notice = table.sees(2)["view"]["notice"]
    assert (notice["outcome"], notice["who"]["seat"], notice["piece"]) == ("lapsed", 3, "yellow")
    assert table.refusal(3, commands.Accept(second)) == "That offer is no longer open."


def test_a_giver_may_decline_and_the_proposer_may_cancel():
    table = Table("rb yy rr")
    first, second = (table.offer(1, {2: chips}, {1: chips}) for chips in ("y", "yy"))
    assert "asks nothing of you" in table.refusal(3, commands.Decline(first))
    assert "asks nothing of you" in table.refusal(3, commands.Accept(first))
    assert "already agreed" in table.refusal(1, commands.Accept(first))
    assert "Only the person who made" in table.refusal(2, commands.Cancel(first))
    table.do(2, commands.Decline(first))
    table.do(1, commands.Cancel(second))
    assert (table.state.offers, table.hand(2)) == ({}, "yy")


def test_one_player_cannot_flood_the_room_with_offers():
    table = Table("rb" + " yy" * 6)
    for seat in range(3, 3 + MOST_OPEN_OFFERS):
        table.offer(1, {seat: "y"}, {1: "y"})
    assert "5 offers open at once" in table.refusal(1, trade({2: "y"}, {1: "y"}))


def test_a_hoarded_domino_saves_nobody_else():
    table = three_safe()
    table.give(2, "D", to=1)
    table.lead(room.CallTime())
    assert table.round.ended.results == {"survivors": [1, 3]}


def test_the_round_ends_when_everyone_holds_a_domino_and_not_before():
    table = Table("rb yr")
    table.grant(1, "by")
    table.agree({1: "rb", 2: "y"}, {1: "rD"}, 1)
    table.do(1, trade({1: "rby"}, {1: "rD"}, 1))
    assert table.round.ended is None
    table.give(1, "D", to=2)
    assert (table.round.ended.reason, table.round.ended.results) == (
        "finished",
        {"survivors": [1, 2]},
    )


def test_recent_partners_come_first():
    table = Table("rb yy rr")
    table.give(1, "r", to=2)
    table.give(1, "b", to=3)
    assert [who["seat"] for who in table.sees(1)["view"]["partners"]] == [3, 2]
