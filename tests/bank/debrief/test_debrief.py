import json

from bank import commands
from bank.debrief.captions import clusters
from bank.debrief.network import network
from bank.sentences import hint_in_short
from survival.engine.rounds import commands as room
from survival.rooms.seats.commands import DealIn, Remove
from tests.bank.table import Table, killed, play_best, three_safe, trade


def debrief(table):
    table.lead(room.CallTime())
    return table.debrief()


def points(table):
    return {point.kind: point for point in debrief(table).public.points}


def story(table, seat):
    return [str(line) for line in table.debrief().stories[seat].lines]


def test_survivors_are_set_against_the_ceiling_and_against_everyone():
    recap = debrief(three_safe()).public.rounds[-1].recap
    assert (recap.survivors, recap.rule1_ceiling, recap.players) == (3, 3, 5)


def test_the_ceiling_and_the_best_play_leave_latecomers_out():
    table = Table("rb ry by rb")
    for _ in range(4):
        table.lead(DealIn(table.join()))
    report = debrief(table).public
    assert (report.rounds[-1].recap.rule1_ceiling, report.best_curve[-1][1]) == (3, 4)


def test_a_first_joint_exchange_that_killed_the_game_is_told_without_names():
    found = points(killed())
    assert (found["joint"].seq, found["joint"].praise) == (found["dead_end"].seq, None)


def test_best_moves_are_graded_best():
    assert debrief(three_safe()).public.grade_strip == "bbb"


def test_a_fatal_exchange_comes_with_the_better_colour():
    (mistake,) = debrief(killed()).public.mistakes
    assert (mistake.grade, mistake.gets.red, mistake.better.gets.yellow) == ("fatal", 1, 1)


def test_a_needless_rule_2_wastes_the_four_exchanges_that_undo_it():
    table = three_safe()
    table.grant(4, "bbbyyy")
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "rrbbbyy"}, 2)
    (mistake,) = debrief(table).public.mistakes
    assert (mistake.grade, mistake.wasted, mistake.better.rule) == ("wasteful", 4, 1)


def test_nothing_is_graded_once_the_game_is_lost():
    table = Table("rb yr rr rr")
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    assert debrief(table).public.grade_strip == "u"


def test_undone_exchanges_are_marked_and_the_rewind_is_told():
    table = killed()
    table.lead(commands.Rewind())
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    report = debrief(table).public
    assert report.grade_strip == "Fb"
    assert "rewound" in str(report.interventions[0].label)


def test_rule_2_praises_whoever_became_unsafe_by_it():
    table = three_safe()
    table.give(1, "D", to=4)
    table.give(2, "D", to=4)
    table.agree({4: "DD", 3: "D"}, {4: "bbbbyyy"}, 2)
    found = points(table)
    assert str(found["rule2"].praise) == "It took every domino that Seat 4, Seat 3 held."
    assert "You handed your only domino to someone else." in story(table, 1)
    assert str(found["gift"].praise) == "It came from Seat 1."
    assert str(found["joint"].praise) == "That was thanks to Seat 1, Seat 4."


def test_the_longest_stall_leaves_pauses_out():
    table = Table("rb yr rb rb")
    table.wait(5)
    table.give(1, "r", to=2)
    table.wait(40)
    table.lead(room.Pause())
    table.wait(600)
    table.lead(room.Resume())
    table.wait(25)
    table.give(1, "b", to=2)
    stall = points(table)["stall"]
    assert (stall.elapsed, str(stall.label)) == (
        5000,
        "Nobody traded for 1:05, the longest gap of the round.",
    )


def test_hoarding_is_told_to_the_room_without_a_name_and_to_the_hoarder_in_private():
    table = three_safe()
    table.give(2, "D", to=1)
    told = debrief(table)
    (hoarded,) = [point for point in told.public.points if point.kind == "hoarded"]
    assert (str(hoarded.label), hoarded.praise) == ("1 spare domino saved nobody.", None)
    assert "spare domino" in str(told.stories[1].lines[-1])
    assert any("saved nobody" in str(question) for question in told.public.questions)


def test_a_shared_screen_names_neither_the_culprit_nor_those_left_out():
    table = Table("rb yr rb rb rr")
    table.grant(5, "b")
    table.give(2, "y", to=5)
    table.do(5, trade({5: "rby"}, {1: "D", 5: "r"}, 1))
    public = table.as_json(debrief(table).public)
    assert public["mistakes"][0]["grade"] == "fatal"
    assert public["network"]["left_out"] == 2
    assert not {"Seat 3", "Seat 4", "Seat 5"} & set(json.dumps(public).split('"'))


