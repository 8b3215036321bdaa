"""The slide that sets a group's score against those of earlier groups."""

import pytest
from django.contrib.auth.models import User

from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.workshops.agenda.commands import Next
from survival.workshops.agenda.steps.debrief import EARLIER_GROUPS, DebriefStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.slides.commands import Compare
from tests.group import Group
from tests.review.groups import played


def test_a_group_is_set_against_earlier_ones_at_the_same_try(fran):
    played(fran, 2, 8)
    played(fran, 5, people=10)
    assert played(fran, 6).scores() == (75, 50, 25)
    assert played(fran, 1, 4).scores() == (50, 100)


@pytest.mark.parametrize(
    "unfair",
    [
        {"people": 11},
        {"people": 6},
        {"people": 7, "bots": 1},
        {"level": "hard"},
        {"seconds": 300},
        {"jokers": True},
        {"open_hands": True},
    ],
    ids=str,
)
def test_a_group_of_another_size_or_set_up_or_with_bots_is_no_comparison(fran, unfair):
    played(fran, 2, **unfair)
    assert played(fran, 4).scores() == ()


def test_neither_a_colleagues_group_nor_a_later_one_nor_a_false_start_counts(fran):
    played(User.objects.create_user("olive"), 2)
    first = played(fran, 0, 3)
    assert (played(fran, 4).scores(), first.scores()) == ((50, 37.5), ())
    assert "No earlier room" in first.refusal("facilitator", Compare())


def test_an_imported_copy_is_the_same_group_and_a_damaged_room_is_passed_over(fran):
    import_archive(export(played(fran, 2).room, "jsonl"), fran)
    played(fran, 1).room.events.filter(type="round.ended").update(data="{")
    assert played(fran, 4).scores() == (50, 25)


def test_an_agenda_shows_the_scores_and_not_whose_they_are(fran):
    played(fran, 2, title="Rival Ltd")
    group = Group(fran, 8)
    round = RoundStep(minutes=10, game="bank", seconds=600)
    group.follow(round, DebriefStep(minutes=1, slides=(EARLIER_GROUPS,)))
    group.lead(Next())
    group.finish(4)
    group.do("facilitator", Next(), scores=group.scores())
    assert group.sees()["comparison"].items() >= {"ours": 50, "others": [25]}.items()
    assert b"Rival" not in export(group.room, "jsonl")
