"""A round that changed after its deal is told as it happened."""

from bank import commands
from bank.debrief import summary as reporting
from bank.phones import at_tables
from bank.pieces import Pieces
from survival.engine.directory import Directory
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.engine.rounds import participants, scores
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.review import comparing, logbook
from survival.review.folding import Folded
from survival.rooms.seats.commands import Readmit, Remove, RemoveMany
from tests.bank.real_chips.banking import ended, real, record
from tests.bank.table import Table, play_best, three_safe
from tests.play import Play
from tests.random_rooms.claims import sentences_in

# Twelve red chips, three blue and one yellow, which takes 16 bank trades.
BRUTAL = "rb yr rb rb rr rr rr rr"
RULE_2_IS_A_TRAP = {
    "colours": ["red", "blue", "yellow"],
    "rules": [
        {"pays": {"any": 2}, "gets": {"domino": 1}},
        {"pays": {"domino": 1}, "gets": {"red": 1}},
    ],
}


def told(table):
    if not table.round.ended:
        table.lead(room.CallTime())
    report = table.debrief().public
    return report.rounds[-1].recap, " ".join(map(str, sentences_in(report)))


def test_a_leaver_after_rule_2_changes_no_figure_of_the_deal():
    table = Play(8).start("bank", deal={"level": "easy"})
    while not table.state.rule2_uses:
        play_best(table, table.state.exchanges + 1)
    leaver = max(table.state.players, key=lambda seat: table.state.players[seat].hand.chips)
    table.lead(commands.PassOn(leaver, heir=leaver % 8 + 1))
    table.lead(Remove(leaver))
    play_best(table)
    recap, said = told(table)
    assert (recap.fewest_exchanges, recap.rule1_ceiling, recap.players) == (12, 7, 7)
    assert "With the deal as dealt, at most 7 of 8 could survive" in said
    assert "to a group of 8, perfect play would have saved everyone in 12 bank trades" in said
    assert "No bank trade was wasted." in said


def test_a_deal_was_winnable_until_the_yellow_chip_left():
    table = Table(BRUTAL)
    table.lead(Remove(2))
    recap, said = told(table)
    assert (recap.fewest_exchanges, recap.rule1_ceiling) == (16, 3)
    assert "Everyone could have survived until someone left." in said
    assert "not everyone could have survived" not in said
    assert "dead end" not in said


def test_a_rescue_is_told_and_does_not_shorten_the_deal():
    table = Table(BRUTAL)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    table.lead(commands.Rescue())
    play_best(table)
    recap, said = told(table)
    assert (recap.fewest_exchanges, recap.survivors) == (16, 8)
    assert "The facilitator added 1 chip to rescue the game." in said
    assert "made it impossible" not in said


def test_latecomers_and_rescues_of_real_chips_are_no_part_of_the_deal():
    play = real(12, 3, 1)
    record(play, 1, "Dr")
    play.lead(commands.Rescue())
    play.lead(commands.Correct(Pieces(blue=2), people=1))
    report = ended(play)
    assert (report.rounds[-1].recap.fewest_exchanges, report.rounds[-1].recap.players) == (16, 9)
    assert "1 person joined after the deal." in map(str, report.summary)


def test_nobody_is_asked_to_answer_for_a_removal_that_blocked_the_game_for_a_moment():
    table = Table(BRUTAL)
    table.lead(Remove(2))
    table.wait(4)
    table.lead(commands.PassOn(2, heir=1))
    _, said = told(table)
    assert "Passing on a leaver’s pieces put the goal within reach." in said
    assert "dead end" not in said
    assert "see it coming" not in said


def test_rule_2_that_was_undone_still_happened():
    table = Table("rb rb rb yr rr rr", rules=RULE_2_IS_A_TRAP)
    table.agree({1: "rb"}, {1: "D"}, 1)
    table.agree({1: "D"}, {1: "r"}, 2)
    table.lead(commands.Rewind())
    _, said = told(table)
    assert "Dominoes were handed back to the bank, and a rewind undid that." in said
    assert "Nobody handed" not in said


def test_what_a_rewind_undid_is_marked_in_the_log_and_on_the_phone():
    table = Table("rb yr rb rb")
    table.give(3, "r", to=1)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    fatal = table.log[-1].seq
    table.lead(commands.Rewind())
    folded = Folded(table.log)
    lines = logbook.lines(folded, folded.log, Directory(), {})
    assert [line.seq for line in lines if line.text.endswith("later undone.")] == [fatal]
    history = round_screens.seat_history(Snapshot(table.room), 1)
    assert [(n.outcome, n.undone) for n in history] == [
        ("rewound", False),
        ("traded", True),
        ("traded", False),
    ]


