"""JSON that people have edited is read as they meant it, or refused for its true cause."""

import json

import pytest
from msgspec import Struct

from survival.engine.log import read
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.workshops.agenda import files
from tests.play import FACILITATOR, Play


class Shape(Struct):
    count: int | None = None
    title: str = ""
    named: bool = False
    choices: tuple[str, ...] = ()


def test_an_agendas_whole_numbers_may_have_a_decimal_point():
    step = {"step": "round", "minutes": 2.0, "game": "knockmdown", "setup": {"tokens": 12.0}}
    whole = {"format": "survival-agenda", "version": 1.0, "title": "Plan", "steps": [step]}
    assert repr(files.read(json.dumps(whole).encode()).steps[0].minutes) == "2"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"count": 2.5}, "“count” must be a whole number"),
        ({"count": 1e300}, "“count” must be a whole number"),
        ({"count": True}, "“count” must be a whole number"),
        ({"count": "2"}, "“count” must be a number, without quotation marks"),
        ({"count": 2.0, "title": None}, "“title” must be text"),
        ({"named": "yes"}, "“named” must be true or false"),
        ({"choices": "a, b"}, "“choices” must be a list"),
        ({"choices": ["a", 2]}, "“choices[1]” must be text"),
        ([], "“data” must be an object"),
    ],
)
def test_a_value_of_the_wrong_type_is_told_what_it_must_be(data, cause):
    with pytest.raises(Refusal) as refused:
        read(data, Shape)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"deal": {"pace": 0}}, "“pace” must be at least 0.001"),
        ({"deal": {"pace": "5s"}}, "“pace” must be a number, without quotation marks"),
        ({"queue_seconds": 2.5}, "“queue_seconds” must be a whole number"),
        ({"colour": "red"}, "“colour” does not belong there"),
    ],
)
def test_a_wrong_shape_is_refused_in_plain_words(setup, words):
    refusal = Play(4).refusal(FACILITATOR, commands.StartRound("bank", None, setup))
    assert refusal == f"That is not well formed: {words}."
