import json

from bank import commands
from bank.pieces import Pieces
from survival.engine.log import Role
from survival.rooms.seats.commands import DealIn, Readmit, Remove
from tests.bank.table import Table, killed, three_safe, trade
from tests.play import FACILITATOR, Play


def coach(table):
    return table.sees(Role.FACILITATOR)["round"]["view"]


def test_the_coach_counts_the_exchanges_to_go_and_finds_who_holds_the_pieces():
    view = coach(Table("rr rb yr rb rb"))
    assert view["left"] == 9
    assert [share["who"]["seat"] for share in view["best"]["gives"]] == [2, 3]
    assert {"yellow": 1} in [share["pieces"] for share in view["best"]["gets"]]


def test_the_exact_move_can_be_sent_to_one_player_only():
    table = Table("rb yr rb rb")
    table.lead(commands.Hint("move", seat=1))
    assert table.sees(1)["view"]["hint"]["trade"]["rule"] == 1
    assert table.sees(2)["view"]["hint"] is None
    assert table.sees(Role.PROJECTOR)["round"]["view"]["hint"] is None


def test_an_exact_move_is_withdrawn_once_the_position_has_changed():
    table = Table("rb yr rb rb")
    table.lead(commands.Hint("move"))
    table.lead(commands.Hint("move", seat=4))
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    assert table.sees(Role.PLAYER)["round"]["view"]["hint"] is None
    assert table.sees(4)["view"]["hint"] is None


def test_a_dead_end_names_the_exchange_that_caused_it():
    table = killed()
    fatal = table.log[-1].seq
    table.give(3, "r", to=4)
    assert (coach(table)["left"], coach(table)["fatal"]["seq"]) == (None, fatal)


def test_a_winnable_game_cannot_be_rewound_rescued_or_called_dead():
    table = three_safe()
    assert "nothing to undo" in table.refusal(FACILITATOR, commands.Rewind())
    assert "still winnable" in table.refusal(FACILITATOR, commands.Rescue())
    assert "still winnable" in table.refusal(FACILITATOR, commands.Hint("dead_end"))


def test_a_rewind_restores_the_hands_lapses_offers_and_lets_the_clock_run_on():
    table = killed(seconds=60)
    table.give(3, "r", to=4)
    table.offer(3, {4: "b"}, {3: "b"})
    table.lead(commands.Hint("dead_end"))
    table.wait(10)
    length = len(table.log)
    table.lead(commands.Rewind())
    assert [table.hand(seat) for seat in (1, 2, 3, 4)] == ["rb", "ry", "rb", "rb"]
    assert (table.state.offers, table.state.hints, len(table.log)) == ({}, {}, length + 1)
    assert table.round.clock.elapsed(table.now) == 10_000


def test_a_command_from_before_a_rewind_is_refused():
    table = killed()
    table.lead(commands.Rewind())
    assert "rewound" in table.refusal(3, trade({3: "r"}, {4: "r"}), take=1)


def test_later_chips_and_seat_changes_outlast_a_rewind():
    table = killed()
    table.grant(3, "r")
    table.lead(commands.PassOn(4, heir=1))
    table.lead(Remove(4))
    table.lead(commands.Rewind())
    assert [table.hand(seat) for seat in (1, 2, 3, 4)] == ["rrbb", "ry", "rrb", ""]
    assert table.state.headcount == 3


def test_a_latecomers_chips_outlast_a_rewind():
    table = Table("rr rr rr rr rr yb")
    table.lead(commands.Grant(6, Pieces(blue=2)))
    table.agree({6: "yb", 1: "r"}, {6: "rD"}, 1)
    table.lead(Remove(6))
    table.lead(DealIn(table.join()))
    dealt = table.hand(7)
    rewound, _ = table.lead(commands.Rewind())
    assert (len(dealt), table.hand(7), rewound.hands[6]) == (2, dealt, Pieces(blue=3, yellow=1))


def test_a_rescue_grants_the_fewest_chips():
    table = killed()
    (granted,) = table.lead(commands.Rescue())
    assert list(granted.hands.values()) == [Pieces(yellow=1)]
    assert (coach(table)["fatal"], coach(table)["left"]) == (None, 7)


def test_a_latecomer_watches_until_dealt_in_and_the_game_stays_winnable():
    play = Play(48).start("bank", deal={"level": "brutal"})
    late = play.join()
    assert play.sees(late)["view"] is None
    assert "not playing in this round" in play.refusal(late, trade({}, {}))
    play.lead(DealIn(late))
    assert play.state.players[late].hand.chips == 2
    assert abs(play.state.exchanges_left - 96) <= 5


def test_before_a_removal_the_coach_knows_what_it_would_do(fran_client):
    view = coach(Table("rb yr rb rb rr"))

    def leaving(row):
        pieces = {"pool": json.dumps(view["pool"]), "hand": json.dumps(row["hand"])}
        asked = {"seat": row["seat"], "rules": "", "players": 5, **pieces}
        answer = fran_client.get("/games/bank/leaving.json", asked).json()
        return answer["seat"], answer["without"]["left"], answer["passed_on"]["left"]

    assert list(map(leaving, view["hands"])) == [*((n, None, 8) for n in (1, 2, 3, 4)), (5, 8, 8)]
    assert view["left_with_one_fewer"] == 8


def test_the_only_yellow_chip_can_be_passed_on_even_after_its_holder_has_gone():
    table = Table("rb yr rb rb rr")
    table.lead(Remove(2))
    assert (table.state.headcount, table.state.exchanges_left) == (4, None)
    table.lead(commands.PassOn(2, heir=5))
    assert (table.hand(5), table.state.winnable) == ("rrry", True)


def test_the_wrong_person_is_removed_and_readmitted_with_nothing_lost():
    table = three_safe()
    before = table.state.pool
    table.offer(4, {1: "D"}, {4: "D"})
    table.lead(Remove(1))
    assert (table.state.pool.domino, table.state.safe, table.state.offers) == (2, 2, {})
    assert "removed you" in table.refusal(1, trade({1: "D"}, {2: "D"}))
    table.lead(Readmit(1))
    assert (table.state.pool, table.hand(1), table.state.headcount) == (before, "D", 5)


def test_removing_the_last_unsafe_players_ends_the_round():
    table = three_safe()
    table.lead(Remove(4))
    table.lead(Remove(5))
    assert table.round.ended.results == {"survivors": [1, 2, 3]}