def test_rule_2_is_asked_about_only_if_the_group_could_have_used_it():
    assert "Nobody used Rule 2" in told(three_safe())[1]
    assert "Nobody used Rule 2" not in told(Table("rb yr rb rb"))[1]


def test_a_room_that_everyone_left_has_no_winners():
    table = three_safe()
    table.lead(RemoveMany((1, 2, 3, 4, 5)))
    _, said = told(table)
    assert "Everyone had left before the round ended." in said
    assert "our dominoes" not in said
    assert "who stayed" not in said
    assert "5 players left the round." in said
    assert "A player left" not in said


def test_a_win_that_a_leaver_made_easy_is_put_down_to_that():
    table = Play(5).start("bank", deal={"level": "easy"})
    play_best(table, 4)
    table.lead(Remove(next(s for s, p in table.state.players.items() if not p.safe)))
    _, said = told(table)
    assert "No domino had to go back to the bank, because someone left." in said
    assert "our dominoes" not in said
    assert "give up safety" not in said
    assert "no domino had to go back" in str(reporting.ideas([table.state])[0])
    assert table.sees(Role.PROJECTOR)["round"]["view"]["won_another_game"]


def test_a_round_with_extra_chips_is_like_no_other():
    plain, helped = three_safe(), three_safe()
    helped.grant(4, "rrbbyy")
    play_best(helped)
    assert "because chips were added" in told(helped)[1]
    told(plain)
    (one,), (other,) = scores.attempts(plain.room), scores.attempts(helped.room)
    assert one.compares_with(one)
    assert not any([one.compares_with(other), other.compares_with(one), other.compares_with(other)])
    assert comparing.progress(helped.room)[0].changed is None


def test_a_leaver_took_part_if_they_made_a_move():
    table = Table("rb yr rb rb")
    table.give(3, "r", to=1)
    table.lead(RemoveMany((3, 4)))
    told(table)
    assert participants.in_room(table.room).people == 3


def test_one_correction_can_tell_of_a_leaver_and_of_a_miscount():
    play = real(8, 4, 4)
    record(play, 1, "Dr")
    play.lead(commands.Correct(counts={"domino": 0}, people=-1))
    said = " ".join(map(str, ended(play).summary))
    assert "1 person left during the round." in said
    assert "The counts had to be corrected" in said
    assert participants.in_room(play.room).people == 8


def test_a_table_that_was_given_chips_is_timed_by_the_trades_that_it_did_not_waste():
    table = three_safe()
    table.grant(4, "bbbyyy")
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "rrbbbyy"}, 2)
    play_best(table)
    assert table.state.exchanges == 9
    assert at_tables.score(table.state, 50_000).rank == (0, 50 / 5)


def coach(table):
    return table.sees(Role.FACILITATOR)["round"]["view"]


def test_a_rewind_passes_on_the_chip_that_it_would_return_to_an_empty_seat():
    table = Table("rb yr rb rb rr rb")
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    table.lead(Remove(2))
    assert [who["seat"] for who in coach(table)["rewind"]["leavers"]] == [2]
    heir = coach(table)["rewind"]["heir"]["seat"]
    table.lead(commands.Rewind())
    assert (table.state.winnable, table.hand(2), "y" in table.hand(heir)) == (True, "", True)
    assert coach(table)["feed"][0]["trade"]["passed_on"]
    assert "and a rewind undid it" in told(table)[1]


def test_a_rewind_leaves_a_leaver_the_pieces_that_the_group_does_not_need():
    table = Table("rb yr rb rb rr")
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    table.lead(Remove(5))
    table.lead(commands.Rewind())
    assert (table.state.winnable, table.hand(5)) == (True, "rr")


def test_the_dashboard_says_first_if_a_rewind_will_not_be_enough():
    table = Table("rr rr rr", rules=RULE_2_IS_A_TRAP)
    table.lead(commands.PassOn(3, heir=1))
    table.lead(Remove(3))
    for _ in range(3):
        table.agree({1: "rr"}, {1: "D"}, 1)
        table.agree({1: "D"}, {1: "r"}, 2)
    assert not coach(table)["rewind"]["still_lost"]
    table.lead(Readmit(3))
    assert coach(table)["rewind"]["still_lost"]


def test_the_sponsor_reads_that_the_counts_were_corrected_unless_late_trades_explain_it():
    def summary(late):
        play = real(8, 8, 8)
        play.lead(commands.Correct(counts={"domino": 1}, made=20))
        if late:
            record(play, 1, "Dr", made=10)
        return " ".join(map(str, ended(play).summary))

    assert "The counts had to be corrected" in summary(late=False)
    assert "corrected" not in summary(late=True)
