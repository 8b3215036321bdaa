"""A room split into tables has one clock, and a game at each."""

import json
from collections import Counter
from random import Random

import pytest

from bank import commands as bank
from bank.phones import coach
from bank.pieces import Pieces
from bank.shared import table_deals
from knockmdown import commands as dice
from survival.engine import screens
from survival.engine.directory import Directory, Person
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.rehearsal.dry_run import DryRun
from survival.review import archive
from survival.review.archive.reading import read_archive
from survival.rooms.notes.commands import SendNote
from survival.rooms.notes.state import NoteTexts
from survival.rooms.seats import screens as seat_screens
from survival.rooms.seats.commands import AddBots, DealIn, Remove
from survival.rooms.tables.commands import ConfigureTables, Split
from tests.bank.reference import fewest_exchanges
from tests.play import FACILITATOR, LONG_AGO
from tests.review.workshop import record_of
from tests.rooms.tables.seating import seated


def state(play, table):
    return play.room.round.tables[table].state


def rows(play, role=Role.PROJECTOR):
    return play.sees(role)["round"]["standings"]["rows"]


def method(play):
    return play.sees(Role.PROJECTOR)["round"]["standings"]["method"]["text"]


def exchange(play, trade, gets=None):
    proposer, *others = trade.gives
    play.do(proposer, bank.Propose(trade.gives, gets or trade.gets, trade.rule))
    for seat in others:
        play.do(seat, bank.Accept(play.room.round.table_of(seat).state.last_offer))


def win(play, table, seconds_each=0):
    while not play.room.round.tables[table].finish:
        trade = coach.next_trade(state(play, table))
        play.wait(seconds_each if trade.rule else 0)
        exchange(play, trade)


def kill(play, table):
    while state(play, table).winnable:
        trade, colours = coach.next_trade(state(play, table)), state(play, table).pool.colours
        plentiful = ("red", "blue", "yellow")[colours.index(max(colours))]
        exchange(play, trade, {min(trade.gives): Pieces.of("domino", plentiful)})


def found(play, seat, text):
    people = {n: Person(f"P{n}", f"p{n}") for n in play.room.seats}
    return [
        each.who.seat
        for each in seat_screens.find(Snapshot(play.room, Directory(people=people)), seat, text)
    ]


@pytest.mark.parametrize("deal", [{"level": "hard"}, {"level": "custom", "chips": [2, 12, 2]}])
def test_tables_of_one_size_get_the_same_deal_and_others_one_that_can_be_won_too(deal):
    play = seated(8, 5, 8).start("bank", deal=deal)
    first, smaller, third = (state(play, table) for table in (1, 2, 3))
    assert list(first.hands().values()) == list(third.hands().values())
    assert (smaller.pool.chips, smaller.winnable) == (10, True)
    assert smaller.pool.colours.index(max(smaller.pool.colours)) == first.pool.colours.index(
        max(first.pool.colours)
    )


def test_a_table_too_small_to_win_needs_a_confirmation():
    assert (
        seated(4, 3)
        .refusal(FACILITATOR, commands.StartRound("bank"))
        .startswith("Table 2: Not everyone")
    )


def test_the_warning_names_every_table_that_cannot_win():
    refusal = seated(3, 4, 3, 2).refusal(FACILITATOR, commands.StartRound("bank"))
    assert refusal.startswith("Table 1: Not everyone")
    assert "These tables have a warning too: 3, 4." in refusal


def test_a_table_that_everyone_has_left_is_stopped_and_has_not_reached_the_finish():
    play = seated(4, 4).start("bank")
    for seat in (1, 2, 3, 4):
        play.lead(Remove(seat))
    emptied = rows(play)[0]
    assert (emptied["stopped"], emptied["figure"]["text"]) == (True, "Nobody is left")
    assert play.sees(Role.PROJECTOR)["round"]["standings"]["finished"] == 0


def test_a_player_sees_and_trades_with_their_own_table_only():
    play = seated(4, 4).start("bank")
    hand = state(play, 1).hands()[1]
    assert (
        play.refusal(1, bank.Propose({1: hand}, {5: hand}))
        == "Seat 5 is not playing in this round."
    )
    assert (found(play, 1, ""), found(play, 1, "p5")) == ([2, 3, 4], [])
    assert found(play, 1, "٣") == [3]
    assert play.sees(Role.PLAYER, 1)["round"]["standings"] is None


