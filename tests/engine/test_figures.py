"""Numbers are read as people type them, and the server and the scripts write the same figures."""

import re
import sys
import unicodedata

import pytest
from django.conf import settings
from django.utils import translation

from bank.deals import parse_chips
from knockmdown.dice import parse_dice
from survival.engine import figures
from survival.engine.wording import Phrase
from survival.rooms import codes
from survival.web.catalogues import translate
from tests import node

NUMBERS = "survival/numbers.js"


def test_a_half_is_rounded_up():
    assert [figures.percent(5 / 8), figures.percent(29 / 200)] == ["63%", "15%"]
    assert [figures.rounded(4.5), figures.rounded(2.25, 1), figures.rounded(-0.5)] == [5, 2.3, -1]


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES])
def test_the_server_and_the_scripts_write_every_figure_alike(language):
    shares = [part / whole for whole in (8, 40, 200, 2000) for part in range(0, whole + 1, 5)]
    values = [*(n / 200 for n in range(300)), 1200, 1234.565, 12_345_678, -2.5]
    calls = [("percent", share, digits) for share in shares for digits in (0, 1)]
    calls += [("number", value, digits) for value in values for digits in (0, 1, 2)]

    def seen(text):
        return re.sub(r"\s", " ", text.replace("\u200e", ""))

    written = [getattr(figures, name)(*given, language) for name, *given in calls]
    assert [*map(seen, node.call("survival/text.js", calls, language))] == [*map(seen, written)]


def test_the_server_and_the_scripts_round_alike():
    calls = [("rounded", n / 200, digits) for n in range(-50, 600) for digits in (0, 1, 2)]
    assert node.call("survival/text.js", calls) == [figures.rounded(*c[1:]) for c in calls]


def test_a_sentence_on_the_server_writes_its_numbers_in_the_readers_way():
    with translation.override("de"):
        assert Phrase("{a}; {b}", a=12.5, b=12000).render(translate) == "12,5; 12.000"


def test_a_small_number_in_a_sentence_is_not_written_as_zero():
    cases = {0.00004: "0.00004", -0.00126: "-0.0013", 1e-9: "0.000000001", 0.0: "0", 1.126: "1.13"}
    assert [Phrase("{n}", n=n).render(translate) for n in cases] == [*cases.values()]
    calls = [("t", "{n}", {"n": n}) for n in cases]
    assert node.call("survival/text.js", calls) == [*cases.values()]


def test_every_digit_of_unicode_is_known_to_the_server_and_the_scripts():
    digits = "".join(filter(str.isdecimal, map(chr, range(sys.maxunicode))))
    expected = "".join(str(unicodedata.digit(digit)) for digit in digits)
    assert node.call(NUMBERS, [("plainDigits", digits)]) == [expected]
    assert figures.plain_digits(digits) == expected


def test_codes_chips_dice_and_throws_are_read_from_an_arabic_keyboard():
    assert codes.tidy("ac٣ ۴x७") == "AC34X7"
    assert tuple(parse_chips("٩٢، ٣، ١")) == (92, 3, 1)
    assert parse_dice("d٦-d6").name == "d6-d6"
    assert parse_dice("٢d٦").read_faces("٣، ٤") == (3, 4)
    assert figures.decimal("١٫٥") == 1.5
