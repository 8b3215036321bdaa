"""What the designer says of a rulebook, and how it would mend one."""

from bank.pieces import Pieces
from bank.rulebook import CLASSIC
from bank.rulebooks import files, mending, rating
from survival.engine.wording import read_view
from tests.bank.rulebooks.examples import CROWN, SET, file_of, paying
from tests.bank.solver import plain_search

RULEBOOKS = "/games/bank/rules"


def test_the_designer_rates_a_rulebook_and_remarks_on_an_idle_rule_without_refusing_it(
    fran_client, monkeypatch
):
    # So that a busy machine gives the same answer.
    monkeypatch.setattr(rating, "SIZES_SECONDS", 600)
    monkeypatch.setattr(rating, "SETS_SECONDS", 600)
    rules = file_of(SET, {"pays": {"domino": 3}, "gets": {"choice": 7}}, paying(crown=1))
    rated = fran_client.get(f"{RULEBOOKS}/rating.json", {"rules": rules, "players": 12}).json()
    assert (rated["plan"]["fewest_exchanges"], rated["plan"]["rule1_ceiling"]) == (16, 11)
    assert (rated["sizes"]["values"]["fewest"], rated["set_count"]) == (4, 6)
    assert str(read_view(rated, rating.Rating).value) == (
        "The group gains each time that it makes 3 trades with Rule 1 and one trade with Rule 2. "
        "It gets back all that it paid, and one chip as well."
    )
    assert "can never be used" in rated["about_rules"]["3"]["text"]


def test_the_designer_gives_the_sizes_that_can_win_as_ranges(monkeypatch):
    monkeypatch.setattr(rating, "_winnable", lambda at, _: at.players in (2, 4, 5, 6, 9, 10))
    assert str(rating.rate(CLASSIC, 12).sizes).endswith("these sizes can win: 2, 4–6, 9–10.")


def rated_for_six(monkeypatch, *rules):
    monkeypatch.setattr(mending, "SECONDS", 600)
    return rating.rate(files.read(file_of(*rules)).rulebook, 6)


def test_the_designer_says_that_a_crown_is_worthless_why_the_game_is_lost_and_what_mends_it(
    monkeypatch,
):
    rated = rated_for_six(monkeypatch, SET, CROWN)
    assert str(rated.about_rules[2]).startswith("This rule gives a crown, but no rule that can")
    assert list(map(str, rated.mends)) == [
        "No rule that can be used takes a crown, so whatever is paid for one is lost.",
        "However they trade, their pieces run out with at most 5 dominoes for 6 people.",
        "This group could win if a new rule took a crown and gave 5 chips of your choice.",
        "This group could win if Rule 2 gave 5 chips of your choice on top of what it gives now.",
    ]

    def fewest(chips):
        mended = files.read(file_of(SET, CROWN, {"pays": {"crown": 1}, "gets": {"choice": chips}}))
        return plain_search.fewest(mended.rulebook, Pieces(4, 4, 4), 6, work=10**6)

    assert (fewest(4), isinstance(fewest(5), int)) == (None, True)


def test_the_designer_names_the_piece_that_nothing_gives(monkeypatch):
    rated = rated_for_six(monkeypatch, {"pays": {"any": 2}, "gets": {"red": 1}}, paying(key=1))
    said = list(map(str, rated.mends))
    assert "No rule that can be used gives a key. Let the bank sell one for chips." in said
    assert "This group could win if Rule 1 gave a domino on top of what it gives now." in said


def test_a_rulebook_that_can_be_won_needs_no_mending_but_its_crown_is_remarked_on(monkeypatch):
    rated = rated_for_six(monkeypatch, SET, {"pays": {"domino": 3}, "gets": {"choice": 7}}, CROWN)
    assert (rated.mends, "worth nothing" in str(rated.about_rules[3])) == ([], True)
