import json

from bank import commands
from bank.debrief.network import network
from survival.rooms import commands as room
from tests.bank.table import Table, killed, three_safe, trade


def debrief(table):
    table.lead(room.CallTime())
    return table.debrief()


def points(table):
    return {point.kind: point for point in debrief(table).public.points}


def test_survivors_are_set_against_the_ceiling_and_against_everyone():
    recap = debrief(three_safe()).public.rounds[-1].recap
    assert (recap.survivors, recap.rule1_ceiling, recap.players) == (3, 3, 5)


def test_the_ceiling_and_the_best_play_count_latecomers():
    table = Table("rb ry by rb")
    for _ in range(4):
        table.lead(room.DealIn(table.join()))
    report = debrief(table).public
    assert (report.rounds[-1].recap.rule1_ceiling, report.best_curve[-1][1]) == (7, 8)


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


def test_those_who_gave_up_their_only_domino_by_gift_are_praised_and_not_the_courier():
    table = three_safe()
    table.give(1, "D", to=4)
    table.give(2, "D", to=4)
    table.agree({4: "DD", 3: "D"}, {4: "bbbbyyy"}, 2)
    found = points(table)
    assert str(found["rule2"].praise).endswith("Seat 1, Seat 2, Seat 3.")
    assert str(found["gift"].praise) == "From Seat 1."
    assert str(found["joint"].praise) == "By Seat 1, Seat 4."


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
    assert (stall.elapsed, str(stall.label)) == (5000, "The longest stall: 1:05 without a trade")


def test_hoarding_is_told_to_the_room_without_a_name_and_to_the_hoarder_in_private():
    table = three_safe()
    table.give(2, "D", to=1)
    told = debrief(table)
    (hoarded,) = [point for point in told.public.points if point.kind == "hoarded"]
    assert (str(hoarded.label), hoarded.praise) == ("Spare dominoes that saved nobody: 1", None)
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
    picture = network(range(1, 11), ties, named=False)
    assert (picture.circles, picture.left_out) == ([4, 4], 2)
    assert picture.hubs[0][0].seat == 1


def test_five_hundred_players_are_summarised_in_a_few_dots():
    picture = network(range(1, 501), {(seat, seat + 1): 1 for seat in range(1, 480)}, named=True)
    assert len(picture.nodes) <= 13
    assert sum(node.size for node in picture.nodes) == 500
