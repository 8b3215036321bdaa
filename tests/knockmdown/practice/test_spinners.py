"""A spinner for each pupil: as hard as any other, and no use to a copier."""

import json
from itertools import permutations
from statistics import fmean

import pytest

from knockmdown.practice import marks
from knockmdown.solver import expected_rolls, optimum
from tests.knockmdown.practice.visiting import MIDDLE, TEACHERS, Pupil, post
from tests.knockmdown.table import MIRROR, OPTIMUM

SHOWN = {"odds_shown": True}
# The classic game's, from the paper.
FEWEST_ROLLS = 31.921907547


def ways(pupil):
    return pupil.sees()["dice"]["ways"]


def test_a_class_has_spinners_of_one_difficulty_on_which_copying_does_not_pay(link, teacher):
    practice = link(own_spinners=True, setup=SHOWN)
    spinners = [ways(Pupil(practice, f"Pupil {n}")) for n in range(30)]
    assert len(set(map(tuple, spinners))) == 30
    best = [optimum(12, spinner) for spinner in spinners]
    assert list(map(expected_rolls, best, spinners)) == pytest.approx([FEWEST_ROLLS] * 30)

    def mark(board, spinner):
        return marks.earned(expected_rolls(board, spinner), FEWEST_ROLLS)

    assert {mark(board, spinner) for board in (OPTIMUM, MIRROR) for spinner in spinners} == {0}
    copied = fmean(mark(best[one], spinners[other]) for one, other in permutations(range(30), 2))
    assert copied < 5
    assert teacher(practice).sees()["mark_for_a_copy"] == pytest.approx(copied, abs=4)


def test_pages_and_files_are_true_of_a_pupils_own_spinner_through_a_merge(link, teacher):
    practice = link(own_spinners=True, setup=SHOWN, showing="after_tries")
    own, ana, twin = teacher(practice), Pupil(practice), Pupil(practice, new=True)
    assert ana.joined["practice"]["dice"]["chances"] is None
    ana.tries(MIDDLE), twin.tries(optimum(12, ways(twin))), ana.tries(OPTIMUM)
    spinner = ways(ana)
    own.merges("Ana (2)", "Ana")
    seen, row = ana.sees(), own.rows()["Ana"]
    assert (seen["dice"]["ways"], row["mark"]) == (spinner, 100)
    needed = [expected_rolls(board, spinner) for board in seen["boards"]]
    assert seen["best"]["rolls"] == pytest.approx(needed)
    for board in (seen["best"]["board"], row["spinner"]["optimum"], row["best"]["board"]):
        assert expected_rolls(board, spinner) == pytest.approx(FEWEST_ROLLS)
    cells = dict(zip(*own.downloads("results.csv"), strict=True))
    assert json.loads(cells["weights"]) == spinner


def test_hidden_odds_stay_hidden_and_the_server_spins_the_pupils_own(link, teacher):
    practice = link(own_spinners=True)
    ana = Pupil(practice)
    assert (ana.sees()["dice"]["chances"], ways(ana)) == (None, None)
    ana.tries(teacher(practice).rows()["Ana"]["spinner"]["optimum"])
    assert fmean(ana.calls("games/")["lengths"]) == pytest.approx(FEWEST_ROLLS, abs=2.5)


@pytest.mark.parametrize("setup", [{"dice": "d20"}, {"weights": "1 2"}, {"weights": "1 2 3"}])
def test_a_game_in_which_copying_would_pay_is_refused(fran_client, setup):
    asked = {"setup": setup, "own_spinners": True}
    assert "too few numbers" in post(fran_client, f"{TEACHERS}new/", asked)["error"]
