"""A pupil takes up their homework in another browser."""

import re

from survival.people.lists.listed import Listed
from survival.rooms.views import qr
from tests.knockmdown.practice.visiting import MIDDLE, Pupil, with_code
from tests.knockmdown.table import OPTIMUM

WRONG = "AAA AAA AAA"


def is_refused(pupil):
    return "does not open" in pupil.joined["error"]


def test_a_code_opens_the_same_tries_elsewhere_and_the_first_browser_goes_on(link, teacher):
    practice = link(tries_allowed=2)
    at_school = Pupil(practice, "Ben")
    at_school.tries(MIDDLE)
    code = at_school.calls("code/")["code"]
    assert code == teacher(practice).code_of("Ben")
    assert code.replace(" ", "") not in str(at_school.sees()) + str(teacher(practice).sees())
    assert Pupil(practice, "Ben").joined["taken"]
    at_home = with_code(practice, code.lower(), own_device=True)
    assert at_home.tries(OPTIMUM) is None
    assert at_school.tries(MIDDLE) == "You have used all your tries."
    assert "Ben" in at_home.client.get(at_home.path).text
    assert is_refused(with_code(link(), code))


def test_a_code_leaves_nothing_on_a_shared_computer_and_answers_a_forgotten_word(link, clock):
    practice = link()
    ana = Pupil(practice, "Anastasia")
    code, computer = ana.calls("code/")["code"], with_code(practice, WRONG).client
    assert with_code(practice, code, computer).sees()["name"] == "Anastasia"
    assert "Anastasia" not in computer.get(ana.path).text + computer.get(f"{ana.path}?json").text
    assert Pupil(practice, "Anastasia", computer, word="cat").joined["taken"]
    with_code(practice, code, computer, name="Anastasia", word="cat")
    clock.now += 60
    assert Pupil(practice, "Anastasia", computer, word="cat").sees()["id"] == ana.sees()["id"]


def test_replacing_a_code_shuts_out_whoever_had_it(link, teacher):
    practice = link()
    ana = Pupil(practice)
    thief = with_code(practice, old := ana.calls("code/")["code"], own_device=True)
    new = ana.calls("code/", replace=True)["code"]
    assert is_refused(with_code(practice, old))
    assert "code has changed" in thief.calls("code/")["error"]
    assert ana.tries(MIDDLE) is None

    newest = teacher(practice).code_of("Ana", replace=True)
    assert "code has changed" in ana.tries(MIDDLE, 2)
    assert is_refused(with_code(practice, new))
    assert with_code(practice, newest).sees()["boards"] == [list(MIDDLE)]


def test_guessing_is_limited_and_shuts_no_pupil_out(link, teacher, clock):
    practice = link()
    Pupil(practice)
    code = teacher(practice).code_of("Ana")
    for _ in range(150):
        clock.now += 0.5
        if (guess := with_code(practice, WRONG)).joined["name_needed"]:
            break
    assert guess.joined["name_needed"]
    assert with_code(practice, code).joined["name_needed"]
    assert is_refused(with_code(practice, code, name="Ben"))
    assert with_code(practice, code, name="ana").sees()["name"] == "Ana"


def test_each_card_has_its_pupils_code_and_opens_their_work(link, teacher):
    practice = link([Listed("Ben <b>", "S1001", "ben@school.example"), Listed("Ana")])
    own = teacher(practice)
    page = own.client.get(f"{own.path}cards/").text
    codes = re.findall(r'dir="ltr">(\w{3} \w{3} \w{3})<', page)
    assert [with_code(practice, code).sees()["name"] for code in codes] == ["Ana", "Ben <b>"]
    address = re.search(r'dir="ltr">(http.*?)<', page)[1]
    pictures = re.findall("<svg.*?</svg>", page)
    assert pictures == [qr.inline_svg(f"{address}#{code.replace(' ', '')}") for code in codes]
    assert not re.search("<b>|S1001|ben@", page)
