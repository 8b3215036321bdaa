"""The rulebooks that are shipped."""

import pytest

from bank import deals
from bank.pieces import Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.rulebooks.puzzles import PUZZLES, rulebook_for
from bank.solver import general, planner
from bank.solver.general import structure

NEW_PUZZLES = [name for name in PUZZLES if name != "classic"]


@pytest.mark.parametrize("name", PUZZLES)
def test_in_each_puzzle_every_level_but_the_last_can_be_won_and_only_by_sacrifice(name):
    puzzle = PUZZLES[name]
    for players in (puzzle.fewest_players, 9, 12, 20):
        for level in ("easy", "medium", "hard", "brutal"):
            chips = deals.choose(players, level, puzzle.rulebook)
            plan = planner.plan(chips, players, rulebook=puzzle.rulebook)
            assert (plan.solvable, sum(chips)) == (True, 2 * players)
            assert (plan.ceiling_proven, plan.rule1_ceiling < players) == (True, True)
    if name != "shortcut":  # There, even chips of one colour can be won.
        chips = deals.choose(12, "impossible", puzzle.rulebook)
        assert planner.plan(chips, 12, rulebook=puzzle.rulebook).solvable is False


def test_five_puzzles_come_beside_the_classic_each_with_words_of_its_own():
    puzzles = [PUZZLES[name] for name in NEW_PUZZLES]
    said = [str(w) for p in puzzles for w in (p.teaches, p.nudge, p.trick, *p.lesson, *p.questions)]
    assert (len({p.rulebook for p in puzzles}), len(set(said))) == (5, 5 * 7)


def test_what_the_puzzles_teach_is_true():
    def fewest(name, pool, players):
        return general.solve(PUZZLES[name].rulebook, pool, players, seconds=60).fewest

    # The old trick earns nothing.
    assert (
        structure.cycle(Rulebook(CLASSIC.colours, PUZZLES["locksmith"].rulebook.rules[:2])) is None
    )
    # One needless shortcut costs eight exchanges.
    assert 1 + fewest("shortcut", Pieces(4, 8, 8, domino=1), 12) == 8 + fewest(
        "shortcut", Pieces(8, 8, 8), 12
    )
    # A key that is bought late cannot save everyone.
    assert fewest("shared-tool", Pieces(4, 4, 4, domino=6), 12) is not None
    assert fewest("shared-tool", Pieces(1, 1, 2, domino=10), 12) is None
    # One red chip serves the whole group.
    assert fewest("seeing-red", Pieces(1, 12, 12), 12) == 12


@pytest.mark.parametrize("typed", ["Trust twice", " trust_twice ", "TRUST-TWICE"])
def test_a_puzzle_is_named_as_people_type_it(typed):
    assert rulebook_for(typed) == PUZZLES["trust-twice"].rulebook
