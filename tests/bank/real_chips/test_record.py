from random import Random

import pytest

from bank import commands
from bank.debrief import exports, summary
from bank.pieces import Pieces
from bank.rulebooks.puzzles import PUZZLES
from bank.solver import advice
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.engine.rounds import screens as round_screens
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.rooms.seats.commands import DealIn, Remove
from tests.bank.real_chips.banking import BANKER, ended, real, record
from tests.bank.table import Table, pieces
from tests.play import FACILITATOR, Play


def coach(play):
    return play.sees(Role.FACILITATOR)["round"]["view"]


def test_a_round_starts_from_a_head_count_with_nobody_in_the_room():
    play = real(players=48, seconds=60)
    wall = play.sees(Role.PROJECTOR)
    assert (wall["round"]["players"], wall["round"]["phase"], wall["phoneless"]) == (
        48,
        "running",
        True,
    )
    assert coach(play)["pool"] == {"red": 32, "blue": 32, "yellow": 32}
    assert coach(play)["left"] == 52  # From the paper.
    play.wait(60)
    assert play.round.ended.reason == "deadline"


def test_the_chips_that_were_handed_out_say_how_many_play_and_a_miscount_only_warns():
    assert real(5, 3, 2).round.size == 5
    setup = {"real_chips": True, "players": 5, "deal": {"level": "custom", "chips": [5, 3, 3]}}
    assert "add up to 11" in Play(0).refusal(FACILITATOR, room.StartRound("bank", setup=setup))
    assert real(5, 3, 3, players=5).state.pool == Pieces(5, 3, 3)


@pytest.mark.parametrize(
    ("setup", "why"),
    [
        ({"real_chips": True}, "Say how many people play"),
        ({"real_chips": True, "players": 0}, "players"),
        ({"real_chips": True, "players": 2001}, "players"),
        ({"players": 8}, "Only a round with real chips"),
    ],
)
def test_a_set_up_with_no_usable_head_count_is_refused(setup, why):
    assert why.lower() in Play(4).refusal(FACILITATOR, room.StartRound("bank", setup=setup)).lower()


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("rules", PUZZLES)
def test_following_the_coach_saves_everyone_in_the_fewest_exchanges_under_any_rulebook(
    rules, jokers
):
    play = real(players=12, rules=rules, jokers=jokers)
    fewest = coach(play)["left"]
    while best := coach(play)["best"]:
        gets, pays = (Pieces(**best[side][0]["pieces"]) for side in ("gets", "gives"))
        play.do(BANKER, commands.Record(best["rule"], gets, pays))
    assert play.state.pool.domino >= 12
    assert not play.round.ended, "The bank cannot know that the dominoes were handed round."
    report = ended(play, 12)
    assert (report.grades, report.left_undone, report.network) == ({"best": fewest}, None, None)


def test_a_side_that_leaves_no_choice_may_be_left_out_and_no_other():
    play = real(players=8, jokers=True)
    (recorded,) = play.lead(commands.Record(1))
    assert (recorded.pays, recorded.gets) == (pieces("rby"), pieces("Dj"))
    assert "Choose the colour" in real(players=8).refusal(BANKER, commands.Record(1))
    any_three = {"colours": ["red", "blue"], "rules": [{"pays": {"any": 3}, "gets": {"domino": 1}}]}
    assert "Say which chips" in real(players=8, rules=any_three).refusal(BANKER, commands.Record(1))


def test_an_exchange_that_the_record_cannot_pay_for_is_refused_until_the_counts_are_corrected():
    play = real(players=8)
    record(play, 1, "Dr")
    second_rule = commands.Record(2, Pieces(yellow=7))
    assert play.refusal(BANKER, second_rule) == "By the record, the players do not have 3 dominoes."
    play.do(BANKER, commands.Correct(more=pieces("DD"), fewer=pieces("rrbb")))
    play.do(BANKER, second_rule)
    said = [
        str(play.round.game.sentence(entry.event, play.round.started)) for entry in play.log[-2:]
    ]
    assert said[0] == (
        "A correction to the counts added 2 dominoes, took away 2 red chips and 2 blue chips."
    )


