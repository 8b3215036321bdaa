"""Single lifelike bots, at tables whose other seats are people."""

import pytest

from bank import commands
from bank.phones.lifelike.answering import TIME_TO_ANSWER
from bank.phones.lifelike.proposing import HEAD_START
from bank.phones.lifelike.talk import PEACE
from survival.engine.lifelike import TEMPERS, Bot
from tests.bank.table import Table, killed, shares, three_safe
from tests.lifelike import let_play, moves, seed_with


def sacrifice(table, promise):
    gives, gets = shares({1: "D", 2: "D", 3: "D"}), shares({1: "rrbbbyy"})
    table.do(1, commands.Propose(gives, gets, 2, promise=promise))


def test_any_five_seats_of_a_new_room_have_every_temper():
    assert all({Bot(seed, n).temper for n in range(1, 6)} == set(TEMPERS) for seed in range(20))


def test_a_far_off_hand_changes_nothing_and_a_neighbours_does():
    def first_moves(yellow_at):
        table = Table(" ".join("yy" if n == yellow_at else "rb" for n in range(1, 31)))
        table.wait(8)
        found = []
        for _ in range(5):
            table.wait(2)
            found += [moves(table, range(1, 4), seed) for seed in range(10)]
        return found

    assert first_moves(15) == first_moves(20) == first_moves(None) != first_moves(2)


def test_a_bot_cannot_tell_that_an_offer_is_fatal():
    table = Table("rb yr rb rb")
    table.offer(1, {1: "rb", 2: "y"}, {2: "Dr"}, 1)
    let_play(table, [2], seed_with(leader=2), 20)
    assert (table.hand(2), table.state.winnable) == ("rrD", False)


def test_a_cautious_bot_gives_up_its_domino_only_for_a_promise():
    def answers(promise):
        seeds = [seed for seed in range(200) if Bot(seed, 2).temper == "cautious"]
        table = three_safe()
        table.lead(commands.Hint("mining"))
        sacrifice(table, promise)
        table.wait(20)
        return {type(command) for seed in seeds for _, command in moves(table, [2], seed)}

    assert answers(promise=False) == {commands.Decline}
    assert commands.Accept in answers(promise=True)


def test_bots_learn_the_trick_from_a_person_who_offers_it():
    def tries_it(shown):
        table = three_safe()
        if shown:
            sacrifice(table, promise=False)
            table.do(1, commands.Cancel(table.state.last_offer))
        made = let_play(table, [2, 3, 4, 5], seed_with(leader=2), 120)
        return any(getattr(command, "rule", None) == 2 for _, command in made)

    assert (tries_it(shown=False), tries_it(shown=True)) == (False, True)


def test_a_bot_that_finds_no_other_way_keeps_its_promise_with_its_own_domino():
    table = Table("rb yr rr rr")
    table.do(1, commands.Propose(shares({1: "rb", 2: "y"}), shares({1: "Dr"}), 1, promise=True))
    table.do(2, commands.Accept(1))
    let_play(table, [1], seed_with(hoarding=1), 60)
    assert (table.hand(1), table.hand(2)) == ("r", "rD")


def test_bots_ask_a_person_leave_them_time_and_then_leave_them_in_peace():
    table, asked = Table("yr rb rb rb"), []
    for _ in range(60):
        for _, command in let_play(table, [2], seed_with(leader=2), 2):
            asked.append((type(command), table.round.clock.elapsed(table.now)))
    (first, at), (second, given_up), (third, again) = asked[:3]
    assert (first, second, third) == (commands.Propose, commands.Cancel, commands.Propose)
    assert at >= HEAD_START
    assert given_up - at > TIME_TO_ANSWER
    assert again - given_up >= PEACE


def test_bots_do_not_even_try_someone_who_has_muted_them():
    table = Table("yr rb rb rb")
    table.do(1, commands.Mute(2))
    for _ in range(40):
        table.wait(2)
        assert moves(table, [2], seed_with(leader=2)) == []


def test_a_bot_takes_a_persons_offer_from_the_board_and_posts_its_own():
    table = Table("rb yr rb rb", offer_board=True)
    table.offer(1, {1: "rb", 0: "y"}, {1: "D", 0: "y"}, 1)
    for seat in (1, 3, 4):
        table.do(seat, commands.Mute(2))
    let_play(table, [2], seed_with(leader=2), 90)
    (posted,) = table.state.offers.values()
    assert (table.hand(1), posted.trade.gives) == ("D", shares({2: "ry", 0: "b"}))


@pytest.mark.parametrize("mend", [commands.Rewind(), commands.Rescue()], ids=lambda c: c.kind)
def test_bots_go_on_after_a_dead_end_is_mended(mend):
    table, bots = killed(), range(1, 5)
    let_play(table, bots, 1, 30)
    assert table.state.safe == 1
    table.lead(mend)
    let_play(table, bots, 1, 100)
    assert table.state.safe >= 3