def test_a_table_that_finishes_is_told_its_time_and_the_round_goes_on_for_the_rest():
    play = seated(4, 4).start("bank", 600)
    win(play, 2, seconds_each=5)
    round = play.sees(Role.PLAYER, 2)["round"]
    assert (round["phase"], round["finished"]) == ("running", 40_000)
    assert play.refusal(5, bank.Cancel(1)) == "This table has finished."
    win(play, 1, seconds_each=1)
    assert play.room.round.ended.results == {"survivors": [1, 2, 3, 4, 5, 6, 7, 8]}
    assert play.debrief(2).public.rounds[-1].elapsed == 40_000


def test_a_rewind_at_one_table_leaves_the_other_tables_commands_alone():
    play = seated(4, 4).start("bank", deal={"level": "brutal"})
    kill(play, 2)
    assert [row.get("urgent", False) for row in rows(play, Role.FACILITATOR)] == [False, True]
    assert "Dead end" not in json.dumps(play.sees(Role.PROJECTOR))
    play.do(FACILITATOR, bank.Rewind(), table=2)
    hands = {**state(play, 1).hands(), **state(play, 2).hands()}
    assert play.do(1, bank.Propose({1: hands[1]}, {2: hands[1]}), take=1)
    assert "rewound" in play.refusal(5, bank.Propose({5: hands[5]}, {6: hands[5]}), take=1)


def test_hints_and_messages_go_to_one_table_or_to_all():
    play = seated(4, 4).start("bank")

    def hints():
        views = (play.sees(Role.PLAYER, table)["round"]["view"] for table in (1, 2))
        wall = play.sees(Role.PROJECTOR)["round"]["standings"]["shared"]["hint"]
        return [view["hint"] and view["hint"]["level"] for view in views], wall and wall[1]

    play.do(FACILITATOR, bank.Hint("pool"), table=2)
    assert hints() == ([None, "pool"], None)
    play.lead(bank.Hint("rule2"))
    assert hints() == (["rule2", "rule2"], "rule2")
    play.lead(SendNote("Hello", table=2))
    snapshot = Snapshot(play.room, Directory().with_part(NoteTexts({play.room.seq: "Hello"})))
    assert [bool(screens.seat_view(snapshot, seat).note) for seat in (1, 5)] == [False, True]


def test_a_large_table_at_a_better_pace_beats_a_small_one_that_finished_sooner():
    play = seated(4, 12, 4).start("bank")
    win(play, 1, seconds_each=2)
    win(play, 2, seconds_each=0.5)
    assert [(row["finished"], row["place"]) for row in rows(play)] == [
        (16_000, 2),
        (24_000, 1),
        (None, 3),
    ]
    assert [row["figure"]["text"] for row in rows(play)[:2]] == [
        "All safe",
        "All safe, in a game that needed more trades",
    ]
    assert "a slower table can be placed higher" in method(play)
    play.lead(ConfigureTables(standings=False))
    assert (rows(play), [row["place"] for row in rows(play, Role.FACILITATOR)]) == ([], [None] * 3)


def test_where_the_times_explain_the_places_nothing_else_is_said():
    play = seated(4, 12, 12, 12).start("bank")
    play.wait(60)
    win(play, 2)
    win(play, 3)
    play.wait(1)
    win(play, 4)
    play.wait(1)
    win(play, 1)
    assert [(row["place"], row["timed"]) for row in rows(play)] == [(n, True) for n in (4, 1, 1, 3)]
    assert {row["figure"]["text"] for row in rows(play)} == {"All safe"}
    assert "the fastest wins" in method(play)


def test_a_latecomer_joins_the_smallest_table_that_is_still_playing():
    play = seated(4, 5, 6).start("bank")
    win(play, 1)
    play.lead(DealIn(late := play.join()))
    assert late in state(play, 2).hands()


