"""What the report and each person's page say of the game must hold for any dice or spinner."""

from knockmdown.debrief import summary
from knockmdown.solver import optimum


def test_the_idea_claims_no_empty_numbers_or_dice_as_a_spinner_may_have_neither():
    assert all(optimum(12, (1, 2, 3)))
    idea = " ".join(map(str, summary.IDEA))
    assert "slowest pile" in idea
    assert [words for words in ("empty", "leans", "dice") if words in idea] == []
