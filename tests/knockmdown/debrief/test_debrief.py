import json
from random import Random

import pytest

from knockmdown import commands, events
from knockmdown.play.habits import popular_boards
from survival.engine.rounds.commands import CallTime
from survival.rooms.seats.commands import Remove
from tests.knockmdown.table import (
    ALL_ON_SEVEN,
    MIRROR,
    OPTIMUM,
    TWO_BINS,
    lucky_win,
    place,
    placing,
    racing,
    roll_to_the_end,
    throw,
)

CLASSIC_WEIGHTS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


def seats(entrants):
    return [entrant.who.seat for entrant in entrants]


def test_the_reveal_gives_the_papers_optimum_and_the_groups_average():
    report = lucky_win().debrief().public
    assert (report.optimum, report.proportional) == ((2, 7), (3, 6))
    assert report.fewest_rolls == pytest.approx(11.260859625)
    assert report.average == pytest.approx((14 / 3, 13 / 3))
    assert report.rolls == [0] * 9 + [1] * 7


def test_luck_and_skill_are_ranked_apart_and_the_optimum_plays_as_a_ghost():
    report = lucky_win().debrief().public
    assert (seats(report.by_rolls), seats(report.by_skill)) == ([3], [1])
    assert report.upset
    assert report.ghost_roll == 16


def test_the_board_that_wins_most_often_need_not_be_the_optimum():
    likeliest = lucky_win().debrief().public.by_wins[0]
    assert (likeliest.board, likeliest.win_share) == ((3, 6), pytest.approx(0.62, abs=0.02))


def test_each_phone_is_told_its_own_odds_luck_and_best_move():
    stories = lucky_win().debrief().stories
    assert stories[2].score.odds.wins == pytest.approx(0.622821724)
    story = stories[3]
    assert (story.place, story.score.place, story.in_gallery) == (1, 3, 3)
    assert story.score.expected_rolls == pytest.approx(27)
    assert story.score.luck.later == pytest.approx(1 - 3**-9)
    assert str(story.score.move.reason) == (
        "Number 1 comes up half as often as number 2, but you gave it more tokens."
    )


def test_a_mirror_image_of_the_optimum_is_optimal_too():
    debrief = roll_to_the_end(racing(OPTIMUM, MIRROR, ALL_ON_SEVEN, dice="2d6")).debrief()
    assert debrief.stories[2].score.nearest_optimum == MIRROR
    assert [debrief.stories[seat].band for seat in (1, 2, 3)] == [0, 0, 6]
    assert [band.boards for band in debrief.public.bands] == [2, 0, 0, 0, 0, 0, 1]


def test_when_a_mirror_image_wins_it_is_the_one_that_the_ghost_plays():
    totals = [total for total, tokens in enumerate(MIRROR, 2) for _ in range(tokens)]
    play = throw(racing(MIRROR, ALL_ON_SEVEN, dice="2d6", tokens=12), *totals)
    play.lead(CallTime())
    report = play.debrief().public
    assert (report.optimum, report.ghost_roll) == (MIRROR, 12)


def test_a_shared_screen_names_fewer_than_half_and_the_facilitator_sees_everyone():
    play = throw(racing(*[(2, 7)] * 5, *[(9, 0)] * 3, **TWO_BINS), *[2] * 7, *[1] * 9)
    debrief = play.debrief()
    public = json.dumps(play.as_json(debrief.public))
    assert [seat for seat in range(1, 9) if f"Seat {seat}" in public] == [1, 2, 3]
    assert len(debrief.public.gallery) == 8
    assert seats(debrief.full.gallery) == [1, 2, 3, 4, 5, 6, 7, 8]


def test_the_shared_reveal_of_a_large_room_is_small_and_still_counts_every_board():
    habits = popular_boards(12, CLASSIC_WEIGHTS, Random(1))
    play = roll_to_the_end(racing(*(next(habits) for _ in range(150)), dice="2d6"))
    public = play.debrief().public
    assert public.gallery == []
    assert sum(count for _, _, count in public.piles) == 150 * 11
    assert len(json.dumps(play.as_json(public))) < 14_000


def test_rounds_with_different_dice_are_compared_by_percentage_above_the_optimum():
    play = roll_to_the_end(racing(ALL_ON_SEVEN, OPTIMUM, dice="2d6"))
    play.start("bank").lead(CallTime())
    roll_to_the_end(place(play.start("knockmdown", **TWO_BINS), (2, 7), (9, 0)))
    debrief = play.debrief()
    sevens, ones = 100 * (72 / 31.921907547 - 1), 100 * (27 / 11.260859625 - 1)
    assert debrief.stories[1].progress == pytest.approx({1: sevens, 3: 0})
    assert [rounds for _, rounds in debrief.full.progress][1] == pytest.approx({1: 0, 3: ones})
    assert [(r.number, r.mean_above, r.optimal) for r in debrief.public.rounds] == [
        (1, pytest.approx(sevens / 2), 1),
        (3, pytest.approx(ones / 2), 1),
    ]
    assert [r.fewest_rolls for r in debrief.public.rounds] == pytest.approx(
        [31.9219075, 11.2608596]
    )
    assert debrief.public.progress == []