def test_each_banker_undoes_their_own_entry_whatever_the_other_has_entered_since():
    play = real(players=8)
    record(play, 1, "Dr", entry=1001)
    record(play, 1, "Db", entry=2001)
    play.do(BANKER, commands.Undo(1001))
    assert play.state.pool == Pieces(5, 5, 4, domino=1)
    assert "undone already" in play.refusal(BANKER, commands.Undo(1001))
    play.lead(commands.Undo())
    assert (play.state.pool, play.state.exchanges) == (Pieces(6, 5, 5), 0)
    assert "nothing to undo" in play.refusal(BANKER, commands.Undo())


def test_an_undo_never_breaks_a_later_entry_or_a_recount():
    play = real(4, 3, 1)
    record(play, 1, "Dy", entry=7001)
    play.do(BANKER, commands.Correct(more=pieces("y"), people=1))
    record(play, 1, "Dr", entry=7002)
    play.do(BANKER, commands.Correct(more=pieces("b")))
    assert "corrected after that entry" in play.refusal(BANKER, commands.Undo(7002))
    play = real(players=8)
    for entry in (7001, 7002, 7003):
        record(play, 1, "Dr", entry=entry)
    record(play, 2, "yyyyyyy")
    assert "later entry depends" in play.refusal(BANKER, commands.Undo(7002))


def test_any_record_comes_to_the_deal_plus_the_entries_that_stand():
    rng = Random(14)
    for _ in range(20):
        play, standing = real(players=12), {}
        for entry in range(1000, 1060):
            if standing and rng.random() < 0.25:
                command = commands.Undo(rng.choice(list(standing)))
            elif rng.random() < 0.2:
                command = commands.Record(2, pieces(rng.choices("rby", k=7)), entry=entry)
            else:
                command = commands.Record(1, pieces("D" + rng.choice("rby")), entry=entry)
            try:
                play.do(BANKER, command)
            except Refusal:
                continue
            if isinstance(command, commands.Undo):
                del standing[command.entry]
            else:
                standing[entry] = command.gets - pieces("rby" if command.rule == 1 else "DDD")
        assert play.state.pool == sum(standing.values(), Pieces(8, 8, 8))
        assert play.state.exchanges == len(standing) > 0


def test_a_dead_end_names_its_exchange_and_can_be_undone_or_rescued_but_not_rewound():
    play = real(4, 3, 1)
    record(play, 1, "Dr")
    assert coach(play)["fatal"]["trade"]["gets"][0]["pieces"] == {"red": 1, "domino": 1}
    assert "cannot be rewound" in play.refusal(FACILITATOR, commands.Rewind())
    play.lead(commands.Hint("dead_end"))
    play.lead(commands.Rescue())
    assert (coach(play)["outlook"]["winnable"], coach(play)["hint"]) == (True, None)
    assert ended(play).grades == {"fatal": 1}


def test_a_slip_that_was_undone_is_not_the_groups_mistake_and_a_miscount_is_not_graded():
    play = real(4, 3, 1)
    record(play, 1, "Dr")
    play.do(BANKER, commands.Undo())
    record(play, 1, "Dy")
    record(play, 1, "Dr")
    play.do(BANKER, commands.Correct(more=pieces("y"), fewer=pieces("r")))
    report = ended(play, 2)
    assert report.grades == {"best": 1, "miscounted": 1}
    assert "dead_end" not in [point.kind for point in report.points]
    assert (report.record.recounts, report.record.incomplete) == (1, False)
    rows = [row for _, row in exports.exchanges(play.history(), play.debrief())]
    assert [(row["undone"], row["grade"]) for row in rows] == [
        (True, None),
        (False, "best"),
        (False, "miscounted"),
    ]


