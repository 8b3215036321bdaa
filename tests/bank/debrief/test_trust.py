"""Who went without a domino for the group, and what became of the promises."""

from msgspec.structs import astuple, replace

from bank.commands import Accept, Decline, Rewind
from bank.debrief import summary
from survival.engine.rounds.commands import CallTime, Pause, Resume
from survival.rooms.seats.commands import Readmit, Remove
from survival.rooms.tables.commands import Split
from tests.bank.debrief.conditions.trust import figures
from tests.bank.debrief.facts import Facts, lines_of
from tests.bank.table import Table, three_safe, trade
from tests.play import Play


def promise(table, asker, giver, letters, answer=Accept):
    table.do(asker, replace(trade({giver: letters}, {asker: letters}), promise=True))
    table.do(giver, answer(table.state.last_offer))


def ended(table):
    table.lead(CallTime())
    return table.debrief()


def waits(debrief):
    return {who.seat: astuple(wait) for who, wait in debrief.full.went_without}


def test_a_wait_counts_neither_a_pause_nor_time_out_of_the_room():
    table = three_safe()
    table.give(1, "D", 4)
    table.wait(10)
    for away, back in ((Pause(), Resume()), (Remove(1), Readmit(1))):
        table.lead(away)
        table.wait(100)
        table.lead(back)
        table.wait(5)
    table.give(2, "D", 1)
    table.wait(7)
    debrief = ended(table)
    assert waits(debrief) == {1: (20_000, "got_back"), 2: (7000, "waiting")}
    assert list(map(str, summary.story(debrief.stories[2])))[:2] == [
        "You gave up your place in the shelter for the others. That took courage.",
        "The result belongs to the whole group, and not to you alone.",
    ]


def test_a_rewind_voids_the_waits_that_it_undoes_and_resumes_one_that_had_ended():
    table = Table("rb rb yr rb")
    table.agree({1: "rb", 3: "y"}, {1: "D", 3: "y"}, 1)
    table.give(1, "D", 2)
    table.wait(10)
    table.agree({4: "rb", 3: "y"}, {1: "D", 3: "r"}, 1)
    table.give(2, "D", 3)
    table.wait(30)
    table.lead(Rewind())
    table.wait(4)
    debrief = ended(table)
    assert waits(debrief) == {1: (14_000, "waiting")}
    assert debrief.full.trust.without.undone == 1


def test_each_promise_has_one_fate_and_a_refused_offer_is_no_promise():
    table = three_safe()
    promise(table, 4, 1, "D", Decline)
    promise(table, 4, 1, "D")
    table.give(4, "D", 1)
    promise(table, 5, 2, "D")
    table.give(3, "D", 2)
    promise(table, 1, 5, "r")
    promise(table, 2, 4, "r")
    debrief = ended(table)
    assert astuple(debrief.public.trust.promises) == (4, 1, 1, 1, 1, 0)
    assert "You kept 1 promise." in map(str, debrief.stories[4].lines)


def test_the_wall_says_the_same_of_a_lone_promiser_whether_or_not_they_kept_their_word():
    broken, kept = three_safe(), three_safe()
    for table in (broken, kept):
        promise(table, 4, 1, "D")
    kept.give(4, "D", 1)
    one, other = ended(broken), ended(kept)
    assert one.public.trust.promises == other.public.trust.promises
    assert [[t.mark for t in d.public.trust_slide.fates] for d in (one, other)] == [["untold"]] * 2
    assert (one.full.trust.promises.still_open, other.full.trust.promises.kept) == (1, 1)


def test_tables_add_up_to_the_room_and_no_lost_table_can_be_told_from_the_rest():
    play = Play(8)
    play.lead(Split(2))
    play.start("bank")
    seats = {n: sorted(table.players) for n, table in play.room.round.tables.items()}
    for number, askers in ((1, 3), (2, 1)):
        for asker, giver in zip(seats[number][:askers], seats[number][1:], strict=False):
            state = play.room.round.tables[number].state
            chip = state.players[giver].hand.each()[0][0]
            play.do(asker, replace(trade({giver: chip}, {asker: chip}), promise=True))
            play.do(giver, Accept(state.last_offer + 1))
    play.lead(Remove(seats[1][0]))
    play.lead(CallTime())
    round = play.room.round
    debriefs = round.game.whole_room(round.tables, {n: play.debrief(n) for n in seats})
    for number, made in ((1, 3), (2, 1)):
        public, full = debriefs[number].public, debriefs[number].full
        plain = figures(Facts(lines_of(play.log, round.first_seq, number)))[1]
        assert astuple(public.room_trust.promises) == (4, 0, 0, 1, 3, 0)
        assert astuple(public.trust.promises) == (made, 0, 0, 0, 0, made)
        assert full.trust.promises.still_open == plain["still_open"]