def test_rounds_stand_side_by_side():
    table = three_safe()
    table.lead(room.CallTime())
    table.start("bank")
    assert [each.recap.survivors for each in debrief(table).public.rounds] == [3, 0]


def test_the_best_possible_play_reaches_everyone_at_the_groups_pace():
    table = three_safe()
    table.wait(30)
    assert debrief(table).public.best_curve[-1] == (9 * 10_000, 5)


def test_the_picture_finds_cliques_a_hub_and_the_left_out():
    cliques = [
        (a, b) for first in (1, 5) for a in range(first, first + 4) for b in range(a + 1, first + 4)
    ]
    ties = {**dict.fromkeys(cliques, 3), **{(1, other): 1 for other in (5, 6, 7)}}
    picture = network(range(1, 11), ties).for_the_wall()
    assert (picture.circles, picture.left_out) == ([4, 4], 2)
    assert picture.hubs[0][0].seat == 1


def test_a_ring_of_traders_is_not_said_to_have_kept_to_clusters():
    ring = network(range(1, 5), {(1, 2): 1, (3, 4): 1, (2, 3): 1, (1, 4): 1})
    assert (ring.circles, clusters(ring)) == ([2, 2], None)


def test_five_hundred_players_are_summarised_in_a_few_dots():
    picture = network(range(1, 501), {(seat, seat + 1): 1 for seat in range(1, 480)})
    assert len(picture.nodes) <= 13
    assert sum(node.size for node in picture.nodes) == 500


def test_the_fewest_exchanges_and_the_ceiling_are_those_from_before_anyone_left():
    table = Table("bb rr rr rr bb by yy yy")
    table.lead(Remove(1))
    play_best(table)
    recap = table.debrief().public.rounds[-1].recap
    assert (recap.exchanges, recap.fewest_exchanges, recap.rule1_ceiling) == (11, 12, 7)


def test_hints_never_crowd_out_a_rewind_and_a_win_and_each_says_which_it_was():
    table = Table("rb yr rb yb")
    for level in ("pool", "rule2", "mining") * 3:
        table.lead(commands.Hint(level))
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    table.agree({3: "rb", 4: "y"}, {3: "D", 4: "r"}, 1)
    table.lead(commands.Rewind())
    play_best(table)
    labels = [str(point.label) for point in table.debrief().public.turning_points]
    assert len(labels) == 7
    assert labels[-1] == "Everyone was safe."
    assert f"The facilitator gave a hint: {hint_in_short('mining', table.round.started)}" in labels
    assert "The facilitator rewound the game to before the dead end." in labels


def test_what_a_rewind_undid_is_neither_praised_nor_counted():
    table = killed()
    table.give(3, "r", to=4)
    table.lead(commands.Rewind())
    table.give(4, "b", to=3)
    report = debrief(table).public
    assert {p.kind: str(p.praise) for p in report.points if p.praise} == {
        "gift": "It came from Seat 4."
    }
    assert (report.rounds[-1].recap.exchanges, report.grades, report.grade_strip) == (0, {}, "F")
    assert story(table, 1) == ["Your trades were undone when the game was rewound."]


def test_a_wasteful_first_rule_2_names_nobody():
    table = three_safe()
    table.grant(5, "rbyrby")
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "rrrrrrr"}, 2)
    report = debrief(table).public
    assert report.mistakes[0].grade == "wasteful"
    assert [point.praise for point in report.points if point.kind == "rule2"] == [None]


def test_a_round_lost_without_one_bad_exchange_says_what_was_left_undone():
    report = debrief(three_safe()).public
    assert report.grades == {"best": 3}
    assert str(report.left_undone).startswith("The group never used Rule 2")
    assert str(report.left_undone).endswith("6 more bank trades would have saved everyone.")


def test_a_story_knows_of_the_queue_and_of_trades_arranged_for_others():
    table = Table("rb yr rb rb rr", queue_seconds=30)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    table.do(3, commands.Accept(table.offer(5, {3: "r"}, {4: "r"})))
    table.lead(room.CallTime())
    assert story(table, 1) == ["Your bank trade was still in the queue when the round ended."]
    assert story(table, 5) == ["You arranged 1 trade for others."]


def test_a_debrief_holds_only_the_latest_rounds():
    table = Table("rb")
    for _ in range(9):
        table.lead(room.CallTime())
        table.start("bank")
    assert [each.number for each in debrief(table).public.rounds] == [5, 6, 7, 8, 9, 10]