def test_all_tables_share_the_rolls_and_one_with_no_boards_misses_none_by_staying_open():
    play = seated(1, 1, 1).start("knockmdown", weights="1 1", tokens=40)
    play.do(1, dice.Allocate((20, 20)))
    play.do(2, dice.Allocate((40, 0)))
    play.lead(dice.ClosePlacing())
    assert play.room.round.open_tables == [1, 2]
    play.do(FACILITATOR, dice.Roll(), table=2)
    play.lead(dice.RollToTheEnd())
    play.wait(10)
    first, second = state(play, 1).rolls, state(play, 2).rolls
    assert play.room.round.ended
    assert max(first, second, key=len).startswith(min(first, second, key=len))
    assert play.room.round.ended.results == {"rolls": {"1": len(first), "2": len(second)}}


def test_a_throw_taken_back_reopens_only_the_tables_that_it_finished():
    play = seated(1, 1, 1).start("knockmdown", weights="1 1", tokens=2)
    for seat, board in enumerate([(2, 0), (1, 1), (1, 1)], 1):
        play.do(seat, dice.Allocate(board))
    play.lead(dice.ClosePlacing())
    for throw in "112":
        play.lead(dice.EnterThrow(throw))
    play.lead(dice.UndoThrow())
    assert (play.room.round.open_tables, len(state(play, 1).rolls)) == ([2, 3], 2)


@pytest.mark.parametrize(
    "tables", [(4, 4), (1, 3), (2, 2), (1, 1, 1, 1), (5, 4, 4), (6, 1)], ids=str
)
def test_in_silos_no_table_can_save_itself_and_the_room_can(tables):
    deals = table_deals.silo_deals(tables, (3, 2, 1))
    for chips, players in zip(deals, tables, strict=True):
        assert fewest_exchanges((*chips, 0, 0), players, jokers=True) is None
    assert fewest_exchanges((*map(sum, zip(*deals, strict=True)), 0, 0), sum(tables), jokers=True)


@pytest.mark.parametrize("tables", [(8,), (1, 2)], ids=str)
def test_where_silos_have_no_deal_that_is_said(tables):
    with pytest.raises(Refusal, match="Silos need at least two tables"):
        table_deals.silo_deals(tables, (3, 2, 1))


def test_in_silos_nobody_is_told_that_pieces_can_cross_and_the_debrief_says_when_one_did():
    play = seated(4, 4)
    play.lead(commands.StartRound("bank", silos=True))
    assert "silo" not in json.dumps(
        [play.sees(Role.PLAYER), play.sees(Role.PROJECTOR), play.sees(1)]
    )
    assert (found(play, 1, ""), found(play, 1, "p5")) == ([2, 3, 4], [5])
    for giver, taker in ((1, 2), (2, 5)):
        play.wait(10)
        hand = play.state.hands()[giver]
        play.do(giver, bank.Propose({giver: hand}, {taker: hand}))
    play.lead(commands.CallTime())
    silos = play.debrief().public.silos
    assert (silos.first_crossing, silos.crossings) == (20_000, 1)


@pytest.mark.parametrize(
    ("game", "kind"), [("bank", "selfish"), ("bank", "optimal"), ("knockmdown", "optimal")]
)
def test_bots_play_every_table_to_its_end(game, kind):
    run = DryRun(LONG_AGO, Random(1))
    for command in (AddBots(13), Split(3), commands.StartRound(game)):
        run.perform(FACILITATOR, command)
    run.play_out(kind)
    reasons = Counter(table.finish.reason for table in run.draft.state.round.tables.values())
    assert reasons == {"called" if kind == "selfish" else "finished": 3}


def test_the_archive_marks_each_tables_events_and_refuses_one_at_the_wrong_table():
    play = seated(4, 4).start("bank")
    win(play, 2)
    header, *lines = map(json.loads, archive.write(record_of(play)).splitlines())
    assert {line.get("table") for line in lines if line["type"] == "bank.exchanged"} == {2}
    next(line for line in lines if line["type"] == "bank.offered")["table"] = 1
    with pytest.raises(Refusal, match="is not playing in this round"):
        read_archive("\n".join(map(json.dumps, [header, *lines])).encode())
