"""What the wall and the sponsor are told of a question is true of the answers that were given."""

from random import Random
from statistics import mean, median
from types import SimpleNamespace

from survival.engine import limits
from survival.workshops.questions.commands import ShowQuestion
from tests.random_rooms.claims import Claims

CHOICES = ("Red", "Green", "Blue")


def average(said, answers):
    return abs(said - mean(answers)) < 0.0501


def shift(it, said):
    """By how much the average moved, if both are told rightly."""
    first = getattr(said, "from", said.mean)
    return said.mean - first if average(said.mean, it.given) and average(first, it.first) else None


def favourites(it):
    most = max(map(it.given.count, it.given))
    return {CHOICES[answer] for answer in it.given if it.given.count(answer) == most}


FINDINGS = {
    "No single choice came first.": lambda it, _: len(favourites(it)) > 1,
    "{count} person out of {all} chose “{choice}”.": lambda it, said: (
        favourites(it) == {said.choice}
        and (said.count, said.all) == (it.given.count(CHOICES.index(said.choice)), len(it.given))
    ),
    "The middle answer is {median}.": lambda it, said: said.median == median(it.given),
    "The middle prediction was {median}. What happened: {outcome}": lambda it, said: (
        said.median == median(it.given) and str(said.outcome) == it.happened
    ),
    "What happened: {outcome}": lambda it, said: str(said.outcome) == it.happened,
    "The average is {mean}, on a scale of 1 to 5.": lambda it, said: (
        not it.first and average(said.mean, it.given)
    ),
    "The average stayed at {mean}, on a scale of 1 to 5.": lambda it, said: shift(it, said) == 0,
    "The average rose from {from} to {mean}, on a scale of 1 to 5.": lambda it, said: (
        shift(it, said) > 0
    ),
    "The average fell from {from} to {mean}, on a scale of 1 to 5.": lambda it, said: (
        shift(it, said) < 0
    ),
}


def test_each_finding_is_true_of_its_answers_and_too_few_give_none(group):
    claims, dice = Claims(FINDINGS), Random(1)

    def check(given, **facts):
        finding = group.sees()["results"]["finding"]
        if "happened" not in facts:
            assert bool(finding) == (len(given) >= limits.FEWEST_ANONYMOUS_ANSWERS)
        claims.check(finding, SimpleNamespace(given=given, **facts), given)

    for given in ([0, 1, 1, 2], [0, 0, 2, 2], [2, 1, 0], [1], []):
        group.ask_and_close("choice", "Which?", CHOICES, answers=given)
        check(given)
    for size in (1, 3, 4):
        group.ask_and_close("number", "How many?", answers=(given := dice.sample(range(99), size)))
        check(given)
    first = None
    for given in ([5], [3, 3, 3, 4], [4, 3, 3], [5, 4, 4], [1, 2, 2, 3], [2]):
        group.ask_and_close("scale", "How sure?", answers=given)
        check(given, first=first)
        first = first or (len(given) > 1 and given)
    for given in ([4, 1, 2, 4], [3]):
        id = group.ask_and_close("number", "How many will survive?", predicts="bank", answers=given)
        group.play(2)
        group.lead(ShowQuestion(id))
        check(given, happened="2 of 4 survived.")
    claims.assert_all_were_said()