def test_boards_are_counted_in_rolls_even_if_placing_never_closed():
    play = placing(**TWO_BINS)
    play.do(2, commands.Allocate((9, 0)))
    play.lead(CallTime())
    report = play.debrief().public
    assert report.median_rolls == pytest.approx(27)
    (band,) = [band for band in report.bands if band.boards]
    assert (band.over_rolls, band.up_to_rolls) == (pytest.approx(2 * 11.260859625), None)


def test_the_replay_marks_the_turning_points():
    play = lucky_win()
    rolls = [entry.seq for entry in play.log if isinstance(entry.event, events.Rolled)]
    assert [(mark.seq, str(mark.label)) for mark in play.debrief().marks] == [
        (rolls[0] - 1, "The boards are locked"),
        (rolls[8], "The first board clears"),
        (rolls[15], "The best board would clear"),
        (rolls[15], "The last board clears"),
    ]


def test_the_replay_has_a_verdict_on_every_board_and_every_roll():
    said = [str(verdict) for _, verdict in sorted(lucky_win().debrief().verdicts.items())]
    assert len(said) == 3 + 16
    assert said[0] == "This is a best board: none needs fewer rolls on average."
    assert said[2] == "This board needs about 27 rolls. The best needs 11."
    assert said[4] == "This roll takes a token off the best board, which has 7 tokens left."
    assert said[5] == "This roll takes nothing off the best board, which has 7 tokens left."


def test_a_round_stopped_before_any_roll_still_scores_its_boards():
    play = placing(**TWO_BINS)
    play.do(2, commands.Allocate((2, 7)))
    play.lead(CallTime())
    ((seat, story),) = play.debrief().stories.items()
    assert (seat, story.score.optimal, story.score.luck, story.left) == (2, True, None, 9)


def test_a_round_with_no_board_left_still_reveals_the_optimum():
    play = racing((9, 0), **TWO_BINS)
    play.lead(Remove(1))
    debrief = play.debrief()
    assert (debrief.public.optimum, debrief.public.boards, debrief.stories) == ((2, 7), 0, {})


def test_a_lucky_winners_poor_board_cannot_be_found_in_the_gallery():
    gallery = lucky_win().debrief().public.gallery
    assert [(entrant.who, entrant.place, entrant.roll) for entrant in gallery[1:]] == [
        (None,) * 3
    ] * 2


def test_rounds_are_told_apart_by_their_odds_and_one_called_off_while_placing_is_left_out():
    play = racing((2, 7), **TWO_BINS)
    for weights in ("2;4", "1 3", "1 2"):
        play.lead(CallTime())
        play.start("knockmdown", weights=weights, tokens=9).do(1, commands.Allocate((2, 7)))
        if weights != "1 2":
            play.lead(commands.ClosePlacing())
    play.lead(CallTime())
    first, retyped, other = (each.recap for each in play.debrief().public.rounds)
    assert first.puzzle == retyped.puzzle != other.puzzle
    assert other.weights == (1, 3)


def test_one_huge_pile_does_not_set_the_scale_for_sixty_boards():
    play = racing(*[OPTIMUM] * 59, ALL_ON_SEVEN, dice="2d6")
    play.lead(CallTime())
    report = play.debrief().public
    assert (report.pile_ceiling, (5, 4, 1) in report.piles) == (3, True)


def test_the_wall_and_every_phone_tell_of_both_best_boards_in_the_same_words():
    totals = [total for total, tokens in enumerate(MIRROR, 2) for _ in range(tokens)]
    play = throw(racing(MIRROR, OPTIMUM, ALL_ON_SEVEN, dice="2d6", tokens=12), *totals, 2, 5)
    play.lead(CallTime())
    debrief = play.debrief()
    (slide,) = (each for each in debrief.public.slides if each.topic == "optimum")
    for said in (slide.notes[-2:], *(own.best_on_these_rolls for own in debrief.stories.values())):
        assert list(map(str, said)) == [
            "There are 2 best boards, and they are equally good.",
            "In this game, one would have cleared on roll 12, and the other on roll 14.",
        ]


def test_best_boards_are_counted_until_there_are_too_many_to_write():
    def said(sides):
        board = (1, 0) * (sides // 2)
        play = racing(board, dice=f"d{sides}", tokens=sum(board))
        play.lead(CallTime())
        return str(play.debrief().stories[1].best_on_these_rolls[0])

    assert said(6) == "There are 20 best boards, and they are equally good."
    assert said(24) == "There are very many best boards, and they are equally good."
