import pytest

from knockmdown.parsing import parse_allocation, parse_weights, remark_on_weights
from survival.engine.wording import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3",
        "1;2;3",
        "1,2,3",
        " 1, 2 ,3, ",
        "1\r\n2\r\n\r\n3\n",
        "1\t2\t3",
        "[1, 2, 3]",
        "1\xa02 3",
    ],
)
def test_weights_can_be_separated_in_any_usual_way(text):
    assert parse_weights(text) == (1, 2, 3)


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("1,2", (1, 2)),
        ("10,20,100", (10, 20, 100)),
        ("1,10000", (1, 10_000)),
        ("1/3, 2/3", (1 / 3, 2 / 3)),
        ("1 / 3,2/3", (1 / 3, 2 / 3)),
        ("0.1,0.2", (0.1, 0.2)),
        (".5 1E-2", (0.5, 0.01)),
        ("25%,75%", (25, 75)),
        ("12.5 % 87.5 %", (12.5, 87.5)),
    ],
)
def test_weights_can_be_whole_numbers_fractions_decimals_or_percentages(text, weights):
    assert parse_weights(text) == weights


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("0,1; 0,2", (0.1, 0.2)),
        ("1,5;2", (1.5, 2)),
        ("0,125\n0,875", (0.125, 0.875)),
        ("1,5\t2,5", (1.5, 2.5)),
        ("12,5% 87,5%", (12.5, 87.5)),
        ("12,5%, 87,5%", (12.5, 87.5)),
    ],
)
def test_a_decimal_comma_works_when_something_else_separates_the_weights(text, weights):
    assert parse_weights(text) == weights


@pytest.mark.parametrize(
    "text",
    [
        "0,5 1,5",
        "0,1,0,2",
        "0,5",
        "0,1, 0,2",
        "1,2, 3",
        "1,05,2",
        "1,5,0,5",
        "1,000; 5",
        "0.5; 1,5",
    ],
)
def test_an_ambiguous_decimal_comma_gets_a_message_that_says_so(text):
    with pytest.raises(Refusal, match=r"ambiguous.*decimal comma"):
        parse_weights(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" ", "missing"),
        ("1,,2", "missing"),
        ("1 two", "“two” is not a number"),
        ("1 nan", "not a number"),
        ("1 1/0", "not a number"),
        ("1 1e999999999", "not a number"),
        ("1,0", "greater than zero"),
        ("1,-2", "greater than zero"),
        ("50% 0.5", "all of the weights"),
        ("1 20000", "10,000"),
        ("1 " * 65, "64"),
        ("1" * 5000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_other_mistakes_are_named(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        parse_weights(text)


@pytest.mark.parametrize("text", ["0,2,3,5", "0 2 3 5", "(0, 2, 3, 5)"])
def test_a_board_is_a_pile_for_each_bin(text):
    assert parse_allocation(text, bins=4, tokens=10) == (0, 2, 3, 5)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("9", "2 in all"), ("3,7", "9, not 10"), ("-1,10", "negative"), ("4.5 4.5", "whole")],
)
def test_a_board_that_does_not_fit_the_game_is_refused(text, complaint):
    with pytest.raises(Refusal, match=complaint):
        parse_allocation(text, bins=2, tokens=9)


def test_percentages_with_decimal_commas_are_understood():
    assert parse_weights("33,333%;66,667%") == (33.333, 66.667)
    assert parse_weights("２５％ ７５％") == (25, 75)


def test_percentages_that_do_not_make_100_get_a_remark():
    assert "add up to 60%" in str(remark_on_weights("10% 20% 30%"))
    assert [remark_on_weights(text) for text in ("33% 33% 33%", "10 20 30")] == [None, None]


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("1:2:3", (1, 2, 3)),
        ("1,5 : 2", (1.5, 2)),
        ("½ ¼ ¼", (0.5, 0.25, 0.25)),
        ("1½, 1⁄4", (1.5, 0.25)),
        ("180° 90° 90°", (180, 90, 90)),
        ("22,5º, 337,5 º", (22.5, 337.5)),
        ("١، ٢٫٥، ٣", (1, 2.5, 3)),
        ("٢٥٪ ٧٥٪", (25, 75)),
    ],
)
def test_a_spinner_can_be_a_ratio_or_angles_from_any_keyboard(text, weights):
    assert parse_weights(text) == weights


def test_angles_are_all_or_nothing_and_should_make_a_circle():
    for mixed in ("180° 90", "180 90°", "50% 180°"):
        with pytest.raises(Refusal, match="as angles"):
            parse_weights(mixed)
    assert "add up to 270°" in str(remark_on_weights("180° 90°"))
    assert remark_on_weights("180° 90° 90°") is None


def test_a_spinner_that_cannot_be_read_is_shown_what_to_type():
    with pytest.raises(Refusal, match="Type a list such as 1, 2, 3"):
        parse_weights("half, quarter, quarter")