@pytest.mark.parametrize(
    ("more", "fewer", "people", "grade"),
    [
        ("", "", -1, "fatal"),
        ("rb", "", 1, "fatal"),
        ("y", "r", 1, "miscounted"),
        ("rby", "", 1, "miscounted"),
        ("", "rb", -1, "miscounted"),
    ],
)
def test_a_correction_of_people_is_a_recount_too_unless_newcomers_explain_its_pieces(
    more, fewer, people, grade
):
    play = real(4, 3, 1)
    record(play, 1, "Dr", entry=7001)
    play.do(BANKER, commands.Correct(pieces(more), pieces(fewer), people))
    report, recounted = ended(play), grade == "miscounted"
    assert (report.grades, report.record.recounts) == ({grade: 1}, recounted)
    assert (play.round.size, report.rounds[-1].recap.dealt_players) == (4 + people, 4)
    if recounted:
        assert "corrected after that entry" in play.refusal(BANKER, commands.Undo(7001))


def test_an_entry_that_an_outage_held_up_keeps_its_time_and_counts_after_the_end():
    play = real(players=8, seconds=60)
    play.wait(90)
    record(play, 1, "Dr", elapsed=20_000)
    record(play, 1, "Dr", elapsed=5_000)
    record(play, 1, "Dr", elapsed=80_000)
    assert [graded.elapsed for graded, _ in play.debrief().full.exchanges] == [
        20_000,
        20_000,
        60_000,
    ]
    assert play.sees(Role.PROJECTOR)["round"]["phase"] == "ended"


def test_nothing_says_how_many_survived_until_the_facilitator_has_counted():
    play = real(players=8)
    record(play, 1, "Dr")
    assert "when the round is over" in play.refusal(FACILITATOR, commands.CountSurvivors(1))
    assert ended(play).rounds[-1].recap.survivors is None
    assert "not been counted" in str(summary.headline(play.round.ended.results, 8))
    assert play.round.game.scoring.score([play.round]) is None
    assert play.refusal(FACILITATOR, commands.CountSurvivors(9)) == "Only 8 people played."
    play.lead(room.ShowSlide(2))
    play.lead(commands.CountSurvivors(1))
    assert str(summary.headline(play.round.ended.results, 8)) == "1 of 8 survived."
    assert play.sees(Role.PROJECTOR)["slide"] == 2


@pytest.mark.parametrize(("survivors", "incomplete"), [(3, False), (6, True)])
def test_more_survivors_than_recorded_dominoes_silences_what_the_record_would_claim(
    survivors, incomplete
):
    play = real(players=8)
    for colour in "rby":
        record(play, 1, f"D{colour}")
    report = ended(play, survivors)
    asked = any("Nobody used Rule 2" in str(question) for question in report.questions)
    assert report.record.incomplete == (report.left_undone is None) == (not asked) == incomplete


def test_phones_that_have_joined_take_no_part_and_a_round_on_phones_has_no_record():
    play = real(players=8, seats=2)
    assert "real chips" in play.refusal(FACILITATOR, DealIn(1))
    play.lead(Remove(1))
    assert not play.round.ended
    on_phones = Table("rb yy rb rb")
    for command in (commands.Record(1, pieces("Dr")), commands.Undo(), commands.CountSurvivors(1)):
        assert "played on phones" in on_phones.refusal(FACILITATOR, command)


def test_the_banker_is_sent_the_record_and_nothing_from_the_solver():
    play = real(4, 3, 1)
    record(play, 1, "Dr")
    assert not advice.outlook(play.state.position).winnable
    seen = play.as_json(round_screens.banker_view(Snapshot(play.room)))
    assert seen.keys() == {"round"}
    assert seen["round"]["view"].keys() == {"jokers", "rules", "pool", "exchanges", "record"}
    assert round_screens.banker_view(Snapshot(Table("rb yy").room)).round is None
