from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest

from knockmdown.dice import CLASSIC, PRESETS, Dice, parse_dice, parse_spinner
from survival.engine.wording import Refusal
from tests.knockmdown.reference import TWO_DICE


@pytest.mark.parametrize("text", ["2d6", "2D6", " 2 d 6 "])
def test_two_dice_make_the_classic_game(text):
    dice = parse_dice(text)
    assert dice == CLASSIC.dice
    assert (dice.name, dice.weights, dice.labels[0], dice.labels[-1]) == (
        "2d6",
        TWO_DICE,
        "2",
        "12",
    )


@pytest.mark.parametrize(
    ("text", "throws", "result"),
    [
        (" d20 ", product(range(1, 21)), sum),
        ("4d5", product(range(1, 6), repeat=4), sum),
        ("difference", product(range(1, 7), repeat=2), lambda faces: max(faces) - min(faces)),
        ("D8 - D8", product(range(1, 9), repeat=2), lambda faces: max(faces) - min(faces)),
    ],
)
def test_a_bin_weighs_as_many_throws_as_land_on_it(text, throws, result):
    dice, counted = parse_dice(text), Counter(str(result(faces)) for faces in throws)
    assert dict(zip(dice.labels, dice.weights, strict=True)) == counted


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "Write dice"),
        ("2d6+1", "Write dice"),
        ("d6-d8", "Write dice"),
        ("0d6", "at least one die"),
        ("3d1", "two sides"),
        ("d1-d1", "two numbers"),
        ("d65", "64"),
        ("999999999d999999999", "64"),
        ("7d6", "10,000"),
    ],
)
def test_impossible_dice_are_refused(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        parse_dice(text)


def test_bins_come_up_as_often_as_they_weigh():
    rng, dice = Random(1), parse_spinner("1 3")
    assert sum(dice.roll(rng) for _ in range(4000)) == pytest.approx(3000, abs=100)


@pytest.mark.parametrize("text", ["d4", "2d6", "3d3", "d6-d6"])
def test_the_faces_shown_for_a_bin_are_all_the_throws_that_land_on_it(text):
    rng, dice = Random(1), parse_dice(text)
    for bin, weight in enumerate(dice.weights):
        shown = {dice.faces(bin, rng) for _ in range(150)}
        assert len(shown) == weight
        assert {dice.read_throw(" ".join(map(str, faces))) for faces in shown} == {bin}


def test_a_spinner_has_no_faces_and_is_read_by_its_labels():
    dice = parse_spinner("5 5 1")
    assert dice.faces(2, Random(1)) == ()
    assert dice.read_throw("3") == 2
    with pytest.raises(Refusal, match="from 1 to 3"):
        dice.read_throw("1 2")


@pytest.mark.parametrize("text", ["7", " 07 ", "3 4", "3+4", "6 + 1", "2,5", "７"])
def test_a_throw_is_typed_as_its_total_or_its_faces(text):
    assert CLASSIC.dice.read_throw(text) == 5


def test_a_difference_can_be_typed_as_a_subtraction():
    assert parse_dice("difference").read_throw("2-6") == 4


@pytest.mark.parametrize("text", ["", "1", "13", "-7", "7 1", "0 6", "1 2 3", "6-1", "3.4", "x"])
def test_a_throw_that_two_dice_cannot_make_is_refused(text):
    with pytest.raises(Refusal, match="from 2 to 12"):
        CLASSIC.dice.read_throw(text)


def test_dice_survive_being_stored():
    for dice in [parse_spinner("1/3 2"), *(preset.dice for preset in PRESETS.values())]:
        assert msgspec.json.decode(msgspec.json.encode(dice), type=Dice) == dice


@pytest.mark.parametrize("damage", [{"weights": [0] * 11}, {"labels": ["2"]}, {"sides": 10**9}])
def test_stored_dice_that_make_no_sense_are_refused(damage):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(msgspec.to_builtins(CLASSIC.dice) | damage, Dice)
